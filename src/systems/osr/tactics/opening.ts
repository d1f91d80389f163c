import { type Command, distanceBetween, type Entry, readCommand } from '../../../engine/index.ts';
import { pilotOf, vehicleOf } from '../combat/crew.ts';
import { mayRedirect } from '../combat/lightsaber.ts';
import { isDown, isDying, isRedirecting, isWorking } from '../condition.ts';
import { incrementOf } from '../items.ts';
import { isArm, type OsrFight, type OsrFighter, REACH } from '../schema.ts';
import { forceLeft } from '../status.ts';
import { isInTime } from '../tasks/stabilize.ts';
import { step, strideOf } from './approach.ts';

type Habit = (fight: OsrFight, fighter: OsrFighter, foe: OsrFighter, distance: number) => Command | undefined;
type Read = (action: Entry) => Command;

/** What a fighter may do in place of an attack or before it. Each has only the habits that bear on them. */
export function openingOf(start: OsrFight, own: OsrFighter): Habit | undefined {
  const read: Read = (action) => readCommand(start.system, { by: own.name, ...action });
  const habits = [
    own.state.aboard !== null && crewing(read),
    own.sheet.classes.medic && tending(read),
    own.profile.species.rages && raging(read),
    own.sheet.classes.jedi && striking(read, own),
    own.profile.saberGuard > 0 && guarding(read),
    advancing(start, own),
  ].filter((habit) => typeof habit === 'function');
  return habits.length === 0 ? undefined : habits.reduce(orElse);
}

function orElse(first: Habit, second: Habit): Habit {
  return (fight, fighter, foe, distance) =>
    first(fight, fighter, foe, distance) ?? second(fight, fighter, foe, distance);
}

/** A command at any target, made once for each. */
function aimed(command: Command): (target: OsrFighter) => Command {
  const made = new Map<string, Command>();
  return ({ name }) => {
    if (!made.has(name)) made.set(name, { ...command, at: [name] });
    return made.get(name) ?? command;
  };
}

function crewing(read: Read): Habit {
  const getOut = read({ do: 'disembark' });
  const maneuver = aimed(read({ do: 'maneuver', at: ['rival'] }));
  return (fight, fighter, foe) => {
    const vehicle = vehicleOf(fight, fighter);
    if (!vehicle || isDown(vehicle) || fighter.state.acted) return undefined;
    if (!isWorking(vehicle) || (!vehicle.sheet.vehicle?.open && !vehicle.gear.some(isArm))) return getOut;
    const pilot = pilotOf(fight, vehicle);
    if (!pilot) return read({ do: 'board', vehicle: vehicle.name, as: 'pilot' });
    const rival = vehicleOf(fight, foe) ?? foe;
    const isDuel = pilot === fighter && rival !== vehicle && !vehicle.state.maneuvered && pilotOf(fight, rival);
    return isDuel ? maneuver(rival) : undefined;
  };
}

function tending(read: Read): Habit {
  const stabilize = aimed(read({ do: 'stabilize', at: ['patient'] }));
  return (fight, medic) => {
    if (medic.state.acted || medic.state.aboard !== null || medic.state.cuffs > 0) return undefined;
    for (const friend of fight.fighters) {
      if (!isDying(friend) || friend.side !== medic.side || !isInTime(medic, friend)) continue;
      const gap = distanceBetween(medic.position, friend.position);
      if (gap <= REACH) return stabilize(friend);
      if (gap - REACH <= strideOf(fight, medic)) return step(fight, medic, friend, gap);
    }
    return undefined;
  };
}

function raging(read: Read): Habit {
  const rage = read({ do: 'rage' });
  return (_fight, { state }, _foe, distance) =>
    distance <= REACH && state.raging + state.fatigued === 0 && state.aboard === null ? rage : undefined;
}

/** The hardest-hitting power that can be paid for, on an enemy whom no walk would reach. */
function striking(read: Read, own: OsrFighter): Habit {
  const powers = own.profile.powers
    .filter(({ effect }) => effect === 'harm')
    .sort((a, b) => b.cost - a.cost)
    .map(({ name, cost, range }) => ({ cost, range, at: aimed(read({ do: 'force', power: name })) }));
  return (fight, jedi, foe, distance) => {
    if (powers.length === 0 || jedi.state.acted || distance - REACH <= strideOf(fight, jedi)) return undefined;
    const power = powers.find(({ cost, range }) => cost <= forceLeft(jedi) && distance <= range);
    return power?.at(foe);
  };
}

/** A Jedi whose walk fell short spends the round behind the blade. */
function guarding(read: Read): Habit {
  const [deflect, redirect] = [read({ do: 'deflect' }), read({ do: 'redirect' })];
  return (fight, jedi, _foe, distance) => {
    if (isYetToRedirect(fight, jedi)) return redirect;
    return jedi.state.moved > 0 && distance > REACH && jedi.state.cuffs === 0 ? deflect : undefined;
  };
}

export const isYetToRedirect = (fight: OsrFight, jedi: OsrFighter): boolean =>
  jedi.state.deflecting && mayRedirect(jedi) && !isRedirecting(fight, jedi);

/** Walking costs no attack, so a shooter in the open walks until the first weapon has no range penalty. */
function advancing(start: OsrFight, own: OsrFighter): Habit | undefined {
  const gun = (vehicleOf(start, own)?.gear.find(isArm) ?? own.gear.find(isArm))?.item;
  if (!gun?.increment || gun.thrown) return undefined;
  const edge = Math.max(REACH, incrementOf(gun));
  return (fight, fighter, foe, distance) =>
    distance > edge && fighter.state.cover === 0 ? step(fight, fighter, foe, distance - edge + 0.01) : undefined;
}
