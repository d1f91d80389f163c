import type { System } from '../../engine/index.ts';
import { actions } from './actions.ts';
import { armors } from './catalog/armor.ts';
import { equipment } from './catalog/gear.ts';
import { POWERS } from './catalog/powers.ts';
import { presets } from './catalog/presets.ts';
import { SPECIES } from './catalog/species.ts';
import { weapons } from './catalog/weapons.ts';
import { characters } from './characters/creation.ts';
import { power } from './characters/powers.ts';
import { profileOf } from './characters/profile.ts';
import { species } from './characters/species.ts';
import { aimPower } from './combat/force.ts';
import { turns } from './combat/turns.ts';
import { conditionOf, isDown, isStanding } from './condition.ts';
import { conversion } from './conversion.ts';
import { armor, carrying, gear, summarize, weapon } from './items.ts';
import { players } from './players.ts';
import { rules } from './rules.ts';
import { type Osr, options, sheet } from './schema.ts';
import { state, table } from './state.ts';
import { reachOf, statusOf } from './status.ts';
import { tactics } from './tactics.ts';
import { checkGear, checkSale } from './tasks/outfitting.ts';

const osr: System<Osr> = {
  id: 'osr',
  name: 'OSR',
  credit: "The OSR Library's Star Wars for Classic D&D",
  board: { unit: 'm', apart: 20, spacing: 2 },
  weightUnit: 'kg',
  rules,
  catalog: [...weapons, ...armors, ...equipment],
  presets,
  actions,
  decisions: [],
  turns,
  tactics,
  players,
  characters,
  traits: [
    { key: 'species', title: 'Species', schema: species, builtIn: SPECIES },
    { key: 'powers', title: 'Force power', schema: power, builtIn: POWERS, aim: aimPower },
  ],
  options,
  table,
  conversion,
  sheet,
  state,
  items: { weapon, armor, gear },
  carrying,
  conditions: { unharmed: 'Unharmed', hurt: 'Hurt', dazed: 'Dazed', stunned: 'Stunned', down: 'Down' },
  conditionOf,
  isStanding,
  isWrecked: (fighter) => (fighter.profile.isVehicle ? isDown(fighter) : undefined),
  statusOf,
  profile: profileOf,
  capacity: (item) => (item.kind === 'weapon' ? item.shots : item.holds) ?? null,
  stacks: (item) => (item.kind === 'weapon' ? item.thrown === true : item.kind === 'gear' && item.holds === undefined),
  reachOf,
  summarize,
  checkSale,
  checkGear,
  shorthand: (kind, value) => (kind === 'armor' && typeof value === 'number' ? { bonus: value } : undefined),
};

export default osr;
