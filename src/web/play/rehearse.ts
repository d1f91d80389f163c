import { type Game, play } from '../../campaign/index.ts';
import { Rng } from '../../dice/index.ts';
import { type Entry, type Line, readCommand } from '../../engine/index.ts';
import { InputError } from '../../errors.ts';
import { faultIn, withTitles } from '../form/faults.ts';

/** It has neither part if chance has a say. */
export interface Rehearsal {
  /** Why it cannot be done, whatever the dice. */
  readonly objection?: string;
  /** All that will happen. */
  readonly lines?: readonly Line[];
}

/** Suggesting an action and showing it both ask about the same one. */
let last: { game: Game; asked: string; rehearsal: Rehearsal } | undefined;

/** Plays an action on a copy, as far as its first roll. */
export function rehearse(game: Game, action: Entry): Rehearsal {
  const asked = JSON.stringify(action);
  if (last?.game !== game || last.asked !== asked) last = { game, asked, rehearsal: tryOut(game, action) };
  return last.rehearsal;
}

function tryOut(game: Game, action: Entry): Rehearsal {
  const { system } = game.fight;
  try {
    const step = play(game, readCommand(system, action), { rng: new Rng(0), facesOf: () => undefined });
    if (step.kind === 'refused') return { objection: withTitles(system, action.do, step.refusal.reason) };
    return step.kind === 'done' && step.entry.answers.length === 0 ? { lines: step.entry.lines } : {};
  } catch (error) {
    if (error instanceof InputError) return { objection: faultIn(system, action.do, error) };
    throw error;
  }
}
