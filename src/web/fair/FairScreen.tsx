import './fair.css';
import { useDeferredValue, useState } from 'react';
import AddFighters from '../fight/AddFighters.tsx';
import { TooFew } from '../fight/TooFew.tsx';
import { useFight } from '../state/session.ts';
import { usePainted } from '../ui/after-paint.ts';
import { BalancePanel } from './BalancePanel.tsx';
import { Encounter } from './Encounter.tsx';
import { Evidence } from './Evidence.tsx';
import { Verdict } from './Verdict.tsx';
import { isContested, isOn, useJudging, useVerdicts } from './verdicts.ts';

export default function FairScreen() {
  const fight = useFight();
  const style = useVerdicts((verdicts) => verdicts.style);
  // The verdict is painted first, and the evidence follows.
  const judged = useDeferredValue(useVerdicts(({ latest, fault }) => (fault ? undefined : latest)));
  const painted = usePainted(judged === undefined);
  const [adding, setAdding] = useState(false);
  useJudging(fight, style);
  const dialog = adding && <AddFighters onClose={() => setAdding(false)} />;
  if (!isContested(fight)) {
    const text =
      fight.fighters.length === 0
        ? 'Nobody is at the table yet. Add a party and their foes, and Datapad fights it out thousands of times.'
        : 'A fight needs somebody standing on two sides. Add the other side, and Datapad fights it out thousands of times.';
    return (
      <div className="page">
        <h1>Is this fight fair?</h1>
        <TooFew text={text} onAdd={() => setAdding(true)} />
        {dialog}
      </div>
    );
  }
  return (
    <div className="page fair">
      <Verdict fight={fight} />
      <div className="stack fair-controls">
        <Encounter fight={fight} onAdd={() => setAdding(true)} />
        <BalancePanel fight={fight} style={style} />
      </div>
      {judged && painted && <Evidence judged={judged} stale={!isOn(judged, fight, style)} />}
      {dialog}
    </div>
  );
}
