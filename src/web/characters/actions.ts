import {
  type Action,
  type Carried,
  type Entry,
  type Fight,
  type Fighter,
  type Form,
  fieldsOf,
  labelOf,
  type System,
} from '../../engine/index.ts';
import { hasForm } from '../fight/FightBar.tsx';
import { PATIENT } from '../form/Targets.tsx';

/** The ids that every system gives to what happens to the whole party. */
const FOR_THE_PARTY = ['pass-time', 'award', 'new-session'];

/** An action about to be filled in. */
export interface Opened {
  readonly action: Action;
  readonly initial?: Entry;
  /** It would take the item, as it would any other, but is not about it. */
  readonly aside?: boolean | undefined;
}

const hasActor = (action: Action): boolean => 'by' in fieldsOf(action.input);

export function partyActions({ actions }: System): Action[] {
  const unowned = [...actions.values()].filter(
    (action) => !hasActor(action) && action.group !== 'table' && action.group !== 'fight' && hasForm(action),
  );
  return [...new Set([...FOR_THE_PARTY.flatMap((id) => actions.get(id) ?? []), ...unowned])];
}

/** All that one fighter can be asked to do. */
export function ownActions({ actions }: System): Action[] {
  return [...actions.values()].filter((action) => hasActor(action) && hasForm(action));
}

export const isOffered = (fight: Fight, fighter: Fighter, action: Action): boolean =>
  action.offered?.(fight, fighter) ?? true;

/** Care for a patient is looked for among the tasks, even if it takes only a round of a fight. */
export const isTask = ({ group, input }: Action): boolean =>
  group === 'task' || Object.values(fieldsOf(input)).some(({ title }) => title === PATIENT);

/** Whether an action is better reached from a carried item's row, or from the Armory. */
export function isOnAnItem(action: Action): boolean {
  const needsCarried = ({ pick, optional }: Form): boolean => !optional && (pick === 'carried' || pick === 'weapon');
  return action.id === 'buy' || Object.values(fieldsOf(action.input)).some(needsCarried);
}

/** Each action that can name this item, with the item filled in. Those of a fight come last. */
export function actionsOn(fight: Fight, fighter: Fighter, carried: Carried): Opened[] {
  const label = labelOf(fighter, carried);
  const opened = ownActions(fight.system).flatMap((action) => {
    const narrowing = action.narrow?.(fight, fighter, { by: fighter.name }) ?? {};
    const takesIt = ([key, form]: [string, Form]): boolean => {
      const { pick } = form.type === 'list' ? form.of : form;
      const allowed = narrowing[key];
      if (form.hidden || (pick !== 'carried' && !(pick === 'weapon' && carried.item.kind === 'weapon'))) return false;
      return typeof allowed === 'object' ? allowed.includes(label) : allowed !== false;
    };
    const [key, form] = Object.entries(fieldsOf(action.input)).find(takesIt) ?? [];
    if (key === undefined || !form) return [];
    const toggle = action.id === 'equip' && { off: carried.ready };
    const aside = action.group !== 'gear' && form.optional && form.pick !== 'weapon' && narrowing[key] === undefined;
    return [{ action, initial: { [key]: form.type === 'list' ? [label] : label, ...toggle }, aside }];
  });
  const rank = ({ action }: Opened): number => ['task', 'gear', 'fight'].indexOf(action.group);
  return opened.toSorted((a, b) => rank(a) - rank(b));
}

/** Advancement, with the party's award aimed at this fighter alone. */
export function advancement({ system }: Fight, { name }: Fighter): Opened[] {
  const own = ownActions(system).filter(({ group }) => group === 'character');
  const award = system.actions.get('award');
  const awards = award && !own.includes(award) ? [{ action: award, initial: { at: [name] } }] : [];
  return [...own.map((action) => ({ action })), ...awards];
}
