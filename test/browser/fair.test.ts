import { describe, expect } from 'vitest';
import { balance, percent, rankAttacks, rankWeapons, readScene, replay, simulate } from '../../src/index.ts';
import { SYSTEM_IDS } from '../../src/systems/index.ts';
import { test } from './app.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';
const gun = { name: 'Gun', skill: 'blaster', damage: '5D', range: [30, 100, 300] };
const KESSA = {
  name: 'Kessa',
  side: 'rebels',
  hero: true,
  position: [0, 0],
  credits: 800,
  attributes: { strength: '4D' },
  skills: { blaster: '6D' },
  weapons: [gun, { ...gun, name: 'Cannon', damage: '7D' }],
};
const TROOPERS = { name: 'Trooper', side: 'empire', count: 3, skills: { blaster: '3D' }, weapons: [gun] };

/** Opens a campaign on these fighters, and gives the same fight for the library to judge. */
async function tableOf(open, fighters, options) {
  const app = await open(options);
  const scene = { system: 'd6', fighters };
  const chooser = app.page.waitForEvent('filechooser');
  await app.page.getByText('Import a scene').click();
  await (await chooser).setFiles({
    name: 'a.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify(scene)),
  });
  await app.button('Start a new campaign').click();
  return { ...fairOn(app), fight: (await readScene(scene)).fight };
}

function fairOn(app) {
  const verdict = app.page.getByRole('region', { name: 'Verdict' });
  return {
    ...app,
    verdict,
    dialog: app.page.locator('dialog[open]').last(),
    count: (group) => app.page.getByRole('group', { name: group, exact: true }).getByRole('status').innerText(),
    rows: (table) => app.page.getByRole('table', { name: table }).locator('tbody tr').allTextContents(),
    /** The verdict, once every fight has been run. */
    async settled() {
      await verdict.getByText('From 10,000 fights').waitFor({ timeout: 60_000 });
      await app.page.locator('.fair-evidence[aria-busy=false]').waitFor();
      return verdict.innerText();
    },
  };
}

test('the verdict and its evidence are those of the library', async ({ open }) => {
  const app = await tableOf(open, [KESSA, { ...TROOPERS, name: HOSTILE }]);
  await app.goTo('Fair?');
  const { verdict, sides, fighters, rounds } = await simulate(app.fight, { seed: 1 });
  expect(await app.settled()).toContain(verdict);
  expect(await app.verdict.innerText()).not.toContain('Mid-fight');
  const row = (table) => expect.poll(async () => (await app.rows(table))[0]);
  await row('Who wins').toContain(`Rebels${percent(sides.rebels.wins)}`);
  await row('What it costs the party').toContain(`Kessa${percent(fighters[0].drops.chance)}`);
  await row('What does the harm').toContain(`${HOSTILE}Gun100.0%`);
  await app.page.getByText('As a table').click();
  await row('How long it lasts').toBe(`1${percent(rounds.shares[1])}`);

  await app.button('Stand and shoot').click();
  expect(await app.settled()).toContain((await simulate(app.fight, { seed: 1, tactics: 'stand-and-shoot' })).verdict);
  await app.page.getByText('One plain shot a round').waitFor();
});

test('an edit moves the verdict, says by how much, and can be undone', async ({ open }) => {
  const app = await tableOf(open, [KESSA, TROOPERS], { width: 360 });
  await app.goTo('Fair?');
  const [chance] = /[\d.]+%/.exec(await app.settled());
  await app.button('Trooper: one more').click();
  expect(await app.count('Trooper')).toBe('4');
  expect(await app.settled()).toMatch(new RegExp(`Down [\\d.]+ points from ${chance}`));
  await app.button('Undo').click();
  expect(await app.count('Trooper')).toBe('3');
  expect(await app.settled()).toMatch(new RegExp(`${chance}\\s+Up [\\d.]+ points`));

  await app.page.getByText('Edit a fighter').click();
  await app.button('Edit Kessa').click();
  await app.button('Who').click();
  await app.page.getByRole('textbox', { name: 'Credits' }).fill('5');
  await app.button('Save').click();
  expect(await app.settled()).toContain(`No change from ${chance}`);
});

test('with one side left it offers to add another, and then judges that', async ({ open }) => {
  const app = await tableOf(open, [KESSA, { ...TROOPERS, count: 1 }], { width: 360, theme: 'light' });
  await app.goTo('Fair?');
  await app.button('Remove Trooper').click();
  await app.page.getByText('A fight needs somebody standing on two sides').waitFor();
  await app.checkScreen();
  await app.button('Add fighters').click();
  await app.button('Stormtrooper: more').click();
  await app.button('Add 1 to the table').click();
  expect(await app.settled()).toContain('for the Rebels side');
  expect(await app.count('Stormtrooper')).toBe('1');
});

