import { expect } from 'vitest';
import { test } from './app.ts';
import { invitingTable } from './phones.ts';
import { rows } from './storage.ts';

const SECRET = /zq|918273|31D/i;
const HEROES = ['Ana', 'Bo', 'Cy'];
/** The heroes can hardly miss or be hurt, so that all three last and the fight is short. */
const SCENE = `
title: Zq's trap
system: d6
fighters:
${HEROES.map((name, at) => `  - { name: ${name}, hero: true, position: [0, ${3 * at}], notes: zq owes them, characterPoints: 0, attributes: { strength: 14D, perception: 14D }, skills: { blaster: 8D }, weapons: heavy-blaster-pistol, gear: medpac }`).join('\n')}
  - { preset: thug, name: Thug, count: 3, side: zq-gang, credits: 918273, notes: zq pays them, skills: { bargain: 31D } }
  - { preset: thug, name: Zq Sniper, side: zq-gang, hidden: true, position: [15, 12] }
`;

const commands = async (gm) => (await rows(gm, 'parts')).flatMap((part) => part.command ?? []);

test('a GM and three players fight to the end, through a reload of each and a restart of the relay', {
  timeout: 400_000,
}, async ({ browser }) => {
  const table = await invitingTable(browser, SCENE);
  const { gm } = table;
  const players = [];
  for (const hero of HEROES) players.push(await table.seat(hero));
  const screen = await table.seat(undefined, 1280);
  await gm.button('Close').click();
  const secureOnly = () => [
    isSecureContext,
    navigator.serviceWorker,
    navigator.locks,
    navigator.clipboard,
    crypto.subtle,
    crypto.randomUUID,
  ];
  expect((await players[0].page.evaluate(secureOnly)).filter(Boolean)).toEqual([]);

  await gm.button('Start the fight').click();
  const turn = async () => await gm.page.locator('.roster [aria-current] button').getAttribute('value');
  const attacks = async (by) => (await commands(gm)).filter((one) => one.do === 'attack' && one.by === by).length;

  /** A foe's shot, while `meanwhile` happens to the one who is asked about dodging it. */
  async function foeTurn(meanwhile) {
    if (await gm.page.locator('.act-buttons .primary').getByText('Attack').count()) {
      await gm.button('Attack').last().click();
      const [, asked] = /^(\w+): Dodge/.exec((await gm.dialog.getByRole('heading').allInnerTexts())[0] ?? '') ?? [];
      const player = players.find(({ hero }) => hero === asked);
      if (player) {
        await player.button('No').waitFor();
        await meanwhile.shift()?.(player);
        await player.button('No').click();
        await gm.dialog.waitFor({ state: 'detached' });
      } else if (await gm.dialog.count()) await gm.button('Go back').click();
    }
    await gm.button('End turn').click();
  }

  /** `meanwhile` makes the tap, in whatever trouble it likes. */
  async function heroTurn(player, meanwhile) {
    await player.shows('Your turn');
    const before = await attacks(player.hero);
    const tap = () => player.page.locator('.act-buttons').getByRole('button', { name: 'Attack' }).click();
    await (meanwhile.shift() ?? ((_, attack) => attack()))(player, tap);
    await expect.poll(() => attacks(player.hero)).toBe(before + 1);
    const { length } = await commands(gm);
    await player.button('End turn').click();
    await expect.poll(async () => (await commands(gm)).length + (await gm.dialog.count())).toBeGreaterThan(length);
  }

  const whileAsked = [
    (player) => player.page.reload(),
    async () => {
      await gm.page.reload();
      await gm.dialog.waitFor();
    },
  ];
  const whileActing = [
    async (player, tap) => {
      await table.stopRelay();
      await player.shows('The table cannot be reached');
      await tap();
      await table.startRelay();
    },
    async (player, tap) => {
      await gm.page.goto('about:blank');
      await player.shows('The GM’s screen is closed');
      await tap();
      await player.page.reload();
      await gm.page.goBack();
    },
    async (player, tap) => {
      for (const { page } of [...players, screen]) await page.reload();
      await expect.poll(() => player.page.getByRole('region', { name: 'Odds' }).innerText()).toMatch(/% to hit/);
      await tap();
    },
  ];
  const thugsUp = () => gm.page.locator('.roster li:not(.out)').getByText('Thug').count();
  /** The GM answers for the hero who has won it, and lets the foes go first so that there is dodging to do. */
  const yieldInitiative = async () => (await gm.dialog.count()) > 0 && gm.button('Last').click();
  await yieldInitiative();
  for (let turns = 0; turns < 60 && (await thugsUp()) > 0; turns++) {
    const name = await turn();
    const player = players.find(({ hero }) => hero === name);
    await (player ? heroTurn(player, whileActing) : foeTurn(whileAsked));
    await yieldInitiative();
  }
  expect([await thugsUp(), whileAsked, whileActing]).toEqual([0, [], []]);
  await gm.button('Table actions').click();
  await gm.dialog.getByRole('button', { name: /^End the fight/ }).click();
  await gm.button('End the fight').click();
  for (const guest of [...players, screen]) await guest.shows('No fight is on');

  for (const guest of [...players, screen]) {
    expect(guest.heard.join('')).toMatch(/A hit on Thug \d: now/);
    expect(guest.heard.join('').replace(/"state":-?\d+/g, '')).not.toMatch(SECRET);
  }
  // Every shot was applied once: each spent one round.
  for (const player of players) {
    await player.button('Act').click();
    await player.shows(`Heavy blaster pistol: ${25 - (await attacks(player.hero))} left`);
  }
});

