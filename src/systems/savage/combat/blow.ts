import { type Pool, sumOf } from '../../../dice/index.ts';
import type { Dice } from '../../../engine/index.ts';
import { boostOf } from '../gadgets/effects.ts';
import { addUpgrade, isUpgraded } from '../gear/devices.ts';
import { isJoker } from '../schema/cards.ts';
import type { SavageFighter } from '../schema/shape.ts';
import type { Blow } from './damage.ts';
import { addBlasterslinger } from './modifiers.ts';
import { type Attack, RAISE_DIE, type Terms } from './terms.ts';
import { isTooHeavy } from './weapons.ts';

/** What one hit does to one target. `own` stands in for the weapon's dice, if something has changed them. */
export function blowOf(
  dice: Dice,
  attack: Attack,
  target: SavageFighter,
  raise: boolean,
  cover: number,
  own?: Pool,
): Blow {
  const { by, terms, carried } = attack;
  const { make, location, ap } = terms;
  const ionized = make.ion && target.sheet.droid;
  if (dice.log !== undefined) explain(dice, terms, ionized, raise);
  const bonus = dice.sum('Damage modifier', 'bonus').include(terms.toDamage);
  if (isJoker(by.state.card)) bonus.add('savage/joker', 'Joker', 2);
  if (terms.blasterslinger) addBlasterslinger(bonus, attack, target);
  if (by.state.effects.length > 0) bonus.add('savage/powers', 'Smite', boostOf(by, 'smite'));
  if (isUpgraded(carried)) addUpgrade(bonus, carried, 'damage');
  const usual = raise ? terms.raisedDamage : terms.damage;
  const pool = own === undefined && !ionized ? usual : alteredDice(own ?? terms.damage, ionized, raise);
  const kind = ionized || terms.setting === 'stun' ? 'stun' : attack.order.nonlethal ? 'nonlethal' : 'lethal';
  return { by, pool, bonus, location, ap, cover, heavy: make.heavy, kind };
}

function alteredDice(own: Pool, ionized: boolean, raise: boolean): Pool {
  const base = ionized ? sumOf(own, own) : own;
  return raise ? sumOf(base, RAISE_DIE) : base;
}

function explain({ log }: Dice, { make, nature }: Terms, ionized: boolean, raise: boolean): void {
  const twice = ionized ? ', and does twice the dice to a droid, as stun' : '';
  if (make.ion) log?.note('savage/ion-gun', `Ion fire ignores armor${twice}`);
  if (isTooHeavy(make, nature)) log?.note('savage/min-str', "The weapon's die is cut to the Strength die");
  if (raise) log?.note('savage/damage', 'The raise adds a d6');
}
