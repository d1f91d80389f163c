import { afterEach, expect, test, vi } from 'vitest';
import { BY_SPREADING, fresh } from '../../engine/index.ts';
import { loadSystems } from '../../systems/index.ts';
import { copiersFor } from './copiers.ts';

const systems = await loadSystems();

afterEach(() => vi.unstubAllGlobals());

test.each(systems)('$name: a copy has every key of a state, and of gear of any length', (system) => {
  const copiers = copiersFor(system);
  const state = system.state.parse({});
  expect(copiers).not.toBe(BY_SPREADING);
  expect(copiers.state(state)).toEqual(state);
  expect(copiers.state(state)).not.toBe(state);
  for (let length = 0; length <= 20; length++) {
    const gear = system.catalog.slice(0, length).map((item) => fresh(system, item));
    const copy = copiers.gear(gear);
    expect(copy).toEqual(gear);
    expect(copy.filter((one) => gear.includes(one))).toEqual([]);
  }
});

test.each(systems)('$name: where code may not be made, records are spread', (system) => {
  vi.stubGlobal('Function', function forbidden() {
    throw new EvalError('Refused by the security policy');
  });
  expect(copiersFor({ ...system })).toBe(BY_SPREADING);
});
