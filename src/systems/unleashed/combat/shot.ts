import { plainDice } from '../../../dice/index.ts';
import { concerned, type Dice, distanceBetween, type Ground, towards } from '../../../engine/index.ts';
import type { Unleashed, UnleashedFight, UnleashedFighter, Weapon } from '../schema.ts';
import { rangeOf, SECTOR_RADIUS, sectors } from '../weapons.ts';
import { strike } from './damage.ts';

const PERCENTILE = plainDice(1, 100);
const MISSES_AT_MAXIMUM_RANGE = 50;

/** One bolt or bullet. */
export function shoot(
  dice: Dice,
  fight: UnleashedFight,
  shooter: UnleashedFighter,
  weapon: Weapon,
  target: UnleashedFighter,
  distance: number,
): void {
  dice.attack(shooter, weapon);
  dice.against(target, () => {
    dice.log?.note('unleashed/maximum-range', describeRange(target.name, distance, weapon));
    if (distance > rangeOf(weapon)) {
      dice.log?.outcome('unleashed/maximum-range', `The shot dies out short of ${target.name}`);
    } else if (fliesTrue(dice, fight, shooter, weapon, distance)) strike(dice, target, weapon);
    else dice.log?.outcome('unleashed/hit-chance', `The shot misses ${target.name}`);
  });
}

/** One explosive, which goes off where it is aimed or where its range ends. */
export function blast(
  dice: Dice,
  fight: UnleashedFight,
  shooter: UnleashedFighter,
  weapon: Weapon,
  ground: Ground<Unleashed>,
): void {
  dice.attack(shooter, weapon);
  const flight = Math.min(ground.distance, rangeOf(weapon));
  const short = flight < ground.distance;
  const centre = short ? towards(ground.from, ground.aim, flight) : ground.aim;
  dice.log?.note('unleashed/maximum-range', describeRange('The spot aimed at', ground.distance, weapon));
  if (short) dice.log?.outcome('unleashed/maximum-range', `${weapon.name} goes off early, ${sectors(flight)} out`);
  const lands = fliesTrue(dice, fight, shooter, weapon, flight);
  const near = concerned(fight, ground, (place) => distanceBetween(centre, place) <= SECTOR_RADIUS);
  if (!lands) dice.log?.outcome('unleashed/hit-chance', `${weapon.name} goes wide and catches nobody`);
  else if (near.length === 0) dice.log?.outcome('unleashed/blast', 'Nobody is in the sector of the blast');
  dice.each(near, (victim) =>
    dice.against(victim, () => {
      if (!lands) return;
      const gap = distanceBetween(centre, ground.placeOf(victim));
      if (victim.withdrawn === 'fled') dice.log?.note('unleashed/blast', `${victim.name} has fled from that sector`);
      else if (gap > SECTOR_RADIUS) {
        dice.log?.outcome('unleashed/blast', `${victim.name} is ${sectors(gap)} from the blast, and is not caught`);
      } else {
        dice.log?.note('unleashed/blast', `${victim.name} is in the sector of the blast`);
        strike(dice, victim, weapon);
      }
    }),
  );
}

function describeRange(what: string, distance: number, { maxRange }: Weapon): string {
  const away = `${what} is ${sectors(distance)} away`;
  if (maxRange === undefined) return `${away}, and the weapon states no maximum range`;
  return `${away}, ${distance > maxRange ? 'past' : 'within'} the maximum range of ${sectors(maxRange)}`;
}

function fliesTrue(dice: Dice, fight: UnleashedFight, shooter: UnleashedFighter, weapon: Weapon, distance: number) {
  if (!fight.options.hitChance || distance === 0) return true;
  const chance = dice
    .sum('Chance to hit, in 100')
    .add('unleashed/hit-chance', 'Point blank', 100)
    .add(
      'unleashed/hit-chance',
      'Half the share of the range flown',
      -Math.round((MISSES_AT_MAXIMUM_RANGE * distance) / rangeOf(weapon)),
    ).total;
  const roll = dice.roll(PERCENTILE, shooter, 'the shot', 'unleashed/hit-chance');
  const hit = !roll.atLeast(chance + 1);
  dice.log?.note('unleashed/hit-chance', `${roll.value()} against ${chance} or less: ${hit ? 'a hit' : 'a miss'}`);
  return hit;
}
