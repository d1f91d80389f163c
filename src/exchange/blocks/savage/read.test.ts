import { expect, test } from 'vitest';
import { tableOf } from '../../../../test/table.ts';
import { emptyFight, readFighter } from '../../../engine/index.ts';
import savage from '../../../systems/savage/index.ts';
import { readBlocks } from '../index.ts';

const read = (text) => readBlocks(text, savage);
const fighterIn = (text) => read(text).fighters[0];
const TRAITS = 'Attributes: Agility d8, Smarts d4 (A), Spirit d6, Strength d12+1, Vigor d12';

test.each([
  [
    'a book',
    `Yard Boss\n${TRAITS}\nSkills: Fighting d8, Knowledge (Battle) d4,\nShooting d6\nPace: 5; Parry: 6; Toughness: 12 (4)`,
  ],
  [
    'a paragraph',
    `Yard Boss: ${TRAITS}. Skills: Fighting d8, Knowledge (Battle) d4, Shooting d6. Pace 5, Parry 6, Toughness 12(4)`,
  ],
  [
    'a column',
    'Yard Boss\n\nAgility d8\nSmarts d4\nSpirit d6\nStrength d12+1\nVigour d12\n\nFighting d8\nKnowledge (Battle) d4\nShooting d6\n\nPace: 5"\nParry: 6\nToughness: 12 (4 armor)',
  ],
])('a character reads the same from %s', (_, text) => {
  expect(read(text)).toMatchObject({ items: [], unread: [] });
  expect(fighterIn(text)).toEqual({
    name: 'Yard Boss',
    attributes: { agility: 'd8', smarts: 'd4', spirit: 'd6', strength: 'd12+1', vigor: 'd12' },
    skills: { fighting: 'd8', 'knowledge (battle)': 'd4', shooting: 'd6' },
    pace: 5,
    parry: 6,
    toughness: 12,
    armor: 4,
  });
});

test.each(['', '\nGear: Plate (+4)', '\nGear: Blast vest, battle armor', '\nSpecial Abilities:\n• Armor +4: Scales.'])(
  'Toughness 12 (4) is only Shaken by 12 damage, and armor piercing gets through the 4, with %j',
  (gear) => {
    const boss = fighterIn(`Boss\n${TRAITS}\nPace: 6; Parry: 2; Toughness: 12 (4)${gear}`);
    const shot = (ap) => {
      const gunner = {
        name: 'Gunner',
        skills: { shooting: 'd6' },
        weapons: [{ name: 'Gun', damage: '3d6', range: [20, 40, 80], ap }],
      };
      const table = tableOf(savage, [gunner, boss]);
      table.do({ do: 'attack', by: 'Gunner', at: 'Boss' }, [4, 4, 4, 4]);
      return table.condition('Boss');
    };
    expect([shot(0), shot(4)]).toEqual(['shaken', 'incapacitated']);
  },
);

test('armor that Toughness plainly leaves out is worn on top, and reported', () => {
  const { fighters, unread } = read(`Boss\n${TRAITS}\nPace: 6; Toughness: 8\nGear: Mail (+2)`);
  expect(tableOf(savage, fighters).sheet('Boss')).toContain('Toughness 10 (2)');
  expect(unread).toMatchObject([{ why: 'Toughness 8 is taken to be without its 2 of armor' }]);
});

test('gear, abilities and Edges become what they can, and the rest is reported', () => {
  const { fighters, unread } = read(`[WC] Reef Stalker
${TRAITS}
Skills: Notice d6+2, Shooting (Rifles) d8
Pace: 6; Parry: 5; Toughness: 10
Edges: Quick Draw, Deep Lungs
Gear: Spear gun (Range 5/10/20, Damage 2d6+1, AP 2, Snapfire), blaster pistol, 3 knives (Str+d4, Parry -1), net
Special Abilities:
• Bite: Str+d8, AP 1.
• Size +2: As long as a skiff.
• Aquatic: Pace 10 in water.`);
  expect(fighters[0]).toMatchObject({
    name: 'Reef Stalker',
    wildCard: true,
    pace: 6,
    size: 2,
    skills: { notice: 'd6+2', shooting: 'd8' },
    edges: ['quick-draw', 'Deep Lungs'],
    weapons: [
      { damage: '2d6+1', range: [5, 10, 20], ap: 2, snapfire: true },
      { id: 'blaster-pistol' },
      { damage: 'Str+d4', parry: -1, count: 3 },
      { name: 'Bite', damage: 'Str+d8', ap: 1 },
    ],
    gear: [{ name: 'Net' }],
  });
  expect(unread.map(({ text }) => text)).toEqual([
    'Shooting (Rifles) d8',
    'Deep Lungs',
    'blaster pistol',
    'Aquatic: Pace 10 in water',
  ]);
});

