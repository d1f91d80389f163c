import { counted, type Dice, fighterNamed, Mention } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import type { SavageFight } from '../schema/shape.ts';
import type { AttackOrder } from './order.ts';
import { FIRST_PLACE, placeAfter, widthOf } from './tally.ts';

/** One target's share of an attack's dice, with its room in a tally. */
export interface Share {
  readonly target: Mention;
  readonly dice: number;
  readonly place: number;
  readonly width: number;
  readonly next: Share | undefined;
}

export function namedIn({ at }: AttackOrder): readonly string[] {
  if (!at) throw new InputError('name a target with "at"');
  return at;
}

/** Those whom an order names. Its dice are dealt out among them, in turn. */
export class Targets {
  private readonly order: AttackOrder;
  /** The last deal, and how many dice it was of. */
  private first: Share | undefined = undefined;
  private count = 0;

  constructor(order: AttackOrder) {
    this.order = order;
  }

  shares(dice: Dice, fight: SavageFight, count: number): Share {
    return this.first !== undefined && this.count === count ? this.first : this.deal(dice, fight, count);
  }

  private deal(dice: Dice, fight: SavageFight, count: number): Share {
    const names = namedIn(this.order).map((name) => fighterNamed(fight, name).name);
    if (names.length > count) {
      dice.refuse('savage/fire-modes', `${names.length} targets are too many for ${counted(count, 'shot')}`);
    }
    const first = sharesOf(
      Array.from({ length: count }, (_, die) => names[die % names.length] ?? ''),
      FIRST_PLACE,
    );
    // What was overruled once must be refused again.
    this.first = names.length > count ? undefined : first;
    this.count = count;
    return first;
  }
}

/** `dealt` has the name of each die's target. */
function sharesOf(dealt: readonly string[], place: number): Share {
  const [name = ''] = dealt;
  const rest = dealt.filter((other) => other !== name);
  const dice = dealt.length - rest.length;
  const width = widthOf(dice);
  const next = rest.length > 0 ? sharesOf(rest, placeAfter(place, width)) : undefined;
  return { target: new Mention(name), dice, place, width, next };
}
