import { readCommand, type TacticRules } from '../../engine/index.ts';
import { GUNNERY } from './characters/abilities.ts';
import { FATIGUE_LIMIT, isDown } from './combat/condition.ts';
import { makeOf } from './combat/weapons.ts';
import { isArm } from './gear/devices.ts';
import type { Savage, SavageFight, SavageFighter } from './schema/shape.ts';
import { D12, dieAt, traitTitle } from './schema/traits.ts';
import { footworkOf } from './tactics/footwork.ts';
import { hurdle } from './tactics/hurdle.ts';
import { optionsOf } from './tactics/options.ts';
import { shelterOf } from './vehicles/crew.ts';

/** Being Shaken counts for a quarter of a wound. */
const SHAKEN = 0.25;
/** d12+2. */
const BEST_SKILL = D12 + 2;

function health(fighter: SavageFighter): number {
  const { state, profile } = fighter;
  if (isDown(fighter)) return 0;
  if (state.wounds === 0 && !state.shaken && state.fatigue === 0) return 1;
  return (1 - (state.wounds + (state.shaken ? SHAKEN : 0)) / profile.woundLimit) * (1 - state.fatigue / FATIGUE_LIMIT);
}

/** A step is a die type, on every skill that the fighter attacks with. */
function skillStep({ sheet, gear, profile, state }: SavageFighter, steps: number) {
  const arms = gear.filter(isArm).map(({ item }) => item);
  const skills = [
    ...(state.aboard === null ? [] : GUNNERY.filter((skill) => profile.stepOf(skill) >= 0)).sort(
      (a, b) => profile.stepOf(b) - profile.stepOf(a),
    ),
    ...(arms.length > 0 ? arms : [profile.nature.fists]).map((item) => makeOf(item).skill),
  ];
  const stepped = (skill: string): number => profile.stepOf(skill) + steps;
  const [main = 'fighting'] = skills;
  if (sheet.vehicle || stepped(main) < 0 || stepped(main) > BEST_SKILL) return undefined;
  const known = skills.filter((skill) => skill === main || profile.stepOf(skill) >= 0);
  const dice = known.map((skill) => [skill, dieAt(Math.max(0, stepped(skill)))]);
  return {
    set: { skills: { ...sheet.skills, ...Object.fromEntries(dice) } },
    label: `${traitTitle(main)} ${dieAt(stepped(main))}`,
  };
}

/** One roll a turn: a second would put -2 on both. */
const canAct = (_fight: SavageFight, fighter: SavageFighter): boolean =>
  !fighter.state.committed && !fighter.state.shaken && !fighter.state.stalled && !isDown(fighter);

const targetOf = (fight: SavageFight, foe: SavageFighter): SavageFighter => shelterOf(fight, foe) ?? foe;

export const tactics: TacticRules<Savage> = {
  habits: [
    {
      name: 'Closing in',
      text: 'Shooters walk up to Short range as they fire, unless moving would cost them -2. Others close when out of range, or when a melee weapon is far better.',
    },
    {
      name: 'Maneuvers',
      text: 'One attack a turn. A Rapid Attack takes a d10 or Trigger Work, and a Wild Attack is for a foe who is Shaken or has no melee weapon in hand. Nobody aims, holds or switches to stun.',
    },
    {
      name: 'Force Points',
      text: 'Every wound is Soaked while they last. All but the last also end being Shaken or reroll a failure, and all but the last two reroll a miss.',
    },
    {
      name: 'Self-preservation',
      text: 'Everyone dives clear of a blast, beats out flames, and rests a turn when Exhausted by stun. Only those with Repair arm a thermal detonator. Droids never check morale.',
    },
    {
      name: 'Vehicles',
      text: 'Each gun fires once a round. Crews get out of a wreck, or when no gun works, and fight on.',
    },
  ],
  playbook(fight, fighter) {
    const options = fighter.sheet.vehicle ? [] : optionsOf(fight, fighter);
    const isHeavy = ({ gear }: SavageFighter): boolean => gear.some((one) => isArm(one) && one.item.heavy);
    const armed = options.some(({ item }) => item.heavy);
    // A crew is worth watching if a friend may yet wreck their vehicle.
    const backed = fight.fighters.some((other) => other.side === fighter.side && isHeavy(other));
    return {
      options,
      canAct,
      hurdle,
      ignores: (foe) => !armed && (backed ? foe : targetOf(fight, foe)).sheet.heavyArmor,
      ...footworkOf(fight, fighter, options),
      morale: fighter.sheet.droid ? undefined : readCommand(fight.system, { do: 'morale', by: fighter.name }),
    };
  },
  targetOf,
  health,
  isDeadOrDying: ({ state }) => state.fate === 'dead' || state.fate === 'bleeding-out',
  points: ({ state }) => state.forcePoints,
  skillStep,
};
