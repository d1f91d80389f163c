import * as z from 'zod';
import { InputError, under } from '../errors.ts';
import type { Habits } from './decision.ts';
import { type Fight, type Fighter, fighterNamed, type Shape } from './fight.ts';
import type { Dice } from './ports/dice.ts';
import { readHabits } from './reading/entry.ts';
import { type Form, fieldsOf } from './reading/form.ts';
import { lookUp, unknownName } from './reading/names.ts';
import { check } from './reading/read.ts';
import { isRecord, tidyGroup } from './reading/tidy.ts';
import type { System } from './system.ts';
import { withOwnTraits } from './trait.ts';
import { checkTurn } from './turns.ts';

type Keys = Readonly<Record<string, unknown>>;

/** One thing to do, checked and with its defaults filled in. `by` names the fighter who does it. */
export interface Command extends Keys {
  readonly do: string;
  readonly by?: string;
  readonly overrule?: boolean;
  readonly choose?: Habits;
}

/** The headings under which actions are listed. */
export const ACTION_GROUPS = {
  fight: 'In a fight',
  gear: 'Gear',
  task: 'Between fights',
  character: 'Characters',
  table: 'For the GM',
};
export type ActionGroup = keyof typeof ACTION_GROUPS;

export interface Action<S extends Shape = Shape, Input extends Keys = Keys> {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly group: ActionGroup;
  readonly input: z.ZodType<Input>;
  /** While turns are kept, only the fighter whose turn it is may do it. */
  readonly onTurn?: boolean;
  run(dice: Dice, fight: Fight<S>, command: Input): void;
  /** Does just what `run` does, but may keep what it works out from the command for the next time. */
  routine?(command: Input): Routine<S>;
  /** Whether it is worth offering to this fighter. The rule itself still decides. */
  offered?(fight: Fight<S>, fighter: Fighter<S>): boolean;
  /** For a command being filled in: the values that suit a key, or false for a key that has no bearing. */
  narrow?(fight: Fight<S>, fighter: Fighter<S>, draft: Partial<Input>): Narrowing;
}

/** One command, to be carried out any number of times and in any fight. */
export interface Routine<S extends Shape = Shape> {
  run(dice: Dice, fight: Fight<S>): void;
}

export type Narrowing = Readonly<Record<string, readonly string[] | boolean>>;

export function defineAction<S extends Shape, Input extends Keys>(action: Action<S, Input>): Action<S, Input> {
  return action;
}

const common = z.object({ do: z.string(), overrule: z.boolean().optional(), choose: z.unknown().optional() });

export function actionNamed<S extends Shape>(system: System<S>, id: string): Action<S> {
  const action = system.actions.get(id) ?? system.actions.get(lookUp(id, system.actions.keys()) ?? id);
  if (!action) throw new InputError(`${system.name} has ${unknownName('action', id, system.actions.keys())}`);
  return action;
}

/** Reads an action as a user wrote it. A bare word is an action with no keys. */
export function readCommand(system: System, value: unknown): Command {
  const typed = typeof value === 'string' ? { do: value } : value;
  const id = isRecord(typed) ? typed[lookUp('do', Object.keys(typed)) ?? 'do'] : undefined;
  if (!isRecord(typed) || typeof id !== 'string') throw new InputError('an action needs "do", as in "do: attack"');
  const action = under(['do'], () => actionNamed(system, id));
  const fields: Record<string, Form> = { ...fieldsOf(common), ...fieldsOf(action.input) };
  const own = tidyGroup(fields, withOwnTraits(system, fields, typed));
  const { overrule, choose } = check(common, own);
  return {
    do: action.id,
    ...check(action.input, own),
    ...(overrule && { overrule }),
    ...(choose !== undefined && { choose: under(['choose'], () => readHabits(system, choose)) }),
  };
}

/** A command with its action looked up, for one that is carried out many times. */
export interface Prepared<S extends Shape = Shape> {
  readonly command: Command;
  readonly action: Action<S>;
  readonly routine: Routine<S> | undefined;
  /** Whose turn it has to be. */
  readonly turnOf: string | undefined;
  readonly choose: Habits | undefined;
  readonly overrule: boolean | undefined;
}

export function prepare<S extends Shape>(system: System<S>, command: Command): Prepared<S> {
  const action = actionNamed(system, command.do);
  const { by, choose, overrule } = command;
  return {
    command,
    action,
    routine: action.routine?.(command),
    turnOf: action.onTurn ? by : undefined,
    choose,
    overrule,
  };
}

/** Carries out a command, changing `fight`. After a throw the fight is half changed, so give it a copy. */
export function perform<S extends Shape>(dice: Dice, fight: Fight<S>, command: Command): void {
  performPrepared(dice, fight, prepare(fight.system, command));
}

/** `actor` saves looking up whoever is likely to be doing it. */
export function performPrepared<S extends Shape>(
  dice: Dice,
  fight: Fight<S>,
  prepared: Prepared<S>,
  actor?: Fighter<S>,
): void {
  if (prepared.choose !== undefined || prepared.overrule !== undefined) performOnTerms(dice, fight, prepared);
  else run(dice, fight, prepared, actor);
}

function run<S extends Shape>(dice: Dice, fight: Fight<S>, prepared: Prepared<S>, actor?: Fighter<S>): void {
  const { turnOf } = prepared;
  if (turnOf !== undefined) checkTurn(dice, fight, actor?.name === turnOf ? actor : fighterNamed(fight, turnOf));
  if (prepared.routine === undefined) prepared.action.run(dice, fight, prepared.command);
  else prepared.routine.run(dice, fight);
}

function performOnTerms<S extends Shape>(dice: Dice, fight: Fight<S>, prepared: Prepared<S>): void {
  const { orders, overruled } = dice;
  dice.orders = prepared.choose ?? orders;
  dice.overruled = prepared.overrule ?? overruled;
  try {
    run(dice, fight, prepared);
  } finally {
    dice.orders = orders;
    dice.overruled = overruled;
  }
}
