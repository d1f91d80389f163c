import { type Command, distanceBetween, type Playbook, type Shape } from '../../engine/index.ts';
import type { Arena } from './arena.ts';
import { Armament, type Candidate } from './armament.ts';
import { AttackPlan } from './attack-plan.ts';
import type { Seat } from './seat.ts';
import { optionsIn, type Style } from './styles.ts';

/** Commands in one turn, such as stand, draw, move and each of several shots. */
const MOST_STEPS = 24;
/** An attack that needs a draw or a reload first must be this much better than one that is ready. */
const DELAY = 0.7;
/** An enemy is near, for a charge, within this many times the usual opening distance. */
const NEAR = 1.5;

/** Plays one fighter's turns. */
export class Tactician {
  readonly plans: readonly AttackPlan[];
  private readonly armament: Armament;
  private readonly arena: Arena;
  private readonly seat: Seat;
  private readonly standsStill: boolean;
  private readonly mayBreak: boolean;
  private readonly book: Playbook<Shape>;
  /** What must be done before the attack that `choose` settled on. */
  private first: Command | undefined = undefined;

  constructor(arena: Arena, seat: Seat, style: Style, ratingsOf: (label: string) => Map<number, number>) {
    this.arena = arena;
    this.seat = seat;
    this.standsStill = style === 'stand-and-shoot';
    this.mayBreak = style === 'sensible' && !seat.fighter.hero;
    this.book = arena.rules.playbook(arena.fight, seat.fighter);
    const distanceTo = ({ fighter }: Seat): number => distanceBetween(seat.fighter.position, fighter.position);
    seat.quarry = seat.side.enemies
      .filter(({ fighter }) => !this.book.ignores?.(fighter))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    this.plans = optionsIn(style, this.book).map(
      (option) => new AttackPlan(arena, seat, option, ratingsOf(option.label)),
    );
    this.armament = new Armament(this.plans, NEAR * arena.fight.system.board.apart, arena.kinds);
  }

  /** Whether anything was done. */
  takeTurn(): boolean {
    const { arena, seat, book } = this;
    if (this.mayBreak && this.breaks()) return true;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const target = book.canAct(arena.fight, seat.fighter) ? arena.targetFor(seat) : undefined;
      if (target === undefined) return steps > 0;
      if (this.standsStill) return this.shoot(target, seat.distance);
      if (!this.step(target, seat.distance)) return steps > 0;
    }
    return true;
  }

  private breaks(): boolean {
    const { seat, book } = this;
    if (seat.side.fighting * 2 > seat.side.strength || seat.testedMorale) return false;
    seat.testedMorale = true;
    return this.order(book.morale) && seat.fighter.withdrawn !== null;
  }

  private shoot(target: Seat, distance: number): boolean {
    const plan = this.plans[0];
    if (!plan || distance > plan.longest || this.hurdle(plan, target) !== true) return false;
    plan.carryOut(target, distance);
    return true;
  }

  private step(target: Seat, distance: number): boolean {
    const { book } = this;
    const { fight } = this.arena;
    const { fighter } = this.seat;
    if (this.order(book.opening?.(fight, fighter, target.fighter, distance))) return true;
    const candidates = this.armament.against(target, distance);
    let chosen = this.choose(candidates, target, true);
    if (chosen !== undefined && !chosen.reaches) {
      if (this.order(book.approach(fight, fighter, target.fighter, distance))) return true;
      chosen = this.choose(candidates, target, false);
    }
    if (chosen === undefined) return false;
    if (!this.order(this.first)) chosen.plan.carryOut(target, distance);
    return true;
  }

  /** With `mayClose`, attacks that are out of reach count too. */
  private choose(candidates: readonly Candidate[], target: Seat, mayClose: boolean): Candidate | undefined {
    let best = -1;
    let chosen: Candidate | undefined;
    for (const candidate of candidates) {
      if (!candidate.reaches && !mayClose) continue;
      let { worth } = candidate;
      if (worth <= best && !candidate.spreads) continue;
      const hurdle = this.hurdle(candidate.plan, target);
      if (hurdle === false) continue;
      if (candidate.spreads) {
        const crowd = candidate.plan.crowd(target);
        if (crowd === 0) continue;
        worth *= crowd;
      }
      if (hurdle !== true) worth *= DELAY;
      if (worth <= best) continue;
      best = worth;
      chosen = candidate;
      this.first = hurdle === true ? undefined : hurdle;
      if (best >= candidate.rest) break;
    }
    return chosen;
  }

  private hurdle(plan: AttackPlan, target: Seat): Command | boolean {
    return this.book.hurdle(this.arena.fight, this.seat.fighter, plan.option, target.fighter, plan.weapon());
  }

  /** False if there is no command. */
  private order(command: Command | undefined): boolean {
    if (command === undefined) return false;
    this.arena.act(this.arena.prepared(command), this.seat);
    return true;
  }
}
