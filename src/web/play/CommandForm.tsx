import {
  type Action,
  type Entry,
  type Fight,
  type Fighter,
  type Form,
  fieldsOf,
  labelOf,
  listOf,
  type Narrowing,
  titleOf,
  writeCarried,
} from '../../engine/index.ts';
import { InputError } from '../../errors.ts';
import { Fields, isShown, withValue } from '../form/Fields.tsx';
import { likelyPatients, PATIENT } from '../form/Targets.tsx';
import { Folded } from '../ui/Folded.tsx';

/** How many optional fields are in view before "More options". */
const IN_VIEW = 4;
/** Always in view, since it changes from one attack to the next. */
const OFTEN = 'cover';
/** Keys that every attack has and few need. */
const SELDOM = ['distance', 'point', 'roll', 'modifier'];

export interface Drafting {
  readonly fight: Fight;
  readonly fighter: Fighter | undefined;
  readonly action: Action;
  readonly values: Entry;
}

function narrowingOf({ fight, fighter, action, values }: Drafting): Narrowing {
  try {
    return (fighter && action.narrow?.(fight, fighter, { ...values, by: fighter.name })) || {};
  } catch (error) {
    // A draft may name somebody who has since left, which the odds will point out.
    if (error instanceof InputError) return {};
    throw error;
  }
}

function shownFields(drafting: Drafting, narrowing: Narrowing): [string, Form][] {
  return Object.entries(fieldsOf(drafting.action.input)).filter(
    ([key, form]) => isShown(key, form, narrowing) && !(key === 'by' && drafting.fighter),
  );
}

function tuckedAway(fields: [string, Form][]): [string, Form][] {
  const seldom = fields.filter(([key]) => SELDOM.includes(key));
  const optional = fields.filter(([key, form]) => form.optional && !SELDOM.includes(key));
  const tucked = [
    ...optional.slice(IN_VIEW).filter(([key]) => key !== OFTEN),
    ...seldom.filter(([, form]) => form.optional),
  ];
  return tucked.length > 2 ? tucked : [];
}

/** An attack or a reload is made with the first weapon that suits, unless another is picked. */
function usualWeapon({ action }: Drafting, { with: suiting }: Narrowing): string | undefined {
  return ['attack', 'reload'].includes(action.id) && typeof suiting === 'object' ? suiting[0] : undefined;
}

/** Naming a weapon rules out bare hands, so in a form the usual one goes unnamed. */
function unnamed(values: Entry, weapon: string | undefined): Entry {
  return values.with === weapon ? withValue(values, 'with', undefined) : values;
}

/** The weapon and its setting that hold until others are picked, so that the form can show them as picked. */
function assumedIn(drafting: Drafting, narrowing: Narrowing): Entry {
  const { fighter, action, values } = drafting;
  const first = fighter?.gear.find(({ item }) => item.kind === 'weapon');
  if (!fighter || !first) return {};
  const weapon = typeof narrowing.with === 'object' ? usualWeapon(drafting, narrowing) : labelOf(fighter, first);
  const held = fighter.gear.find((one) => labelOf(fighter, one) === (values.with ?? weapon));
  if (!held || action.id !== 'attack' || typeof narrowing.setting !== 'object') return { with: weapon };
  return { with: weapon, setting: writeCarried(held).setting ?? narrowing.setting[0] };
}

/** The values that the form shows without being opened further: only these are safe to carry over to a next time. */
export function valuesInView(drafting: Drafting): Entry {
  const narrowing = narrowingOf(drafting);
  const fields = shownFields(drafting, narrowing);
  const tucked = tuckedAway(fields);
  const keys = fields.filter((field) => !tucked.includes(field) && !SELDOM.includes(field[0])).map(([key]) => key);
  const values = Object.fromEntries(Object.entries(drafting.values).filter(([key]) => keys.includes(key)));
  return unnamed(values, usualWeapon(drafting, narrowing));
}

function askFor(key: string, { title = titleOf(key), type, pick }: Form): string {
  const typed = type === 'number' || (type === 'text' && !pick);
  return `${typed ? 'Fill in' : 'Choose'} “${title}”`;
}

/** The action as it would be played: without values that no longer suit, and with `missing` asking for any still needed. */
export function commandOf(drafting: Drafting): { action: Entry; missing: string | undefined } {
  const { action, fighter, values } = drafting;
  const narrowing = narrowingOf(drafting);
  const fields = shownFields(drafting, narrowing);
  const entries = fields.flatMap(([key, form]) => {
    const allowed = narrowing[key];
    if (typeof allowed !== 'object' || form.type === 'map')
      return values[key] === undefined ? [] : [[key, values[key]] as const];
    const suits =
      values[key] !== undefined && listOf(values[key]).every((one) => typeof one !== 'string' || allowed.includes(one));
    if (suits) return [[key, values[key]] as const];
    if (form.title === PATIENT) {
      const neediest = likelyPatients(drafting.fight, fighter).find(({ name }) => allowed.includes(name));
      if (neediest) return [[key, form.type === 'list' ? [neediest.name] : neediest.name] as const];
    }
    return !form.optional && allowed.length === 1 ? [[key, form.type === 'list' ? allowed : allowed[0]] as const] : [];
  });
  const own = Object.fromEntries(entries);
  const missing = fields.find(([key, form]) => !form.optional && own[key] === undefined);
  const by = fighter && 'by' in fieldsOf(action.input) ? { by: fighter.name } : {};
  const weapon = usualWeapon(drafting, narrowing);
  return {
    action: { do: action.id, ...by, ...(weapon && { with: weapon }), ...own },
    missing: missing && askFor(...missing),
  };
}

/** An action's keys, the usual ones first. */
export function CommandForm({ onChange, ...drafting }: Drafting & { onChange(values: Entry): void }) {
  const { fight, fighter } = drafting;
  const narrowing = narrowingOf(drafting);
  const fields = shownFields(drafting, narrowing);
  const usual = usualWeapon(drafting, narrowing);
  const assumed = assumedIn(drafting, narrowing);
  const tucked = tuckedAway(fields);
  const { action: values } = commandOf(drafting);
  const part = (some: [string, Form][]) => {
    const shown = some.map(([key, form]) => [key, assumed[key] ? { ...form, default: assumed[key] } : form]);
    return (
      <Fields
        fields={Object.fromEntries(shown)}
        values={values}
        onChange={(next) => onChange(unnamed(next, usual))}
        setting={{ fight, fighter }}
        narrowing={narrowing}
      />
    );
  };
  // A choice of weapon comes first, where a long list of targets cannot push it out of sight.
  const leads = ([key]: [string, Form]): number => Number(key === 'with' && listOf(narrowing.with).length > 1);
  const inUse = tucked.filter(([key, form]) => values[key] !== undefined && values[key] !== form.default).length;
  return (
    <>
      {part(fields.filter((field) => !tucked.includes(field)).toSorted((a, b) => leads(b) - leads(a)))}
      {tucked.length > 0 && (
        <Folded
          key={fighter?.name}
          className="more-options"
          summary={<>More options{inUse > 0 && <span className="tag">{inUse} in use</span>}</>}
        >
          {part(tucked)}
        </Folded>
      )}
    </>
  );
}