test.each([
  'Bilge Gun\nRange: 10/20/40\nDamage: 2d8\nRoF: 3\nShots: 30\nMin Str: d6\nCost: 450\nNotes: AP 1, HW, MBT',
  'Bilge Gun (10/20/40, 2d8, RoF 3, 30 shots, Min Str d6, $450, AP 1, Heavy Weapon, Medium Burst Template)',
])('a weapon reads from %j', (text) => {
  const figures = { range: [10, 20, 40], damage: '2d8', rof: 3, capacity: 30, minStr: 'd6', cost: 450, ap: 1 };
  expect(read(text).items).toEqual([
    { kind: 'weapon', name: 'Bilge Gun', ...figures, heavy: true, template: 'medium' },
  ]);
});

test('a block with no name is still a Wild Card, and an unknown label ends a list', () => {
  const fighter = fighterIn(`Wild Card\n${TRAITS}\nEdge: Brawny\nContacts: Dockers, Customs`);
  expect(fighter).toMatchObject({
    wildCard: true,
    edges: ['brawny'],
    notes: expect.stringContaining('Contacts: Dockers'),
  });
});

test("an Edge's requirements are no character", () => {
  expect(read('Deadeye\nRequirements: Novice, Agility d8+, Smarts d6+, Shooting d10+').fighters).toEqual([]);
});

test.each(['', '\nEdges: Alertness', '\nHindrances: Ugly, Hard of Hearing'])(
  'a trait has the modifier that is printed, and has it once, with %j',
  (qualities) => {
    const fight = emptyFight(savage);
    const entry = fighterIn(`Lookout\n${TRAITS}\nSkills: Notice d6+2, Persuasion d4-1, Fighting d12+2${qualities}`);
    const figures = savage.characters.sheetOf(fight, readFighter(fight, entry)).flatMap((part) => part.figures);
    const shown = Object.fromEntries(figures.map(({ label, value }) => [label, value.replace('−', '-')]));
    expect(shown).toMatchObject({ Notice: 'd6+2', Persuasion: 'd4-1', Fighting: 'd12+2' });
  },
);

test('a modifier stays through an Advance, and one too large for a sheet is reported', () => {
  const { fighters, unread } = read(`Lookout\n${TRAITS}\nSkills: Notice d6+2, Stealth d8+7`);
  expect(fighters[0].skills).toEqual({ notice: 'd6+2', stealth: 'd8' });
  expect(unread).toMatchObject([{ text: 'Stealth d8+7' }]);
  const table = tableOf(savage, [{ ...fighters[0], wildCard: true, xp: 5 }]);
  table.do({ do: 'advance', by: 'Lookout', skills: ['notice'] });
  expect(table.sheet('Lookout')).toContain('Notice d8+2');
});

test.each([
  ['Size +6', undefined],
  ['Size: +2', undefined],
  ['Regeneration +2', undefined],
  ['Thick Hide +2', 2],
])('of the special ability "%s", the armor is %s', (ability, armor) => {
  const beast = fighterIn(`Dune Ox\n${TRAITS}\nPace: 6; Parry: 5; Toughness: 14\nSpecial Abilities\n• ${ability}`);
  expect(beast.toughness).toBe(14);
  expect(beast.armor?.[0].armor).toBe(armor);
});

test('gear with a bare bonus is armor only if it can be worn', () => {
  const text = `Scout\n${TRAITS}\nPace: 6; Parry: 5; Toughness: 8\nGear: scope (+2), leather jacket (+1), 2d6 credits`;
  expect(fighterIn(text)).toMatchObject({ armor: [{ name: 'Leather jacket', armor: 1 }], gear: [{ name: 'Scope' }] });
});
