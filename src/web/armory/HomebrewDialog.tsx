import { useMemo, useState } from 'react';
import { fieldsOf, type Item, KINDS, type Kind, titleOf } from '../../engine/index.ts';
import { attempted } from '../../errors.ts';
import { Fields } from '../form/Fields.tsx';
import { Labelled } from '../form/inputs.tsx';
import { byName } from '../form/options.ts';
import { Select } from '../form/Select.tsx';
import { useItemOdds } from '../homebrew/useItemOdds.tsx';
import { Naming, Words, Workbench } from '../homebrew/Workbench.tsx';
import { useFight } from '../state/session.ts';
import { Chip } from '../ui/Button.tsx';
import { partsOf } from './figures.ts';
import { checkName, copyOf, type Draft, readDraft } from './homebrew.ts';

/** Past this, an item that another refers to is typed by name, since a list of them all would be slow. */
const MOST_LISTED = 300;

interface HomebrewProps {
  initial: Draft;
  onSave(item: Item): void;
  onClose(): void;
}

export function HomebrewDialog({ initial, onSave, onClose }: HomebrewProps) {
  const fight = useFight();
  const { system } = fight;
  const [draft, setDraft] = useState(initial);
  const { kind, values } = draft;
  const change = (next: Partial<Draft>): void => setDraft({ ...draft, ...next });
  const aside = useItemOdds(
    attempted(() => readDraft(system, { ...draft, values: { ...values, name: values.name ?? `This ${kind}` } })),
  );
  const [start, setStart] = useState('');
  const models = useMemo(() => system.catalog.filter((one) => one.kind === kind).sort(byName), [system, kind]);
  function startFrom(id: string): void {
    const model = models.find((one) => one.id === id);
    if (model) change({ values: { ...copyOf(model).values, name: values.name, description: values.description } });
    setStart(id);
  }
  function changeKind(next: Kind): void {
    const { name, description, cost, weight } = values;
    change({ kind: next, values: { name, description, cost, weight } });
    setStart('');
  }
  function save(): void {
    const item = readDraft(system, draft);
    checkName(system, item);
    onSave(item);
  }
  const { main, more } = partsOf(system, kind);
  const words = { values, onChange: (next: Draft['values']) => change({ values: next }) };
  const form = { ...words, setting: system.catalog.length <= MOST_LISTED ? { fight } : undefined };
  const isNew = initial.values.name === undefined;
  return (
    <Workbench
      title={initial.id ? `Edit ${initial.values.name}` : 'New item'}
      noun="item"
      fields={fieldsOf(system.items[kind])}
      draft={draft}
      aside={aside}
      onSave={save}
      onClose={onClose}
    >
      {isNew && (
        <fieldset className="chips" aria-label="Kind">
          {KINDS.map((one) => (
            <Chip key={one} on={one === kind} onClick={() => one !== kind && changeKind(one)}>
              {titleOf(one)}
            </Chip>
          ))}
        </fieldset>
      )}
      <Naming {...words}>
        {isNew && models.length > 0 && (
          <Labelled label="Start from">
            <Select
              label="Start from"
              options={models.map(({ id, name }) => ({ value: id, label: name }))}
              chosen={start}
              none="Choose…"
              onPick={startFrom}
            />
          </Labelled>
        )}
      </Naming>
      <div className="explained">
        <Fields key={kind + start} fields={main} {...form} />
      </div>
      <Words label="Description" {...words} />
      <details className="explained">
        <summary>More figures</summary>
        <Fields key={kind + start} fields={more} {...form} />
      </details>
      {initial.id && <p className="muted small">Those that are already carried keep their old figures.</p>}
    </Workbench>
  );
}
