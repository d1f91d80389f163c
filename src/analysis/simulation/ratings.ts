import { Rng } from '../../dice/index.ts';
import {
  type AttackOption,
  actionNamed,
  copyFight,
  type Fight,
  type Fighter,
  fieldsOf,
  type Prepared,
  performPrepared,
  prepare,
  readCommand,
  seat,
} from '../../engine/index.ts';
import { CountingDice } from './counting-dice.ts';
import { uniform } from './uniform.ts';

const TRIALS = 120;
/** An enemy put down is worth more than the same harm spread around. */
export const FINISHING = 0.5;

/** The option as a command, read once and then aimed at one target after another. */
export function attackCommand({ system }: Fight, attacker: Fighter, option: AttackOption, foe: Fighter): Prepared {
  const command = readCommand(system, { do: 'attack', by: attacker.name, ...option.keys, at: foe.name });
  const keys = Object.keys(fieldsOf(actionNamed(system, command.do).input));
  return prepare(system, uniform(command, ['do', 'overrule', 'choose', ...keys]));
}

/** Every attack passes through here, which leaves them all with one layout. */
export function aimedAt(attack: Prepared, at: readonly string[], distance?: number): Prepared {
  const command = { ...attack.command, at: [...at], distance };
  return { ...attack, command, routine: attack.action.routine?.(command) };
}

export interface Trial {
  readonly attacker: Fighter;
  readonly option: AttackOption;
  readonly attack: Prepared;
  readonly foe: Fighter;
  readonly distance: number;
}

/**
 * The harm that an attack does to one foe at one range, found by trying it with the game's own rules. The trials
 * depend only on how the two stood at the start, so every worker comes to the same view.
 */
export function rate(start: Fight, { attacker, option, attack, foe, distance }: Trial): number {
  const { health } = start.system.tactics;
  const holder = start.fighters.filter(({ name }) => name === option.weapon?.holder && name !== attacker.name);
  const cast = { ...start, order: [], turn: 0 };
  seat(cast, [foe, attacker, ...holder]);
  const at = Array.from({ length: option.rounds ?? 1 }, () => foe.name);
  const command = aimedAt({ ...attack, overrule: true }, at, distance);
  const dice = new CountingDice(new Rng(0), 'never');
  let harm = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const fight = copyFight(cast);
    performPrepared(dice, fight, command);
    const left = health(fight.fighters[0] ?? foe);
    harm += health(foe) - left + (left === 0 ? FINISHING : 0);
  }
  return harm / TRIALS;
}
