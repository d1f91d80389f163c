import { wrap } from 'comlink';
import { useMemo } from 'react';
import type { Item } from '../../engine/index.ts';
import { useAnswer } from '../charts/useAnswer.ts';
import { afterPaint } from '../ui/after-paint.ts';
import type { Clerk } from './search-worker.ts';

const clerk = wrap<Clerk>(new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' }));
let stocked: readonly Item[] | undefined;

function stock(catalog: readonly Item[]): void {
  if (catalog !== stocked) clerk.stock(catalog);
  stocked = catalog;
}

async function search({ catalog, words }: { catalog: readonly Item[]; words: string }): Promise<readonly Item[]> {
  if (!words) return catalog;
  stock(catalog);
  return (await clerk.search(words)).flatMap((at) => catalog[at] ?? []);
}

/** The items that match, from a worker, so that neither the index nor a search holds up a keystroke. */
export function useSearch(catalog: readonly Item[], query: string) {
  const words = query.trim();
  const question = useMemo(() => ({ catalog, words }), [catalog, words]);
  const { answer = catalog, stale } = useAnswer(search, question);
  return {
    found: words ? answer : catalog,
    searching: words !== '' && stale,
    prepare: () => afterPaint(() => stock(catalog)),
  };
}
