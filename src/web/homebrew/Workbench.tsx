import './homebrew.css';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Entry, Form } from '../../engine/index.ts';
import { attempted, InputError } from '../../errors.ts';
import { withValue } from '../form/Fields.tsx';
import { placed } from '../form/faults.ts';
import { Labelled } from '../form/inputs.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useWide } from '../ui/useWide.ts';

interface WorkbenchProps {
  title: string;
  /** What is being made, as in "Save foe". */
  noun: string;
  /** For naming the place of a fault. */
  fields: Readonly<Record<string, Form>>;
  /** A fault is shown until this changes. */
  draft: unknown;
  /** It refuses with an `InputError`. */
  onSave(): void;
  onClose(): void;
  /** The live odds, or the fault that stands in their way. */
  aside: ReactNode | InputError;
  children: ReactNode;
}

/** A form for homebrew, beside what its figures come to. On a phone the gist of that is pinned below the form. */
export function Workbench({ title, noun, fields, draft, onSave, onClose, aside, children }: WorkbenchProps) {
  const [refused, setRefused] = useState<{ draft: unknown; fault: InputError }>();
  const wide = useWide();
  const [unfolded, setUnfolded] = useState(false);
  function save(): void {
    const fault = attempted(onSave);
    if (fault instanceof InputError) setRefused({ draft, fault });
  }
  const waiting = aside instanceof InputError;
  const results = (
    <section className={`stack workbench-aside ${wide || unfolded ? '' : 'gist'}`} aria-label="At the table">
      <h3 className="caption detail">At the table</h3>
      {waiting ? <p className="muted">The odds appear once the figures are in. {placed(fields, aside)}.</p> : aside}
    </section>
  );
  const foot = (
    <>
      {!wide && results}
      {refused && refused.draft === draft && <Notice bad>{placed(fields, refused.fault)}</Notice>}
      {!wide && !waiting && (
        <Button
          look="quiet"
          className="workbench-fold"
          icon={unfolded ? ChevronDown : ChevronUp}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          Odds in full
        </Button>
      )}
      <Button look="primary" onClick={save}>
        Save {noun}
      </Button>
    </>
  );
  return (
    <Dialog wide title={title} onClose={onClose} foot={foot}>
      <div className="workbench">
        <div className="stack">{children}</div>
        {wide && results}
      </div>
    </Dialog>
  );
}

interface WordsProps {
  label: 'Name' | 'Description' | 'Notes';
  values: Entry;
  onChange(values: Entry): void;
}

/** The name of what is being made, beside whatever picks something to start from. */
export function Naming({ children, ...form }: Omit<WordsProps, 'label'> & { children: ReactNode }) {
  return (
    <div className="workbench-pair">
      <Words label="Name" {...form} />
      {children}
    </div>
  );
}

export function Words({ label, values, onChange }: WordsProps) {
  const key = label.toLowerCase();
  const props = {
    'aria-label': label,
    value: String(values[key] ?? ''),
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(withValue(values, key, target.value || undefined)),
  };
  return (
    <Labelled label={label}>
      {label === 'Name' ? <input data-first autoComplete="off" {...props} /> : <textarea rows={2} {...props} />}
    </Labelled>
  );
}
