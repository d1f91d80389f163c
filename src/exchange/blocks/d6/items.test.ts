import { describe, expect, test } from 'vitest';
import { tableOf } from '../../../../test/table.ts';
import d6 from '../../../systems/d6/index.ts';
import { readBlocks } from '../index.ts';

const read = (text) => readBlocks(text, d6);
const itemIn = (text) => read(text).items[0];
const reasons = (text) => read(text).unread.map(({ why }) => why);

const LINES = [
  'Model: Hask Arms K-9',
  'Type: Dockside carbine',
  'Scale: Character',
  'Skill: Blaster: carbine',
  'Ammo: 40',
  'Cost: 1,150',
  'Fire Rate: 2',
  'Range: 3-20/60/180',
  'Damage: 4D+2',
];
const CARBINE = {
  kind: 'weapon',
  name: 'Wharf Carbine',
  scale: 'character',
  skill: 'blaster: carbine',
  ammo: 40,
  cost: 1150,
  fireRate: '2',
  range: [20, 60, 180],
  damage: '4D+2',
};
const marked = (open, close) => LINES.map((line) => line.replace(/^(.*?):/, `${open}$1:${close}`));

describe('a weapon', () => {
  test.each([
    ['plain lines', ['Wharf Carbine', ...LINES].join('\n')],
    ['Windows lines with gaps', ['Wharf Carbine', ...LINES].join('\r\n\r\n')],
    ['one run of text', `Wharf Carbine ${LINES.join(' ')}`],
    ['HTML', `<h3>Wharf Carbine</h3><p>${marked('<b>', '&nbsp;</b>').join('<br />')}</p>`],
    ['wiki markup', `*'''Wharf Carbine''' (fire-linked)\n: ${marked("'''", "'''").join('<br />')}`],
    ['Markdown', ['## Wharf Carbine', ...marked('- **', '**')].join('\n')],
    ['tabs for colons', ['Wharf Carbine', ...LINES].join('\n').replace(/: (?=\d)/g, '\t')],
    [
      'odd dashes and spaces',
      ['Wharf Carbine', ...LINES].join('\n').replace('3-20/', '3 – 20 / ').replace('D+', 'D + '),
    ],
    ['a word broken by a PDF', ['Wharf Carbine', ...LINES].join('\n').replace(': carbine', ': car\u00AD\n\nbine')],
    ['a misspelt label', ['Wharf Carbine', ...LINES].join('\n').replace('Damage', 'Dammage')],
  ])('reads the same from %s', (_, text) => {
    expect(read(text)).toMatchObject({ items: [CARBINE], fighters: [], unread: [] });
  });

  test.each([
    'Wharf Carbine (4D+2, range 3-20/60/180, 40 shots)',
    'Wharf Carbine (4D+2; 3–20/60/180; 40)',
    '• Wharf Carbine: it does 4D+2 damage at ranges of 3-20/60/180 and holds 40 shots.',
  ])('reads from the line %s', (text) => {
    expect(itemIn(text)).toMatchObject({ name: 'Wharf Carbine', damage: '4D+2', range: [20, 60, 180], ammo: 40 });
  });

  test.each([
    ['Space Range: 1-2/9/18\nAtmosphere Range: 100-200/900/1.8 km', [200, 900, 1800], 0],
    ['Space/Atmosphere Range: 1-2/9/18, 0.1-0.2/0.9/1.8 km', [200, 900, 1800], 0],
    ['Space Range: 1-2/9/18', [200, 900, 1800], 1],
    ['Range: 50-200/1.5/3', [200, 1500, 3000], 1],
    ['Range: 100/200/500 feet', [30.48, 60.96, 152.4], 1],
    ['Range: 900/40/70 m', undefined, 1],
  ])('with %j has the range %j', (line, range, notes) => {
    const { items, unread } = read(`Bow Gun\nSkill: Starship gunnery\n${line}\nDamage: 5D`);
    expect(items[0].range).toEqual(range);
    expect(unread).toHaveLength(notes);
  });

  test('with codes for different loads rolls the first at every range', () => {
    const text = 'Mortar\nSkill: Blaster\nRange: 5/10/90\nDamage: 2D (flare), 9D (shell)';
    expect(reasons(text)).toEqual(['2D is taken as its usual damage']);
    const table = tableOf(d6, [{ name: 'Gunner', weapons: [itemIn(text)] }, { name: 'Mark' }]);
    const shot = table.do({ do: 'attack', by: 'Gunner', at: 'Mark', distance: 80, roll: 21 }, 'rolled');
    expect(shot).toContain('2D');
    expect(shot).not.toContain('9D');
  });

  test('that is both held and thrown becomes two', () => {
    const text = 'Gaff\nSkill: Melee combat / Thrown weapons: gaff\nRange: 2/5/9\nDamage: STR+1D, 2D+1 (thrown)';
    const [thrown, held] = read(text).items;
    expect(thrown).toMatchObject({ skill: 'thrown weapons: gaff', damage: ['STR+1D', '2D+1'], damageUsed: 2 });
    expect(held).toEqual({ kind: 'weapon', name: 'Gaff (in hand)', skill: 'melee combat', damage: 'STR+1D' });
  });

  test('with no die code for damage is gear, and says so', () => {
    const text = 'Snare Gun\nType: Snare\nCost: 90\nDamage: Holds its target with a Strength of 5D';
    expect(itemIn(text)).toMatchObject({ kind: 'gear', cost: 90, description: expect.stringContaining('Holds its') });
    expect(reasons(text).join()).toContain('cannot be used to attack');
  });

  test('keeps the figures that the system accepts, and reports the other by line', () => {
    const { items, unread } = read('Hailer\nRange: 1/2/3\nAmmo: 0\nFire Rate: often\nDamage: 3D');
    expect(items[0]).toMatchObject({ damage: '3D', range: [1, 2, 3] });
    expect(unread).toMatchObject([
      { of: 'Hailer', why: expect.stringContaining('its ammo was left out') },
      { line: 4, text: 'Fire Rate: often', why: 'no figure could be read from it' },
    ]);
  });
});

