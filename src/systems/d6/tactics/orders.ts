import { type Command, type Entry, readCommand, remembered } from '../../../engine/index.ts';
import type { D6Fight } from '../schema/index.ts';
import type { State } from '../schema/state.ts';

/** A command that makes sure of `count` actions, itself included, unless the round's number is settled already. */
export type Order = (state: State, count: number) => Command;

export function orderOf({ system }: D6Fight, action: Entry): Order {
  const declaring = remembered((whole: number) => readCommand(system, { ...action, multiAction: whole || undefined }));
  return (state, count) => declaring(state.acted > 0 ? 0 : count + state.reacted);
}
