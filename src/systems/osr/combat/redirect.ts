import { type Dice, distanceBetween, findFighter } from '../../../engine/index.ts';
import { D20 } from '../checks.ts';
import { isStanding } from '../condition.ts';
import type { Weapon } from '../items.ts';
import type { OsrFight, OsrFighter } from '../schema.ts';
import { armorClassAgainst, hits } from './armor-class.ts';
import type { Hand } from './hand.ts';
import { land } from './harm.ts';
import { addAttacker } from './to-hit.ts';

/** Five feet, within which a Jedi guards an ally. */
const GUARDED = 1.5;
export const NEAR_MISS = 5;

/** The Jedi who would send on a bolt that nearly hit this target. */
export function guardOf(fight: OsrFight, hand: Hand, target: OsrFighter): OsrFighter | undefined {
  return fight.table.guards.length === 0 ? undefined : guardAgainst(fight, hand.weapon, target);
}

function guardAgainst(fight: OsrFight, weapon: Weapon, target: OsrFighter): OsrFighter | undefined {
  const isSmall = weapon.scale === 'personal' || weapon.scale === 'speeder';
  if (weapon.increment === undefined || weapon.type === 'physical' || !isSmall) return undefined;
  for (const name of fight.table.guards) {
    const jedi = findFighter(fight, name);
    if (jedi === undefined || jedi.side !== target.side) continue;
    if (distanceBetween(jedi.position, target.position) <= GUARDED && isStanding(jedi)) return jedi;
  }
  return undefined;
}

export function redirect(dice: Dice, fight: OsrFight, hand: Hand, jedi: OsrFighter): void {
  const { state } = jedi;
  const target = (state.redirectAt === null ? undefined : findFighter(fight, state.redirectAt)) ?? hand.owner;
  dice.log?.outcome(
    'osr/lightsaber-specialist',
    `Missed by 5 or less: ${jedi.name} re-directs the bolt at ${target.name}`,
  );
  const bonus = addAttacker(dice.sum('Attack bonus', 'bonus'), jedi, 'redirect');
  bonus.add('osr/lightsaber-specialist', 'Earlier bolts', -state.redirected);
  state.redirected++;
  dice.attack(jedi, hand.weapon);
  dice.against(target, () => {
    const roll = dice.roll(D20, jedi, 'attack', 'osr/attack', bonus);
    const ac = armorClassAgainst(dice, fight, target, jedi, hand.make);
    if (hits(dice, roll, ac, target.name))
      land(dice, fight, { attacker: jedi, make: hand.make, setting: hand.setting }, target);
  });
}