test('a player moves, types in dice and uses gear; the GM undoes, reveals and removes', { timeout: 240_000 }, async ({
  browser,
}) => {
  const { gm, seat, link, device } = await invitingTable(
    browser,
    SCENE.replace('name: Ana,', 'name: Ana, condition: wounded,'),
  );
  const old = await link();
  const stranger = await device(old, 360);
  await stranger.shows('Who do you play?');
  await stranger.checkScreen();
  const ana = await seat('Ana');
  const screen = await seat(undefined, 1280);
  await gm.checkScreen();
  await gm.dialog.getByRole('button', { name: 'What players see' }).click();
  await gm.page.getByRole('group', { name: 'Zq Sniper' }).getByRole('button', { name: 'Revealed' }).click();
  await gm.checkScreen();
  await screen.shows('Zq Sniper');
  await screen.checkScreen();
  for (let open = 2; open > 0; open--) await gm.page.keyboard.press('Escape');
  await ana.page.getByRole('list', { name: 'Turn order' }).getByRole('button', { name: 'Zq Sniper' }).click();
  await ana.dialog.getByText('Blaster').first().waitFor();
  await ana.checkScreen();
  await gm.button('Undo').click();
  await ana.page.getByText('Zq Sniper').first().waitFor({ state: 'detached' });

  await ana.button('Board').click();
  const token = await ana.page
    .getByRole('region', { name: 'Board' })
    .getByRole('button', { name: 'Ana,' })
    .boundingBox();
  await ana.page.mouse.move(token.x + 19, token.y + 19);
  await ana.page.mouse.down();
  await ana.page.mouse.move(token.x + 55, token.y + 19, { steps: 3 });
  await ana.page.mouse.up();
  await ana.checkScreen();
  await ana.button('Move').click();
  await gm.shows(/Ana moves/);
  await gm.button('Undo').click();

  for (const label of ['Settings', 'I roll my own dice', 'Light']) await ana.button(label).click();
  await ana.page.getByRole('button', { name: 'I roll my own dice', pressed: true }).waitFor();
  await ana.checkScreen();
  for (const label of ['Close', 'Act', 'More…']) await ana.button(label).click();
  await ana.dialog.getByRole('button', { name: /^First aid/ }).click();
  await ana.checkScreen();
  await ana.page.locator('.act-buttons').getByRole('button', { name: 'First aid' }).click();
  await ana.page.getByRole('textbox', { name: 'Total' }).fill('-5');
  await ana.button('Enter').click();
  await ana.shows('these dice cannot total -5');
  await ana.checkScreen();
  await ana.page.getByRole('textbox', { name: 'Total' }).fill('5');
  await ana.button('Enter').click();
  for (const watcher of [gm, ana, screen]) await watcher.shows(/5\s*typed in/);
  await ana.page.setViewportSize({ width: 1280, height: 800 });
  await ana.checkScreen();

  await gm.page.setViewportSize({ width: 360, height: 740 });
  await gm.button('Players').click();
  await gm.checkScreen();
  await gm.button('Remove Ana').click();
  for (const guest of [ana, stranger]) await guest.shows('This link no longer works');
  expect(await link()).not.toBe(old);
  await screen.page.reload();
  await screen.shows('At the table');
  const [monitor] = await Promise.all([
    gm.context.waitForEvent('page'),
    gm.page.getByText('Open a shared screen here').click(),
  ]);
  await gm.button('Admit Shared screen').click();
  await monitor.getByText('At the table').waitFor();
  await gm.button('Send everyone away').click();
  await screen.shows('This link no longer works');
});
