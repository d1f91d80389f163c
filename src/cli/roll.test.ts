import { afterEach, expect, test, vi } from 'vitest';
import { roll } from './roll.ts';

afterEach(() => vi.restoreAllMocks());

function printed(text, options) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  roll(text, options);
  return write.mock.lastCall[0];
}

test('a roll shows its working, its total and its seed', () => {
  expect(printed('4d + 2', { seed: 5 })).toBe('4D+2 = [W6+2, 2, 3, 1] + 2 = 16\nW marks the Wild Die. Seed 5.\n');
});

test('a 1 on the Wild Die is explained', () => {
  expect(printed('2D', { seed: 7 })).toContain('A die in (brackets) is dropped.');
  expect(printed('2D', { seed: 7, wildDieOne: 'complication' })).toContain('Complication');
});

test('an unseeded roll gives the seed that repeats it', () => {
  const first = JSON.parse(printed('20d6!', { json: true }));
  expect(first.dice).toHaveLength(20);
  expect(JSON.parse(printed('20d6!', { seed: first.seed, json: true }))).toEqual(first);
});
