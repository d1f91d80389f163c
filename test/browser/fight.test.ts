import { describe, expect } from 'vitest';
import { loadSystem, SYSTEM_IDS } from '../../src/systems/index.ts';
import { test } from './app.ts';
import { add, fightOn, troopersAgainstOne } from './fighting.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';

describe.each(SYSTEM_IDS)('in %s', (system) => {
  test('one tap on first run starts the example fight, which keys alone play to its end', async ({ open }) => {
    const app = await open();
    await app.startExample(system);
    await fightOn(app).playToTheEnd();
    await app.page.getByText(/the last side standing|Nobody is left/).waitFor();
  });

  test.for([
    [360, 'dark'],
    [360, 'light'],
    [1280, 'dark'],
    [1280, 'light'],
  ])('the fight is accessible and fits at %i px in the %s theme', async ([width, theme], { open }) => {
    const app = await open({ width, theme });
    await app.startExample(system);
    const fight = fightOn(app);
    await app.page
      .getByText('More options')
      .click({ timeout: 1000 })
      .catch(() => {});
    await app.checkScreen();
    await fight.roll.click();
    if (await fight.dialog.count()) await app.checkScreen();
    await ((await app.button('Overrule').count()) ? app.button('Overrule').click() : undefined);
    await fight.settle();
    await fight.log.waitFor();
    await app.checkScreen();
    if (width < 900) {
      await app.button('Board').click();
      await app.checkScreen();
    }
  });

  test('when their turn comes, six troopers attack and pass it on in at most four taps', async ({ open }) => {
    const app = await open({ width: 360 });
    const { name } = (await loadSystem(system)).presets.find(({ role }) => role === 'hero').entry;
    const fight = await troopersAgainstOne(app, system, name);
    await app.button('Start the fight').click();
    await fight.settle();
    await app.button('Act').click();
    if ((await fight.actor.innerText()) === name) await app.button('End turn').click();
    fight.taps = 0;
    await fight.tap(app.button('All 6 together'));
    await fight.tap(fight.roll);
    await fight.settle();
    await fight.log
      .locator('.featured')
      .getByText(/^Stormtrooper \d and 5 more: Attack$/)
      .waitFor();
    await fight.tap(app.button(/^End (turn|the fight)$/));
    expect(fight.taps).toBeLessThanOrEqual(4);
  });

  test('every action that the engine has is reachable', async ({ open }) => {
    const app = await open();
    await app.startExample(system);
    const listed = new Set();
    for (const menu of ['More…', 'Table actions']) {
      await app.button(menu).click();
      for (const fold of await app.page.getByText('Of no use just now').all()) {
        await fold.click();
        await app.page.locator('details .action-menu').waitFor();
      }
      for (const title of await app.page.locator('.action-menu b').allTextContents()) listed.add(title);
      await app.button('Close').click();
    }
    // These have screens of their own: the editor, the list of fighters, the table options, "All together", the balancer.
    const elsewhere = ['edit', 'add', 'options', 'together', 'all'];
    const actions = [...(await loadSystem(system)).actions.values()];
    expect(
      actions.filter(({ id, title }) => !listed.has(title) && !elsewhere.includes(id)).map(({ id }) => id),
    ).toEqual([]);
  });
});

test('the odds come before the roll, and follow the target and the modifiers', async ({ open }) => {
  const app = await open();
  const fight = await troopersAgainstOne(app);
  await fight.row('Rrowbakka').click();
  const plain = await fight.settledOdds();
  expect(plain).toMatch(/Stormtrooper \d[\s\S]*% hit[\s\S]*Exact odds/);
  await app.button('Half').click();
  await expect.poll(fight.settledOdds).not.toBe(plain);
  await fight.token('Stormtrooper 6').click();
  await expect.poll(fight.settledOdds).toMatch(/^Stormtrooper 6/);
});

test('six troopers attack in at most four taps, and one undo takes it all back', async ({ open }) => {
  const app = await open();
  const fight = await troopersAgainstOne(app);
  const before = await fight.everyone();
  await fight.tap(app.button('All 6 together'));
  await fight.tap(fight.roll);
  await fight.settle();
  expect(fight.taps).toBeLessThanOrEqual(4);
  await fight.row('Stormtrooper 6').click();
  await app.page.getByText('Blaster rifle: 99 left').waitFor();
  await app.button('Undo').click();
  await app.page.getByText('Blaster rifle: 100 left').waitFor();
  expect(await fight.everyone()).toEqual(before);
  await app.button('Redo').click();
  await app.page.getByText('Blaster rifle: 99 left').waitFor();
});

test('a repeat attack keeps its target and cover, and takes at most three taps', async ({ open }) => {
  const app = await open();
  const fight = await troopersAgainstOne(app);
  await app.button('Quarter').click();
  await fight.roll.click();
  await fight.settle();
  fight.taps = 0;
  await fight.tap(fight.roll);
  await fight.settle();
  expect(fight.taps).toBeLessThanOrEqual(3);
  await app.page.getByText('Blaster rifle: 98 left').waitFor();
  expect(await fight.log.locator('.featured').innerText()).toMatch(/Stormtrooper 1: Attack → Rrowbakka[\s\S]*cover/i);
});

