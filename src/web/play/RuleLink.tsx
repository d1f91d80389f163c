import type { ReactNode } from 'react';
import { create } from 'zustand';
import { type RuleId, tableRules } from '../../engine/index.ts';
import { useCampaign } from '../state/session.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { inPlainWords, ORIGIN_WORDS, sentence } from '../ui/words.ts';

const useOpenRule = create<{ id: string | null }>(() => ({ id: null }));

/** Words that open the rule behind them. */
export function RuleLink({ rule, children }: { rule: RuleId | string; children: ReactNode }) {
  return (
    <button type="button" className="rule-link" onClick={() => useOpenRule.setState({ id: rule })}>
      {children}
    </button>
  );
}

/** A message as the engine words it, which may end in a rule's id: the id becomes the link. */
export function Cited({ text }: { text: string }) {
  const [, words, rule] = /^(.*) \[(\w+\/[\w-]+)\]$/s.exec(text) ?? [];
  const system = useCampaign(({ game }) => game.fight.system);
  const capital = sentence(inPlainWords(system, words ?? text));
  return rule ? <RuleLink rule={rule}>{capital}</RuleLink> : capital;
}

export function RuleDialog() {
  const id = useOpenRule((state) => state.id);
  const system = useCampaign(({ game }) => game.fight.system);
  const rule = id && [...system.rules, ...tableRules].find((one) => one.id === id);
  if (!rule) return null;
  return (
    <Dialog title={rule.title} onClose={() => useOpenRule.setState({ id: null })}>
      <p>{inPlainWords(system, rule.text)}</p>
      <p>
        <span className="tag">{ORIGIN_WORDS[rule.origin]}</span>
      </p>
    </Dialog>
  );
}
