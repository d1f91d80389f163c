import { expect } from 'vitest';
import { SYSTEM_IDS } from '../../src/systems/index.ts';
import { test } from './app.ts';

const PATIENT = { timeout: 10_000 };

async function armory(open, system, { empty, ...options } = {}) {
  const app = await open(options);
  await (empty ? app.startEmpty(system) : app.startExample(system));
  await app.goTo('Armory');
  const { page } = app;
  const cards = page.getByRole('list', { name: 'Items' });
  return {
    ...app,
    cards,
    names: () => cards.getByRole('heading').allInnerTexts(),
    search: (words) => page.getByRole('searchbox').fill(words),
    shopper: page.getByRole('region', { name: 'Shopper' }),
    dialog: page.getByRole('dialog'),
  };
}

test('search forgives slips, and filters and order narrow it', async ({ open }) => {
  const { page, button, names, search, dialog, checkScreen } = await armory(open, 'd6', { theme: 'light' });
  await search('blastr pistl');
  await expect.poll(async () => (await names())[0], PATIENT).toBe('Blaster pistol');
  await search('blaster pistol');
  await button('Weapons').click();
  await button('Affordable').click();
  await page.getByLabel('Order', { exact: true }).selectOption('Cheapest first');
  await expect.poll(names, PATIENT).toEqual(['Sporting blaster', 'Blaster pistol']);
  await checkScreen();

  await search('frag');
  await button('Fragmentation grenade').click();
  await dialog.getByText('From the source').waitFor();
  await dialog.getByText('200 cr Base game').waitFor();
  await checkScreen();
});

test('a shopper pays for several, is given one, and cannot overspend', async ({ open }) => {
  const { page, button, shopper, dialog, checkScreen } = await armory(open, 'd6', { width: 360 });
  const name = await shopper.getByRole('option').nth(1).innerText();
  await page.evaluate((who) => location.assign(`#/armory?for=${who}`), name);
  await expect.poll(() => shopper.getByRole('combobox').inputValue()).toBe(name);
  await shopper.getByRole('combobox').selectOption({ index: 0 });
  const credits = shopper.getByRole('definition').first();

  await button('Fragmentation grenade').click();
  await dialog.getByRole('textbox', { name: 'How many' }).fill('3');
  await button('Buy for 600 cr').click();
  await page.getByText('has 500 credits, not 600').waitFor();
  await button('Go back').click();
  await dialog.getByRole('textbox', { name: 'How many' }).fill('2');
  await button('Buy for 400 cr').click();
  expect(await credits.innerText()).toBe('100');
  await button('Dismiss').click();

  await button('Give Blaster rifle…').click();
  await button('Give for free').click();
  expect(await credits.innerText()).toBe('100');
  await button(/^What .* has$/).click();
  expect(await dialog.innerText()).toMatch(/Blaster rifle\n2 × Fragmentation grenade/);
  await checkScreen();
});

test('homebrew is checked, bought, edited, deleted and brought back', async ({ open }) => {
  const { page, button, cards, names, shopper, dialog, checkScreen } = await armory(open, 'd6');
  const name = '<img src=x onerror=alert(1)>';
  const field = (label) => dialog.getByRole('textbox', { name: label, exact: true });
  await button('Blaster pistol').click();
  await button('Copy as homebrew').click();
  await field('Name').fill('blaster rifle');
  await button('Save item').click();
  await dialog.getByText('Name: the armory already has Blaster rifle').waitFor();
  await field('Name').fill(name);
  await field('Damage').fill('lots');
  await button('Save item').click();
  await dialog
    .getByRole('alert')
    .getByText(/^Damage: /)
    .waitFor();
  await checkScreen();
  await field('Damage').fill('7d');
  await button('Save item').click();
  await expect.poll(names, PATIENT).toEqual([name]);
  await button(`Buy ${name}`).click();
  await shopper.getByText(name).waitFor();

  await cards.getByRole('button', { name, exact: true }).click();
  await button('Edit').click();
  await field('Cost').fill('42');
  await button('Save item').click();
  await cards.getByText('42 cr').click({ force: true });
  await button('Delete').click();
  await page.getByText('Nothing in the armory matches').waitFor();
  await button(`Undo deleting ${name}`).click();
  await cards.getByText(/^7D, /).waitFor();
});

test.for(SYSTEM_IDS)(
  'with nobody at the table, five weapons of %s are compared on a phone',
  async (system, { open }) => {
    const { page, button, cards, checkScreen } = await armory(open, system, { width: 360, empty: true });
    for (const at of [0, 2, 4, 6, 8])
      await cards
        .getByRole('button', { name: /^Compare / })
        .nth(at)
        .click();
    await checkScreen();
    await button('Compare 5').click();
    const table = page.getByRole('table', { name: 'The chance to drop the target' });
    await page
      .getByRole('img', { name: /^The chance to drop/ })
      .locator('svg')
      .waitFor();
    expect(await table.getByRole('columnheader').count()).toBe(6);
    expect(await table.getByRole('row').nth(1).innerText()).toMatch(/\d%/);
    await checkScreen();
  },
);

test('a melee weapon is compared in words as well', async ({ open }) => {
  const { page, button, checkScreen } = await armory(open, 'd6', { theme: 'light' });
  await button('Compare Knife').click();
  await button('Compare Blaster rifle').click();
  await button('Compare 2').click();
  await page.getByText('Close quarters only, up to 2 m').waitFor();
  await page.getByRole('row', { name: /^300 m Cannot be used \d/ }).waitFor();
  await checkScreen();
});

test('where gear is built, a designed weapon is made from materials gained', async ({ open }) => {
  const { page, button, search, shopper, dialog, checkScreen } = await armory(open, 'unleashed');
  await button('New item').click();
  await dialog.getByRole('textbox', { name: 'Name', exact: true }).fill('Zapper');
  for (const [label, value] of Object.entries({ 'Damage rating': '4', 'Maximum range': '3', Weight: '1' })) {
    await dialog.getByRole('textbox', { name: label, exact: true }).fill(value);
  }
  await dialog.getByRole('combobox', { name: 'Add to Required materials' }).selectOption({ index: 1 });
  const material = await dialog.getByRole('group', { name: 'Required materials' }).locator('legend').last().innerText();
  await checkScreen();
  await button('Save item').click();

  await page.getByRole('combobox', { name: 'Origin' }).selectOption('');
  await search(material);
  await button(`Gain materials: ${material}`).click();
  await dialog.getByRole('button', { name: 'Gain materials', exact: true }).click();
  await search('zaper');
  await button('Build a weapon: Zapper').click();
  await dialog.getByRole('button', { name: 'Build a weapon', exact: true }).click();
  await shopper.getByText('Zapper').waitFor();
  expect(await button(/^Buy /).count()).toBe(0);
});
