import './rules.css';
import { memo, useDeferredValue, useMemo, useState } from 'react';
import { searchRules } from '../../campaign/search-rules.ts';
import { ORIGINS, type Origin, type Rule, type System, tableRules, titleOf } from '../../engine/index.ts';
import { useCampaign } from '../state/session.ts';
import { usePainted } from '../ui/after-paint.ts';
import { Button, Chip } from '../ui/Button.tsx';
import { Empty } from '../ui/Notice.tsx';
import { useWide } from '../ui/useWide.ts';
import { inPlainWords, ORIGIN_WORDS } from '../ui/words.ts';
import { TableOptions } from './TableOptions.tsx';

const MEANINGS: Record<Origin, string> = {
  source: 'a rule of the fan text that this system follows.',
  base: 'a rule of the game underneath, in our own words.',
  supplied: 'fills a gap that the others leave.',
  homebrew: 'your own.',
};

export default function RulesScreen() {
  const wide = useWide();
  const [setting, setSetting] = useState(false);
  return (
    <div className="page rules-screen">
      <h1 className="unseen">Rules</h1>
      {!wide && (
        <div className="chips rules-tabs">
          <Chip on={!setting} onClick={() => setSetting(false)}>
            Reference
          </Chip>
          <Chip on={setting} onClick={() => setSetting(true)}>
            Table options
          </Chip>
        </div>
      )}
      {(wide || !setting) && <Reference />}
      {(wide || setting) && <TableOptions />}
    </div>
  );
}

function rulesOf(system: System): Rule[] {
  return [...system.rules, ...tableRules].map((rule) => ({
    ...rule,
    text: inPlainWords(system, rule.text),
  }));
}

function Reference() {
  const system = useCampaign(({ game }) => game.fight.system);
  const [query, setQuery] = useState('');
  const [origin, setOrigin] = useState<Origin>();
  const all = useMemo(() => rulesOf(system), [system]);
  const origins = ORIGINS.filter((one) => all.some((rule) => rule.origin === one));
  const words = useDeferredValue(query);
  const found = useMemo(
    () => searchRules(all, words).filter((rule) => !origin || rule.origin === origin),
    [all, words, origin],
  );
  // The first screenful is painted before the rest is drawn.
  const shown = usePainted(found) ? found : found.slice(0, 8);
  const clear = (): void => {
    setQuery('');
    setOrigin(undefined);
  };
  return (
    <section className="stack" aria-label="Reference">
      <input
        type="search"
        aria-label="Search the rules"
        placeholder={`Search ${all.length} rules`}
        maxLength={200}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <fieldset className="chips" aria-label="Origin">
        {origins.map((one) => (
          <Chip key={one} on={one === origin} onClick={() => setOrigin(one === origin ? undefined : one)}>
            {titleOf(one)}
          </Chip>
        ))}
      </fieldset>
      <p className="muted small" aria-live="polite">
        {origin || words.trim() ? `${found.length} of ${all.length} rules. ` : `${system.name}, from ${system.credit}.`}
        {origin && `${ORIGIN_WORDS[origin]}: ${MEANINGS[origin]}`}
      </p>
      {shown.length === 0 ? (
        <Empty text="No rule mentions all of that.">
          <Button onClick={clear}>Show every rule</Button>
        </Empty>
      ) : (
        <ul className="panel rules-list">
          {shown.map((rule) => (
            <RuleEntry key={rule.id} rule={rule} />
          ))}
        </ul>
      )}
    </section>
  );
}

const RuleEntry = memo(({ rule }: { rule: Rule }) => (
  <li>
    <div className="row">
      <h2 className="grow">{rule.title}</h2>
      <span className="tag">{ORIGIN_WORDS[rule.origin]}</span>
    </div>
    <p>{rule.text}</p>
  </li>
));
