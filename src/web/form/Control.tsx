import { Square, SquareCheck } from 'lucide-react';
import type { Fight, Fighter, Form } from '../../engine/index.ts';
import { offeringOwnTraits } from '../homebrew/own-traits.ts';
import { Chip } from '../ui/Button.tsx';
import { Choice } from './Choice.tsx';
import { Group, MapOf, Tuple } from './collections.tsx';
import { Either } from './Either.tsx';
import { Duration, Hint, Stepper, Text } from './inputs.tsx';
import { List } from './List.tsx';
import { optionsFor } from './options.ts';
import { TARGETS, Targets } from './Targets.tsx';

/** What lists of fighters and items are drawn from. */
export interface Setting {
  readonly fight: Fight;
  readonly fighter?: Fighter | undefined;
}

export interface ControlProps<Of extends Form = Form> {
  label: string;
  form: Of;
  value: unknown;
  /** With `undefined` when it is cleared. */
  onChange(value: unknown): void;
  setting?: Setting | undefined;
  /** The only values that suit, for this field or for the entries of its list. */
  allowed?: readonly string[] | undefined;
}

/** The input that suits one field. */
export function Control(given: ControlProps) {
  const props = offeringOwnTraits(given);
  const { label, form, value, onChange, setting, allowed } = props;
  if (form.type === 'list') {
    // Helpers and the like are not aimed at: each is simply in or out.
    const aimed = form.of.pick === 'fighter' && (form.title === TARGETS || !form.optional || allowed || form.max === 1);
    if (aimed && setting?.fighter) return <Targets key={setting.fighter.name} {...props} setting={setting} />;
    return <List {...props} form={form} />;
  }
  if (form.type === 'map') return <MapOf {...props} form={form} />;
  const options = optionsFor(form, setting, allowed);
  if (options) return <Choice {...props} options={options} />;
  if (form.pick === 'duration') return <Duration {...props} />;
  switch (form.type) {
    case 'flag': {
      const on = (value ?? form.default) === true;
      return (
        <div className="flag">
          <Chip on={on} title={form.description} onClick={() => onChange(!on)}>
            {on ? <SquareCheck size={15} aria-hidden /> : <Square size={15} aria-hidden />}
            {label}
          </Chip>
          <Hint form={form} />
        </div>
      );
    }
    case 'number':
      return <Stepper {...props} form={form} />;
    case 'text':
      return <Text {...props} />;
    case 'tuple':
      return <Tuple {...props} parts={form.of} />;
    case 'either':
      return <Either key={setting?.fighter?.name} {...props} ways={form.of} />;
    case 'group':
      return <Group {...props} form={form} />;
    default:
      return null;
  }
}
