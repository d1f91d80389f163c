import { type AttackOption, type Command, labelOf, readCommand } from '../../../engine/index.ts';
import { shotsLeft } from '../combat/arms.ts';
import { pilotOf, shelterOf, vehicleOf } from '../combat/crew.ts';
import { isDrawnFreely } from '../combat/drawing.ts';
import { makeOf } from '../combat/make.ts';
import { attacksIn, costOf } from '../combat/order.ts';
import { spareFor } from '../combat/readying.ts';
import { extraAttacks } from '../combat/volley.ts';
import { isStanding, isWorking } from '../condition.ts';
import { fireModesOf, isMelee } from '../items.ts';
import { type Arm, type Held, isArm, type OsrFight, type OsrFighter } from '../schema.ts';
import { reachOf } from '../status.ts';

export interface Option extends AttackOption {
  /** The ammunition that it takes. */
  readonly cost: number;
  /** One of a vehicle's guns. */
  readonly mounted: boolean;
  readonly readying?: Readonly<Record<'draw' | 'unhook' | 'reload', Command>>;
}

/** The vehicle's guns, the fighter's own weapons, and bare hands. */
export function optionsOf(fight: OsrFight, fighter: OsrFighter): Option[] {
  const vehicle = vehicleOf(fight, fighter);
  const armed = (vehicle ? [vehicle, fighter] : [fighter]).flatMap((holder) =>
    holder.gear.filter(isArm).flatMap((arm) => waysToUse(fight, fighter, holder, arm)),
  );
  const { unarmed } = fighter.profile;
  const { name } = unarmed.item;
  const reach = reachOf(fighter, unarmed);
  const options = [...armed, { label: name, keys: { with: name }, reach, melee: true, cost: 0, mounted: false }];
  const [first] = options;
  const weapon = (vehicle?.gear.find(isArm) ?? fighter.gear.find(isArm) ?? unarmed).item;
  if (!first || extraAttacks(fighter, makeOf(weapon)) === 0) return options;
  // The first option must be one plain attack.
  return [{ ...first, label: `${first.label}, no follow-through`, keys: { ...first.keys, once: true } }, ...options];
}

function waysToUse(fight: OsrFight, fighter: OsrFighter, holder: OsrFighter, arm: Arm): Option[] {
  const name = labelOf(holder, arm);
  const command = (id: string, keys = {}) =>
    readCommand(fight.system, { do: id, by: fighter.name, with: name, ...keys });
  const readying = {
    draw: command('draw'),
    unhook: command('unhook'),
    reload: command('reload', { hurry: arm.item.slugthrower }),
  };
  return fireModesOf(arm.item).map((fire) => ({
    label: fire === 'single' ? name : `${name}, ${fire}-fire`,
    keys: { with: name, ...(fire !== 'single' && { fire }) },
    weapon: { holder: holder.name, slot: holder.gear.indexOf(arm) },
    reach: reachOf(fighter, arm),
    melee: isMelee(arm.item),
    cost: attacksIn(fire) * costOf(fire),
    mounted: holder !== fighter,
    readying,
  }));
}

export function hurdle(
  fight: OsrFight,
  fighter: OsrFighter,
  option: Option,
  _foe: OsrFighter,
  arm: Held | undefined,
): Command | boolean {
  const { readying, mounted } = option;
  const { state } = fighter;
  if (state.cuffs > 0 || (state.raging > 0 && !option.melee && state.aboard === null)) return false;
  if (state.aboard !== null && !mounted && shelterOf(fight, fighter)) return false;
  if (readying === undefined) return true;
  if (arm === undefined || !isArm(arm) || arm.count === 0) return false;
  if (mounted) return gunnerOf(fight, fighter, option.weapon?.slot ?? 0) === fighter && shotsLeft(arm) >= option.cost;
  const { item } = arm;
  if (!arm.ready && !item.thrown && !isDrawnFreely(fighter, item)) return state.drawing === null && readying.draw;
  if (shotsLeft(arm) >= option.cost) return true;
  if ((item.shots ?? 0) < option.cost || item.thrown) return false;
  if (item.ammunition !== undefined && !spareFor(fight, fighter, item.ammunition)) return false;
  return item.holster === 'swivel' && !arm.unhooked ? readying.unhook : readying.reload;
}

/** The guns, which come first in a vehicle's gear, are dealt round the crew, the pilot last. */
function gunnerOf(fight: OsrFight, member: OsrFighter, slot: number): OsrFighter | undefined {
  const vehicle = vehicleOf(fight, member);
  if (!vehicle || !isWorking(vehicle)) return undefined;
  const pilot = pilotOf(fight, vehicle);
  const others: OsrFighter[] = [];
  for (const one of fight.fighters) {
    if (one.state.aboard === vehicle.name && one !== pilot && isStanding(one) && !one.withdrawn) others.push(one);
  }
  const place = slot % (others.length + 1);
  return place < others.length ? others[place] : (pilot ?? others[0]);
}