test('a long simulation gives an early verdict and can be stopped, and so can a search', async ({ open }) => {
  const app = await tableOf(
    open,
    ['Rebel', 'Trooper'].map((name) => ({ ...TROOPERS, name, side: name, count: 100 })),
  );
  await app.goTo('Fair?');
  await app.verdict.getByText(/of the time/).waitFor();
  await app.button('Stop').click();
  const stopped = await app.verdict.innerText();
  expect(Number(/From ([\d,]+) fight/.exec(stopped)[1].replace(',', ''))).toBeLessThan(10_000);
  await app.button('Find the balance').click();
  await app.button('Cancel').click();
  await app.button('Find the balance').waitFor();
  expect(await app.page.getByRole('progressbar').count()).toBe(0);
  expect(await app.verdict.innerText()).toBe(stopped);
});

test('a sampled fight is stepped through both ways, and the campaign is left alone', async ({ open }) => {
  const app = await tableOf(open, [KESSA, TROOPERS]);
  await app.goTo('Fair?');
  await app.settled();
  await app.button('A loss').click();
  await app.dialog.getByText(/Won by Empire/).waitFor();
  const entry = app.dialog.getByRole('region', { name: 'What happens' });
  const everyone = () => app.dialog.getByRole('list', { name: 'Everyone' }).innerText();
  const atFirst = await everyone();
  await app.dialog.getByRole('slider').press('End');
  expect(await everyone()).toMatch(/Kessa\s+(0 health)?\s*(Incapacitated|Mortally wounded|Killed)/);
  await app.dialog.getByRole('slider').press('Home');
  expect(await everyone()).toBe(atFirst);

  const games = Array.from({ length: 50 }, (_, run) => replay(app.fight, { seed: 1, run }));
  const run = games.findLastIndex(({ log }) => log.at(-1).round > 2);
  const [, attack] = games[run].log;
  await app.button('Close').click();
  await app.page.getByLabel('Fight number').fill(String(run + 1));
  await app.button('Open').click();
  await app.dialog.getByRole('heading', { name: new RegExp(`^Fight ${run + 1} Won`) }).waitFor();
  await app.button('Next').click();
  await app.page.keyboard.press('ArrowRight');
  for (const { text } of attack.lines.filter(({ kind }) => kind === 'outcome'))
    expect(await entry.innerText()).toContain(text);
  for (const [step, round] of [
    ['Next round', 2],
    ['Next round', 3],
    ['Back a round', 2],
    ['Back', 1],
  ]) {
    await app.button(step).click();
    expect(
      await entry
        .getByText(/^Round \d+$/)
        .first()
        .innerText(),
      step,
    ).toBe(`Round ${round}`);
  }
  await app.button('Close').click();
  expect(await app.button('Undo').isDisabled()).toBe(true);
});

test('a fight that cannot end is called a stalemate, and can be opened', async ({ open }) => {
  const app = await tableOf(
    open,
    ['A', 'B'].map((name) => ({ name, side: name })),
  );
  await app.goTo('Fair?');
  await app.button('Stand and shoot').click();
  await app.verdict.getByRole('heading', { name: 'A stalemate' }).waitFor();
  await app.button('A stalemate').click();
  await app.dialog.getByText(/A stalemate after \d+ rounds/).waitFor();
});

test.for([
  ['count', 'How many'],
  ['distance', 'How far'],
  ['skill', 'How skilled'],
])('balancing by %s finds what the library does, and one tap applies it', async ([vary, title], { open }) => {
  const app = await tableOf(open, [KESSA, { ...TROOPERS, count: 5 }]);
  await app.goTo('Fair?');
  await app.button(title).click();
  await app.page.getByRole('combobox', { name: 'Party wins' }).selectOption('50%');
  await app.button('Find the balance').click();
  const { answer, best, trials } = await balance(app.fight, { vary, chance: 0.5, seed: 1 });
  await app.page.getByText(answer).waitFor({ timeout: 60_000 });
  expect(await app.rows('Versions tried')).toHaveLength(trials.length);
  await app.button(`Make it ${best.label}`).click();
  const chance = Number(/([\d.]+)%/.exec(await app.settled())[1]) / 100;
  expect(Math.abs(chance - best.wins.chance)).toBeLessThan(0.03);
  expect(await app.button('Undo').isEnabled()).toBe(true);
});

