import * as z from 'zod';
import { type Dice, distanceBetween, field, fighterNamed, takeAway } from '../../../engine/index.ts';
import { InputError } from '../../../errors.ts';
import { by, osrAction } from '../action.ts';
import { D20 } from '../checks.ts';
import { checkAble, checkHands, isOnGuard, isRedirecting, isStanding, takeAction } from '../condition.ts';
import { isArm, type OsrFight, type OsrFighter } from '../schema.ts';
import { armorClassAgainst, hits } from './armor-class.ts';
import { armOf, labelsOf } from './arms.ts';
import { makeOf } from './make.ts';
import { addAttacker, checkRange } from './to-hit.ts';

const REDIRECT_LEVEL = 3;

export const mayRedirect = ({ profile, sheet }: OsrFighter): boolean =>
  profile.isSaberist && (sheet.classes.jedi ?? 0) >= REDIRECT_LEVEL;
const saberOf = ({ gear }: OsrFighter) => gear.filter(isArm).find(({ item, count }) => item.lightsaber && count > 0);

/** Deflect and Re-Direct cost the same attack, so either may follow the other. Both can be declared out of turn. */
function standGuard(dice: Dice, fight: OsrFight, jedi: OsrFighter): void {
  if (isOnGuard(fight, jedi)) checkAble(dice, jedi);
  else takeAction(dice, fight, jedi);
  checkHands(dice, jedi);
  if (!jedi.profile.isSaberist)
    dice.refuse('osr/lightsaber-specialist', `${jedi.name} is not a Jedi with a lightsaber`);
}

export const deflect = osrAction({
  id: 'deflect',
  title: 'Deflect',
  summary: "Gives up this round's attack to double the lightsaber's bonus to AC.",
  group: 'fight',
  input: z.object({ by }),
  offered: (_fight, fighter) => isStanding(fighter) && fighter.profile.saberGuard > 0 && !fighter.state.deflecting,
  run(dice, fight, order) {
    const jedi = fighterNamed(fight, order.by);
    standGuard(dice, fight, jedi);
    jedi.state.deflecting = true;
    dice.log?.outcome(
      'osr/lightsaber-specialist',
      `${jedi.name} deflects: ${jedi.profile.saberGuard} more AC this round`,
    );
  },
});

export const redirect = osrAction({
  id: 'redirect',
  title: 'Re-Direct',
  summary: "Gives up this round's attack to send on every bolt that nearly hits the Jedi or an ally alongside.",
  group: 'fight',
  input: z.object({
    by,
    at: field.fighters('Send them at').max(1).optional().meta({ description: 'If not the shooter.' }),
  }),
  offered: (_fight, fighter) => isStanding(fighter) && mayRedirect(fighter),
  run(dice, fight, order) {
    const jedi = fighterNamed(fight, order.by);
    const target = order.at?.[0] === undefined ? null : fighterNamed(fight, order.at[0]).name;
    standGuard(dice, fight, jedi);
    if (!mayRedirect(jedi)) dice.refuse('osr/lightsaber-specialist', `Re-Direct comes at Jedi level ${REDIRECT_LEVEL}`);
    if (!isRedirecting(fight, jedi)) fight.table.guards = fight.table.guards.concat(jedi.name);
    jedi.state.redirectAt = target;
    dice.log?.outcome('osr/lightsaber-specialist', `${jedi.name} will send near misses at ${target ?? 'the shooter'}`);
  },
});

export const sunder = osrAction({
  id: 'sunder',
  title: 'Cut a weapon',
  summary: "A lightsaber attack that destroys the weapon in a foe's hand, unless it withstands the blade.",
  group: 'fight',
  onTurn: true,
  input: z.object({
    by,
    at: field.fighters('Foe').max(1),
    weapon: field.name.optional().meta({ title: "The foe's weapon" }),
  }),
  offered: (_fight, fighter) => isStanding(fighter) && saberOf(fighter) !== undefined,
  narrow: (fight, _fighter, { at }) => ({
    weapon: at?.[0] === undefined ? false : labelsOf(fighterNamed(fight, at[0]), ({ ready }) => ready),
  }),
  run(dice, fight, order) {
    const [attacker, foe] = [fighterNamed(fight, order.by), fighterNamed(fight, order.at[0] ?? '')];
    const saber = saberOf(attacker)?.item;
    if (!saber) throw new InputError(`${attacker.name} has no lightsaber`);
    const arm = armOf(foe, order.weapon ?? labelsOf(foe, ({ ready }) => ready)[0]);
    takeAction(dice, fight, attacker);
    checkHands(dice, attacker);
    checkRange(dice, fight, makeOf(saber), distanceBetween(attacker.position, foe.position), false);
    const bonus = addAttacker(dice.sum('Attack bonus', 'bonus'), attacker, 'lightsaber');
    const roll = dice.roll(D20, attacker, 'attack', 'osr/attack', bonus);
    const { name, resistsLightsabers, lightsaber } = arm.item;
    const hit = hits(dice, roll, armorClassAgainst(dice, fight, foe, attacker, makeOf(saber)), name);
    const holds = resistsLightsabers || lightsaber;
    dice.result(hit && !holds ? 'weapon destroyed' : 'weapon intact');
    if (hit)
      dice.log?.outcome('osr/lightsaber', `${foe.name}'s ${name} ${holds ? 'withstands the blade' : 'is cut in two'}`);
    if (hit && !holds) takeAway(fight, foe, arm);
  },
});
