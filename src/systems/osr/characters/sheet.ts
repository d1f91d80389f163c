import {
  counted,
  type Figure,
  fact,
  figureOf,
  formatAmount,
  formatLength,
  labelOf,
  type SheetSection,
  Sum,
  titleOf,
  weightCarried,
} from '../../../engine/index.ts';
import { addSkill, classBonus } from '../checks.ts';
import { addArmorClass } from '../combat/armor-class.ts';
import { addFastDraw } from '../combat/drawing.ts';
import { styleOf } from '../combat/hand.ts';
import { mayRedirect } from '../combat/lightsaber.ts';
import { makeOf } from '../combat/make.ts';
import { addSpeed, easyLoadOf } from '../combat/move.ts';
import { addAttacker } from '../combat/to-hit.ts';
import { addSaveBonus, saveNumber } from '../saves.ts';
import { isArm, type OsrFight, type OsrFighter } from '../schema.ts';
import { favorsAllowed, hearingOf, huntsAllowed } from '../tasks/talents.ts';
import { CLASSES, experienceFor, TOP_LEVEL } from './classes.ts';
import { armorAllowed } from './faults.ts';
import { scoreOf } from './profile.ts';
import { ABILITIES, CLASS_SKILLS, keysOf, modifierOf, OWN_ACTION, SKILLS, type Skill, THREATS } from './skills.ts';

/** Figures that are only shown when they have a value. */
const facts = (all: Record<string, string | number | false | undefined>): Figure[] =>
  Object.entries(all).flatMap(([label, value]) => (value ? fact(label, value) : []));

export function sheetOf(fight: OsrFight, fighter: OsrFighter): SheetSection[] {
  const sections = fighter.sheet.vehicle
    ? { Vehicle: vehicle(fight, fighter) }
    : {
        Character: character(fighter),
        Scores: scores(fighter),
        Combat: combat(fight, fighter),
        'Saving throws': savingThrows(fight, fighter),
        'Class abilities': abilities(fighter),
        'Species traits': traits(fighter),
        'Class skills': skills(fighter, (skill) => CLASS_SKILLS.includes(skill)),
        'Natural skills': skills(fighter, (skill) => !CLASS_SKILLS.includes(skill) && skill !== SKILLS[skill]),
      };
  return Object.entries(sections).flatMap(([title, figures]) => (figures?.length ? [{ title, figures }] : []));
}

function vehicle(fight: OsrFight, fighter: OsrFighter): Figure[] {
  const { sheet, profile, state } = fighter;
  return [
    figureOf('Hull points', profile.hitPoints),
    figureOf('Armor Class', addArmorClass(new Sum(), fight, fighter)),
    ...facts({
      'Damage reduction': sheet.dr,
      Speed: `${sheet.speed} m`,
      Maneuver: String(sheet.vehicle?.maneuver),
      Size: titleOf(sheet.size),
      Seats: sheet.vehicle?.seats,
      Hyperdrive: sheet.vehicle?.hyperdrive && 'Yes',
      Pilot: state.pilot ?? undefined,
    }),
  ];
}

function character(fighter: OsrFighter): Figure[] {
  const { sheet, profile, state, hero, gear } = fighter;
  const { level } = profile;
  return facts({
    Species: profile.species.name,
    Classes: keysOf(sheet.classes)
      .map((id) => `${CLASSES[id].name} ${sheet.classes[id]}`)
      .join(', '),
    Level: level,
    Experience:
      hero && `${state.xp}${level < TOP_LEVEL ? ` of ${experienceFor(level + 1)} for level ${level + 1}` : ''}`,
    'Heaviest armor': titleOf(armorAllowed(sheet)),
    Load: `${formatLength(weightCarried(gear))} of ${easyLoadOf(fighter)} kg`,
    Morale: !hero && sheet.morale,
  });
}

function scores({ name, sheet }: OsrFighter): Figure[] {
  return ABILITIES.map((skill) => {
    const score = scoreOf(sheet, skill);
    const modifier = modifierOf(score.total);
    const value = `${score.total} (${formatAmount(modifier, 'bonus')})`;
    return { ...figureOf(titleOf(skill), score, 'number', { do: 'check', by: name, skill }), value };
  });
}

