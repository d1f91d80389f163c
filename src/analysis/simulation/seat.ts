import { distanceBetween, type Fighter } from '../../engine/index.ts';

/** What is kept track of for one fighter through a fight. */
export interface Seat {
  readonly index: number;
  readonly side: Side;
  /** Fighters with the same sheet and gear are of one kind, and share what is learnt about it. */
  readonly kind: number;
  fighter: Fighter;
  fighting: boolean;
  /** From being hit until the end of that command: the health before it, and who was hit earlier. */
  struck: boolean;
  health: number;
  earlier: Seat | undefined;
  dropped: boolean;
  testedMorale: boolean;
  /** The enemies worth attacking, in order of their distance at the start. */
  quarry: readonly Seat[];
  /** The nearest of them, as of `Arena.layout`. */
  foe: Seat | undefined;
  distance: number;
  sawLayout: number;
}

export interface Side {
  readonly name: string;
  readonly enemies: Seat[];
  readonly members: Seat[];
  /** Those who can fight at all, and those who still do. */
  strength: number;
  fighting: number;
}

export function firstFighting(seats: readonly Seat[]): Seat | undefined {
  for (const seat of seats) if (seat.fighting) return seat;
  return undefined;
}

/** Ties go to whoever began nearer, and then to the first listed, on both sides alike. */
export function nearestTo({ fighter, quarry }: Seat): Seat | undefined {
  const x = fighter.position[0];
  const y = fighter.position[1];
  let nearest: Seat | undefined;
  let least = Infinity;
  for (const enemy of quarry) {
    if (!enemy.fighting) continue;
    const { position } = enemy.fighter;
    const dx = position[0] - x;
    const dy = position[1] - y;
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = enemy;
  }
  return nearest;
}

export function seatsAround(middle: Seat, seats: readonly Seat[], radius: number): Seat[] {
  const aim = middle.fighter.position;
  const x = aim[0];
  const y = aim[1];
  const around: Seat[] = [];
  for (const seat of seats) {
    const { position } = seat.fighter;
    if (Math.abs(position[0] - x) > radius || Math.abs(position[1] - y) > radius || seat === middle) continue;
    if (distanceBetween(position, aim) <= radius) around.push(seat);
  }
  return around;
}
