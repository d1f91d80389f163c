import { expect, test } from 'vitest';
import { Rng } from '../src/dice/index.ts';
import {
  copyFight,
  emptyFight,
  muster,
  perform,
  performPrepared,
  prepare,
  readCommand,
  SampledDice,
} from '../src/engine/index.ts';
import osr from '../src/systems/osr/index.ts';
import savage from '../src/systems/savage/index.ts';

const foe = (name, x) => ({ name, preset: 'stormtrooper', side: 'empire', position: [x, 0] });
const han = (weapons, more) => ({ name: 'Han', side: 'rebels', position: [0, 0], weapons, ...more });
const stateOf = ({ fighters }) => fighters.map(({ name, state, gear }) => ({ name, state, gear }));

test.each([
  [savage, { skills: { shooting: 'd12' } }],
  [osr, { attackBonus: 12 }],
])('a kept attack does what a fresh one does, when seats, gear and sheets have changed (%#)', (system, skilled) => {
  const rifle = system.catalog.find(({ id }) => id === 'blaster-rifle');
  const command = readCommand(system, { do: 'attack', by: 'Han', at: 'B', with: rifle.name, overrule: true });
  const kept = prepare(system, command);
  const fights = [
    [han(['blaster-rifle']), foe('A', 5), foe('B', 8)],
    [foe('B', 8), han(['blaster-pistol', 'blaster-rifle'], skilled), foe('A', 5)],
    [foe('A', 5), foe('B', 8), han(['blaster-rifle', 'blaster-pistol'])],
  ].map((fighters) => {
    const fight = emptyFight(system, {});
    muster(fight, fighters);
    return fight;
  });
  for (let seed = 0; seed < 60; seed++) {
    const start = fights[Math.floor(seed / 2) % fights.length];
    const [again, afresh] = [copyFight(start), copyFight(start)];
    performPrepared(new SampledDice(new Rng(seed), 'never'), again, kept);
    perform(new SampledDice(new Rng(seed), 'never'), afresh, command);
    expect(stateOf(again)).toEqual(stateOf(afresh));
    expect(stateOf(again)).not.toEqual(stateOf(start));
  }
});
