import {
  type Dice,
  distanceBetween,
  formatLength,
  keepsTurns,
  type Position,
  type Sum,
} from '../../../engine/index.ts';
import { abilityFor, attackWith, type Style } from '../characters/profile.ts';
import { addBoosts, addHindrances } from '../condition.ts';
import { isDevice, type OsrFight, type OsrFighter, REACH } from '../schema.ts';
import { RAGE, tiredLoss } from './harm.ts';
import type { Make } from './make.ts';

export const SQUARE = 1.5;
const BLIND = -4;
const DIM = -2;
const CLOUD = -4;

/** The attacker's own part of an attack's bonus. */
export function addAttacker(sum: Sum, attacker: OsrFighter, style: Style): Sum {
  const { profile, state } = attacker;
  sum.include(attackWith(profile, style));
  if (state.raging > 0 && (style === 'melee' || style === 'lightsaber')) sum.add('osr/wookiee-rage', 'Rage', RAGE);
  if (state.fatigued > 0) {
    sum.add('osr/wookiee-rage', 'Fatigued', tiredLoss(profile.scores[abilityFor(style, profile.scores)]));
  }
  return addHindrances(addBoosts(sum, attacker, 'attack'), attacker);
}

/** Counted from 0. An increment includes its outer edge. */
export function incrementAt({ increment }: Make, distance: number): number {
  return distance <= increment ? 0 : Math.ceil(distance / increment - 1e-9) - 1;
}

/** A scene that keeps no turns and types no distance takes it that those in melee have closed. */
export function checkRange(dice: Dice, fight: OsrFight, make: Make, distance: number, typed: boolean): void {
  const reaches = make.ranged ? incrementAt(make, distance) < make.increments : distance <= REACH;
  if (!reaches) fallShort(dice, make, distance, !typed && !keepsTurns(fight));
}

function fallShort(
  dice: Dice,
  { weapon, ranged, increment, increments }: Make,
  distance: number,
  mayClose: boolean,
): void {
  const length = formatLength(distance);
  if (ranged)
    dice.refuse('osr/range', `${weapon.name} reaches ${formatLength(increment * increments)} m, not ${length} m`);
  else if (mayClose) dice.log?.note('osr/movement', 'The attacker is taken to have closed to melee');
  else dice.refuse('osr/range', `${weapon.name} is for melee: it reaches ${REACH} m, not ${length} m`);
}

export function addRange(dice: Dice, sum: Sum, make: Make, distance: number): void {
  if (!make.ranged) return;
  const beyond = incrementAt(make, distance);
  if (beyond > 0) {
    sum.add(
      'osr/range',
      dice.log === undefined ? '' : `${formatLength(distance)} m, increment ${beyond + 1}`,
      -2 * beyond,
    );
    if (make.weapon.barrel === 'short') sum.add('osr/range', 'Short barrel', -beyond);
  }
  if (distance <= make.pointBlank) sum.add('osr/point-blank', 'Point blank', 4);
}

export function addSight(sum: Sum, fight: OsrFight, viewer: OsrFighter, distance: number): void {
  if (fight.options.light !== 'bright' || viewer.state.blinded) addGloom(sum, fight, viewer, distance);
}

function addGloom(sum: Sum, { options: { light } }: OsrFight, viewer: OsrFighter, distance: number): void {
  const { name, blinded, darkVision = 0, lowLightVision = 0 } = viewer.profile.species;
  const penalty = light === 'dim' && !viewer.state.blinded ? DIM : BLIND;
  const label = viewer.state.blinded ? 'Blinded' : light === 'dim' ? 'Dim light' : 'Darkness';
  if (!viewer.state.blinded) {
    const sight = Math.max(darkVision, light === 'dim' ? lowLightVision : 0);
    const lamp = viewer.gear.find((held) => isDevice(held) && held.ready && (held.item.lights ?? -1) >= distance);
    if (sight > 0 && distance <= sight) return void sum.strike('osr/species', `${label}, to ${name} eyes`, penalty);
    if (lamp) return void sum.strike('osr/sight', `${label}, by ${lamp.item.name}`, penalty);
  }
  sum.add('osr/sight', label, penalty);
  if (penalty === BLIND && blinded !== undefined) sum.add('osr/species', name, blinded - BLIND);
}

const isClouded = ({ table }: OsrFight, place: Position): boolean =>
  table.clouds.some(({ at, squares }) => distanceBetween(at, place) <= squares * SQUARE);

/** An extinguisher's cloud is cover too, so only the better of the two counts. */
export function addCover(sum: Sum, fight: OsrFight, cover: number, place: Position): void {
  if (fight.table.clouds.length > 0 && isClouded(fight, place)) {
    if (-cover > CLOUD)
      return void sum.strike('osr/cover', 'Cover', -cover).add('osr/fire-extinguisher', 'Cloud', CLOUD);
    sum.strike('osr/fire-extinguisher', 'Cloud', CLOUD);
  }
  if (cover > 0) sum.add('osr/cover', 'Cover', -cover);
}
