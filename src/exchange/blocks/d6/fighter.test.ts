import { expect, test } from 'vitest';
import { tableOf } from '../../../../test/table.ts';
import d6 from '../../../systems/d6/index.ts';
import { readBlocks } from '../index.ts';

const read = (text) => readBlocks(text, d6);
const fighterIn = (text) => read(text).fighters[0];

const GUARD = {
  name: 'Dock Guard',
  attributes: {
    dexterity: '3D+1',
    knowledge: '2D',
    mechanical: '2D',
    perception: '2D',
    strength: '3D',
    technical: '2D',
  },
  skills: { blaster: '4D+1', 'blaster: hand cannon': '5D+1', 'thrown weapons': '4D', brawling: '4D' },
  move: 9,
  weapons: [{ name: 'Hand cannon', damage: '5D+1', range: [8, 20, 40] }],
  armor: [{ name: 'Padded coat', physical: '+1D', energy: '+2' }],
  gear: [{ id: 'comlink' }],
};
const GEAR = 'Hand cannon (5D+1, 3-8/20/40), padded coat (+1D physical, +2 energy), comlink';

test.each([
  [
    'the long form from a PDF',
    `Dock Guard\nDEXTERITY 3D+1\nBlaster 4D+1, blaster:\n\nhand cannon 5D+1, thrown weap\u00AD\n\nons 4D\nKNOWLEDGE 2D\nMECHANICAL 2D
PERCEPTION 2D\nSTRENGTH 3D\nBrawling 4D\nTECHNICAL 2D\nMove: 9\nEquipment: ${GEAR.replace('coat ', 'coat\n')}`,
  ],
  [
    'one paragraph',
    `Dock Guard. DEX 3D+1, blaster 4D+1, (s) blaster: hand cannon 5D+1, thrown weapons 4D, KNO 2D, MEC 2D, PER 2D, STR 3D, brawling 4D, TEC 2D. Move: 9. ${GEAR}.`,
  ],
  [
    'exceptions to 2D',
    `Dock Guard. All stats are 2D except: Dexterity 3D+1, blaster 4D+1, blaster (hand cannon) 5D+1, thrown weapons 4D, Strength 3D, brawling 4D. ${GEAR}. Move: 9.`,
  ],
  [
    'a column with colons',
    `Name: Dock Guard\nDexterity: 3D+1\nBlaster: 4D+1\nBlaster: Hand Cannon: 5D+1\nThrown Weapons: 4D\nKnowledge: 2D\nMechanical: 2D
Perception: 2D\nStrength: 3D\nBrawling: 4D\nTechnical: 2D\nMOVE - 9\nEQUIPMENT\n${GEAR.replaceAll('), ', ')\n• ')}`,
  ],
  [
    'brackets',
    `**Dock Guard**\nDexterity (3D+1): Blaster 4D+1 (S - Hand Cannon 5D+1), Dodge, Thrown Weapons 4D
KNO 2D · MEC 2D · PER 2D · STR 3D (Brawling 4D) · TEC 2D · Move 9\nGear: ${GEAR}`,
  ],
  [
    'dice added to attributes',
    `Dock Guard — Human\nDEX 3D+1\nBlaster +1D\n   Hand Cannon +1D\nThrown Weapons +0D+2\nSTR 3D\nBrawling +1D\nAll other attributes 2D\nMove: 9\nGear: ${GEAR}`,
  ],
])('a character reads the same from %s', (_, text) => {
  const { fighters, items, unread } = read(text);
  expect({ fighters, items, unread }).toMatchObject({ fighters: [GUARD], items: [], unread: [] });
  expect(fighters[0].skills).toEqual(GUARD.skills);
});

