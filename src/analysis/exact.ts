import {
  type Command,
  Entangled,
  type Enumeration,
  EVERYBODY,
  ExhaustiveDice,
  type Fight,
  findFighter,
  Overlooked,
  perform,
} from '../engine/index.ts';
import { under } from '../errors.ts';
import { countCondition, Results, Tally, type TargetOdds, targetOdds } from './tally.ts';

export type ExactSetup = Pick<Enumeration, 'stance' | 'budget' | 'merging'>;

/** Whom each command concerns. */
type Concerns = readonly (ReadonlySet<string> | undefined)[];

/**
 * Targets' joint states multiply while their own odds are cheap, so each gets an enumeration of its own, which skips
 * what happens to the others, and whole commands that do not concern it. A first one that skips every target finds
 * them, the results of tasks, and whom each command concerns.
 */
export function exactOdds(fight: Fight, commands: readonly Command[], setup: ExactSetup) {
  const survey = enumerate(fight, commands, setup, undefined, undefined);
  const surveyed = new Set(setup.merging ? survey.targets : []);
  const targets: TargetOdds[] = [];
  // Following one target can turn up another, which then joins this loop.
  for (const name of survey.targets) {
    const concerns = surveyed.has(name) ? survey.concerns : undefined;
    const { hit, conditions, targets: others } = enumerate(fight, commands, setup, name, concerns);
    for (const other of others) survey.targets.add(other);
    targets.push(targetOdds(fight, name, hit, conditions));
  }
  return { targets, results: survey.results };
}

function enumerate(
  fight: Fight,
  commands: readonly Command[],
  setup: ExactSetup,
  focus: string | undefined,
  concerns: Concerns | undefined,
) {
  const followed = new Set(setup.merging ? (focus === undefined ? [] : [focus]) : fight.seats.keys());
  const reused = new Set<string>();
  let skipped = concerns?.map((names) => (names?.has(EVERYBODY) || names?.has(focus ?? '') ? undefined : names)) ?? [];
  for (;;) {
    try {
      return walk(new ExhaustiveDice(fight, { ...setup, focus, followed, reused }), commands, focus, skipped);
    } catch (error) {
      // The commands hang together after all, so none is skipped from here on.
      if (error instanceof Overlooked && skipped.some(Boolean)) skipped = [];
      else if (error instanceof Overlooked) followed.add(error.fighter);
      else if (error instanceof Entangled && !reused.has(error.label)) reused.add(error.label);
      else throw error;
    }
  }
}

function walk(dice: ExhaustiveDice, commands: readonly Command[], focus: string | undefined, skipped: Concerns) {
  const { fight, marks, targets, concerns } = dice;
  const [results, conditions] = [new Results(), new Tally()];
  let hit = 0;
  const act = (command: Command, index: number): void => {
    const passedOver = skipped[index];
    if (passedOver) {
      for (const name of passedOver) dice.overlook(name);
      return;
    }
    dice.action = index;
    const refusal = under(['actions', index], () => dice.attempt(() => perform(dice, fight, command)));
    const why = results.attempted(index, refusal);
    if (why) dice.result(why);
  };
  dice.enumerate(
    () => dice.each(commands, act),
    (chance) => {
      results.add(marks.results, chance);
      const target = focus === undefined ? undefined : findFighter(fight, focus);
      if (target) countCondition(conditions, fight, target, chance);
      if (marks.hit) hit += chance;
    },
  );
  return { hit, conditions, targets, results, concerns };
}
