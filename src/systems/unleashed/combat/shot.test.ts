import { describe, expect, test } from 'vitest';
import { tableOf } from '../../../../test/table.ts';
import unleashed from '../index.ts';

/** Han stands at 0, and each foe as far along as its name says. */
function range(weapon, places, options = {}) {
  const foes = places.map((x) => ({ name: `At ${x}`, life: 30, position: [x, 0] }));
  return tableOf(unleashed, [{ name: 'Han', life: 30, position: [0, 0], weapons: [weapon] }, ...foes], options);
}

const attack = (keys) => ({ do: 'attack', by: 'Han', ...keys });
const hurt = (table) => table.game.fight.fighters.filter(({ state }) => state.lifeLost > 0).map(({ name }) => name);

describe('maximum range', () => {
  test('a bolt hits at its maximum range, and does nothing past it', () => {
    const table = range('blaster-pistol', [4, 5]);
    const text = table.do(attack({ at: ['At 4', 'At 5'] }));
    expect(text).toContain('At 4 is 4 sectors away, within the maximum range of 4 sectors [unleashed/maximum-range]');
    expect(text).toContain('The shot dies out short of At 5');
    expect(hurt(table)).toEqual(['At 4']);
  });

  test('a typed distance overrides the board', () => {
    const table = range('blaster-pistol', [9]);
    expect(table.do(attack({ at: 'At 9', distance: 1 }))).toContain('At 9 is 1 sector away');
    expect(hurt(table)).toEqual(['At 9']);
  });

  test('a weapon written with no range reaches anywhere, and says so', () => {
    expect(range({ damage: 5 }, [90]).do(attack({ at: 'At 90' }))).toMatch(/states no maximum range.*takes 5 damage/s);
  });

  test('an explosive aimed past its range goes off at that range, on whoever is there', () => {
    const table = range('frag-grenade', [2, 3, 5]);
    const text = table.do(attack({ at: 'At 5' }));
    expect(text).toContain('Frag grenade goes off early, 3 sectors out [unleashed/maximum-range]');
    expect(text).toContain('At 5 is 2 sectors from the blast, and is not caught');
    expect(hurt(table)).toEqual(['At 3']);
  });
});

describe('blasts', () => {
  test.each(['frag-grenade', 'siege-mortar', 'torpedo-launcher'])('%s covers one sector', (id) => {
    const table = range(id, [1, 2, 2.5, 2.6]);
    expect(table.do(attack({ point: [2, 0] }))).toContain('At 2.5 is in the sector of the blast [unleashed/blast]');
    expect(hurt(table)).toEqual(['At 2', 'At 2.5']);
  });

  test('the attacker is caught like anybody else', () => {
    const table = range('frag-grenade', [0.4]);
    table.do(attack({ at: 'At 0.4' }));
    expect(hurt(table)).toEqual(['Han', 'At 0.4']);
  });

  test('a blast in an empty sector says so', () => {
    expect(range('frag-grenade', [3]).do(attack({ point: [0, 2] }))).toContain('Nobody is in the sector');
  });

  test('the odds list those named and those caught', () => {
    const { targets } = range('frag-grenade', [2, 3, 5]).odds(attack({ at: 'At 5' }));
    expect(targets.toSorted((a, b) => b.hit - a.hit)).toMatchObject([
      { name: 'At 3', hit: 1, outcomes: { hurt: 1 } },
      { name: 'At 5', hit: 0, outcomes: { unharmed: 1 } },
    ]);
  });
});

describe('the option that shots can miss', () => {
  const chancy = (weapon, places) => range(weapon, places, { hitChance: true });

  test('at half range a shot hits on 75 or less', () => {
    const table = chancy('blaster-pistol', [2]);
    const text = table.do(attack({ at: 'At 2', uses: 2 }), [75, 76]);
    expect(text).toContain('Chance to hit, in 100 75: 100 Point blank [unleashed/hit-chance], -25');
    expect(text).toMatch(/75 against 75 or less: a hit.*76 against 75 or less: a miss/s);
    expect(table.fighter('At 2').state.lifeLost).toBe(8);
  });

  test.each([
    [0, 1],
    [3, 0.75],
    [6, 0.5],
    [7, 0],
  ])('at %d sectors a rifle hits with chance %d', (distance, chance) => {
    const { targets } = chancy('blaster-rifle', [1]).odds(attack({ at: 'At 1', distance }));
    expect(targets[0].hit).toBeCloseTo(chance, 12);
  });

  test('one roll settles a whole blast', () => {
    const table = chancy('frag-grenade', [3, 3.2]);
    expect(table.do(attack({ at: 'At 3' }), [51])).toContain('goes wide and catches nobody');
    expect(hurt(table)).toEqual([]);
  });
});
