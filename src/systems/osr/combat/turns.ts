import { plainDice } from '../../../dice/index.ts';
import { byRank, type Dice, findFighter, labelOf, Sum, type TurnRules } from '../../../engine/index.ts';
import { isDying } from '../condition.ts';
import { isArm, type Osr, type OsrFight, type OsrFighter, ROUND } from '../schema.ts';
import { elapse } from '../tasks/clock.ts';
import { isOutflying, OUTFLYING } from './crew.ts';
import { addFastDraw } from './drawing.ts';
import { endRoundFor, fall } from './upkeep.ts';

const D6 = plainDice(1, 6);

function addDrawing(sum: Sum, fighter: OsrFighter): void {
  const arm = fighter.gear.filter(isArm).find((one) => labelOf(fighter, one) === fighter.state.drawing);
  if (arm) addFastDraw(sum, fighter, arm.item, arm.unhooked);
}

function addCircumstances(bonus: Sum, fight: OsrFight, fighter: OsrFighter): Sum {
  if (fighter.state.drawing !== null) addDrawing(bonus, fighter);
  return isOutflying(fight, fighter) ? bonus.add('osr/piloting', 'Won the maneuver', OUTFLYING) : bonus;
}

function rollInitiative(dice: Dice, fight: OsrFight, fighter: OsrFighter): void {
  const { state, profile } = fighter;
  const isUsual = state.drawing === null && state.aboard === null;
  const bonus = isUsual ? profile.initiative : addCircumstances(new Sum().include(profile.initiative), fight, fighter);
  dice.log?.show('Initiative bonus', bonus, 'bonus');
  state.initiative = dice.roll(D6, fighter, 'initiative', 'osr/initiative', bonus).value();
}

const initiativeOf = ({ state }: OsrFighter): number => state.initiative ?? 0;

/** Changes an initiative that is already rolled, and with it the fighter's place among those yet to act. */
export function shiftInitiative(dice: Dice, fight: OsrFight, fighter: OsrFighter, amount: number): void {
  const { name, state } = fighter;
  const place = fight.order.indexOf(name, fight.turn);
  if (place < 0 || amount === 0) return;
  const initiative = initiativeOf(fighter) + amount;
  state.initiative = initiative;
  const others = fight.order.toSpliced(place, 1);
  // A turn that has begun is not taken from anybody else.
  let next = place === fight.turn ? fight.turn : fight.turn + 1;
  const isAhead = (other: string | undefined) =>
    other !== undefined && (findFighter(fight, other)?.state.initiative ?? 0) > initiative;
  while (isAhead(others[next])) next++;
  if (place > fight.turn || (!state.acted && state.moved === 0)) fight.order = others.toSpliced(next, 0, name);
  dice.log?.outcome(
    'osr/initiative',
    `${name}'s initiative is now ${initiative}. Still to act: ${fight.order.slice(fight.turn).join(', ')}`,
  );
}

export const turns: TurnRules<Osr> = {
  roundSeconds: ROUND,
  order(dice, fight, fighting) {
    for (const fighter of fighting) rollInitiative(dice, fight, fighter);
    return byRank(dice, fighting, initiativeOf);
  },
  beginTurn(dice, _fight, fighter) {
    if (fighter.state.falling) fall(dice, fighter);
  },
  endRound(dice, fight) {
    const { table } = fight;
    for (const fighter of fight.fighters) endRoundFor(dice, fight, fighter);
    if (table.guards.length > 0) table.guards = [];
    if (table.clouds.length === 0) return;
    if (table.clouds.some(({ rounds }) => rounds <= 1)) dice.log?.outcome('osr/fire-extinguisher', 'A cloud clears');
    table.clouds = table.clouds.flatMap((cloud) => (cloud.rounds > 1 ? [{ ...cloud, rounds: cloud.rounds - 1 }] : []));
  },
  isUrgent: (fight) => fight.table.clouds.length > 0 || fight.fighters.some(isRunningOut),
  elapse,
  endFight(_dice, fight) {
    for (const { state } of fight.fighters) {
      state.initiative = null;
      state.acted = false;
      state.aim = 0;
      state.cover = 0;
    }
  },
};

function isRunningOut(fighter: OsrFighter): boolean {
  const { stunned, dazed, intimidated, raging, fatigued, heldRounds, boosts, height } = fighter.state;
  return (
    stunned || dazed + intimidated + raging + fatigued + heldRounds + boosts.length + height > 0 || isDying(fighter)
  );
}
