import { useDeferredValue, useMemo, useState } from 'react';
import { counted, type Fighter, type Item } from '../../engine/index.ts';
import { ActionDialog } from '../play/ActionDialog.tsx';
import { useFight } from '../state/session.ts';
import { usePainted } from '../ui/after-paint.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Notice.tsx';
import { useWide } from '../ui/useWide.ts';
import { type Filter, Filters, shelved, sift } from './Filters.tsx';
import type { Draft } from './homebrew.ts';
import { ItemCard } from './ItemCard.tsx';
import { ItemDialog } from './ItemDialog.tsx';
import { counterFor, type Way } from './shopping.ts';
import { useSearch } from './useSearch.ts';

const PAGE = 24;
/** The cards that fill a screen. */
const IN_VIEW = { wide: 12, narrow: 3 };

interface BrowseProps {
  shopper: Fighter | undefined;
  filter: Filter;
  onFilter(filter: Filter): void;
  compared: readonly string[];
  onCompare(item: Item): void;
  onDraft(draft: Draft): void;
}

export function Browse({ shopper, filter, onFilter, compared, onCompare, onDraft }: BrowseProps) {
  const fight = useFight();
  const { system } = fight;
  const [opened, setOpened] = useState<Item>();
  const [way, setWay] = useState<Way>();
  const [paging, setPaging] = useState({ filter, count: PAGE });
  const counter = useMemo(() => shopper && counterFor(fight, shopper), [fight, shopper]);

  const { found, searching, prepare } = useSearch(shelved(system.catalog), filter.query);
  const { kind, origin, affordable, order } = filter;
  const sifted = useMemo(() => sift(found, { kind, origin, order }), [found, kind, origin, order]);
  const items = useMemo(
    () => (affordable && counter ? sifted.filter(counter.affords) : sifted),
    [sifted, affordable, counter],
  );
  const shownCounter = useDeferredValue(counter);
  const count = paging.filter === filter ? paging.count : PAGE;
  // The cards in view are painted first, and the rest follow.
  const inView = useWide() ? IN_VIEW.wide : IN_VIEW.narrow;
  const whole = usePainted(filter);

  return (
    <>
      <Filters filter={filter} hasShopper={shopper !== undefined} onChange={onFilter} onSearching={prepare} />
      <p className="unseen" aria-live="polite">
        {counted(items.length, 'item')}
      </p>
      <ul className="item-cards" aria-label="Items" aria-busy={searching}>
        {items.slice(0, whole ? count : inView).map((item) => (
          <ItemCard
            key={item.id}
            system={system}
            item={item}
            counter={shownCounter}
            compared={compared.includes(item.id)}
            onCompare={onCompare}
            onOpen={setOpened}
            onTake={setWay}
          />
        ))}
      </ul>
      {whole && items.length > count && (
        <Button onClick={() => setPaging({ filter, count: count + PAGE })}>
          Show more ({(items.length - count).toLocaleString('en')} left)
        </Button>
      )}
      {items.length === 0 && !searching && (
        <Empty text="Nothing in the armory matches.">
          <Button onClick={() => onFilter({ query: '' })}>Show everything</Button>
          <Button onClick={() => onDraft({ kind: filter.kind ?? 'weapon', values: {} })}>Make it yourself</Button>
        </Empty>
      )}
      {opened && (
        <ItemDialog
          item={opened}
          counter={counter}
          onDraft={onDraft}
          onTake={setWay}
          onClose={() => setOpened(undefined)}
        />
      )}
      {way && <ActionDialog {...way} by={shopper?.name} onClose={() => setWay(undefined)} />}
    </>
  );
}
