import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { type Item, KINDS, type Kind, ORIGINS, type Origin } from '../../engine/index.ts';
import { byName } from '../form/options.ts';
import { Chip } from '../ui/Button.tsx';
import { useWide } from '../ui/useWide.ts';
import { ORIGIN_WORDS } from '../ui/words.ts';
import { KIND_WORDS } from './words.ts';

const LAST = Number.MAX_VALUE;

const ORDERS: Record<string, ((a: Item, b: Item) => number) | undefined> = {
  'Best match': undefined,
  'By name': byName,
  'Cheapest first': (a, b) => (a.cost ?? LAST) - (b.cost ?? LAST),
  'Dearest first': (a, b) => (b.cost ?? -1) - (a.cost ?? -1),
  'Lightest first': (a, b) => (a.weight ?? LAST) - (b.weight ?? LAST),
};

export interface Filter {
  readonly query: string;
  readonly kind?: Kind | undefined;
  readonly origin?: Origin | undefined;
  /** Only what the shopper can get now. */
  readonly affordable?: boolean;
  readonly order?: string;
}

const shelves = new WeakMap<readonly Item[], readonly Item[]>();

/** For when nothing is searched for, so that no item is a better match than another. */
export function shelved(items: readonly Item[]): readonly Item[] {
  const sorted = shelves.get(items) ?? KINDS.flatMap((kind) => items.filter((item) => item.kind === kind).sort(byName));
  shelves.set(items, sorted);
  return sorted;
}

export function sift(items: readonly Item[], { kind, origin, order = '' }: Partial<Filter>): Item[] {
  const kept = items.filter((item) => (!kind || item.kind === kind) && (!origin || item.origin === origin));
  const compare = ORDERS[order];
  return compare ? kept.sort(compare) : kept;
}

interface FiltersProps {
  filter: Filter;
  hasShopper: boolean;
  onChange(filter: Filter): void;
  /** Something is about to be typed. */
  onSearching(): void;
}

export function Filters({ filter, hasShopper, onChange, onSearching }: FiltersProps) {
  const wide = useWide();
  const [open, setOpen] = useState(false);
  const { query, kind, origin, affordable = false, order } = filter;
  const change = (part: Partial<Filter>): void => onChange({ ...filter, ...part });
  const shown = wide || open || origin !== undefined;
  return (
    <search className="armory-filters">
      <div className="inline">
        <input
          type="search"
          aria-label="Search the armory"
          placeholder="Search the armory"
          autoComplete="off"
          value={query}
          onFocus={onSearching}
          onChange={({ target }) => change({ query: target.value })}
        />
        {!wide && (
          <Chip on={shown} aria-label="Origin and order" onClick={() => setOpen(!open)}>
            <SlidersHorizontal size={17} aria-hidden />
          </Chip>
        )}
      </div>
      <div className="chips">
        {KINDS.map((one) => (
          <Chip key={one} on={one === kind} onClick={() => change({ kind: one === kind ? undefined : one })}>
            {KIND_WORDS[one]}
          </Chip>
        ))}
        {hasShopper && (
          <Chip on={affordable} onClick={() => change({ affordable: !affordable })}>
            Affordable
          </Chip>
        )}
      </div>
      {shown && (
        <div className="inline">
          <select
            aria-label="Origin"
            value={origin ?? ''}
            onChange={({ target }) => change({ origin: ORIGINS.find((one) => one === target.value) })}
          >
            <option value="">Any origin</option>
            {ORIGINS.map((one) => (
              <option key={one} value={one}>
                {ORIGIN_WORDS[one]}
              </option>
            ))}
          </select>
          <select
            aria-label="Order"
            value={order ?? 'Best match'}
            onChange={({ target }) => change({ order: target.value })}
          >
            {Object.keys(ORDERS).map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        </div>
      )}
    </search>
  );
}
