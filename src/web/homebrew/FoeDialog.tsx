import { useState } from 'react';
import { fighterFrom, standAlone } from '../../campaign/homebrew.ts';
import { type Entry, entryFields, fieldsOf, KINDS, quote, type System, writeFighter } from '../../engine/index.ts';
import { attempted, InputError } from '../../errors.ts';
import { CandidatePicker, candidatesIn } from '../armory/Candidates.tsx';
import { Fields } from '../form/Fields.tsx';
import { useFight } from '../state/session.ts';
import { GearList } from './GearList.tsx';
import { nameKey } from './keep.ts';
import { LiveOdds, useCandidate } from './LiveOdds.tsx';
import { Naming, Words, Workbench } from './Workbench.tsx';

export interface FoeProps {
  /** Without one, it is a new foe. */
  entry?: Entry | undefined;
  /** Those whose names are taken. */
  others: readonly Entry[];
  onSave(entry: Entry): void;
  onClose(): void;
}

/** Every figure filled in, and nothing of a place at the table. */
function valuesOf(system: System, entry: Entry): Entry {
  const { side: _side, position: _position, group: _group, ...values } = writeFighter(fighterFrom(system, entry));
  return values;
}

export default function FoeDialog({ entry, others, onSave, onClose }: FoeProps) {
  const fight = useFight();
  const { system } = fight;
  const [values, setValues] = useState(() => (entry ? valuesOf(system, entry) : {}));
  const [start, setStart] = useState<string>();
  const [other, otherPicker] = useCandidate('Against', ({ hero }) => hero);
  const name = String(values.name ?? '').trim() || 'This foe';
  const foe = attempted(() => standAlone(system, { ...values, name }));
  const fighter = foe instanceof InputError ? undefined : fighterFrom(system, foe);
  const starts = candidatesIn({ ...fight, fighters: [] });
  function startFrom(key: string): void {
    const model = starts.find((one) => one.key === key);
    if (model) setValues({ ...valuesOf(system, model.entry()), name: values.name, hero: false });
    setStart(key);
  }
  function save(): void {
    const made = standAlone(system, values);
    if (others.some((one) => nameKey(one) === nameKey(made)))
      throw new InputError(`you already have one called ${quote(name)}`, { path: ['name'] });
    onSave(made);
  }
  const aside =
    foe instanceof InputError ? (
      foe
    ) : (
      <>
        {otherPicker}
        <LiveOdds
          bouts={[
            { label: 'Attacking', shooter: foe, target: other?.entry() ?? {}, everyRange: true },
            { label: 'Attacked', shooter: other?.entry() ?? {}, target: foe },
          ]}
        />
      </>
    );
  const form = { values, onChange: setValues };
  return (
    <Workbench
      title={entry ? `Edit ${entry.name}` : 'New foe'}
      noun={values.hero ? 'hero' : 'foe'}
      fields={entryFields(system)}
      draft={values}
      aside={aside}
      onSave={save}
      onClose={onClose}
    >
      <Naming {...form}>
        {!entry && (
          <CandidatePicker
            label="Start from"
            all={starts}
            chosen={starts.find(({ key }) => key === start)}
            onPick={startFrom}
          />
        )}
      </Naming>
      {KINDS.map((kind) => (
        <GearList key={kind} kind={kind} {...form} />
      ))}
      <Fields key={start} fields={fieldsOf(system.sheet)} setting={{ fight, fighter }} {...form} />
      <Words label="Notes" {...form} />
      <details>
        <summary>Points and condition</summary>
        <Fields fields={fieldsOf(system.state)} setting={{ fight, fighter }} {...form} />
      </details>
    </Workbench>
  );
}
