import { parseScene, startCampaign } from '../../campaign/index.ts';
import { emptyFight } from '../../engine/index.ts';
import { loadSystem } from '../../systems/index.ts';
import { getReady } from '../analyst/pool.ts';
import { go } from '../state/route.ts';
import { act, openCampaign } from '../state/session.ts';

const EXAMPLES = import.meta.glob<string>('../../../examples/*-encounter.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Opens a new campaign: empty, or in the first round of the system's example fight. */
export async function begin(system: string, withExample: boolean): Promise<void> {
  getReady(system);
  const example = withExample ? EXAMPLES[`../../../examples/${system}-encounter.yaml`] : undefined;
  const scene = example === undefined ? undefined : await parseScene(example);
  const fight = scene?.fight ?? emptyFight(await loadSystem(system));
  go(scene ? 'fight' : 'characters');
  openCampaign(startCampaign(scene?.title ?? `${fight.system.name} campaign`, fight));
  if (scene) act({ do: 'initiative' }, { typed: 'nobody', asked: 'nobody' });
}
