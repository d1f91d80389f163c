import { expect } from 'vitest';
import { loadSystem, SYSTEMS } from '../../src/systems/index.ts';
import { test } from './app.ts';
import { partyOf } from './party.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';

async function creating(open, system, options) {
  const party = partyOf(await open(options));
  await party.startEmpty(system);
  await party.link('New hero').click();
  return party;
}

async function withKessa(open) {
  const party = await creating(open, 'd6');
  await party.button(/^Kessa Vantreel/).click();
  await party.button('Add to the party').click();
  return party;
}

test('scores are stepped against live budgets, and faults warn without blocking', async ({ open }) => {
  const { page, button, box, link, list, step, sees, dialog } = await creating(open, 'd6');
  const budgets = page.getByRole('list', { name: 'Budgets' });
  await box('Name').fill('Tam Oreth');
  await step('Attributes');
  await sees(/Attribute dice\s+6D left/, budgets);
  for (let pip = 0; pip < 3; pip++) await button('Strength: more').click();
  await box('Strength').press('ArrowUp');
  expect(await box('Strength').inputValue()).toBe('3D+1');
  await sees(/Attribute dice\s+4D\+2 left/, budgets);
  await sees(/Against energy\s+3D\+1/, page.getByRole('region', { name: 'The sheet so far' }));

  await button('Next').click();
  await list('Add to Skills').selectOption('Brawling');
  expect(await box('Brawling').inputValue()).toBe('3D+2');
  await page.getByRole('list', { name: 'Warnings' }).getByRole('button').first().click();
  await sees(/7D/, dialog);
  await button('Close').click();

  await button('Add to the party').click();
  await button('Roll Brawling 3D+2').waitFor();
  expect(await link('Go shopping').getAttribute('href')).toBe('#/armory?for=Tam+Oreth');
});

test('a value that cannot be read is named, and the draft survives a reload', async ({ open }) => {
  const { page, button, box, step, sees } = await creating(open, 'd6');
  const alert = page.getByRole('alert');
  await button('Add to the party').click();
  await sees('Name: every character needs one', alert);
  await box('Name').fill('Tam Oreth');
  await step('Attributes');
  await box('Dexterity').fill('fast');
  await sees('Attributes, Dexterity: "fast" is not a die code', alert);

  await step('Finish');
  await page.reload();
  await button('Add to the party').click();
  expect(await box('Dexterity').inputValue()).toBe('fast');
  await box('Dexterity').fill('3d + 2');
  await button('Add to the party').click();
  await page.getByRole('article', { name: 'Tam Oreth' }).getByRole('button', { name: 'Roll Dexterity 3D+2' }).waitFor();
});

test('a random hero is legal, keeps the name, and gives the draft back', async ({ open }) => {
  const { button, box, list, step, sees } = await creating(open, 'd6');
  await box('Name').fill('Tam Oreth');
  await step('Species');
  await list('Species').selectOption('Wookiee');
  await step('Name');
  await button(/^Random hero/).click();
  await sees('Within the rules');
  await button(/^Random hero/).click();
  expect(await box('Name').inputValue()).toBe('Tam Oreth');
  await button('Back to my draft').click();
  await sees(/Species\s+Wookiee/);
  await sees(/Skill dice\s+7D left/);
});

test('a random hero comes named, and a hurt friend is the patient unless another is picked', async ({ open }) => {
  const { page, button, box, link, goTo, choose, dialog, sees } = await creating(open, 'savage');
  await button(/^Random hero/).click();
  const name = await box('Name').inputValue();
  await button('Add to the party').click();
  await button('Edit condition').click();
  await box('Wounds').fill('2');
  await dialog.getByRole('button', { name: /^Save/ }).click();
  await goTo('Party');
  await link('New hero').click();
  await button(/^Kessa Vane/).click();
  await button('Add to the party').click();
  await page.getByRole('article', { name: 'Kessa Vane' }).getByRole('link', { name: 'Tasks' }).click();
  await choose('Treat wounds');
  await dialog.getByRole('button', { name, pressed: true }).waitFor();
  await sees(/heals 1 wound/i, dialog);
});

