import { type Command, isFighting, readCommand, remembered, Sum } from '../../../engine/index.ts';
import { averageOf, D } from '../code.ts';
import { armsOf, isWorking, saberInHand, shotsAllowed } from '../combat/arms.ts';
import { bandOfRange, POINT_BLANK, REACH, rangeDifficulty } from '../combat/difficulty.ts';
import { isUp, woundOf } from '../combat/injury.ts';
import { BOLT_RANGE } from '../combat/lightsaber.ts';
import { isSideBroken } from '../combat/morale.ts';
import { addSense } from '../combat/reaction.ts';
import { actionsOf, POWER_ACTIONS } from '../combat/round.ts';
import { canSpendForce } from '../points.ts';
import { freeDice } from '../rolls.ts';
import { DIFFICULTY } from '../schema/fields.ts';
import { type D6Fight, type D6Fighter, isArm } from '../schema/index.ts';
import { vehicleOf } from '../vehicles/crew.ts';
import { hurdle, type Option } from './options.ts';
import { orderOf } from './orders.ts';

const MOST_ATTACKS = 4;
/** What an average roll must have in hand for one more attack to be worth its 1D. */
const TO_SPARE = 4;

type Opening = (fight: D6Fight, fighter: D6Fighter, foe: D6Fighter, distance: number) => Command | undefined;

/** What a fighter settles before the round's first action. */
export function openingOf(start: D6Fight, own: D6Fighter, options: readonly Option[]): Opening {
  const by = own.name;
  const declare = orderOf(start, { do: 'declare', by });
  const leave = orderOf(start, { do: 'leave', by });
  const raise = orderOf(start, { do: 'lightsaber-combat', by });
  const forcePoint = readCommand(start.system, { do: 'force-point', by });
  const redirect = remembered((at: string) => readCommand(start.system, { do: 'redirect', by, at: [at] }));
  const isAdept = gainsByLightsaberCombat(own);
  // A blade is the choice within reach, so blades are looked at first.
  const armed = options.filter(({ weapon }) => weapon);
  const favourites = (armed.length > 0 ? armed : options).toSorted((a, b) => Number(b.melee) - Number(a.melee));

  const best = Math.max(...favourites.map(({ handling }) => handling.rating.dice.total + handling.figures.fireControl));
  // Most fighters are never good enough for a second shot, short of point-blank range or the Force.
  const shootsOnce = !isAdept && averageOf(best - D) < rangeDifficulty(1) + TO_SPARE;

  return (fight, fighter, foe, distance) => {
    const { state } = fighter;
    if (state.acted > 0 || state.declared > 0) return undefined;
    const vehicle = vehicleOf(fight, fighter);
    if (vehicle !== undefined && !(isUp(vehicle.state) && armsOf(vehicle).some(isWorking))) return leave(state, 2);
    if (canSpendForce(state) && (woundOf(state) !== 'unharmed' || isSideBroken(fight, fighter))) return forcePoint;
    if (isAdept && !state.lightsaberCombat && !state.lightsaberCombatBarred && saberInHand(fighter)) {
      return raise(state, POWER_ACTIONS);
    }
    if (state.parriedBolt > 0 && distance > REACH && distance <= BOLT_RANGE[2] && isFighting(fight, foe)) {
      return redirect(foe.name);
    }
    if (shootsOnce && distance >= POINT_BLANK && !state.spentForcePoint) return undefined;
    for (const option of favourites) {
      const attacks = attacksWith(fight, fighter, option, foe, distance);
      if (attacks > 0) return attacks > 1 ? declare(state, attacks) : undefined;
    }
    return undefined;
  };
}

/** Sense must outweigh the two actions of upkeep, and control have a fair chance of raising the power. */
function gainsByLightsaberCombat({ profile }: D6Fighter): boolean {
  const control = profile.rating('control').own - D;
  return profile.rating('sense').own > POWER_ACTIONS * D && averageOf(control) + TO_SPARE >= DIFFICULTY.moderate;
}

/** How many attacks are worth declaring, or none if the weapon cannot be used from here. */
function attacksWith(fight: D6Fight, fighter: D6Fighter, option: Option, foe: D6Fighter, distance: number): number {
  const { rating, figures } = option.handling;
  if (distance > (option.range?.[2] ?? REACH)) return 0;
  const holder = option.mounted ? vehicleOf(fight, fighter) : fighter;
  const arm = option.weapon && holder?.gear[option.weapon.slot];
  if (hurdle(fight, fighter, option, foe, arm) !== true) return 0;
  const pool = freeDice(new Sum(false), fighter, rating);
  if (figures.lightsaber) addSense(pool, fighter);
  const pips = pool.total + figures.fireControl - D * actionsOf(fighter.state);
  const needed = likelyDifficulty(option, foe, distance) + TO_SPARE;
  let attacks = 1;
  while (attacks < MOST_ATTACKS && averageOf(pips - D * attacks) >= needed) attacks++;
  if (attacks === 1 || !arm || !isArm(arm)) return attacks;
  return arm.item.thrown ? 1 : Math.min(attacks, shotsAllowed(fight, arm), arm.left ?? attacks);
}

/** A foe who has not dodged yet will, if that is likely to help. */
function likelyDifficulty({ range, handling }: Option, { state, profile }: D6Fighter, distance: number): number {
  if (!range) return state.parry ?? handling.figures.difficulty ?? 0;
  return state.dodge ?? Math.max(rangeDifficulty(bandOfRange(distance, range)), averageOf(profile.dodge.dice.total));
}
