import {
  type Dice,
  defineAction,
  fieldsOf,
  fighterNamed,
  Mention,
  type Narrowing,
  type Routine,
  refit,
} from '../../../engine/index.ts';
import { isArm, labelsOf } from '../gear/devices.ts';
import { SETTINGS } from '../schema/items.ts';
import type { Possession, Savage, SavageFight, SavageFighter } from '../schema/shape.ts';
import { rideOf } from '../vehicles/crew.ts';
import { lob } from './blast.ts';
import { isStanding } from './condition.ts';
import { flame } from './flame.ts';
import { type AttackOrder, attackOrder, FIRE_MODES } from './order.ts';
import { type Plan, planOf, stillFits } from './plan.ts';
import { prepare } from './preparing.ts';
import { armFor, platformOf, settingOf, spend } from './readying.ts';
import { strike } from './strike.ts';
import { suppress } from './suppression.ts';
import { Targets } from './targets.ts';
import type { Attack, Terms } from './terms.ts';
import { fireFault, makeOf, strayKey, styleOf } from './weapons.ts';

/** The rest of this round, and the whole of the next. */
const COOLING_ROUNDS = 2;

export const attack = defineAction({
  id: 'attack',
  title: 'Attack',
  summary: 'A shot, a burst, a blow or a throw, from the roll to hit to the wounds.',
  group: 'fight',
  onTurn: true,
  input: attackOrder,
  offered: (_fight: SavageFight, fighter) => isStanding(fighter),
  narrow,
  run: (dice, fight, order) => new AttackRoutine(order).run(dice, fight),
  routine: (order) => new AttackRoutine(order),
});

class AttackRoutine implements Routine<Savage> {
  private readonly order: AttackOrder;
  private readonly attacker: Mention;
  private readonly targets: Targets;
  private plan: Plan | undefined = undefined;

  constructor(order: AttackOrder) {
    this.order = order;
    this.attacker = new Mention(order.by);
    this.targets = new Targets(order);
  }

  run(dice: Dice, fight: SavageFight): void {
    const { order } = this;
    const by = this.attacker.in(fight);
    if (this.plan === undefined || !stillFits(this.plan, by)) this.plan = planOf(fight, by, order);
    const attack = prepare(dice, fight, by, order, this.plan, this.targets);
    if (attack === undefined) spare(dice, fight, order);
    else deliver(dice, attack);
  }
}

/** An attack that comes to nothing still has odds for its targets. */
function spare(dice: Dice, fight: SavageFight, { at = [] }: AttackOrder): void {
  for (const name of at) dice.involve(fighterNamed(fight, name));
}

function deliver(dice: Dice, attack: Attack): void {
  const { terms, carried } = attack;
  const { state } = attack.by;
  if (terms.guard !== undefined) state.guard = terms.guard;
  if (carried !== undefined) spend(dice, attack, carried, attack.dice * terms.roundsPerDie);
  if (terms.area) coverArea(dice, attack);
  else {
    if (dice.log !== undefined) explainRound(dice, terms);
    if (strike(dice, attack, terms.mayOverheat) && terms.mayOverheat && carried) overheat(dice, attack, carried);
  }
  if (state.aim !== null) state.aim = null;
}

function coverArea(dice: Dice, attack: Attack): void {
  if (attack.order.fire === 'suppressive') suppress(dice, attack);
  else if (attack.terms.style === 'burst') lob(dice, attack, false);
  else flame(dice, attack, true);
}

function explainRound({ log }: Dice, { setting, ap }: Terms): void {
  if (setting === 'armor-piercing') log?.note('savage/gyroc', `An armor-piercing round has AP ${ap}`);
}

function overheat(dice: Dice, { fight, by }: Attack, blaster: Possession): void {
  blaster.cooling = COOLING_ROUNDS;
  refit(fight, by);
  dice.log?.outcome(
    'savage/trigger-work',
    `A 1 on the Shooting die: ${blaster.item.name} overheats for the next round`,
  );
}

function narrow(fight: SavageFight, by: SavageFighter, draft: Partial<AttackOrder>): Narrowing {
  const ride = rideOf(fight, by);
  const platform = draft.unarmed ? undefined : platformOf(fight, by, draft.with);
  const arm = draft.unarmed ? undefined : armFor(platform ?? by, draft);
  const weapon = arm?.item ?? by.profile.nature.fists;
  const make = makeOf(weapon);
  const style = styleOf(make, draft.setting ?? settingOf(arm));
  const settings = weapon.settings ?? (style === 'shot' ? SETTINGS : []);
  const context = { fire: draft.fire ?? 'single', cover: draft.cover };
  const idle = Object.keys(fieldsOf(attackOrder)).filter(
    (key) => strayKey({ ...context, [key]: true }, make, style) === key,
  );
  return {
    ...Object.fromEntries(idle.map((key) => [key, false])),
    with: !draft.unarmed && [
      ...(ride ? labelsOf(ride, isArm) : []),
      ...labelsOf(by, (one) => isArm(one) && one.count > 0),
    ],
    unarmed: draft.with === undefined,
    fire: FIRE_MODES.filter((fire) => !fireFault(by.profile.nature, weapon, style, fire)),
    setting: settings.length > 1 && settings,
    ...(!weapon.minStr && !weapon.ion && { braced: false }),
  };
}