test('physical dice are typed in as faces or a total, a face that cannot be is refused, and a modifier opens its rule', async ({
  open,
}) => {
  const app = await open();
  await app.page.evaluate(() => {
    localStorage['datapad-settings'] = JSON.stringify({ state: { asked: 'nobody' }, version: 0 });
  });
  await app.page.reload();
  await app.startEmpty('d6');
  await app.goTo('Fight');
  await add(app, 'Foes', { Stormtrooper: 2 });
  const fight = fightOn(app);
  const enter = async (name, text) => {
    await app.page.getByRole('textbox', { name, exact: true }).fill(text);
    await app.page.keyboard.press('Enter');
  };
  await fight.token('Stormtrooper 2').click();
  await app.button('Type dice').click();
  while (!/for Stormtrooper 1's attack/.test(await fight.dialog.getByRole('heading').innerText()))
    await enter('Total', '2');
  await app.button('Each face').click();
  await enter('Faces', '5 7 3');
  await fight.dialog.getByRole('alert').getByText('a d6 cannot show').waitFor();
  await enter('Faces', '6 2 5 5');
  await enter('Total', '30');
  await enter('Total', '5');
  expect(await fight.log.innerText()).toMatch(/= 18[\s\S]*30\s+typed in[\s\S]*killed/i);
  await fight.log.getByRole('img', { name: 'Wild Die 6 + 2, 5, 5' }).waitFor();
  await fight.log.locator('.modifier').getByRole('button', { name: /range/ }).click();
  await fight.dialog
    .getByText(/under 3 m/)
    .first()
    .waitFor();
});

test('the GM can overrule a refusal, and the log says so', async ({ open }) => {
  const app = await open();
  const fight = await troopersAgainstOne(app);
  await app.page.getByText('More options').click();
  await app.page.getByRole('textbox', { name: 'Distance', exact: true }).fill('5000');
  await fight.roll.click();
  await fight.dialog.getByRole('heading', { name: 'The rules say no' }).waitFor();
  await app.button('Overrule').click();
  await fight.settle();
  await fight.log.getByText(/^Overruled: /).waitFor();
});

test('a token is dragged, or moved with the arrow keys, and the range follows', async ({ open }) => {
  const app = await open();
  const fight = await troopersAgainstOne(app);
  const range = async () => Number.parseFloat(await app.page.locator('.ground .fire text').textContent());
  const start = await range();
  const box = await fight.token('Stormtrooper 1').boundingBox();
  await app.page.mouse.move(box.x + 19, box.y + 19);
  await app.page.mouse.down();
  await app.page.mouse.move(box.x - 100, box.y + 60, { steps: 3 });
  await app.page.mouse.up();
  const dragged = await range();
  expect(dragged).toBeLessThan(start - 3);
  await fight.token('Stormtrooper 1').press('ArrowRight');
  expect(await range()).toBeGreaterThan(dragged);
});

test('the form shows the weapon in use, and the result is laid out down the log', async ({ open }) => {
  const app = await open();
  const fight = await troopersAgainstOne(app);
  expect(await app.button('Blaster rifle').getAttribute('aria-pressed')).toBe('true');
  await fight.roll.click();
  await fight.settle();
  const [title, lines] = await Promise.all(
    ['.entry-title', '.lines'].map((part) => fight.log.locator(`.featured ${part}`).boundingBox()),
  );
  expect(lines.y).toBeGreaterThanOrEqual(title.y + title.height);
  expect(lines.width).toBe(title.width);
});

test('a move is aimed by tapping a token, and says in its own words what it lacks', async ({ open }) => {
  const app = await open();
  const fight = await troopersAgainstOne(app);
  const range = async () => Number.parseFloat(await app.page.locator('.ground .fire text').textContent());
  const start = await range();
  await app.page.getByRole('region', { name: 'Action' }).getByRole('button', { name: 'Move' }).click();
  await app.page.getByText('“Towards” or “Away from”').waitFor();
  await fight.token('Rrowbakka').click();
  await app.page.keyboard.press('r');
  expect(await range()).toBeLessThan(start - 3);
});

test('an action with room for one target offers no more', async ({ open }) => {
  const app = await open();
  const fight = await troopersAgainstOne(app);
  await app.button('More…').click();
  await app.page.getByText('Of no use just now').click();
  await fight.dialog.getByRole('button', { name: /^Aim a bolt back/ }).click();
  await app.page.getByRole('group', { name: 'Target', exact: true }).waitFor();
  expect(await app.button('Several…').count()).toBe(0);
});

test('a name that looks like markup stays text', async ({ open }) => {
  const app = await open();
  const fight = await troopersAgainstOne(app);
  await app.button('Edit').click();
  await app.button('Who').click();
  await app.page.getByRole('textbox', { name: 'Name', exact: true }).fill(HOSTILE);
  await app.button('Save').click();
  await fight.row(HOSTILE).click();
  await fight.roll.click();
  await fight.settle();
  expect(await fight.log.innerText()).toContain(`${HOSTILE}: Attack`);
  await app.goTo('Party');
  await app.page.getByRole('link', { name: HOSTILE }).waitFor();
  expect(await app.page.locator('img[src=x]').count()).toBe(0);
});
