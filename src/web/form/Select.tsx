import { Plus } from 'lucide-react';
import { useState } from 'react';
import { squash } from '../../engine/index.ts';
import { IconButton } from '../ui/Button.tsx';
import { type Option, wordsFor } from './options.ts';

const MOST_LISTED = 250;
const MOST_UNSORTED = 12;
const OWN_WORDS = '\0';

/** For a box that takes the place of the list that had the focus. */
export const takeFocus = (box: HTMLElement | null): void => box?.focus();

interface SelectProps {
  label: string;
  options: readonly Option[];
  chosen: string;
  /** What stands for no choice, if that can be picked. */
  none?: string | undefined;
  onPick(value: string): void;
  /** With this, the list ends in "Something else…". */
  onType?: (() => void) | undefined;
}

/** A list too long to scroll through gets a box that narrows it. */
export function Select({ label, options, chosen, none, onPick, onType }: SelectProps) {
  const [words, setWords] = useState('');
  const wanted = squash(words.trim());
  const found = wanted ? options.filter((option) => squash(option.label).includes(wanted)) : options;
  const listed = found.slice(0, MOST_LISTED);
  const under = (heading: string | undefined) =>
    listed
      .filter(({ group }) => group === heading)
      .map(({ value, label: words }) => (
        <option key={value} value={value}>
          {words}
        </option>
      ));
  return (
    <>
      {options.length > MOST_LISTED && (
        <input
          type="search"
          aria-label={`${label}: search`}
          placeholder={`Search all ${options.length}`}
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
      )}
      <select
        aria-label={label}
        value={chosen}
        onChange={({ target }) => (target.value === OWN_WORDS ? onType?.() : onPick(target.value))}
      >
        {none !== undefined && <option value="">{none}</option>}
        {chosen !== '' && !listed.some(({ value }) => value === chosen) && (
          <option value={chosen}>{options.find(({ value }) => value === chosen)?.label ?? wordsFor(chosen)}</option>
        )}
        {under(undefined)}
        {[...new Set(listed.flatMap(({ group }) => group ?? []))].map((group) => (
          <optgroup key={group} label={group}>
            {under(group)}
          </optgroup>
        ))}
        {onType && <option value={OWN_WORDS}>Something else…</option>}
      </select>
    </>
  );
}

interface AdderProps {
  label: string;
  options: readonly Option[] | undefined;
  /** Whether a name that is not listed will do. */
  open: boolean;
  onAdd(name: string): void;
}

/** Adds one name to a collection, picked where there is a list and otherwise typed. */
export function Adder({ label, options, open, onAdd }: AdderProps) {
  const [typed, setTyped] = useState<string>();
  if (options && typed === undefined) {
    const sorted = options.length > MOST_UNSORTED ? options.toSorted((a, b) => (a.label < b.label ? -1 : 1)) : options;
    const onType = open ? () => setTyped('') : undefined;
    return (
      <div className="inline adder">
        <Select label={`Add to ${label}`} options={sorted} chosen="" none="Add…" onPick={onAdd} onType={onType} />
      </div>
    );
  }
  const add = (): void => {
    if (typed?.trim()) onAdd(typed.trim());
    setTyped(undefined);
  };
  return (
    <div className="inline adder">
      <input
        ref={options && takeFocus}
        aria-label={`Name a new one for ${label}`}
        placeholder="Name"
        autoComplete="off"
        value={typed ?? ''}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && add()}
        onBlur={add}
      />
      <IconButton label={`Add the typed name to ${label}`} icon={Plus} look="plain" onClick={add} />
    </div>
  );
}