test('a mixed encounter is balanced as a whole, and the verdict then catches up', async ({ open }) => {
  const app = await tableOf(open, [KESSA, { ...TROOPERS, count: 6 }, { ...TROOPERS, name: 'Guard', count: 4 }]);
  await app.goTo('Fair?');
  await app.button('Find the balance').click();
  const { answer, best } = await balance(app.fight, { vary: 'total', seed: 1 });
  await app.page.getByText(answer).waitFor({ timeout: 60_000 });
  await app.settled();
  await app.button(`Make it ${best.value} in all`).click();
  const chance = Number(/([\d.]+)%/.exec(await app.settled())[1]) / 100;
  expect(Math.abs(chance - best.wins.chance)).toBeLessThan(0.03);
});

test('a tap on one of the best attacks makes it the plan', async ({ open }) => {
  const frail = { name: 'Frail', side: 'empire', position: [25, 0], attributes: { strength: '1D' } };
  const app = await tableOf(open, [
    KESSA,
    { name: 'Tough', side: 'empire', position: [5, 0], attributes: { strength: '6D' } },
    frail,
  ]);
  await app.button('Best attacks').click();
  const attacks = app.dialog.getByRole('list', { name: 'Attacks, best first' }).getByRole('button');
  const ranked = rankAttacks(app.fight, 'Kessa');
  await expect
    .poll(() => attacks.allTextContents())
    .toEqual(ranked.map((one) => `${one.label}At ${one.target}${percent(one.hit)} hit${percent(one.down)} down`));
  await attacks.first().click();
  await app.page.keyboard.press('r');
  await app.page.getByRole('button', { name: 'Kessa: Attack → Frail' }).waitFor();
  expect(await app.page.getByRole('region', { name: 'Log' }).innerText()).toContain('Cannon');
});

test('the best buys are ranked against a chosen foe, and can be opened or bought', async ({ open }) => {
  const app = await tableOf(open, [KESSA, TROOPERS], { width: 360 });
  await app.goTo('Armory');
  await app.button('Best buys').click();
  await app.dialog.getByRole('combobox', { name: 'Distance' }).selectOption('40 m');
  const ranked = rankWeapons(app.fight, 'Kessa', 'Trooper 1', { distance: 40 });
  const list = app.page.locator('ol[aria-label="Weapons, best first"][aria-busy=false]');
  await expect
    .poll(() => list.locator('.grow > b').allTextContents())
    .toEqual(ranked.slice(0, 12).map(({ label }) => label));
  const before = await list.innerText();
  await app.dialog.getByRole('combobox', { name: 'Against' }).selectOption({ label: 'Stormtrooper' });
  expect(await list.innerText()).not.toBe(before);
  await app.checkScreen();
  await app.dialog.getByLabel('Also those over 800 cr').check();
  await list.getByRole('button', { name: /^Buy /, disabled: true }).first().waitFor();
  await app.dialog.getByLabel('Also those over 800 cr').uncheck();

  const { name, cost } = ranked[0].item;
  await list.getByRole('button', { name: new RegExp(`^${name} ${cost}`) }).click();
  await app.button(`Buy for ${cost} cr`).waitFor();
  await app.page.getByRole('dialog', { name, exact: true }).getByRole('button', { name: 'Close' }).click();
  await list.getByRole('button', { name: `Buy ${name}`, exact: true }).click();
  await expect
    .poll(() => app.page.getByRole('region', { name: 'Shopper' }).innerText())
    .toMatch(new RegExp(`Credits\\s+${800 - cost}`));
});

describe.each(SYSTEM_IDS.map((system, at) => [system, at % 2 ? 1280 : 360, at < 2 ? 'dark' : 'light']))(
  'in %s at %i px in the %s theme',
  (system, width, theme) => {
    test('the example is judged from where it stands, on screens that are sound', async ({ open }) => {
      const app = fairOn(await open({ width, theme }));
      await app.startExample(system);
      await app.button('Best attacks').click();
      await app.dialog.getByText(/Tap one|No attack reaches/).waitFor();
      await app.checkScreen();
      await app.button('Close').click();
      await app.goTo('Fair?');
      await app.button('Any').waitFor();
      await app
        .button('Stop')
        .click({ timeout: 1000 })
        .catch(() => app.settled());
      expect(await app.verdict.innerText()).toMatch(/Mid-fight, from round 1[\s\S]*of the time/);
      await app.page.locator('.chart svg').waitFor();
      await app.checkScreen();
      await app.button('Any').click();
      await app.dialog.getByText('The table as it stands').waitFor();
      await app.button('Next').click();
      await app.checkScreen();
    });
  },
);
