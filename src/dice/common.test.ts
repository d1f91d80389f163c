import { expect, test } from 'vitest';
import { InputError } from '../errors.ts';
import { acingDice, bestOf, dieCode, plainDice, poolOf, sumOf, withBonus } from './index.ts';

test.each([
  ['2d6', () => plainDice(2, 6)],
  ['0', () => plainDice(0, 6)],
  ['2d6!', () => acingDice(2, 6)],
  ['4D+2', () => dieCode(4, 2, 'drop')],
  ['4D-2', () => dieCode(4, -2, 'drop')],
  ['4D', () => dieCode(4, 0, 'add')],
  ['max(1d8!,1d6!)-2', () => withBonus(bestOf(acingDice(1, 8), acingDice(1, 6)), -2)],
  ['1d8!+1d6!', () => sumOf(acingDice(1, 8), acingDice(1, 6))],
  ['2d6+1', () => poolOf('2d6 + 1')],
  ['2d6!+1', () => poolOf('2d6 + 1', { acing: true })],
])('the same figures give the same pool of %s', (text, build) => {
  expect(build().text).toBe(text);
  expect(build()).toBe(build());
});

test.each([
  ['1d8!', '1d6!'],
  ['1d4+10', '3d6'],
  ['1d6x3', '2d4'],
  ['7', '1d12'],
])('the better of %s and %s has the odds of every pair of totals', (first, second) => {
  const [a, b] = [first, second].map((text) => poolOf(text));
  const wanted = new Map();
  for (const [x, p] of a.distribution().entries())
    for (const [y, q] of b.distribution().entries())
      wanted.set(Math.max(x, y), (wanted.get(Math.max(x, y)) ?? 0) + p * q);
  const odds = bestOf(a, b).distribution();
  expect(odds.min).toBe(Math.min(...wanted.keys()));
  for (const [total, chance] of wanted) expect(odds.chance(total)).toBeCloseTo(chance, 12);
});

test("a die code follows the table's rule for a 1", () => {
  expect(dieCode(2, 0, 'drop').distribution().min).toBe(0);
  expect(dieCode(2, 0, 'add').distribution().min).toBe(2);
});

test('figures that cannot be rolled are refused', () => {
  const builders = [
    () => dieCode(0, 2, 'drop'),
    () => dieCode(-1, 0, 'drop'),
    () => plainDice(-1, 6),
    () => plainDice(1e9, 6),
    () => plainDice(1.5, 6),
    () => plainDice(1, 0),
    () => acingDice(1, 1),
    () => withBonus(plainDice(1, 6), 0.5),
  ];
  for (const build of builders) expect(build).toThrow(InputError);
});

test('remembered texts are let go in the end', () => {
  const first = poolOf('1d6');
  for (let bonus = 0; bonus < 2000; bonus++) poolOf(`1d6+${bonus}`);
  expect(poolOf('1d6')).not.toBe(first);
});
