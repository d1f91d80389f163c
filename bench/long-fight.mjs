import { whoseTurn } from '../dist/engine/index.js';
import { emptyFight, muster, play, Rng, readCommand, startGame } from '../dist/index.js';

/** Two sides trade shots until the log is `length` long. The GM puts the fallen back, so that it never ends. */
export function longFight(system, length, { fighters = 50, onStep = (_kind, step) => step() } = {}) {
  const rng = new Rng(1);
  const armed = system.presets.filter(({ role }) => role === 'foe').slice(0, 2);
  const entries = ['rebels', 'empire'].map((side, index) => ({ preset: armed[index].id, count: fighters / 2, side }));
  const fight = emptyFight(system);
  muster(fight, entries);
  let game = startGame(fight);

  function run(action) {
    const step = onStep(action.do, () => play(game, readCommand(system, action), { rng, stanceOf: () => 'sensible' }));
    game = step.game ?? game;
  }

  run({ do: 'initiative' });
  while (game.cursor < length) {
    const actor = whoseTurn(game.fight);
    const foes = game.fight.fighters.filter(({ side }) => side !== actor.side);
    const target = foes[rng.face(foes.length) - 1];
    run({ do: 'attack', by: actor.name, at: [target.name], distance: system.board.apart / 2, overrule: true });
    for (const { name, side } of game.fight.fighters.filter((fighter) => !system.isStanding(fighter))) {
      run({ do: 'remove', by: name });
      run({ do: 'add', fighters: [{ ...entries.find((entry) => entry.side === side), count: 1 }] });
    }
    run({ do: 'end-turn' });
  }
  return game;
}
