import {
  type Answer,
  type Command,
  copyFight,
  type Fight,
  findFighter,
  type Line,
  perform,
  type Question,
  Refusal,
  TableDice,
  type TableSetup,
  Unanswered,
} from '../engine/index.ts';
import { applyChange, type Change, changeBetween } from './change.ts';

/** One command as it went. Its outcome is stored, so that a later change to a rule cannot rewrite a game. */
export interface LogEntry {
  readonly round: number;
  readonly command: Command;
  readonly answers: readonly Answer[];
  readonly lines: readonly Line[];
  /** Who was hit, if anybody. */
  readonly hits?: readonly string[] | undefined;
  readonly redo: Change;
  readonly undo: Change;
}

/** A fight with its log. Nothing here changes a game; each step gives a new one. */
export interface Game {
  readonly fight: Fight;
  readonly log: readonly LogEntry[];
  /** How many entries stand. The rest have been undone. */
  readonly cursor: number;
}

export type Step =
  | { readonly kind: 'done'; readonly game: Game; readonly entry: LogEntry }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  /** Play the command again with `answers` and one more. */
  | {
      readonly kind: 'asked';
      readonly question: Question;
      readonly answers: readonly Answer[];
      readonly lines: readonly Line[];
    };

export function startGame(fight: Fight): Game {
  return { fight, log: [], cursor: 0 };
}

/** Plays one command, all or nothing. Faults in the command itself, such as an unknown name, are thrown. */
export function play(game: Game, command: Command, setup: TableSetup): Step {
  const dice = new TableDice(setup);
  const fight = copyFight(game.fight);
  try {
    perform(dice, fight, command);
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', refusal: error };
    if (!(error instanceof Unanswered)) throw error;
    return { kind: 'asked', question: error.question, answers: dice.answers, lines: dice.log.lines() };
  }
  const redo = changeBetween(game.fight, fight);
  const changed = new Set(redo.fighters.map(({ name }) => name));
  const entry: LogEntry = {
    round: game.fight.round,
    command,
    answers: dice.answers,
    lines: dice.log.lines(),
    ...(dice.hits.size > 0 && { hits: [...dice.hits] }),
    redo,
    undo: changeBetween(fight, game.fight, changed),
  };
  if (fight.options === game.fight.options) {
    // Those untouched stay the same objects, so that a screen knows not to draw them again.
    fight.fighters = fight.fighters.map((one) =>
      changed.has(one.name) ? one : (findFighter(game.fight, one.name) ?? one),
    );
  }
  const log = game.log.toSpliced(game.cursor, Infinity, entry);
  return { kind: 'done', entry, game: { fight, log, cursor: log.length } };
}

export function undo(game: Game): Game {
  const entry = game.log[game.cursor - 1];
  return entry ? { fight: applyChange(game.fight, entry.undo), log: game.log, cursor: game.cursor - 1 } : game;
}

export function redo(game: Game): Game {
  const entry = game.log[game.cursor];
  return entry ? { fight: applyChange(game.fight, entry.redo), log: game.log, cursor: game.cursor + 1 } : game;
}
