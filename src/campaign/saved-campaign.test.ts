import { describe, expect, test } from 'vitest';
import { randomCommand } from '../../test/random-commands.ts';
import { Rng } from '../dice/index.ts';
import { emptyFight, muster } from '../engine/index.ts';
import { InputError } from '../errors.ts';
import { loadSystem, SYSTEM_IDS } from '../systems/index.ts';
import {
  checkSavable,
  play,
  readCampaign,
  startCampaign,
  undo,
  withHomebrew,
  writeCampaign,
  writeFight,
} from './index.ts';

const json = (value) => JSON.parse(JSON.stringify(value));

async function played(id, commands) {
  const system = await loadSystem(id);
  const fight = emptyFight(system);
  muster(
    fight,
    system.presets.slice(0, 4).map((preset, at) => ({ preset: preset.id, count: 1, side: at % 2 ? 'a' : 'b' })),
  );
  const item = { ...system.catalog[0], id: 'heirloom', name: 'Heirloom', origin: 'homebrew' };
  const campaign = withHomebrew(startCampaign('Hoth', fight), {
    homebrew: { items: [item], fighters: [], traits: {} },
  });
  const rng = new Rng(7);
  let { game } = campaign;
  for (let count = 0; count < commands && game.fight.fighters.length > 1; count++) {
    try {
      game = play(game, randomCommand(game.fight, rng), { rng, stanceOf: () => 'sensible' }).game ?? game;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  const pending = { command: { do: 'initiative' }, answers: [{ total: 7 }], typed: 'heroes', asked: 'nobody' };
  return { ...campaign, game: undo(game), pending, encounters: [{ title: 'Patrol', fighters: [{ name: 'Scout' }] }] };
}

describe.each(SYSTEM_IDS)('a saved %s campaign', (id) => {
  test('reads back the same, with its homebrew in the catalog and every step still to be undone', async () => {
    const campaign = await played(id, 120);
    const saved = json(writeCampaign(campaign));
    const read = await readCampaign(saved);
    expect(json(writeCampaign(read))).toEqual(saved);
    expect(read.game.fight.system.catalog.at(-1).name).toBe('Heirloom');
    expect(read.game.cursor).toBeGreaterThan(5);
    for (let [own, other] = [campaign.game, read.game]; own.cursor > 0;) {
      checkSavable(own.fight);
      [own, other] = [undo(own), undo(other)];
      expect(json(writeFight(other.fight))).toEqual(json(writeFight(own.fight)));
    }
  });
});

test.each([
  ['a newer format', (saved) => ({ ...saved, format: 2 }), 'saved by a newer Datapad, in format 2'],
  ['no format', (saved) => ({ ...saved, format: undefined }), 'format: this is missing'],
  ['a log cut short', (saved) => ({ ...saved, log: [] }), 'log: its last entries are missing'],
  ['a broken entry', (saved) => ({ ...saved, log: [{ ...saved.log[0], undo: 1 }] }), 'log[0].undo: this is damaged'],
  [
    'a broken item',
    (saved) => ({ ...saved, homebrew: { ...saved.homebrew, items: [{ kind: 'gear' }] } }),
    'homebrew.items[0].id: this is missing',
  ],
  ['a lost fighter', (saved) => ({ ...saved, fight: { ...saved.fight, fighters: [null] } }), 'fight.fighters[0]'],
  ['an unknown system', (saved) => ({ ...saved, fight: { ...saved.fight, system: 'saga' } }), 'no system'],
])('a save with %s is refused, and the fault is named', async (_, spoil, message) => {
  await expect(readCampaign(spoil(json(writeCampaign(await played('d6', 30)))))).rejects.toThrow(message);
});

test('a fight that would not read back is refused before it is saved', async () => {
  const { fight } = (await played('d6', 0)).game;
  const spoiled = { ...fight, fighters: fight.fighters.with(0, { ...fight.fighters[0], credits: -5 }) };
  expect(() => checkSavable(spoiled, fight)).toThrow('credits: the least allowed is 0');
});