test('gear takes from the catalog only what its entry leaves out, and says so', () => {
  const { fighters, unread } = read(
    'Raider. DEX 3D, STR 3D. Equipment: KX-2 blaster rifle (6D), 2 grenades, vibroblade, rope',
  );
  expect(fighters[0]).toMatchObject({
    weapons: [{ damage: '6D', range: [30, 100, 300] }, { id: 'fragmentation-grenade', count: 2 }, { id: 'vibroblade' }],
    gear: [{ name: 'Rope' }],
  });
  expect(unread.map(({ why }) => why)).toEqual([
    'it gives no knowledge, mechanical, perception, technical, so 2D is used',
    expect.stringMatching(/^KX-2 blaster rifle: its range and skill are those of the catalog's Blaster rifle/),
    expect.stringMatching(/^Grenades: given the figures of the catalog's Fragmentation grenade/),
    expect.stringMatching(/^Vibroblade: given/),
  ]);
});

test("a creature's claws and hide work, and its other abilities are notes", () => {
  const beast = fighterIn(`Mudlurk Type: Ambusher DEXTERITY 2D PERCEPTION 2D STRENGTH 5D
Special Abilities: Hide: +1D against physical and energy attacks Claws: Do STR+2D damage. Keen Nose: +2D to search. Move: 14`);
  expect(beast).toMatchObject({
    name: 'Mudlurk',
    move: 14,
    weapons: [{ name: 'Claws', damage: 'STR+2D', skill: 'brawling' }],
    armor: [{ physical: '+1D', energy: '+1D' }],
    notes: expect.stringContaining('Keen Nose: +2D to search'),
  });
});

const withAbility = (ability) =>
  fighterIn(`Mudlurk\nDEXTERITY 2D\nPERCEPTION 2D\nSTRENGTH 5D\nSpecial Abilities:\n${ability}\nMove: 14`);

test.for([
  'Energy Drain: +1D energy per round',
  'Charged Touch: +1D energy damage when it brawls',
  'Rage: +2D to physical attacks',
])('a bonus to harm is neither armor nor a weapon: %s', (ability) => {
  const beast = withAbility(ability);
  expect([...(beast.armor ?? []), ...(beast.weapons ?? [])]).toEqual([]);
  expect(beast.notes).toContain(ability);
});

test.for(['Thick Fur: +1D against energy damage', 'Insulated: +1D energy', 'Energy Resistance: +1D to energy damage'])(
  'a bonus that wards off harm is armor: %s',
  (ability) => expect(withAbility(ability).armor).toMatchObject([{ energy: '+1D' }]),
);

test('a weapon among sentences of description is found', () => {
  const drone = fighterIn(
    'Drone: DEX 3D, STR 2D. Passive: 10/0D. Stinger (3D+1, range 2/4/8). It can be sent by post.',
  );
  expect(drone.weapons).toMatchObject([{ name: 'Stinger', damage: '3D+1' }]);
  expect(drone.gear).toBeUndefined();
});

test('a misspelt skill is put right and reported, and an old name is understood', () => {
  const { fighters, unread } = read('Cadet. All stats 2D except: dodgge 4D, melee 5D.');
  expect(unread).toMatchObject([{ text: 'dodgge 4D', why: 'read as dodge' }]);
  expect(tableOf(d6, fighters).fighter('Cadet').sheet.skills).toEqual({ dodge: '4D', 'melee combat': '5D' });
});

test('a ship keeps its weapons, and the next block is its own', () => {
  const gun = (name, damage) =>
    `*${name}\n: Fire Arc: Front<br />Scale: Speeder<br />Range: 1/2/3 km<br />Damage: ${damage}`;
  const { fighters, items } =
    read(`Craft: Ore Tug\nScale: Starfighter\nSkill: Space transports\nCrew: 2\nCrew Skill: Starship Shields: 3D
Manuverability: 1D\nHull: 3D+1\nShields: 2D\nWeapons:\n${gun('2 Cutting Lasers', '4D')}\n${gun('Rock Thrower', '6D')}

Tug Pilot\nDEX 2D, MEC 4D\n\nTug Pilot\nDEX 3D, MEC 3D`);
  expect(items).toEqual([]);
  expect(fighters).toMatchObject([
    {
      name: 'Ore Tug',
      scale: 'starfighter',
      vehicle: { body: '3D+1', shields: '2D', maneuverability: '1D', seats: 2 },
      weapons: [{ name: '2 Cutting Lasers', scale: 'speeder' }, { damage: '6D' }],
    },
    { name: 'Tug Pilot' },
    { name: 'Tug Pilot (2)' },
  ]);
});

const ARMOR = 'stormtrooper armor (+2D physical, +1D energy, -1D Dexterity)';

test.each([
  ['before the penalty', `DEX 2D, blaster 4D, STR 2D. Equipment: blaster rifle, ${ARMOR}`],
  ['with armor from the catalog', 'DEX 2D, blaster 4D, STR 2D. Equipment: blaster rifle, stormtrooper armor'],
  ['with the reduced figure second', `DEX 2D (1D), blaster 4D (reduced to 3D), STR 2D. Gear: blaster rifle, ${ARMOR}`],
  [
    'with the reduced figure first',
    `DEX 1D (2D), blaster 3D (4D without armor), STR 2D. Gear: blaster rifle, ${ARMOR}`,
  ],
  ['with a footnote', `DEX 2D, blaster 3D*, STR 2D. Gear: blaster rifle, ${ARMOR}\n\n* Includes the armor penalty.`],
  ['with too little Dexterity to lose more', `DEX 1D, blaster 3D, STR 2D. Gear: blaster rifle, ${ARMOR}`],
])('a stormtrooper printed %s shoots with 3D', (_, text) => {
  const table = tableOf(d6, [fighterIn(`Trooper. ${text}`), { name: 'Rebel' }]);
  // Scripted dice must all be used, and no more asked for.
  expect(table.do({ do: 'attack', by: 'Trooper', at: 'Rebel', distance: 200 }, [2, 2, 2])).toMatch(/miss/i);
});

test('credits at the end of gear that has no label can be looted', () => {
  const thug = fighterIn(
    'Dock Thug. All stats are 2D except: blaster 3D. Move: 10. Hold-out blaster (3D), 25 credits.',
  );
  expect(thug.credits).toBe(25);
});
