import './armory.css';
import { Plus } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import type { Item } from '../../engine/index.ts';
import { SERIES } from '../charts/drawing.ts';
import { ConvertButton } from '../convert/ConvertButton.tsx';
import { ExportButton, ImportButton } from '../exchange/buttons.tsx';
import { armoryScopes } from '../exchange/scopes.ts';
import { BestBuys } from '../fair/BestBuys.tsx';
import { useRoute } from '../state/route.ts';
import { useFight } from '../state/session.ts';
import { Button, Chip } from '../ui/Button.tsx';
import { later } from '../ui/later.tsx';
import { useWide } from '../ui/useWide.ts';
import { Browse } from './Browse.tsx';
import { Compare } from './Compare.tsx';
import { Deleted } from './Deleted.tsx';
import type { Filter } from './Filters.tsx';
import { HomebrewDialog } from './HomebrewDialog.tsx';
import { type Draft, keepItem } from './homebrew.ts';
import { Shopper } from './Shopper.tsx';
import { shopperIn } from './shopping.ts';

const Workshop = later(() => import('../homebrew/Workshop.tsx'));

export default function ArmoryScreen() {
  const fight = useFight();
  const { catalog } = fight.system;
  const shopper = shopperIn(fight, useRoute().params.get('for'));
  const [tab, setTab] = useState<'browse' | 'compare' | 'homebrew'>('browse');
  const [filter, setFilter] = useState<Filter>({ query: '' });
  const [compared, setCompared] = useState<readonly string[]>([]);
  const [draft, setDraft] = useState<Draft>();
  // A phone needs the room for the items.
  const hasTools = useWide() || tab === 'homebrew';
  const weapons = useMemo(
    () => compared.flatMap((id) => catalog.find((item) => item.id === id) ?? []),
    [compared, catalog],
  );

  // Marking one too many takes out the first.
  const toggle = useCallback(
    ({ id }: Item): void =>
      setCompared((ids) => (ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id].slice(-SERIES.length))),
    [],
  );
  const browse = (next: Filter): void => {
    setFilter(next);
    setTab('browse');
  };
  return (
    <div className={`page armory ${tab === 'browse' ? 'shopping' : ''}`}>
      <h1 className="unseen">Armory</h1>
      <div className="armory-tabs">
        <Chip on={tab === 'browse'} onClick={() => setTab('browse')}>
          Browse
        </Chip>
        <Chip on={tab === 'compare'} onClick={() => setTab('compare')}>
          Compare{weapons.length > 0 && ` ${weapons.length}`}
        </Chip>
        <Chip on={tab === 'homebrew'} onClick={() => setTab('homebrew')}>
          Homebrew
        </Chip>
        {hasTools && (
          <div className="tools">
            <Button icon={Plus} onClick={() => setDraft({ kind: filter.kind ?? 'weapon', values: {} })}>
              New item
            </Button>
            <ImportButton place="armory" onDone={() => setTab('homebrew')} />
            <ConvertButton purpose={{ onItem: ({ name }) => browse({ query: name }) }} />
            <ExportButton scopes={armoryScopes} />
          </div>
        )}
      </div>
      {tab === 'browse' && (
        <Shopper fight={fight} shopper={shopper}>
          {shopper && <BestBuys buyer={shopper} onDraft={setDraft} />}
        </Shopper>
      )}
      <div className="stack armory-main">
        <Deleted />
        {tab === 'homebrew' && <Workshop onDraft={setDraft} />}
        {tab === 'compare' && (
          <Compare
            weapons={weapons}
            shopper={shopper}
            onRemove={toggle}
            onAdd={() => browse({ query: '', kind: 'weapon' })}
          />
        )}
        {tab === 'browse' && (
          <Browse
            shopper={shopper}
            filter={filter}
            onFilter={setFilter}
            compared={compared}
            onCompare={toggle}
            onDraft={setDraft}
          />
        )}
      </div>
      {draft && (
        <HomebrewDialog
          initial={draft}
          onClose={() => setDraft(undefined)}
          onSave={(item) => {
            keepItem(item);
            setDraft(undefined);
            if (!draft.id && tab !== 'homebrew') browse({ query: item.name, origin: 'homebrew' });
          }}
        />
      )}
    </div>
  );
}
