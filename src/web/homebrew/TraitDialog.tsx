import { useState } from 'react';
import { readTrait } from '../../campaign/pack.ts';
import { type Entry, fieldsOf, lookUp, quote, type Trait, type TraitKind } from '../../engine/index.ts';
import { attempted, InputError } from '../../errors.ts';
import { Fields } from '../form/Fields.tsx';
import { Labelled } from '../form/inputs.tsx';
import { byName } from '../form/options.ts';
import { Select } from '../form/Select.tsx';
import { useFight } from '../state/session.ts';
import { changeTraits, replacing } from './keep.ts';
import { useTraitOdds } from './useTraitOdds.tsx';
import { Naming, Words, Workbench } from './Workbench.tsx';

const NOT_EFFECTS = ['id', 'name', 'origin', 'description', 'aliases'];

const valuesOf = ({ id: _id, origin: _origin, aliases: _aliases, ...values }: Entry): Entry => values;

interface TraitProps {
  kind: TraitKind;
  /** Without one, it is a new one. */
  trait?: Trait | undefined;
  onClose(): void;
}

/** A species, an Edge or a power, with every effect that the built-in ones have. */
export function TraitDialog({ kind, trait, onClose }: TraitProps) {
  const fight = useFight();
  const [values, setValues] = useState(trait ? valuesOf(trait) : {});
  const [start, setStart] = useState('');
  const fields = fieldsOf(kind.schema);
  const known = [...kind.builtIn, ...(kind.homebrew ?? [])];
  const draft = attempted(() => readTrait(kind, { ...values, name: String(values.name ?? '').trim() || 'This one' }));
  const aside = useTraitOdds(kind, draft);
  function startFrom(id: string): void {
    const model = known.find((one) => one.id === id);
    if (model) setValues({ ...valuesOf(model), name: values.name });
    setStart(id);
  }
  function save(): void {
    const made = readTrait(kind, values);
    const namesake = known.find((one) => one !== trait && lookUp(made.name, [one.id, one.name]));
    if (namesake) throw new InputError(`there is already one called ${quote(namesake.name)}`, { path: ['name'] });
    changeTraits(kind.key, (all) => replacing(all, trait, made));
    onClose();
  }
  const form = { values, onChange: setValues };
  const effects = Object.entries(fields).filter(([key]) => !NOT_EFFECTS.includes(key));
  return (
    <Workbench
      title={trait ? `Edit ${trait.name}` : `New ${kind.title}`}
      noun={kind.title}
      fields={fields}
      draft={values}
      aside={aside}
      onSave={save}
      onClose={onClose}
    >
      <Naming {...form}>
        {!trait && (
          <Labelled label="Start from">
            <Select
              label="Start from"
              options={known.toSorted(byName).map(({ id, name }) => ({ value: id, label: name }))}
              chosen={start}
              none="Choose…"
              onPick={startFrom}
            />
          </Labelled>
        )}
      </Naming>
      <Words label="Description" {...form} />
      <div className="explained">
        <Fields key={start} fields={Object.fromEntries(effects)} setting={{ fight }} {...form} />
      </div>
      {trait && <p className="muted small">Those who have it already keep it as it was.</p>}
    </Workbench>
  );
}
