import type { Dice, Named, Roll, Sum } from '../../../engine/index.ts';
import { isDroid } from '../characters/species.ts';
import { codeOf, D, pipsIn } from '../code.ts';
import { canSpend, NEAR_MISS, POINTS, pointsToSpare, type Spending, spendPoints } from '../points.ts';
import { rollCode, rollPool } from '../rolls.ts';
import type { D6Fight, D6Fighter } from '../schema/index.ts';
import type { Weapon } from '../schema/items.ts';
import { crewOf, ionization, shieldsOf } from '../vehicles/crew.ts';
import { damageVehicle, PASSENGER_DICE, VEHICLE_RESULTS } from '../vehicles/damage.ts';
import type { DamageType, Figures } from '../weapons.ts';
import { INJURIES, injure, inWords } from './injury.ts';
import { actionsOf } from './round.ts';
import type { Shot } from './shot.ts';

/** The least margin for each row of the damage chart after "no effect". */
const CHART = [0, 4, 9, 13, 16] as const;
const [, WOUNDS, DROPS, , KILLS] = CHART;
/** The dice that cover takes off a shot, by row of the chart. */
const ABSORBED = [Infinity, Infinity, 4, 2, 1, 0];

export interface Harm {
  readonly source: Named;
  /** Who may spend Character Points on the damage. */
  readonly spender?: D6Fighter | undefined;
  readonly damage: Sum;
  readonly type: DamageType;
  readonly stun: boolean;
  readonly scale: number;
}

function rowOf(margin: Roll): number {
  let row = 0;
  while (row < CHART.length && margin.atLeast(CHART[row] ?? 0)) row++;
  return row;
}

export function harmOf(dice: Dice, shot: Shot, ring: number, good: boolean, spender?: D6Fighter): Harm {
  const { attacker, weapon, mount, setting } = shot;
  const { figures } = shot.handling;
  const damage = dice.sum('Damage', 'pips');
  if (setting === 'explosive') damage.add('d6/bowcaster', 'Explosive bolt', pipsIn(weapon.explosiveDamage ?? '0D'));
  else
    damage.add(
      weapon.blastRadius === undefined ? 'd6/damage' : 'd6/blast-radius',
      weapon.name,
      figures.damage[ring] ?? 0,
    );
  if (figures.addsStrength || figures.lightsaber || weapon.maxDamage !== undefined)
    addWielder(damage, attacker, weapon, figures, shot.order.restrain);
  if (mount !== undefined) damage.add('d6/vehicle-damage', 'Controls ionized', -ionization(mount));
  if (good) damage.add('d6/good-hit', 'Good hit', D);
  return { source: attacker, spender, damage, type: figures.type, stun: setting === 'stun', scale: shot.scale };
}

/** What the one who holds a weapon adds to its damage: Strength, or with a lightsaber control. */
export function addWielder(
  damage: Sum,
  { state, profile }: D6Fighter,
  weapon: Weapon,
  figures: Figures,
  restrain: boolean,
): Sum {
  if (figures.addsStrength) {
    damage.add('d6/melee', 'Strength', profile.strength);
    if (state.spentForcePoint) damage.add('d6/force-points', 'Force Point', profile.strength);
  }
  if (weapon.maxDamage)
    damage.add('d6/melee', "Over the weapon's most", Math.min(0, pipsIn(weapon.maxDamage) - damage.total));
  if (!figures.lightsaber || !state.lightsaberCombat) return damage;
  const control = profile.rating('control').own * (state.spentForcePoint ? 2 : 1);
  const penalty = Math.min(control, D * (actionsOf(state) - 1));
  if (restrain)
    return damage.add('d6/lightsaber-combat', 'Held back with control', -Math.min(control - penalty, damage.total - D));
  return damage
    .add('d6/lightsaber-combat', 'Control', control)
    .add('d6/multi-action', 'More than one action', -penalty);
}

/** A shot that only cover spoiled strikes the cover. Returns what gets through. */
export function throughCover(dice: Dice, fight: D6Fight, harm: Harm, strength: string): Harm | undefined {
  const force = dice
    .sum('Damage to the cover', 'pips')
    .include(harm.damage)
    .add('d6/scale', 'A larger weapon', harm.scale);
  const roll = rollPool(dice, fight, harm.source, force, 'damage to the cover');
  if (!roll) return undefined;
  const margin = roll.minus(rollCode(dice, fight, { name: 'The cover' }, pipsIn(strength), 'resistance'));
  const absorbed = (ABSORBED[rowOf(margin)] ?? 0) * D;
  const passes = force.total - absorbed >= D;
  const ending = !passes
    ? 'it stops the shot'
    : absorbed > 0
      ? `it takes ${codeOf(absorbed)} off the shot`
      : 'the whole shot passes';
  dice.log?.outcome('d6/protection', `Damage less the cover's resistance is ${margin.value()}: ${ending}`);
  if (!passes) return undefined;
  return { ...harm, damage: dice.sum('Damage', 'pips').include(harm.damage).add('d6/protection', 'Cover', -absorbed) };
}

