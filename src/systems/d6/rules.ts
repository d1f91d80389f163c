import { rulebook } from '../../engine/index.ts';

export const RULES = rulebook('d6', {
  'wild-die': [
    'The Wild Die',
    'base',
    'One die of every roll adds and rolls on when it shows 6. On a first 1 it and the highest other die are dropped, unless the table option wildDieOne says otherwise. Less than 1D cannot be rolled.',
  ],
  drawing: [
    'Drawing weapons',
    'source',
    'Each item drawn or readied is an action, so it costs 1D on the other rolls of the round. The GM may ask for a Dexterity roll and modify it.',
  ],
  'stun-setting': [
    'Stun setting',
    'source',
    'Switching between normal and stun is an action. On stun, any result worse than stunned knocks the target out for 2D minutes instead.',
  ],
  'fire-control': [
    'Fire control',
    'source',
    "A weapon's fire control dice join the attack roll, as one pool with one Wild Die.",
  ],
  ammunition: [
    'Ammunition',
    'source',
    'Each shot uses one of the rated number. Reloading is an action, and uses a spare where the weapon names one.',
  ],
  'fire-rate': [
    'Fire rate',
    'source',
    'A whole number is the most shots in a round. 1/2 fires in round 1 and again in round 3. With none there is no limit.',
  ],
  'blast-radius': [
    'Blast radius',
    'source',
    'Everyone within a blast takes the damage of the ring that they stand in, rolled for each. A ring includes its outer edge.',
  ],
  'repeating-fire': [
    'Repeating fire',
    'source',
    'A burst is one action and one roll. Each shot after the first is 3 harder, all targets are in one range band, and each hit rolls its own damage.',
  ],
  'repeater-rof': [
    'Repeater rate of fire',
    'source',
    'Each shot of a burst is 1, 2 or 3 rounds for a light, medium or heavy repeater. A burst is at most 3 shots, or as the table option repeaterMaxShots says.',
  ],
  'good-hit': [
    'Good hit',
    'source',
    'Beating the difficulty by 10 adds 1D to damage; the margin is our reading. The table option goodHit gives it to repeaters, all attacks or none.',
  ],
  bowcaster: [
    'Bowcaster',
    'source',
    'Bolts do 4D, or 6D if explosive. A further shot in a round needs a free Strength roll of 10, and reloading one of 15. Those taught make 50 bolts, or 25 explosive, from a power pack in an hour. Only Wookiees may buy one.',
  ],
  'double-bladed-lightsaber': [
    'Double-bladed lightsaber',
    'source',
    'It has its own skill, difficulty 20 and 5D of damage, and adds 5 to parries and 10 to intimidation in combat. It is not for sale.',
  ],

  skills: [
    'Skills',
    'base',
    'Roll the specialization, else the skill, else its attribute, and equal or beat the difficulty: 5, 10, 15, 20 or 30. Force and advanced skills need training. Three pips make a die.',
  ],
  initiative: [
    'Initiative',
    'base',
    'Each round the best Perception on each side rolls, and the winner acts first or last. A side goes in order of Perception, and equals as they are listed. Everyone takes a first action before anyone takes a second.',
  ],
  'multi-action': [
    'Several actions',
    'base',
    'Each action after the first costs 1D on all of them. They are declared before the first is rolled. Resisting damage is never reduced.',
  ],
  range: ['Range', 'base', 'The difficulty is 5 under 3 m, then 10, 15 and 20 at short, medium and long range.'],
  melee: [
    'Melee',
    'base',
    'Each weapon has its own difficulty, and bare hands have 5. Most add Strength to their damage, up to a limit. Reach is 2 m, a figure of ours.',
  ],
  reaction: [
    'Dodges and parries',
    'base',
    "A reaction is an action. Its roll replaces the difficulty of that kind of attack for the round, even if lower. A full reaction is the round's only action, and adds to the difficulty.",
  ],
  parry: [
    'Uneven parries',
    'base',
    'A bare-handed parry of a weapon is 10 easier to beat. An armed parry of bare hands is 5 harder.',
  ],
  aiming: ['Aiming', 'base', 'A whole round of aim adds 1D to the first attack of the next, and a scope adds 1D more.'],
  'called-shot': [
    'Called shots',
    'base',
    'A mark of 10 to 50 cm adds 1D to the difficulty, one of 1 to 10 cm 4D, and a smaller one 8D.',
  ],
  cover: [
    'Cover and visibility',
    'base',
    'A quarter, half or three quarters of cover adds 1D, 2D or 4D to the difficulty. So do three grades of smoke or darkness.',
  ],
  protection: [
    'Protection',
    'base',
    "A shot spoiled only by cover rolls damage against the cover's strength. Up to 3 over, none passes; from 4 it loses 4D, from 9 2D, from 13 1D, and from 16 nothing.",
  ],
  scale: [
    'Scale',
    'base',
    "Speeder is 2D, walker 4D, starfighter 6D, capital 12D and Death Star 24D. The difference adds to a smaller attacker's roll and the target's resistance, or to a larger attacker's damage and the target's dodge.",
  ],
  deviation: [
    'Deviation',
    'base',
    "A missed blast lands 1D, 2D or 3D metres off at short, medium or long range. Ours: 1D picks one of six directions, clockwise from long, and a volatile bomb that misses by 10 goes off at the thrower's feet.",
  ],
  damage: [
    'Damage',
    'base',
    'Roll damage against Strength and armor. A margin of 0 stuns, 4 wounds, 9 incapacitates, 13 mortally wounds and 16 kills.',
  ],
  stuns: [
    'Stuns',
    'base',
    'A stun costs 1D this round and next. As many stuns as Strength dice knock a character out for 2D minutes. They clear after 30 minutes, or a minute of rest.',
  ],
  wounds: [
    'Wounds',
    'base',
    'A wound knocks a character prone, ends their round and costs 1D until healed; two cost 2D. A third incapacitates, for 10D minutes unconscious. Further harm is mortal, then fatal.',
  ],
  dying: [
    'Dying',
    'base',
    'After each round the mortally wounded roll 2D, and die if it is under the number of rounds gone by. Once stabilised they need a medpac or bacta within the hour.',
  ],
  armor: [
    'Armor',
    'base',
    'The best armor worn adds its physical or energy dice to resistance. Its penalty comes off Dexterity and its skills, once.',
  ],
  'armor-damage': [
    'Armor damage',
    'base',
    'With the table option armorDamage, armor loses a pip when its wearer is wounded and 1D when incapacitated. A mortal wound makes it useless, and death destroys it.',
  ],
  helmet: [
    'Stormtrooper helmet',
    'base',
    'It adds 2D to Perception in poor visibility, and 2 to hit a target that moves over 10 m in a round.',
  ],
  falling: [
    'Falling',
    'base',
    'A fall does 2D from 3 m, 3D from 7, 4D from 13, 5D from 19, 7D from 31 and 9D from 51.',
  ],
  'first-aid': [
    'First aid',
    'base',
    'A medpac heals one level on 5 if stunned, 10 if wounded, 15 if incapacitated and 20 if mortally wounded, a band harder for each used that day. Missing by over 10 bars medpacs for a day. Without one, 15 stabilises or wakes.',
  ],
  'natural-healing': [
    'Natural healing',
    'base',
    'The wounded roll Strength after 3 days: up to 4 is worse, and 7 better. The incapacitated roll after 14 days and the mortally wounded after 35: up to 6 is worse, and 9 better. Staying active costs 1D, and double rest adds 1D.',
  ],
  bacta: [
    'Bacta',
    'base',
    'A tank heals the wounded in 1D hours, the incapacitated in 4D hours and the mortally wounded in 1D days.',
  ],
  'character-points': [
    'Character Points',
    'base',
    'After seeing a roll, each point adds a die that rolls on with a 6. The most is 2, or 5 on a specialization, a reaction or resistance, and none in the round of a Force Point.',
  ],
  'force-points': [
    'Force Points',
    'base',
    "One a round doubles the character's own dice. Used heroically it returns after the adventure, with a second if at the climax. Those not sensitive to the Force hold at most 5, and take 5 Character Points for each one over.",
  ],
  'dark-side': [
    'The dark side',
    'base',
    'Evil earns a Dark Side Point. On each, roll 1D: under the total, the character turns.',
  ],
  lightsaber: ['Lightsabers', 'base', "Missing a lightsaber's difficulty by 10 or more cuts its wielder."],
  'lightsaber-combat': [
    'Lightsaber combat',
    'base',
    'Control of 15 and sense of 10 raise it, and count as two actions each round until a stun or wound drops it. Failure bars it for the fight. Sense adds to attacks and parries, control to or from damage, and bolts can be parried and aimed back.',
  ],
  creation: [
    'Creating a character',
    'base',
    "A hero has the species' dice and 6D more for attributes, of which each Force skill takes 1D, and 7D for skills, at most 2D in one. 1D buys three specializations of 1D.",
  ],
  improvement: [
    'Improvement',
    'base',
    'A pip costs Character Points equal to the number before the D: half for a specialization, twice for an advanced skill, ten times for an attribute. Each rises one pip between adventures. A new Force skill costs 10, a figure of ours.',
  ],

  species: [
    'Species',
    'base',
    'Each species has its attribute dice, its Move, and a least and a most for each attribute. One that you write may add dice to skills, and natural armor.',
  ],
  movement: [
    'Movement',
    'supplied',
    'Half of Move is free once a round. Move, or twice it, is an action, and four times takes the whole round and is the most in one. Getting up halves a move, as does failing a roll for the terrain.',
  ],
  morale: [
    'Morale',
    'supplied',
    'Roll willpower against 10, or 15 once half the side is out. On a failure the wounded surrender and the rest flee.',
  ],
  vehicles: [
    'Vehicles',
    'supplied',
    "Crew act for a vehicle, and boarding or leaving is an action. Maneuverability adds to the pilot's rolls and shields to the body's. An enclosed vehicle keeps shots off those aboard.",
  ],
  'vehicle-damage': [
    'Vehicle damage',
    'supplied',
    "A shortened form of the base game's chart. A margin of 0 takes 1D of shields or else ionizes, 4 is light damage, 9 heavy, 13 severe and 16 destroys. Those aboard take 1D, 3D, 6D or 12D.",
  ],
  ion: [
    'Ion damage',
    'supplied',
    'Ion fire harms droids as usual and the living not at all. It ignores shields, and ionizes a vehicle by 1D for each row of the damage chart.',
  ],
  tools: ['Tools', 'supplied', 'The best tool carried for a skill adds its dice.'],
  astrogation: [
    'Astrogation',
    'supplied',
    'A jump is 5 on a major route, 10 on a common one, 15 on a rare one and 30 uncharted. Haste doubles it, each hour saved adds 1, and light or heavy damage adds 5 or 10. Missing by 10 finds no course; a nearer miss doubles the trip.',
  ],
  repair: [
    'Repair',
    'supplied',
    'Light, heavy and severe damage take 10, 15 and 20, and 15 minutes, an hour and two hours, for each level mended. Without a tool kit it is 5 harder.',
  ],
  slicing: [
    'Slicing',
    'supplied',
    'Public, private, secret and top-secret files take 5, 15, 20 and 30, and ten minutes. Missing by 10 raises the alarm.',
  ],
  gambling: [
    'Gambling',
    'supplied',
    'An hour of play is one gambling roll, against an opponent or a house difficulty of 15. The winner takes the stake.',
  ],
});