test('a tap on the sheet rolls, and the second way in shows the odds and takes typed dice', async ({ open }) => {
  const { page, button, box, sees, dialog } = await withKessa(open);
  await button(/^Against energy/).click();
  await sees('Strength', dialog);
  await button('Close').click();

  await button('Blaster: odds and options').click();
  await sees(/Success\s+\d/, page.getByRole('region', { name: 'Odds' }));
  await button('Type dice').click();
  await box('Total').fill('23');
  await button('Enter').click();
  await sees(/23\s+typed in/);
  await button('Dismiss').click();

  await button(/^Roll Dodge/).click();
  // A failed roll stops to ask about a Character Point, with the dice in view either way.
  await page.getByRole('img', { name: /Wild Die/ }).waitFor();
  await sees('Kessa Vantreel: Dodge', page.locator('body'));
});

test('the steps edit a character without undoing what has happened since', async ({ open }) => {
  const { page, button, box, link, list, step, sees } = await withKessa(open);
  await link('Edit').click();
  await box('Name').fill(HOSTILE);
  await step('Attributes');
  await box('Knowledge').fill('1D');
  await link('Leave, keeping the draft').click();

  await button('Edit condition').click();
  await list('Condition').selectOption('Stunned');
  await button('Save').click();
  await box('Notes').fill('Owes a Hutt');
  await link('Edit').click();
  await button('Save changes').click();

  const sheet = page.getByRole('article', { name: HOSTILE });
  await sees('Stunned', sheet);
  await sees('Human Knowledge is 2D to 4D, not 1D', sheet);
  expect(await box('Notes').inputValue()).toBe('Owes a Hutt');
  expect(await page.getByRole('main').locator('img').count()).toBe(0);
});

test('an item opens its actions with itself filled in', async ({ open }) => {
  const { button, box, link, sees, choose, confirm, dialog } = await withKessa(open);
  await link('Gear').click();
  await button('In hand: Heavy blaster pistol').click();
  await button('Stowed: Heavy blaster pistol').waitFor();

  const credits = Number((await button(/^[\d,]+ credits$/).innerText()).replace(/\D/g, ''));
  await button(/^[\d,]+ credits$/).click();
  await box('Credits').fill(String(credits));
  await confirm('Spend');
  await button(/^Heavy blaster pistol .*25 of 25 left/).click();
  await choose('Sell');
  await sees('sells Heavy blaster pistol for 375 credits', dialog);
  await confirm('Sell');
  await button('375 credits').waitFor();
  expect(await button(/^Heavy blaster pistol/).count()).toBe(0);
});

test('a form stays open after a refusal, and closes once that is overruled', async ({ open }) => {
  const { page, button, link, list, choose, confirm, sees } = await withKessa(open);
  await link('Advance').click();
  await choose('Improve');
  await list('Skill or attribute').selectOption('Dexterity');
  await confirm('Improve');
  await button('Go back').click();
  await confirm('Improve');
  await button('Overrule').click();
  await sees('Overruled');
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a hero is awarded points, improves and heals, as the clock moves on', async ({ open }) => {
  const { page, button, box, link, list, sees, choose, confirm } = await withKessa(open);
  const [party, sheet] = [page.getByRole('region', { name: 'The whole party' }), page.getByRole('article')];
  await party.getByRole('button', { name: 'Award points' }).click();
  await box('Character Points').fill('10');
  await confirm('Award points');
  await sees('15 Character Points', sheet);
  await link('Advance').click();
  await choose('Improve');
  await list('Skill or attribute').selectOption('Blaster');
  await confirm('Improve');
  await sees(/So far[\s\S]*blaster/i, sheet);

  await button('Let time pass').click();
  await button('1 week').click();
  await confirm('Let time pass');
  await sees(/Game clock\s+\d+ days/, party);

  await button('Edit condition').click();
  await list('Condition').selectOption('Wounded');
  await button('Save').click();
  await link('Tasks').click();
  await choose('Heal naturally');
  await sees('%', page.getByRole('region', { name: 'Odds' }));
  await button('Close').click();
  await choose('Bacta tank');
  await confirm('Bacta tank');
  await sees('Unharmed', page.getByRole('region', { name: 'Heroes' }));
});

