import { useState } from 'react';
import type { RuleId } from '../../engine/index.ts';
import { withTitles } from '../form/faults.ts';
import { wordsFor } from '../form/options.ts';
import { AskedElsewhere } from '../host/PlayersButton.tsx';
import { answer as answerPending, currentCampaign, dismiss, overrule, useSession } from '../state/session.ts';
import { Button, Chip } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { diceInWords, sentence } from '../ui/words.ts';
import { titleOfPlay } from './entry.ts';
import { Lines } from './Lines.tsx';
import { Cited, RuleLink } from './RuleLink.tsx';

/** The lines that lead up to a question. */
const RECENT = 6;

/** Whatever the last command needs from the table: dice, a decision, or the GM's word on a refusal. */
export function Prompt() {
  const { prompt, refused, fault, campaign } = useSession();
  if (prompt) {
    const { question, lines, answers } = prompt;
    const text = question.kind === 'roll' ? sentence(diceInWords(question.text)) : question.text;
    const [, asked = text, advice] = /^(.*\?) (.+)$/s.exec(text) ?? [];
    return (
      <Dialog step={answers.length} title={asked} onClose={dismiss}>
        {campaign?.pending && <p className="muted">{titleOfPlay(campaign.game.fight, campaign.pending.command)}</p>}
        {advice && <p>{advice}</p>}
        <Lines lines={lines.slice(-RECENT)} />
        {fault && <Notice bad>{sentence(fault)}</Notice>}
        {question.kind === 'roll' ? (
          <TypedDice question={question} answer={answerPending} />
        ) : (
          <Deciding question={question} answer={answerPending} />
        )}
        <AskedElsewhere who={question.who} />
      </Dialog>
    );
  }
  if (refused) {
    const foot = (
      <>
        <Button onClick={overrule}>Overrule</Button>
        <Button look="primary" data-first onClick={dismiss}>
          Go back
        </Button>
      </>
    );
    return (
      <Dialog step="refused" title="The rules say no" onClose={dismiss} foot={foot}>
        <p>
          <Cited
            text={withTitles(currentCampaign().game.fight.system, refused.pending.command.do, refused.refusal.reason)}
          />
        </p>
      </Dialog>
    );
  }
  if (!fault) return null;
  return (
    <Dialog
      step="fault"
      title="That cannot be done"
      onClose={dismiss}
      foot={
        <Button look="primary" data-first onClick={dismiss}>
          Go back
        </Button>
      }
    >
      <p>
        <Cited text={fault} />
      </p>
    </Dialog>
  );
}

interface Asking<Question> {
  question: Question;
  answer: typeof answerPending;
}

/** A player is given no advice, since it follows from the foes' numbers. */
export function Deciding({ question, answer }: Asking<{ choices: readonly string[]; advised?: string; rule: RuleId }>) {
  const { choices, advised, rule } = question;
  return (
    <>
      <div className="row answers">
        {choices.map((choice) => (
          <Button
            key={choice}
            look={choice === advised ? 'primary' : undefined}
            data-first={choice === advised || undefined}
            onClick={() => answer({ choice })}
          >
            {wordsFor(choice)}
          </Button>
        ))}
      </div>
      <div className="row">
        {advised && (
          <Button look="quiet" onClick={() => answer({ choice: advised }, { asked: 'nobody' })}>
            Decide the rest for me
          </Button>
        )}
        <span className="muted small">
          <RuleLink rule={rule}>Read the rule</RuleLink>
        </span>
      </div>
    </>
  );
}

export function TypedDice({ question, answer }: Asking<{ pool: string }>) {
  const [asFaces, setAsFaces] = useState(false);
  const [text, setText] = useState('');
  // In a total, a leading minus is a sign; anything else that is not a digit is an error.
  const numbers = (asFaces ? text.split(/[\s,.;+]+/).filter(Boolean) : [text.trim()]).map((part) =>
    /^-?\d+$/.test(part) ? Number(part) : Number.NaN,
  );
  const [total] = numbers;
  const valid = total !== undefined && numbers.every(Number.isFinite);
  const wild = /\dD/.test(question.pool) ? 'The Wild Die first. ' : '';
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (valid) answer(asFaces ? { faces: numbers } : { total });
      }}
    >
      <div className="chips">
        <Chip on={!asFaces} onClick={() => setAsFaces(false)}>
          Total
        </Chip>
        <Chip on={asFaces} onClick={() => setAsFaces(true)}>
          Each face
        </Chip>
      </div>
      <div className="inline">
        <input
          data-first
          aria-label={asFaces ? 'Faces' : 'Total'}
          inputMode="decimal"
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button look="primary" type="submit" disabled={!valid}>
          Enter
        </Button>
      </div>
      <p className="muted small">
        {asFaces
          ? `${wild}Separate them with spaces, commas or dots. Follow a die that rolls on with its next face.`
          : `Type what ${diceInWords(question.pool)} comes to, and nothing else. Datapad adds any other modifiers.`}
      </p>
      <div className="row">
        <Button onClick={() => answer({ roll: true })}>Roll this one</Button>
        <Button onClick={() => answer({ roll: true }, { typed: 'nobody' })}>Roll the rest</Button>
      </div>
    </form>
  );
}
