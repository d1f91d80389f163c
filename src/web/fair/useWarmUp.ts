import { useEffect } from 'react';
import type { System } from '../../engine/index.ts';
import { tryOnce } from '../analyst/pool.ts';
import { stageOf } from '../fight/stage.ts';
import { currentCampaign } from '../state/session.ts';

/** Long enough for the screen in view to have loaded and worked out its odds. */
const AHEAD_MS = 2000;

/** Gets the workers ready before a verdict is asked for. A failure here is met again, and shown, when it is. */
export function useWarmUp({ id }: System): void {
  useEffect(() => {
    const { fight } = currentCampaign().game;
    if (stageOf(fight) !== 'gathering') tryOnce(fight);
    const warm = () => import('./verdicts.ts').then(({ warmUp }) => warmUp(id)).catch(() => {});
    const timer = setTimeout(warm, AHEAD_MS);
    return () => clearTimeout(timer);
  }, [id]);
}