test('savage: a hero is built by hand, advances and is treated', async ({ open }) => {
  const { page, button, box, link, list, step, sees, choose, confirm } = await creating(open, 'savage');
  await box('Name').fill('Tam Oreth');
  await step('Attributes');
  for (const attribute of ['Agility', 'Agility', 'Smarts']) await button(`${attribute}: more`).click();
  await step('Skills');
  await list('Add to Skills').selectOption('Shooting');
  await button('Shooting: more').click();
  await sees(/Attribute steps\s+2 left\s+Skill points\s+13 left/, page.getByRole('list', { name: 'Budgets' }));
  await step('Edges');
  await list('Add to Edges').selectOption('Alertness');
  await button('Add to the party').click();
  await button('Roll Shooting d6').waitFor();

  await link('Advance').click();
  await choose('Award');
  await box('Experience').fill('5');
  await confirm('Award');
  await choose('Take an Advance');
  await list('Attribute').selectOption('Vigor');
  await confirm('Take an Advance');
  await button('Edit condition').click();
  await button('Wounds: more').click();
  await button('Save').click();
  await link('Tasks').click();
  await choose('Treat wounds');
  await sees('%', page.getByRole('region', { name: 'Odds' }));
  await button('Close').click();
  await link('Sheet').click();
  await button(/^Roll Vigor d6/).waitFor();
});

test('osr: a hero is built by hand, gains a level and heals with rest', async ({ open }) => {
  const { page, button, box, link, list, step, sees, choose, confirm } = await creating(open, 'osr');
  const sheet = page.getByRole('article');
  await box('Name').fill('Tam Oreth');
  await step('Class');
  await list('Add to Classes').selectOption('Soldier');
  await button('Add to the party').click();
  await link('Advance').click();
  await choose('Award experience');
  await box('Experience each').fill('2500');
  await confirm('Award experience');
  await choose('Gain a level');
  await list('Class').selectOption('Soldier');
  await confirm('Gain a level');
  await link('Sheet').click();
  await sees('Soldier 2', sheet);

  await button('Edit condition').click();
  await box('Hit points lost').fill('2');
  await button('Save').click();
  await sees('Hurt', sheet);
  await link('Tasks').click();
  await button('Let time pass').click();
  await button('1 week').click();
  await button('Resting').click();
  await confirm('Let time pass');
  await sees('Unharmed', sheet);
});

test('unleashed: a hero trains, builds a weapon and is healed', async ({ open }) => {
  const { page, button, box, link, list, sees, choose, confirm } = await creating(open, 'unleashed');
  const sheet = page.getByRole('article');
  await box('Name').fill('Tam Oreth');
  await button('Add to the party').click();
  await link('Advance').click();
  await choose('Train a skill');
  await list('Skill').selectOption('Melee Combat');
  await confirm('Train a skill');
  await sees(/So far[\s\S]*Melee Combat/i, sheet);
  await link('Tasks').click();
  await choose('Build a weapon');
  await button('Knife').click();
  await confirm('Build a weapon');
  await link('Gear').click();
  await button(/: Knife$/).waitFor();

  await button('Edit condition').click();
  await box('Life lost').fill('9');
  await button('Save').click();
  await sees('Hurt', sheet);
  await button('Heal and repair').click();
  await confirm('Heal and repair');
  await sees('Unharmed', sheet);
});

for (const [index, id] of Object.keys(SYSTEMS).entries()) {
  const look = { width: index < 2 ? 360 : 1280, theme: index % 2 ? 'light' : 'dark' };
  test(`${id}: every step and every part of a sheet is accessible at ${look.width} px, ${look.theme}`, async ({
    open,
  }) => {
    const { presets, characters } = await loadSystem(id);
    const { page, button, link, step, sees, checkScreen } = await creating(open, id, look);
    const { name } = presets.find(({ role }) => role === 'hero').entry;
    await button(new RegExp(`^${name} `)).click();
    await sees('Within the rules');
    for (const { title } of [{ title: 'Name' }, ...characters.steps, { title: 'Finish' }]) {
      await step(title);
      await checkScreen();
    }
    await button('Add to the party').click();
    await page.getByRole('article', { name }).waitFor();
    for (const tab of ['Sheet', 'Gear', 'Tasks']) {
      await link(tab).click();
      await checkScreen();
    }
    await link('Party').click();
    await page.getByRole('region', { name: 'Heroes' }).getByRole('link', { name }).waitFor();
    await checkScreen();
  });
}
