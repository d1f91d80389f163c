import type { Rng } from '../dice/index.ts';
import {
  type Command,
  copyFight,
  type Fight,
  type Fighter,
  perform,
  refusalOf,
  SampledDice,
  type Stance,
} from '../engine/index.ts';
import { under } from '../errors.ts';
import { countCondition, Results, Tally, targetOdds } from './tally.ts';

class ReportingDice extends SampledDice {
  readonly targets = new Set<string>();
  readonly hits = new Set<string>();
  reported: string[] = [];
  action = 0;

  override follows(target: Fighter): boolean {
    this.targets.add(target.name);
    return true;
  }

  override hit(target: Fighter): void {
    this.hits.add(target.name);
  }

  override result(label: string): void {
    this.reported.push(`${this.action}:${label}`);
  }
}

/** The same odds as `exactOdds` gives, from `samples` playings of the same rules. */
export function estimateOdds(start: Fight, commands: readonly Command[], rng: Rng, stance: Stance, samples: number) {
  const dice = new ReportingDice(rng, stance);
  const [results, hits] = [new Results(), new Tally()];
  const conditions = new Map<string, Tally>();
  for (let sample = 0; sample < samples; sample++) {
    dice.hits.clear();
    dice.reported = [];
    const fight = playThrough(dice, start, commands, results);
    results.add(dice.reported, 1 / samples);
    for (const name of dice.hits) hits.add(name, 1 / samples);
    for (const fighter of fight.fighters) {
      const tally = conditions.get(fighter.name) ?? new Tally();
      conditions.set(fighter.name, tally);
      countCondition(tally, fight, fighter, 1 / samples);
    }
  }
  const targets = [...dice.targets].map((name) =>
    targetOdds(start, name, hits.of(name), conditions.get(name) ?? new Tally()),
  );
  return { targets, results };
}

function playThrough(dice: ReportingDice, start: Fight, commands: readonly Command[], results: Results): Fight {
  let fight = start;
  for (const [index, command] of commands.entries()) {
    const next = copyFight(fight);
    dice.action = index;
    const refusal = under(['actions', index], () => refusalOf(() => perform(dice, next, command)));
    const why = results.attempted(index, refusal);
    if (why) dice.result(why);
    else fight = next;
  }
  return fight;
}