function combat(fight: OsrFight, fighter: OsrFighter): Figure[] {
  const { profile, gear, sheet } = fighter;
  const arms = gear.filter(isArm);
  const [drawn] = arms;
  return [
    figureOf('Hit points', profile.hitPoints),
    figureOf('Armor Class', addArmorClass(new Sum(), fight, fighter)),
    figureOf('Initiative', profile.initiative, 'bonus'),
    ...(drawn
      ? [
          figureOf(
            `Initiative, fast drawing ${drawn.item.name}`,
            addFastDraw(new Sum().include(profile.initiative), fighter, drawn.item, drawn.unhooked),
            'bonus',
          ),
        ]
      : []),
    figureOf('Speed in metres', addSpeed(new Sum(), fighter)),
    ...facts({ 'Damage reduction': sheet.dr }),
    ...[...arms, profile.unarmed].map((arm) =>
      figureOf(
        `${labelOf(fighter, arm)} (${arm.item.damage})`,
        addAttacker(new Sum(), fighter, styleOf(fighter, makeOf(arm.item))),
        'bonus',
      ),
    ),
    figureOf('Vehicle guns', addAttacker(new Sum(), fighter, 'gunnery'), 'bonus'),
  ];
}

function savingThrows(fight: OsrFight, fighter: OsrFighter): Figure[] {
  return THREATS.map((against) => {
    const sum = new Sum().add('osr/saving-throw', 'Saving throw', saveNumber(fight, fighter, against));
    for (const { rule, label, amount } of addSaveBonus(new Sum(), fight, fighter, against).modifiers ?? [])
      sum.add(rule, label, -amount);
    return figureOf(`Against ${against}`, sum, 'number', { do: 'save', by: fighter.name, against });
  });
}

function abilities(fighter: OsrFighter): Figure[] {
  const { profile, sheet, state } = fighter;
  const { backstab, followThrough, forcePoints, powers } = profile;
  return [
    ...(forcePoints.total > 0 ? [figureOf('Force Points', forcePoints)] : []),
    ...powers.map(({ name, cost }) => ({ label: name, value: counted(cost, 'Force Point') })),
    ...facts({
      Backstab: `+${backstab.bonus}, ×${backstab.times}`,
      'Follow Through': followThrough.any > 0 && counted(followThrough.any, 'extra attack'),
      'Follow Through, lightsaber':
        followThrough.lightsaber > followThrough.any && counted(followThrough.lightsaber, 'extra attack'),
      'Re-Direct': mayRedirect(fighter) && 'Bolts that miss by 5 or less',
      Deflect: profile.saberGuard > 0 && `+${profile.saberGuard} AC`,
      'Track Bounty tries': huntsAllowed(fighter) > 0 && `${huntsAllowed(fighter)} a day`,
      'Contacts left':
        favorsAllowed(fighter) > 0 &&
        `${Math.max(0, favorsAllowed(fighter) - state.favors)} of ${favorsAllowed(fighter)}`,
      Specialties: sheet.specialties.map(titleOf).join(', '),
    }),
    { label: 'Hear Noise', value: `${hearingOf(fighter)} in 6`, roll: { do: 'hear-noise', by: fighter.name } },
  ];
}

function traits({ profile: { species, scores }, sheet }: OsrFighter): Figure[] {
  return facts({
    'Dark vision': species.darkVision && `${species.darkVision} m`,
    'Low-light vision': species.lowLightVision && `${species.lowLightVision} m`,
    Regeneration: species.regenerates && '1 hit point in 10 minutes',
    'Natural healing': species.healing && `×${species.healing}`,
    Amphibious: species.amphibious && 'Breathes water',
    'Speaks only': species.speaks,
    'Silent language': species.signs,
    'Natural radio':
      species.radio && `${species.radio} km${species.hiveRadio ? `, or ${species.hiveRadio} from a hive` : ''}`,
    'Reads moods': species.readsMoods && `Within ${species.readsMoods} m`,
    Rage: species.rages && `For ${counted(scores.constitution, 'round')}`,
    Salt: species.saltAddiction && 'Save at -6 or be addicted',
    Oxygen: species.needsBreather && 'Needs a breather',
    ...Object.fromEntries(
      (species.senses ?? []).map(({ name, skill, bonus }) => [
        name,
        `${formatAmount(bonus, 'bonus')} to ${titleOf(skill)}`,
      ]),
    ),
    'Also understands': sheet.languages.join(', '),
    'Chance to be surprised': species.alert && `-${species.alert} in 6`,
    'Chance to surprise': species.ambush && `+${species.ambush} in 6`,
    'Attacks when blinded': species.blinded,
    'AC against large foes': species.acAgainstLarge && `+${species.acAgainstLarge}`,
  });
}

function skills(fighter: OsrFighter, keep: (skill: Skill) => boolean): Figure[] {
  const by = fighter.name;
  const rollOf = (skill: Skill) => {
    if (!OWN_ACTION.includes(skill)) return { do: 'check', by, skill };
    return skill === 'contacts' || skill === 'track-bounty' ? { do: skill, by } : undefined;
  };
  return keysOf(SKILLS)
    .filter((skill) => keep(skill) && (!OWN_ACTION.includes(skill) || classBonus(fighter, skill).total > 0))
    .map((skill) => figureOf(titleOf(skill), addSkill(new Sum(), fighter, skill), 'number', rollOf(skill)));
}
