import { useMemo, useState } from 'react';
import { type Balance, balance, type Style, type Trial, type Variable } from '../../analysis/index.ts';
import { type Fight, listOf } from '../../engine/index.ts';
import { lanes } from '../analyst/pool.ts';
import { type Job, useJob } from '../analyst/useJob.ts';
import { Chart } from '../charts/Chart.tsx';
import { Labelled } from '../form/inputs.tsx';
import { Button, Chip } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { sentence } from '../ui/words.ts';
import { edit, groupsIn } from './Encounter.tsx';
import { ShareTable } from './ShareTable.tsx';
import { aheadOfVerdict, SEED } from './verdicts.ts';
import { countOf } from './words.ts';

const CHANCES = [0.95, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2];
const VARYING = [
  { vary: 'count', title: 'How many', axis: 'How many' },
  { vary: 'distance', title: 'How far', axis: 'Distance' },
  { vary: 'skill', title: 'How skilled', axis: 'Steps of skill from now' },
] as const;

interface Question {
  readonly fight: Fight;
  readonly tactics: Style;
  readonly vary: Variable;
  readonly group: string | undefined;
  readonly chance: number;
}

const search: Job<Question, { trials: readonly Trial[]; found?: Balance }> = async (question, signal, show) => {
  let trials: readonly Trial[] = [];
  const onTrial = (trial: Trial): void => {
    trials = [...trials, trial].sort((a, b) => a.value - b.value);
    show({ trials });
  };
  const found = await aheadOfVerdict(() =>
    balance(question.fight, { ...question, seed: SEED, lanes: lanes(), signal, onTrial }),
  );
  show({ trials: found.trials, found });
};

function apply({ apply: action }: Balance): void {
  edit(action);
  document.querySelector('.screen')?.scrollTo(0, 0);
}

export function BalancePanel({ fight, style }: { fight: Fight; style: Style }) {
  const [{ vary, axis }, setVarying] = useState<(typeof VARYING)[number]>(VARYING[0]);
  const [picked, setPicked] = useState<string>();
  const [chance, setChance] = useState(0.8);
  const groups = groupsIn(fight);
  // One group alone can seldom make a mixed encounter fair.
  const mixed = vary === 'count' && groups.length > 1;
  const [largest] = groups.toSorted((a, b) => b[1].length - a[1].length);
  const [group] = groups.find(([name]) => name === picked) ?? (mixed ? undefined : largest) ?? [];
  const question = useMemo(
    (): Question => ({ fight, tactics: style, vary: group === undefined ? 'total' : vary, group, chance }),
    [fight, style, vary, group, chance],
  );
  const [asked, setAsked] = useState<Question>();
  // An answer goes as soon as the table or the question changes, so that it is never applied to another.
  const { answer, fault, running } = useJob(search, asked === question ? asked : undefined);
  const { trials = [], found } = answer ?? {};
  const isSo = found && listOf(found.apply.actions).length === 0;
  return (
    <section className="panel stack" aria-label="Balance">
      <h2>Balance it</h2>
      <div className="chips">
        {VARYING.filter((one) => one.vary !== 'skill' || fight.system.tactics?.skillStep).map((one) => (
          <Chip key={one.vary} on={one.vary === vary} onClick={() => setVarying(one)}>
            {one.title}
          </Chip>
        ))}
      </div>
      <div className="fair-fields">
        {vary !== 'distance' && (
          <Labelled label="Enemy">
            <select aria-label="Enemy" value={group ?? ''} onChange={({ target }) => setPicked(target.value)}>
              {mixed && <option value="">All of them</option>}
              {groups.map(([name]) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </Labelled>
        )}
        <Labelled label="Party wins">
          <select aria-label="Party wins" value={chance} onChange={({ target }) => setChance(Number(target.value))}>
            {CHANCES.map((one) => (
              <option key={one} value={one}>
                {Math.round(one * 100)}%
              </option>
            ))}
          </select>
        </Labelled>
      </div>
      <div className="fair-answer" role="status">
        {found?.answer} {isSo && 'That is how it stands.'}
      </div>
      {fault && <Notice bad>{sentence(fault)}</Notice>}
      <div className="fair-progress">
        {running && <progress className="grow" aria-label="Searching" />}
        {running && <span className="muted small">Trying version {trials.length + 1}</span>}
        <Button
          className={running ? '' : 'grow'}
          look={running ? undefined : 'primary'}
          disabled={isSo}
          onClick={() => (found ? apply(found) : setAsked(running ? undefined : question))}
        >
          <span className="clip">
            {found
              ? `Make it ${question.vary === 'total' ? `${found.best.value} in all` : found.best.label}`
              : running
                ? 'Cancel'
                : 'Find the balance'}
          </span>
        </Button>
      </div>
      {trials.length > 0 && <Trials trials={trials} best={found?.best} axis={axis} />}
      {found && (
        <p className="muted small">
          {countOf(found.runs, 'fight')} of each, looking for {Math.round(chance * 100)}%.
        </p>
      )}
    </section>
  );
}

function Trials({ trials, best, axis }: { trials: readonly Trial[]; best: Trial | undefined; axis: string }) {
  const drawing = useMemo(
    () => ({
      axis,
      places: trials.map(({ value }) => String(value)),
      bars: trials.map((trial) => ({ chance: trial.wins.chance, marked: trial === best })),
    }),
    [trials, best, axis],
  );
  const rows = trials.map((trial) => ({
    label: trial.label,
    share: trial.wins,
    tone: 'friend',
    marked: trial === best,
  }));
  return (
    <>
      <Chart label="The party's chance to win in each version tried" drawing={drawing} />
      <ShareTable label="Versions tried" first="Tried" rows={rows} />
    </>
  );
}
