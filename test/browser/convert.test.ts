import { expect } from 'vitest';
import { test } from './app.ts';

test("a weapon from another system shows both sets of odds, and joins the campaign's armory", async ({ open }) => {
  const { page, button, startEmpty, goTo, checkScreen } = await open({ width: 360, theme: 'light' });
  await startEmpty('savage');
  await goTo('Armory');
  await checkScreen();
  const dialog = page.getByRole('dialog', { name: 'Gear from another system' });
  const pick = async () => {
    await button('Homebrew').click();
    await button('From another system').click();
    await dialog.getByRole('combobox', { name: 'Weapon to convert' }).selectOption('Blaster rifle');
    await dialog.getByRole('table').waitFor();
  };
  await pick();
  expect(await dialog.getByRole('region', { name: 'Figures' }).innerText()).toMatch(/2d6\+1, 15\/50\/150".*Was 5D/s);
  expect(
    await dialog
      .getByRole('row', { name: /trooper/ })
      .getByRole('cell')
      .count(),
  ).toBe(4);
  await dialog.getByText(/On average the chances differ by \d/).waitFor();
  await dialog.getByRole('region', { name: 'What did not carry' }).getByText('The scope').waitFor();
  await checkScreen();

  await button('Add to the armory').click();
  await button('Blaster rifle (Star Wars D6)').click();
  await page.getByRole('dialog').getByText('Supplied by Datapad').waitFor();
  await button('Close').click();
  await pick();
  expect(await button('Already in the armory').isDisabled()).toBe(true);
});

test('foes from another system come to the table', async ({ open }) => {
  const { page, button, startExample, checkScreen } = await open();
  await startExample('d6');
  await button(/^Add( fighters)?$/)
    .first()
    .click();
  await button('From another system').click();
  const dialog = page.getByRole('dialog', { name: 'A foe from another system' });
  await dialog.getByRole('combobox', { name: 'Foe to convert' }).selectOption('Navy Trooper');
  await dialog.getByRole('textbox', { name: 'How many' }).fill('2');
  await dialog.getByRole('row', { name: /Shot at by three rifles/ }).waitFor();
  await checkScreen();
  await dialog.getByRole('button', { name: 'Add to the table' }).click();
  await button(/Navy Trooper 2/)
    .first()
    .waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a system without dice offers no conversion', async ({ open }) => {
  const { button, startEmpty, goTo } = await open();
  await startEmpty('unleashed');
  await goTo('Armory');
  await button('New item').waitFor();
  expect(await button('From another system').count()).toBe(0);
});