test.each([
  ['+2D physical, +1 energy, −1D Dexterity and related skills.', '+2D', '+1', '-1D'],
  ['+1D+1 against energy, +2D to physical (non-energy) attacks', '+2D', '+1D+1', undefined],
  ['Adds 1D to Strength to resist physical and energy\ndamage; reduces Dexterity by 2 pips.', '+1D', '+1D', '-2'],
  ['Physical: +1D, Energy: +2. Dexterity: -1D', '+1D', '+2', '-1D'],
  ['+2D to resist damage, +1D to search, -1D Perception', '+2D', '+2D', undefined],
])('armor with the notes %j', (notes, physical, energy, penalty) => {
  const armor = itemIn(`Model: Dock Suit\nCost: 700\nGame Notes: ${notes}`);
  expect(armor).toMatchObject({ kind: 'armor', name: 'Dock Suit', cost: 700, physical, energy });
  expect(armor.dexterityPenalty).toBe(penalty);
});

test('blocks among prose are each found, and the prose makes no weapon', () => {
  const { items, unread } = read(`House rules
When a blaster jams, roll 1D. On a 1 the user takes 3D damage.
Morale: 2D

Tide Knife

Fishers carry these.

Type: Knife
Skill: Melee combat
Cost: Not sold offworld (40 cr)
Damage: STR+1D (maximum: 5D)
Type: Flare pistol
Range: 2/4/8
Damage: 2D

Oilskin
Model: Deck coat
Game Notes: +1 physical.`);
  expect(items).toMatchObject([
    { name: 'Tide Knife', cost: 40, maxDamage: '5D', description: expect.stringContaining('Fishers carry these.') },
    { name: 'Flare pistol', damage: '2D' },
    { name: 'Oilskin', physical: '+1' },
  ]);
  expect(unread.map(({ line }) => line)).toEqual([1, 2, 3]);
});

test.each([
  ['Range:\nShort: 3-10\nMedium: 30\nLong: 90\nDamage: 4D', { range: [10, 30, 90] }],
  ['Range: 1-2/8/15 (space), 100-200/800/1.5 km (atmosphere)\nDamage: 4D', { range: [200, 800, 1500] }],
  ['Fire Rate: 1 per 3 rounds\nDamage: 4D', { fireRate: '1/3' }],
  ['Fire Rate: 2/round\nDamage: 4D', { fireRate: '2' }],
  ['Damage: 1D+2+STR', { damage: 'STR+1D+2' }],
  ['Damage: +2D', { damage: 'STR+2D' }],
  ['Game Notes: Against physical harm it gives +1D, and against energy +2.', { physical: '+1D', energy: '+2' }],
  ['Protection: +2D/+1D\nPenalty: -1D', { physical: '+2D', energy: '+1D', dexterityPenalty: '-1D' }],
  ['Basic Suit: +2D physical, +1 energy.\nCuff Torch: Damage: 3D', { kind: 'armor', physical: '+2D', energy: '+1' }],
  ['Armor Bonus: +1D, so Strength 3D counts as 4D against damage', { physical: '+1D', energy: '+1D' }],
])('an item reads %j', (lines, figures) => {
  expect(itemIn(`Oddment\nType: Salvage\nCost: 70\n${lines}`)).toMatchObject(figures);
});

test('a weapon that is aimed but has no die code for damage keeps its figures, and says what stands in', () => {
  const text = 'Line Caster\nScale: Speeder\nAmmo: 3\nRange: 2-8/16/30\nDamage: Depends on the line';
  expect(itemIn(text)).toMatchObject({ scale: 'speeder', ammo: 3, range: [8, 16, 30], settings: ['stun'] });
  expect(reasons(text).join()).toContain('1D of stun stands in');
});

test.each(['Oilskin vest 250 cr — +1D physical', 'Oilskin vest (+1D physical, 250 credits)'])(
  '%j has a price',
  (text) => {
    expect(itemIn(text)).toMatchObject({ name: 'Oilskin vest', physical: '+1D', cost: 250 });
  },
);

describe('ranges and figures as older books and notes give them', () => {
  test.each([
    'Wharf Gun\nShort: 3-20 Medium: 60 Long: 180\nDamage Code: 4D+2',
    'Wharf Gun\nDamage: 4D+2\nShort Range: 3-20\nMedium Range: 21-60\nLong Range: 61-180',
    'Wharf Gun\nDamage: 4D+2\nRange: Short: 3-20, Medium: 60, Long: 180',
    'Wharf Gun\nDamage 4D+2; Range 3-20/60/180',
    'Wharf Gun - Dmg 4D+2, Rng 3-20/60/180',
  ])('%j', (text) => {
    expect(itemIn(text)).toMatchObject({ name: 'Wharf Gun', damage: '4D+2', range: [20, 60, 180] });
    expect(reasons(text)).toEqual([]);
  });

  test('a run with no colons gives its ammunition and its price', () => {
    expect(itemIn('Wharf Gun - Dmg 4D, Rng 3-20/60/180, Ammo 40, 1,150 cr')).toMatchObject({ ammo: 40, cost: 1150 });
  });

  test('a lone range is all short, and that is said', () => {
    const text = 'Cuff Torch\nSkill: Blaster\nRange: 8 meters\nDamage: 3D';
    expect(itemIn(text).range).toEqual([8, 8, 8]);
    expect(reasons(text)).toEqual(['it has one range, so all of its 8 m counts as short']);
  });
});
