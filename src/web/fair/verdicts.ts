import { useEffect } from 'react';
import { create } from 'zustand';
import { type Simulation, type Style, simulate } from '../../analysis/index.ts';
import { type Fight, sidesFighting } from '../../engine/index.ts';
import { faultOf, lanes } from '../analyst/pool.ts';
import { currentCampaign, useSession } from '../state/session.ts';
import { afterPaint } from '../ui/after-paint.ts';

/** Always the same dice, so that the same table gets the same verdict, and a change in it comes from the edit. */
export const SEED = 1;
const RUNS = 10_000;
/** Runs times fighters. */
const WARM_UP_FIGHTERS = 1500;
/** A verdict is replaced once there are this many times the runs, so that its words stay long enough to be read. */
const REFINED = 3;

export interface Judged {
  readonly fight: Fight;
  readonly result: Simulation;
}

interface Verdicts {
  readonly style: Style;
  /** The newest verdict, which stays until the next is in, and the one on the table as it was before that. */
  readonly latest: Judged | undefined;
  readonly before: Judged | undefined;
  readonly progress: { readonly done: number; readonly runs: number } | undefined;
  readonly fault: string | undefined;
  /** The workers are lent to something that the GM is waiting for. */
  readonly paused: boolean;
}

const NONE = { latest: undefined, before: undefined, progress: undefined, fault: undefined };

/** It outlasts the screen, so that a visit to the Armory shows as a change in the verdict. */
export const useVerdicts = create<Verdicts>(() => ({ style: 'sensible', paused: false, ...NONE }));
useSession.subscribe((now, was) => now.campaign?.id !== was.campaign?.id && useVerdicts.setState(NONE));

export const isContested = (fight: Fight): boolean => sidesFighting(fight).length > 1;
export const isOn = ({ fight, result }: Judged, table: Fight, style: Style): boolean =>
  fight === table && result.tactics.style === style;

/** Keeps the verdict up to date for as long as it is on screen. */
export function useJudging(fight: Fight, style: Style): void {
  const paused = useVerdicts((now) => now.paused);
  useEffect(() => {
    if (paused || !isContested(fight)) return halt;
    const { latest } = useVerdicts.getState();
    const done = latest && isOn(latest, fight, style) ? latest.result.runs : 0;
    if (done < RUNS) useVerdicts.setState({ progress: { done: 0, runs: RUNS } });
    // Sending a large fight to the workers would hold up the screen.
    const cancel = afterPaint(() => void judge(fight, style, RUNS));
    return () => {
      cancel();
      halt();
    };
  }, [fight, style, paused]);
}

/** Has a verdict that is still running wait for `work`. A worker keeps one encounter ready, so two at once both crawl. */
export async function aheadOfVerdict<Result>(work: () => Promise<Result>): Promise<Result> {
  if (useVerdicts.getState().progress) useVerdicts.setState({ paused: true });
  try {
    return await work();
  } finally {
    useVerdicts.setState({ paused: false });
  }
}

/** What "more fights" would run in all. */
export const moreThan = (runs: number): number => (runs < RUNS ? RUNS : runs * 10);

let running: AbortController | undefined;

function halt(): void {
  running?.abort();
  useVerdicts.setState({ progress: undefined, fault: undefined });
}

/** A verdict on another table does not stay in view once none is coming to replace it. */
export function stop(): void {
  halt();
  const { latest, style } = useVerdicts.getState();
  if (latest && !isOn(latest, currentCampaign().game.fight, style))
    useVerdicts.setState({ latest: undefined, before: latest });
}

export async function judge(fight: Fight, style: Style, runs: number): Promise<void> {
  halt();
  running = new AbortController();
  const options = { seed: SEED, lanes: lanes(), signal: running.signal };
  const { latest, before } = useVerdicts.getState();
  const again = latest && isOn(latest, fight, style);
  const baseline = again ? before : (latest ?? before);
  let shown = again ? latest.result.runs : 0;
  if (shown >= runs) return;
  const show = (result: Simulation): void => {
    shown = result.runs;
    useVerdicts.setState({ latest: { fight, result }, before: baseline });
  };
  useVerdicts.setState({ progress: { done: 0, runs } });
  try {
    await simulate(fight, {
      ...options,
      runs,
      tactics: style,
      onProgress(done, sofar) {
        if (done >= Math.min(runs, shown * REFINED)) show(sofar());
        useVerdicts.setState({ progress: done < runs ? { done, runs } : undefined });
      },
    });
    // An edit may have cut the last verdict short, and the change is only as sure as both of its ends.
    if (baseline && baseline.result.runs < RUNS) {
      const result = await simulate(baseline.fight, { ...options, runs: RUNS, tactics: baseline.result.tactics.style });
      useVerdicts.setState({ before: { ...baseline, result } });
    }
  } catch (error) {
    if (!options.signal.aborted) useVerdicts.setState({ progress: undefined, fault: faultOf(error) });
  }
}

const warmed = new Set<string>();

/** A few fights on every worker, so that the rules are loaded and compiled before a verdict is wanted. */
export async function warmUp(system: string): Promise<void> {
  const { fight } = currentCampaign().game;
  if (warmed.has(system) || !isContested(fight)) return;
  warmed.add(system);
  const runs = Math.ceil(WARM_UP_FIGHTERS / fight.fighters.length);
  await Promise.all(lanes().map((lane) => simulate(fight, { runs, seed: SEED, lanes: [lane] })));
}
