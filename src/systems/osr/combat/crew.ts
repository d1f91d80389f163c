import { findFighter } from '../../../engine/index.ts';
import { isDown, isStanding } from '../condition.ts';
import type { OsrFight, OsrFighter } from '../schema.ts';

/** What winning the maneuver roll adds to attacks, AC and initiative. */
export const OUTFLYING = 2;

export function vehicleOf(fight: OsrFight, { state }: OsrFighter): OsrFighter | undefined {
  return state.aboard === null ? undefined : vehicleNamed(fight, state.aboard);
}

function vehicleNamed(fight: OsrFight, name: string): OsrFighter | undefined {
  const vehicle = findFighter(fight, name);
  return vehicle?.sheet.vehicle ? vehicle : undefined;
}

export const isOutflying = (fight: OsrFight, fighter: OsrFighter): boolean =>
  fighter.state.aboard !== null && (vehicleOf(fight, fighter)?.state.outflew ?? null) !== null;

export function pilotOf(fight: OsrFight, { name, state }: OsrFighter): OsrFighter | undefined {
  const pilot = state.pilot === null ? undefined : findFighter(fight, state.pilot);
  return pilot?.state.aboard === name && isStanding(pilot) ? pilot : undefined;
}

export const crewOf = (fight: OsrFight, { name }: OsrFighter): OsrFighter[] =>
  fight.fighters.filter(({ state }) => state.aboard === name);

/** The closed vehicle that keeps fire off this fighter. */
export function shelterOf(fight: OsrFight, fighter: OsrFighter): OsrFighter | undefined {
  const vehicle = vehicleOf(fight, fighter);
  return vehicle === undefined || vehicle.sheet.vehicle?.open || isDown(vehicle) ? undefined : vehicle;
}
