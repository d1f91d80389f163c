import './play.css';
import {
  formatAmount,
  formatModifier,
  type Line,
  type Modifier,
  type RollLine,
  type Unit,
} from '../../engine/index.ts';
import { DiceRow } from '../ui/DiceRow.tsx';
import { diceInWords, sentence } from '../ui/words.ts';
import { RuleLink } from './RuleLink.tsx';

const FEW_LINES = 4;

/** An explanation: the dice and every modifier, each opening its rule. */
export function Lines({ lines }: { lines: readonly Line[] }) {
  return (
    <ol className="lines">
      {lines.map((line, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an explanation only grows
        <li key={at} className={`line ${line.kind}`}>
          <LineBody line={line} />
        </li>
      ))}
    </ol>
  );
}

/** How it ended, for the top of an explanation too long to take in at once. */
export function Headline({ lines }: { lines: readonly Line[] }) {
  const last = lines.findLast((line) => line.kind === 'outcome');
  return lines.length > FEW_LINES && last?.kind === 'outcome' && <p className="headline">{last.text}</p>;
}

function LineBody({ line }: { line: Line }) {
  if (line.kind === 'roll') return <Rolled line={line} />;
  if (line.kind !== 'sum') {
    return <RuleLink rule={line.rule}>{line.kind === 'overruled' ? `Overruled: ${line.text}` : line.text}</RuleLink>;
  }
  const sum = formatAmount(line.total, line.unit);
  return (
    <>
      <span className="muted">
        {line.label} <b>{sum.replace('-', '−')}</b>
      </span>
      <Working modifiers={line.modifiers} unit={line.unit} sum={sum} />
    </>
  );
}

export function Working({ modifiers, unit, sum }: { modifiers: readonly Modifier[]; unit: Unit; sum?: string }) {
  return modifiers.map((modifier, at) => {
    const amount = formatModifier(modifier, at, unit);
    // A lone part is the whole sum, which has just been given.
    const whole = modifiers.length === 1 && amount === sum;
    const words = (
      <>
        {!whole && <b>{amount.replace('-', '−')}</b>} {modifier.label}
      </>
    );
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a sum never changes
      <span key={at} className="modifier">
        <RuleLink rule={modifier.rule}>{modifier.struck ? <s title="Not counted">{words}</s> : words}</RuleLink>
      </span>
    );
  });
}

function Rolled({ line }: { line: RollLine }) {
  const { who, label, pool, dice, bonus, total, working } = line;
  // A total that was typed in, with nothing added, has no working to show.
  const bare = dice.length === 0 && bonus === 0 && working === String(total);
  return (
    <>
      <RuleLink rule={line.rule}>
        {who}: {sentence(label)} <span className="muted">{diceInWords(pool)}</span>
      </RuleLink>
      <span className="thrown" title={working}>
        {dice.length > 0 ? <DiceRow dice={dice} /> : !bare && <span className="muted">{working}</span>}
        {dice.length > 0 && <span className="muted">{/(?: [+-] \d+)*$/.exec(working)?.[0].replace('-', '−')}</span>}
        {bonus !== 0 && <span className="muted">{bonus < 0 ? `− ${-bonus}` : `+ ${bonus}`}</span>}
        <b className="total">{bare ? total : `= ${total}`}</b>
        {(line.typed || dice.length === 0) && <span className="tag">typed in</span>}
        {line.complication && <span className="tag">Complication</span>}
      </span>
    </>
  );
}
