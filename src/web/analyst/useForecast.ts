import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { writeFight } from '../../campaign/index.ts';
import { type Entry, type Fight, readCommand, type Stance } from '../../engine/index.ts';
import { InputError } from '../../errors.ts';
import { faultIn, withTitles } from '../form/faults.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { startWorker } from './pool.ts';
import type { Analyst, Forecast } from './worker.ts';

let analyst: Remote<Analyst> | undefined;
let lastSent: Fight | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Odds from a worker, so that the screen never waits. Questions go one at a time, and unwanted ones are dropped. */
function forecast(fight: Fight, actions: readonly Entry[], stance: Stance, wanted = () => true): Promise<Forecast> {
  const answer = queue.then(async (): Promise<Forecast> => {
    if (!wanted()) return {};
    try {
      const commands = actions.map((action) => readCommand(fight.system, action));
      analyst ??= startWorker();
      const saved = fight === lastSent ? undefined : writeFight(fight);
      lastSent = fight;
      const { objection, ...rest } = await analyst.forecast(saved, commands, stance);
      return { ...rest, ...(objection && { objection: withTitles(fight.system, actions[0]?.do, objection) }) };
    } catch (error) {
      lastSent = undefined;
      if (error instanceof InputError) return { objection: faultIn(fight.system, actions[0]?.do, error) };
      // It may have failed to fetch the rules, and would not try again.
      analyst = undefined;
      return { objection: `The odds could not be worked out: ${error}` };
    }
  });
  queue = answer;
  return answer;
}

/** The last forecast stays, marked `stale`, until the next arrives. */
export function useForecast(fight: Fight, actions: readonly Entry[], stance: Stance): Forecast & { stale: boolean } {
  const asked = JSON.stringify([actions, stance]);
  const [held, setHeld] = useState<{ fight: Fight; asked: string; forecast: Forecast }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `asked` stands for the actions and the stance
  useEffect(() => {
    let wanted = true;
    const cancel = afterPaint(async () => {
      const answer = await forecast(fight, actions, stance, () => wanted);
      if (wanted) setHeld({ fight, asked, forecast: answer });
    });
    return () => {
      wanted = false;
      cancel();
    };
  }, [fight, asked]);
  return { ...held?.forecast, stale: held?.fight !== fight || held.asked !== asked };
}
