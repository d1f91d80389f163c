import { expect } from 'vitest';
import { test } from './app.ts';

test('the reference finds a rule, with its origin and the credit', async ({ open }) => {
  const { page, button, startEmpty, goTo, checkScreen } = await open({ width: 360, theme: 'light' });
  await startEmpty('d6');
  await goTo('Rules');
  await page.getByText('Moon Swing Chronicles').waitFor();
  await checkScreen();

  const first = page.getByRole('region', { name: 'Reference' }).getByRole('listitem').first();
  await page.getByRole('searchbox').fill('GAME  clock');
  await first.getByRole('heading', { name: 'The game clock' }).waitFor();
  await expect.poll(() => first.innerText()).toContain('Supplied by Datapad');

  await page.getByRole('searchbox').fill('podracing');
  await button('Show every rule').click();
  await first.getByRole('heading', { name: 'The Wild Die' }).waitFor();
  expect(await first.innerText()).toContain('“A 1 on the Wild Die”');
});

test('a table option is checked, logged and can be undone', async ({ open }) => {
  const { page, button, startEmpty, goTo, checkScreen } = await open();
  await startEmpty('d6');
  await goTo('Rules');
  const burst = page.getByRole('textbox', { name: 'Most shots in a burst' });
  await burst.fill('99');
  await button('Apply').click();
  await page.getByRole('dialog').getByText('The most allowed is 10').waitFor();
  await button('Go back').click();

  await burst.fill('5');
  await checkScreen();
  await button('Apply').click();
  await page.getByText('goes from 3 to 5').waitFor();
  await button('Undo').click();
  expect(await burst.inputValue()).toBe('3');
});
