import './creation.css';
import { ArrowLeft, ArrowRight, Check, Dices, RotateCcw, TriangleAlert, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Rng, randomSeed } from '../../../dice/index.ts';
import type { Fighter } from '../../../engine/index.ts';
import { Fields } from '../../form/Fields.tsx';
import { hrefOf } from '../../state/route.ts';
import { useSession } from '../../state/session.ts';
import { Button, Chip } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Budgets, Preview } from './Preview.tsx';
import { Starts } from './Starts.tsx';
import type { Forms } from './steps.ts';
import { Traits } from './Traits.tsx';
import { useCreation } from './useCreation.ts';

/** Makes a new hero step by step, or takes `fighter` through the same steps. */
export function Creation({ fighter }: { fighter: Fighter | undefined }) {
  const { fight, draft, steps, at, name, values, preview, fault, change, startFrom, finish } = useCreation(fighter);
  const { system } = fight;
  // A blank sheet breaks rules that its maker has not come to yet.
  const begun = fighter !== undefined || Object.keys(draft.changes).some((key) => key !== 'name');
  const faults = preview && begun ? system.characters.faultsOf(preview) : [];
  const step = steps[at];
  const last = at === steps.length - 1;
  const whole = fighter !== undefined || draft.start !== undefined;
  const [unfolded, setUnfolded] = useState(false);
  // The card of an earlier roll would cover the buttons.
  useEffect(() => useSession.setState({ latest: null }), []);
  const form = useRef<HTMLElement>(null);
  const turnTo = (next: number): void => {
    draft.update({ step: next });
    form.current?.focus({ preventScroll: true });
    for (const pane of [form.current, form.current?.closest('.screen')]) pane?.scrollTo(0, 0);
  };
  const narrowing = preview && step?.narrow?.(preview);
  const fieldsFor = (fields: Forms) => (
    <Fields
      key={at}
      fields={fields}
      values={values}
      onChange={change}
      setting={{ fight, fighter: preview }}
      narrowing={narrowing}
    />
  );
  return (
    <div className="creation">
      <div className="character-head">
        <a
          className="button quiet icon"
          href={hrefOf('characters', fighter && { who: fighter.name })}
          aria-label="Leave, keeping the draft"
          title="Leave, keeping the draft"
        >
          <ArrowLeft size={19} aria-hidden />
        </a>
        <h1 className="clip grow">{fighter ? `Edit ${fighter.name}` : name || 'New hero'}</h1>
        {draft.shelved && (draft.start !== undefined || !draft.touched) ? (
          <Button icon={Undo2} onClick={draft.unshelve}>
            Back to my draft
          </Button>
        ) : (
          draft.touched && (
            <Button look="quiet" icon={RotateCcw} onClick={() => draft.replace({})}>
              Start over
            </Button>
          )
        )}
      </div>
      <nav className="chips creation-steps" aria-label="Steps">
        {steps.map(({ title }, index) => (
          <Chip key={title} on={index === at} onClick={() => turnTo(index)}>
            {title}
          </Chip>
        ))}
      </nav>
      {step && (
        <section
          ref={form}
          tabIndex={-1}
          className="creation-step panel stack explained"
          aria-label={`Step ${at + 1} of ${steps.length}`}
        >
          <div>
            <h2>{step.title}</h2>
            <p className="muted">{step.hint}</p>
          </div>
          {preview && step.rolls && (
            <div className="row">
              {step.rolls.map(({ label, roll }) => (
                <Button
                  key={label}
                  icon={Dices}
                  onClick={() => change({ ...values, ...roll(new Rng(randomSeed()), preview) })}
                >
                  {label}
                </Button>
              ))}
            </div>
          )}
          {fieldsFor(step.fields)}
          {step.guide && (
            <details>
              <summary>{step.title} guide: what each one does</summary>
              <ul className="creation-traits">
                {step.guide.map(({ name, description }) => (
                  <li key={name}>
                    <b>{name}</b> <span className="muted">{description}</span>
                  </li>
                ))}
              </ul>
            </details>
          )}
          {system.traits?.map((kind) => {
            const own = narrowing?.[kind.key] !== false && step.fields[kind.key];
            return own && <Traits key={kind.key} kind={kind} form={own} values={values} onChange={change} />;
          })}
          {step.seldom && (
            <details
              open={unfolded || (fault && fault.key in step.seldom)}
              onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
            >
              <summary>Other figures, seldom needed</summary>
              {fieldsFor(step.seldom)}
            </details>
          )}
          {at === 0 && !fighter && <Starts fight={fight} name={values.name} picked={draft.start} onStart={startFrom} />}
        </section>
      )}
      {preview && <Preview fight={fight} fighter={preview} faults={begun ? faults : undefined} />}
      <div className="creation-foot">
        {fault && <Notice bad>{fault.text}</Notice>}
        {preview && <Budgets budgets={system.characters.budgetsOf(preview)} />}
        <div className="creation-buttons">
          {faults.length > 0 && (
            <Button
              className="creation-warnings"
              icon={TriangleAlert}
              aria-label={`Show the warnings (${faults.length})`}
              onClick={() => form.current?.nextElementSibling?.scrollIntoView()}
            >
              {faults.length}
            </Button>
          )}
          <Button look={last || whole ? 'primary' : undefined} icon={last ? Check : undefined} onClick={finish}>
            {fighter ? 'Save changes' : 'Add to the party'}
          </Button>
          {!last && (
            <Button look={whole ? undefined : 'primary'} onClick={() => turnTo(at + 1)}>
              Next <ArrowRight size={17} aria-hidden />
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
