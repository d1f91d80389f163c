import { formatAmount, readCommand, type TacticRules } from '../../engine/index.ts';
import { weaponOf } from './combat/arms.ts';
import { shelterOf } from './combat/crew.ts';
import { styleOf } from './combat/hand.ts';
import { makeOf } from './combat/make.ts';
import { hitPointsLeft, isAble, isDead, isDying, isWorking } from './condition.ts';
import type { Osr, OsrFight, OsrFighter } from './schema.ts';
import { forceLeft } from './status.ts';
import { approach } from './tactics/approach.ts';
import { isYetToRedirect, openingOf } from './tactics/opening.ts';
import { hurdle, optionsOf } from './tactics/options.ts';

/** What each stun check passed leaves of a fighter's health. */
const DAZE = 0.85;
/** The attack bonuses that are worth trying. */
const SKILL = { least: -5, most: 20 };

function health(fighter: OsrFighter): number {
  if (!isWorking(fighter)) return 0;
  const { damage, dazed } = fighter.state;
  if (damage === 0 && dazed === 0) return 1;
  const share = hitPointsLeft(fighter) / fighter.profile.hp;
  return dazed > 0 ? share * DAZE ** dazed : share;
}

function canAct(fight: OsrFight, fighter: OsrFighter): boolean {
  return (!fighter.state.acted || isYetToRedirect(fight, fighter)) && fighter.withdrawn === null && isAble(fighter);
}

/** A step is a point of attack bonus, counted from that of the first weapon. */
function skillStep(fighter: OsrFighter, steps: number) {
  const style = styleOf(fighter, makeOf(weaponOf(fighter, undefined).item));
  const attackBonus = fighter.profile.attack[style].total + steps;
  if (steps !== 0 && (attackBonus < SKILL.least || attackBonus > SKILL.most)) return undefined;
  return { set: { attackBonus }, label: `${formatAmount(attackBonus, 'bonus')} to hit` };
}

export const tactics: TacticRules<Osr> = {
  habits: [
    {
      name: 'Weapon and fire mode',
      text: 'Whichever does that enemy the most harm at that range. Every shot and follow-through of the round goes at them. Nobody aims, fires two weapons or switches to stun.',
    },
    {
      name: 'Closing in',
      text: 'Shooters without cover walk as they fire, until they have no range penalty. Fighters run when out of range, or when a melee weapon is far better and the enemy is near.',
    },
    {
      name: 'Jedi and Sith',
      text: 'With the enemy more than a walk away, they use their costliest harmful power. Within two walks they advance behind Deflect and Re-Direct.',
    },
    { name: 'Rage', text: 'Those who can, rage once an enemy is within reach, and then keep to melee.' },
    { name: 'Medics', text: 'They stabilize a dying friend who is within a walk. Nobody heals during the fight.' },
    {
      name: 'Vehicles',
      text: 'Each gun has one gunner, and pilots try to outfly each other every round. Crews thrown from a wreck fight on.',
    },
  ],
  playbook(fight, fighter) {
    return {
      options: fighter.sheet.vehicle ? [] : optionsOf(fight, fighter),
      canAct,
      hurdle,
      approach,
      opening: openingOf(fight, fighter),
      morale: readCommand(fight.system, { do: 'morale', by: fighter.name }),
    };
  },
  targetOf: (fight, foe) => shelterOf(fight, foe) ?? foe,
  health,
  isDeadOrDying: (fighter) => isDead(fighter) || isDying(fighter),
  points: forceLeft,
  skillStep,
};
