import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, type UIEvent, useEffect, useRef, useState } from 'react';
import type { Game, LogEntry } from '../../campaign/index.ts';
import { type Action, actionNamed, keepsTurns, listOf } from '../../engine/index.ts';
import { outcomesOf, titleOfPlay, touchesSeveral } from '../play/entry.ts';
import { Headline, Lines } from '../play/Lines.tsx';
import { usePainted } from '../ui/after-paint.ts';
import { Button } from '../ui/Button.tsx';

const [PAGE, AT_ONCE] = [15, 4];
/** A longer explanation, such as a volley's, opens as its outcomes alone. */
const MOST_OPEN_LINES = 30;
/** The same for one that has no headline, since it touched several fighters. */
const FEW_LINES = 10;
const MOST_OUTCOMES = 12;

/** Whether the table wants to see how it went, as it does not for bookkeeping. */
export const isTelling = ({ group, id }: Action): boolean => group !== 'table' || id === 'together';

/** The entries from `first` on, newest first, each knowing whether turns were kept before or after it. */
function entriesFrom({ fight, log, cursor }: Game, first: number) {
  let kept = keepsTurns(fight);
  return log
    .slice(first, cursor)
    .reverse()
    .map((entry, back) => {
      const after = kept;
      const order = entry.undo.own?.order;
      if (order !== undefined) kept = listOf(order).length > 0;
      return { entry, key: cursor - 1 - back, round: kept || after ? (kept ? entry.round : 1) : undefined };
    });
}

/** Newest first. The last thing that anybody did is shown in full. */
export function Log({ game }: { game: Game }) {
  const { fight, cursor } = game;
  const [shown, setShown] = useState(PAGE);
  const pane = useRef<HTMLElement>(null);
  // Each new entry is at the top. Scrolling lays the page out there and then, so it is done only if need be.
  const scrolledAt = useRef<number>(undefined);
  const noteScroll = ({ currentTarget }: UIEvent): void => {
    scrolledAt.current = currentTarget.scrollTop > 0 ? cursor : undefined;
  };
  useEffect(() => {
    if ((scrolledAt.current ?? cursor) !== cursor) pane.current?.scrollTo(0, 0);
  }, [cursor]);
  // The latest entries are painted first, and the rest follow.
  const first = Math.max(0, cursor - (usePainted() ? shown : AT_ONCE));
  const entries = entriesFrom(game, first);
  const featured = entries.find(
    ({ entry: { command } }) => command.do === 'initiative' || isTelling(actionNamed(fight.system, command.do)),
  )?.entry;
  // A turn that merely passed says nothing that the turn order does not.
  const worthShowing = entries.filter(({ entry }) => entry.command.do !== 'end-turn' || entry.lines.length > 1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={pane} className="log" aria-label="Log" tabIndex={0} onScroll={noteScroll}>
      <p className="unseen" role="status">
        {entries[0]?.entry.lines.flatMap((line) => (line.kind === 'outcome' ? [line.text] : [])).join('. ')}
      </p>
      {cursor === 0 && <p className="empty muted">Every roll appears here, with each modifier and its rule.</p>}
      <ol>
        {worthShowing.map(({ entry, key, round }) => (
          <Entry
            key={key}
            entry={entry}
            round={round}
            title={titleOfPlay(fight, entry.command)}
            featured={entry === featured}
          />
        ))}
      </ol>
      {first > 0 && (
        <Button look="quiet" onClick={() => setShown(shown + 4 * PAGE)}>
          Show earlier
        </Button>
      )}
    </section>
  );
}

interface EntryProps {
  entry: LogEntry;
  title: string;
  round: number | undefined;
  featured: boolean;
}

const Entry = memo(function Entry({ entry, title, round, featured }: EntryProps) {
  const [toggled, setToggled] = useState<boolean>();
  const several = touchesSeveral(entry);
  const open = toggled ?? (featured && entry.lines.length <= (several ? FEW_LINES : MOST_OPEN_LINES));
  const Arrow = open ? ChevronDown : ChevronRight;
  return (
    <li className={`entry ${featured ? 'featured' : ''} ${open ? 'open' : ''}`}>
      <button type="button" className="entry-title" aria-expanded={open} onClick={() => setToggled(!open)}>
        <Arrow size={15} aria-hidden />
        <b className="grow">{title}</b>
        {round === undefined ? (
          <span className="unseen">between fights</span>
        ) : (
          <span className="muted small">Round {round}</span>
        )}
      </button>
      {open && !several && <Headline lines={entry.lines} />}
      <Lines lines={open ? entry.lines : outcomesOf(entry.lines).slice(featured ? -MOST_OUTCOMES : -3)} />
    </li>
  );
});
