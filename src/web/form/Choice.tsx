import { useState } from 'react';
import { Chip } from '../ui/Button.tsx';
import type { ControlProps } from './Control.tsx';
import { Labelled, Stepped } from './inputs.tsx';
import type { Option } from './options.ts';
import { Select, takeFocus } from './Select.tsx';

const MOST_CHIPS = 4;
const MOST_CHIP_LETTERS = 46;

const groupedDie = (die: Option): Option => (/[+-]/.test(die.value) ? { ...die, group: 'With a modifier' } : die);

/** A few short options are chips, dice are stepped, and the rest are a list. A text with usual values can be typed. */
export function Choice({ options, ...props }: ControlProps & { options: readonly Option[] }) {
  const { label, form, value, onChange, allowed } = props;
  const [typing, setTyping] = useState(false);
  const chosen = String(value ?? form.default ?? '');
  const clearable = form.optional === true && (form.default ?? null) === null;
  const open = form.type === 'text' && form.usual !== undefined && !allowed;
  if (typing) {
    return (
      <Labelled label={label} form={form}>
        <input
          ref={takeFocus}
          aria-label={label}
          autoComplete="off"
          value={String(value ?? '')}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange(target.value || undefined)}
          onBlur={() => setTyping(false)}
        />
      </Labelled>
    );
  }

  if (options.length === 0 && !open) {
    return (
      <Labelled label={label} form={form}>
        <p className="muted">There is none to choose.</p>
      </Labelled>
    );
  }

  const dice = options.length > 1 && options.every((option) => /^d\d/.test(option.value));
  const list = (
    <Select
      label={label}
      options={dice ? options.map(groupedDie) : options}
      chosen={chosen}
      none={clearable || chosen === '' ? (form.optional ? (form.blank ?? '–') : 'Choose…') : undefined}
      onPick={(picked) => onChange(picked || undefined)}
      onType={open ? () => setTyping(true) : undefined}
    />
  );
  if (dice) {
    const at = options.findIndex((option) => option.value === chosen);
    return (
      <Stepped {...props} less={options[at - 1]?.value} more={options[at + 1]?.value}>
        {list}
      </Stepped>
    );
  }
  const letters = options.reduce((sum, option) => sum + option.label.length, 0);
  if (!open && options.length > 0 && options.length <= MOST_CHIPS && letters <= MOST_CHIP_LETTERS) {
    return (
      <Labelled label={label} form={form} whole={letters > 12}>
        <div className="chips">
          {options.map((option) => {
            const on = option.value === chosen;
            return (
              <Chip key={option.value} on={on} onClick={() => onChange(on && clearable ? undefined : option.value)}>
                {option.label}
              </Chip>
            );
          })}
        </div>
      </Labelled>
    );
  }
  return (
    // Half a phone's width would cut off the number that tells one trooper from the next.
    <Labelled label={label} form={form} whole={form.pick === 'fighter' && !form.optional}>
      {list}
    </Labelled>
  );
}