export function inflict(dice: Dice, fight: D6Fight, target: D6Fighter, harm: Harm): void {
  const { vehicle } = target.sheet;
  if (target.state.condition === 'killed') {
    dice.log?.outcome('d6/damage', `${target.name} is already ${vehicle ? 'destroyed' : 'dead'}`);
    return;
  }
  if (vehicle === null ? harm.type === 'ion' && !isDroid(target.sheet) : harm.stun) {
    dice.log?.outcome(
      vehicle ? 'd6/stun-setting' : 'd6/ion',
      `${vehicle ? 'A stun shot' : 'Ion fire'} does nothing to ${target.name}`,
    );
    return;
  }
  const gap = harm.scale - target.profile.scale;
  if (gap > 0) harm.damage.add('d6/scale', 'A larger weapon', gap);
  const damage = rollPool(dice, fight, harm.source, harm.damage, 'damage');
  if (damage === undefined) return;
  const resistance = rollCode(dice, fight, target, resistanceOf(dice, target, harm.type, gap).total, 'resistance');
  let margin = damage.minus(resistance);
  if (harm.spender !== undefined && canSpend(harm.spender))
    margin = spendPoints(dice, harm.spender, margin, PRESS_HOME);
  if (canSpend(target)) margin = spendPoints(dice, target, margin, RESIST);
  const row = rowOf(margin);
  dice.log?.note('d6/damage', `Damage less resistance is ${margin.value()}: ${resultText(row, target, harm)}`);
  if (row === 0) dice.log?.outcome('d6/damage', `${target.name} takes no harm`);
  else if (vehicle === null) injure(dice, fight, target, row, harm.stun);
  else shakeCrew(dice, fight, target, PASSENGER_DICE[damageVehicle(dice, target, row, harm.type === 'ion')] ?? 0);
}

function resultText(row: number, target: D6Fighter, harm: Harm): string {
  if (row === 0) return 'no effect';
  if (target.sheet.vehicle) return harm.type === 'ion' ? 'controls ionized' : (VEHICLE_RESULTS[row] ?? '');
  return `${inWords(INJURIES[row] ?? 'killed')}${harm.stun && row > 1 ? ', which on stun means unconscious' : ''}`;
}

function resistanceOf(dice: Dice, target: D6Fighter, type: DamageType, gap: number): Sum {
  const { profile, state, sheet } = target;
  const pool = dice.sum('Resistance', 'pips');
  pool.include(type === 'physical' ? profile.resistance.physical : profile.resistance.energy);
  if (state.spentForcePoint) pool.add('d6/force-points', 'Force Point', profile.strength);
  if (sheet.vehicle !== null && type === 'ion') pool.strike('d6/ion', 'Shields', shieldsOf(target));
  else if (sheet.vehicle !== null) pool.add('d6/vehicles', 'Shields', shieldsOf(target));
  return gap < 0 ? pool.add('d6/scale', 'Larger than the weapon', -gap) : pool;
}

const standing = (margin: number): string => `Damage less resistance stands at ${margin}`;

const PRESS_HOME: Spending = {
  decision: POINTS.damage,
  most: 2,
  lowers: false,
  matters: (margin) => !margin.atLeast(KILLS),
  isWise: (attacker, margin, spent) =>
    spent === 0 && pointsToSpare(attacker) > 0 && margin.atLeast(DROPS - NEAR_MISS + 1) && !margin.atLeast(DROPS),
  standing,
};

const RESIST: Spending = {
  decision: POINTS.resistance,
  most: 5,
  lowers: true,
  matters: (margin) => margin.atLeast(0),
  isWise: ({ state }, margin) => margin.atLeast(WOUNDS) && !margin.atLeast(KILLS + NEAR_MISS * state.characterPoints),
  standing,
};

function shakeCrew(dice: Dice, fight: D6Fight, vehicle: D6Fighter, count: number): void {
  if (count === 0) return;
  dice.each(crewOf(fight, vehicle), (passenger) =>
    dice.against(passenger, () => {
      const damage = dice.sum('Damage', 'pips').add('d6/vehicle-damage', 'Thrown about inside', count * D);
      dice.hit(passenger);
      inflict(dice, fight, passenger, {
        source: vehicle,
        damage,
        type: 'physical',
        stun: false,
        scale: passenger.profile.scale,
      });
    }),
  );
}
