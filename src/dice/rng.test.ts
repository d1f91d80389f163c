import { expect, test } from 'vitest';
import { Rng, randomSeed } from './index.ts';

const faces = (rng, sides = 1_000_000) => Array.from({ length: 4 }, () => rng.face(sides));

/** Fails if the chi-squared statistic is over four standard deviations from what even cells would give. */
function expectEven(cells, draw) {
  const each = 500;
  const counts = Array(cells).fill(0);
  for (let index = 0; index < cells * each; index++) counts[draw(index)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  expect(counts).toHaveLength(cells);
  expect(Math.abs(chiSquared - (cells - 1))).toBeLessThan(4 * Math.sqrt(2 * (cells - 1)));
}

test('a seed gives the same faces in every version', () => {
  expect(faces(new Rng(1), 20)).toMatchInlineSnapshot(`
    [
      3,
      10,
      18,
      19,
    ]
  `);
  expect(faces(new Rng('Hoth', 2), 20)).toMatchInlineSnapshot(`
    [
      11,
      1,
      8,
      19,
    ]
  `);
});

test('seeds and streams that differ anywhere give different faces', () => {
  const seeds = [0, 1, -1, 0.5, 2 ** 32, 2 ** 32 + 1, 2 ** 53 - 1, 2 ** 53 - 2, 'ab', 'ba', ''];
  const rolls = seeds.flatMap((seed) => [0, 1, 2 ** 32].map((stream) => faces(new Rng(seed, stream)).join()));
  expect(new Set(rolls).size).toBe(rolls.length);
});

test.each([2, 6, 20, 100])('the faces of a d%d come up evenly, alone and in pairs', (sides) => {
  const rng = new Rng(sides);
  expectEven(sides, () => rng.face(sides) - 1);
  expectEven(sides * 6, () => (rng.face(sides) - 1) * 6 + rng.face(6) - 1);
});

test('a word that would favour a face is drawn again', () => {
  // 2^32 = 12n + 4, so four words are spare. Zero is one; 1 and 2^32 - 1 are not.
  const words = [0, -1, 1];
  const rng = Object.assign(new Rng(0), { next: () => words.shift() });
  expect([rng.face(12), rng.face(12)]).toEqual([12, 1]);
});

test('a word gives eleven d6, unless it is past the last whole set of them', () => {
  const words = [2 * 5 * 6 ** 11, 2 * (5 * 6 ** 11 - 1), 2 * 1].map((word) => word | 0);
  const rng = Object.assign(new Rng(0), { next: () => words.shift() });
  expect(Array.from({ length: 13 }, () => rng.face(6))).toEqual([...Array(11).fill(6), 2, 1]);
});

test.each([
  ['seeds', (index) => new Rng(index)],
  ['streams', (index) => new Rng(7, index)],
])('consecutive %s give unrelated first rolls', (_kind, rngFor) => {
  expectEven(100, (index) => (rngFor(2 * index).face(10) - 1) * 10 + rngFor(2 * index + 1).face(10) - 1);
});

test('random seeds vary', () => {
  expect(new Set(Array.from({ length: 5 }, randomSeed)).size).toBeGreaterThan(1);
});
