import { Rng } from '../../dice/index.ts';
import { type Fight, type Prepared, Refusal, readCommand } from '../../engine/index.ts';
import { Arena } from './arena.ts';
import { bump, type Counts, noCounts } from './counts.ts';
import type { Style } from './styles.ts';
import { Tactician } from './tactician.ts';

/** A fight is a stalemate after this many rounds in which nobody acts, in which nobody is harmed, or in all. */
const STALEMATE = { idle: 20, harmless: 100, longest: 500 };

/** Plays one encounter to its end again and again, through the same commands and rules as the table. */
export class Simulator {
  readonly arena: Arena;
  readonly tacticians: readonly Tactician[];
  private readonly steps: Readonly<Record<'initiative' | 'endFight', Prepared>>;
  private refusals = 0;
  private rounds = 0;

  constructor(start: Fight, style: Style) {
    const arena = new Arena(start, style);
    const ratings = new Map<string, Map<number, number>>();
    this.arena = arena;
    this.tacticians = arena.seats.map((seat) => {
      // Ratings are shared only by those whose trials would be the very same.
      const likeness = JSON.stringify([
        seat.side.name,
        seat.fighter.hero,
        seat.kind,
        seat.fighter.state,
        seat.fighter.gear.map(({ item: _, ...rest }) => rest),
      ]);
      const ratingsOf = (label: string): Map<number, number> => {
        const shared = ratings.get(likeness + label) ?? new Map();
        ratings.set(likeness + label, shared);
        return shared;
      };
      return new Tactician(arena, seat, style, ratingsOf);
    });
    const command = (id: string): Prepared => arena.prepared(readCommand(start.system, id));
    this.steps = { initiative: command('initiative'), endFight: command('end-fight') };
  }

  /** Runs `from` up to `to`. Each has a generator of its own, so it goes the same way wherever it is run. */
  run(seed: number, from: number, to: number): Counts {
    const { arena } = this;
    const { rules, seats, sides, start } = arena;
    const plans = this.tacticians.flatMap((tactician) => tactician.plans);
    const counts = { ...noCounts(), runs: to - from, firstWin: [...sides, 0, 0].map(() => -1) };
    const points = start.fighters.map((fighter) => rules.points(fighter));
    for (const plan of plans) plan.uses = plan.harm = plan.drops = plan.spent = 0;
    arena.dice.attacks = this.refusals = 0;
    for (let run = from; run < to; run++) {
      const ending = this.play(new Rng(seed, run));
      bump(counts.wins, ending);
      if (counts.firstWin[ending] === -1) counts.firstWin[ending] = run;
      bump(counts.rounds, this.rounds);
      for (const { index, fighter, dropped } of seats) {
        if (dropped) bump(counts.dropped, index);
        if (dropped && rules.isDeadOrDying(fighter)) bump(counts.dead, index);
        if (fighter.withdrawn !== null) bump(counts.withdrew, index);
        const had = points[index] ?? 0;
        if (had > 0) bump(counts.points, index, had - rules.points(fighter));
      }
    }
    counts.uses = plans.map(({ uses }) => uses);
    counts.harm = plans.map(({ harm }) => harm);
    counts.drops = plans.map(({ drops }) => drops);
    counts.spent = plans.map(({ spent }) => spent);
    const options = plans.map(({ owner, option }) => ({ by: owner.fighter.name, label: option.label }));
    return { ...counts, options, attacks: arena.dice.attacks, refusals: this.refusals };
  }

  /** The winning side's index; one past the last for a stalemate, and two past if nobody is left. */
  play(rng: Rng): number {
    const { arena, steps } = this;
    arena.reset(rng);
    const { fight, sides } = arena;
    if (fight.order.length === 0) arena.step(steps.initiative);
    const first = fight.round;
    let round = first;
    let lastActed = first;
    let lastHarmed = first;
    let stalled = false;
    while (arena.sidesFighting > 1 && !stalled) {
      const { turn } = fight;
      const { harm } = arena;
      const seat = arena.seatOf(fight.order[turn] ?? '');
      if (seat === undefined) break;
      if (this.takeTurn(seat.index)) {
        lastActed = round;
        if (arena.harm > harm) lastHarmed = round;
        arena.review(seat);
      }
      if (arena.sidesFighting < 2) break;
      // Fleeing passes the turn by itself, and a slow draw may put somebody else first.
      if (fight.turn === turn && fight.round === round && fight.order[turn] === seat.fighter.name) arena.endTurn(seat);
      if (fight.round === round) continue;
      for (const one of arena.seats) arena.review(one);
      if (arena.sidesFighting < 2) break;
      round = fight.round;
      stalled =
        round - lastActed > STALEMATE.idle ||
        round - lastHarmed > STALEMATE.harmless ||
        round - first >= STALEMATE.longest;
    }
    this.rounds = round - first + 1;
    const winner = arena.sidesFighting === 1 ? sides.findIndex(({ fighting }) => fighting > 0) : -1;
    const ending = winner >= 0 ? winner : sides.length + (arena.sidesFighting === 0 ? 1 : 0);
    arena.step(steps.endFight);
    return ending;
  }

  private takeTurn(index: number): boolean {
    try {
      return this.tacticians[index]?.takeTurn() ?? false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusals++;
      return false;
    }
  }
}
