import { loadSystems, undo } from '../../dist/index.js';
import { longFight } from '../long-fight.mjs';
import { duration, heading, median, note, result } from '../report.mjs';

const LAST = 1000;

export default async function log() {
  heading(
    `A fight of 50 fighters and 5,000 entries: the 99th percentile of its last ${LAST} commands, and of undoing them`,
  );
  for (const system of await loadSystems()) {
    const times = { command: [], undo: [] };
    const timing = (kind) => (_, step) => {
      const start = performance.now();
      const outcome = step();
      times[kind].push(performance.now() - start);
      return outcome;
    };
    let game = longFight(system, 5000, { onStep: timing('command') });
    for (let count = 0; count < LAST; count++) game = timing('undo')('undo', () => undo(game));
    for (const [kind, all] of Object.entries(times)) {
      const last = all.slice(-LAST).sort((a, b) => a - b);
      const slow = last[Math.floor(LAST * 0.99)];
      result(`${system.id} ${kind}`, duration(slow).padStart(9), '5 ms', slow < 5);
      note(`median ${duration(median(last))}`);
    }
  }
}
