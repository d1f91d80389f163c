import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from './app.ts';

const RAIDER = `Dust Raider
All stats 2D except: blaster 4D+1, dodge 3D+2, Strength 3D. Move: 10. Blaster carbine (5D), comlink.
`;
const TABLE = `Name,Damage,Range,Cost,Colour
Rivet gun,4D+1,10/20/40,300,red
Knife,STR+2D,,90,grey
Dud,lots,5/10/15,10,blue
`;

async function importer(open, system, screen, options) {
  const app = await open(options);
  const { page, button } = app;
  await app.startExample(system);
  if (screen) await app.goTo(screen);
  else await button('Add fighters').first().click();
  if (screen === 'Armory') await button('Homebrew').click();
  await button('Import').click();
  const dialog = page.getByRole('dialog', { name: 'Import' });
  return {
    ...app,
    dialog,
    read: dialog.getByRole('region', { name: 'Read', exact: true }),
    paste: (text) => dialog.getByRole('textbox', { name: 'Text to import' }).fill(text),
    async drop(name, text) {
      const dataTransfer = await page.evaluateHandle(
        (file) => {
          const dropped = new DataTransfer();
          dropped.items.add(new File([file.text], file.name));
          return dropped;
        },
        { name, text },
      );
      await dialog.dispatchEvent('drop', { dataTransfer });
    },
  };
}

async function saved({ page, button }) {
  const download = page.waitForEvent('download');
  await button('Save the file').click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('a pasted block is checked, edited and brought into the fight, and is kept for next time', async ({ open }) => {
  const { page, button, dialog, read, paste, checkScreen } = await importer(open, 'd6');
  await paste(RAIDER);
  await read.getByText(/Blaster: 4D\+1/).waitFor();
  await button('How many Dust Raider: more').click();
  await checkScreen();
  await button('Edit Dust Raider').click();
  await page.getByRole('textbox', { name: 'Dodge', exact: true }).fill('5D');
  await button('Save foe').click();
  await read.getByText(/Dodge: 5D/).waitFor();
  await dialog.getByRole('button', { name: 'Add to the table' }).click();
  await button(/Dust Raider 2/)
    .first()
    .waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  await button('Add fighters').first().click();
  await button('Dust Raider: more').waitFor();
});

test('a dropped table goes into the armory, beside what was not read; a bad file changes nothing', async ({ open }) => {
  const { page, button, dialog, read, drop, checkScreen } = await importer(open, 'd6', 'Armory', {
    width: 360,
    theme: 'light',
  });
  await checkScreen();
  await drop('foes.json', '{"name": ');
  await dialog
    .getByRole('alert')
    .getByText(/foes\.json/)
    .waitFor();
  expect(await button('Add').isDisabled()).toBe(true);
  await drop('guns.csv', TABLE);
  await read.getByText('Kept as “Knife (2)”, since that name is taken.').waitFor();
  expect(await dialog.getByRole('region', { name: 'Not read, or worth checking' }).innerText()).toMatch(/lots/);
  await checkScreen();
  await read.getByRole('checkbox', { name: /^Knife/ }).uncheck();
  await button('Add to the armory').click();
  await button('Edit Rivet gun').waitFor();
  expect(await page.getByRole('region', { name: 'Items' }).getByRole('listitem').count()).toBe(1);
  await checkScreen();

  await button('Import').click();
  await drop('guns.csv', TABLE.replace('4D+1', '6D'));
  await read.getByText('Replaces your own of this name.').waitFor();
});

test('a block of another system is converted, and from the Party it is a hero', async ({ open }) => {
  const { page, button, dialog, paste, checkScreen } = await importer(open, 'savage', 'Party');
  await paste(RAIDER);
  await dialog.getByText('This is for Star Wars D6, and your campaign plays Savage Worlds.').waitFor();
  await button('Convert to Savage Worlds').click();
  await dialog.getByText('How near the conversion comes').click();
  await dialog.getByText(/On average the chances differ by \d/).waitFor();
  await checkScreen();
  await button('Add to the table').click();
  await page.getByRole('region', { name: 'Heroes' }).getByText('Dust Raider').waitFor();
});

test('the table is printed and exported, with what does not carry, and so is its log', async ({ open }) => {
  const app = await open();
  const { page, button, checkScreen } = app;
  await app.startExample('savage');
  await button('Print or export').click();
  const preview = page.getByTitle('The pages to print').contentFrame();
  await preview.getByRole('heading', { name: /^Trooper × \d/ }).waitFor();
  await checkScreen();
  await preview.locator('body').evaluate(() => {
    window.print = () => document.body.append('Printed');
  });
  await button('Print').click();
  await preview.getByText('Printed').waitFor();

  await button(/^Foundry/).click();
  await page.getByRole('region', { name: 'What does not carry' }).waitFor();
  await checkScreen();
  expect(await saved(app)).toContain('"Kessa Vane"');
  await button('The log').click();
  await checkScreen();
  expect(await saved(app)).toMatch(/^# Trouble in Bay 12\n.*## Round 1.*## Afterwards/s);
});

test.for([
  ['d6', /^Kessa/, 'Wookiee bowcaster'],
  ['osr', /^Dessa/, 'Bowcaster'],
])('in %s, sheets and cards fit both A4 and Letter', async ([system, hero, weapon], { open }) => {
  const app = await open({ width: 360, theme: 'light' });
  const { page, button, goTo, context, checkScreen } = app;
  async function leaves() {
    const paper = await context.newPage();
    await paper.setContent(await saved(app));
    const pdfs = [await paper.pdf({ format: 'A4' }), await paper.pdf({ format: 'Letter' })];
    await paper.close();
    return pdfs.map((pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length);
  }
  await app.startExample(system);
  await goTo('Party');
  await page.getByRole('link', { name: hero }).click();
  await button('Print or export').click();
  await button('All the heroes').click();
  await checkScreen();
  expect(await leaves()).toEqual([4, 4]);
  await button('Close').click();

  await goTo('Armory');
  await button('Homebrew').click();
  await button('Print or export').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Weapons', exact: true }).click();
  const cards = (await saved(app)).split('<article').length - 1;
  expect(await leaves()).toEqual([Math.ceil(cards / 9), Math.ceil(cards / 9)]);
  await page.getByRole('combobox', { name: 'As' }).selectOption('Spreadsheet (CSV)');
  expect(await saved(app)).toContain(weapon);
});
