import { copyFight, type Fight, type Fighter } from '../fight.ts';
import type { Journal } from './journal.ts';

/** A rule used a fighter whose fate had been skipped. Start again, following that fighter too. */
export class Overlooked extends Error {
  readonly fighter: string;

  constructor(fighter: string) {
    super(fighter);
    this.fighter = fighter;
  }
}

/** In place of a name, for a change that anybody's fate may depend on. No fighter is called this. */
export const EVERYBODY = '';

/** What may be read of a fighter whose fate has been skipped. */
const isPlain = (key: PropertyKey): boolean =>
  key === 'name' || key === 'side' || key === 'position' || key === 'sheet';

/**
 * A copy of the fight that writes to `journal`, and a way to mark a fighter's state as not worked out. `onChange` hears
 * whom each write concerns.
 */
export function watchFight(original: Fight, journal: Journal, onChange: (name: string) => void) {
  const overlookers = new Map<string, () => void>();
  const concerning = (name: string) => (_: PropertyKey, value: unknown) => {
    onChange(name);
    return value;
  };

  function watchFighter(fighter: Fighter): Fighter {
    const { name } = fighter;
    const fate = { skipped: false };
    const watchedFate = journal.watch(fate);
    overlookers.set(name, () => {
      watchedFate.skipped = true;
    });
    const touch = (): void => {
      if (fate.skipped) throw new Overlooked(name);
    };
    const watchPart = <Part extends object>(part: Part) => journal.watch(part, touch, concerning(name));
    return journal.watch(
      { ...fighter, state: watchPart(fighter.state), gear: fighter.gear.map(watchPart) },
      (key) => {
        if (!isPlain(key)) touch();
      },
      (key, value) => {
        onChange(isPlain(key) ? EVERYBODY : name);
        return key === 'gear' && Array.isArray(value) ? value.map(watchPart) : value;
      },
    );
  }

  const copy = copyFight(original);
  const watched = new Set(copy.fighters.map(watchFighter));
  const adopt = (one: Fighter): Fighter => {
    const fighter = watched.has(one) ? one : watchFighter(one);
    watched.add(fighter);
    return fighter;
  };
  const table = journal.watch(copy.table, undefined, concerning(EVERYBODY));
  const fight: Fight = journal.watch({ ...copy, table, fighters: [...watched] }, undefined, (key, value) => {
    onChange(EVERYBODY);
    return key === 'fighters' && Array.isArray(value) ? value.map(adopt) : value;
  });
  return { fight, overlook: (name: string) => overlookers.get(name)?.() };
}
