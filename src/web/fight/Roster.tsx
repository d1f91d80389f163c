import { memo, type UIEvent, useEffect, useRef, useState } from 'react';
import { conditionWords, type Fight, type Fighter, findFighter, isDown, whoseTurn } from '../../engine/index.ts';
import { usePainted } from '../ui/after-paint.ts';
import { Badge, Gauge, sideClass } from '../ui/Glance.tsx';
import { useWide } from '../ui/useWide.ts';

/** How many rows on each side of the selected one a laptop paints first. */
const IN_VIEW = 14;
/** With more fighters than this, a phone's strip holds only those in view and their neighbours. */
const FEW = 12;
/** The width of each place on a phone's strip. */
const PLACE = 224;

interface RosterProps {
  fight: Fight;
  selected: string;
  onSelect(name: string): void;
}

/** Everyone, in the order of their turns. */
export function Roster({ fight, selected, onSelect }: RosterProps) {
  const list = useRef<HTMLOListElement>(null);
  const wide = useWide();
  const painted = usePainted();
  const current = whoseTurn(fight);
  const fighters = [...new Set([...fight.order, ...fight.seats.keys()])].flatMap(
    (name) => findFighter(fight, name) ?? [],
  );
  const middle = fighters.findIndex(({ name }) => name === selected);
  const [width, setWidth] = useState(() => innerWidth);
  // Where the strip has been scrolled to, which holds until another fighter is brought into view.
  const [scrolled, setScrolled] = useState({ from: middle, to: middle });
  if (scrolled.from !== middle) setScrolled({ from: middle, to: middle });
  const follow = ({ currentTarget }: UIEvent): void => {
    const to = Math.floor((currentTarget.scrollLeft + width / 2) / PLACE);
    if (!wide && to !== scrolled.to) setScrolled({ from: middle, to });
  };
  useEffect(() => {
    const resize = (): void => {
      // A phone's keyboard changes only the height, and is no reason to scroll.
      if (innerWidth === width) return;
      setWidth(innerWidth);
      setScrolled({ from: middle, to: middle });
    };
    addEventListener('resize', resize);
    return () => removeEventListener('resize', resize);
  }, [middle, width]);
  const whole = painted && (wide || fighters.length <= FEW);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these moves the selected row
  useEffect(() => {
    list.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [middle, width, wide && whole]);

  const reach = whole ? fighters.length : wide ? IN_VIEW : Math.round(width / 2 / PLACE) + 1;
  const first = Math.max(0, Math.min(scrolled.to - reach, fighters.length - 1 - 2 * reach));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only hears the clicks of its buttons, so that rows need no redrawing
    <ol
      ref={list}
      className={`roster ${whole ? 'entire' : ''}`}
      style={{ gridTemplateColumns: `repeat(${fighters.length}, ${PLACE}px)` }}
      aria-label="Turn order"
      onScroll={follow}
      onClick={({ target }) => {
        const name = target instanceof Element ? target.closest('button')?.value : undefined;
        if (name) onSelect(name);
      }}
    >
      {fighters.slice(first, first + 2 * reach + 1).map((fighter, at) => (
        <Row
          key={fighter.name}
          {...rowOf(fight, fighter)}
          place={first + at + 1}
          places={fighters.length}
          acting={fighter === current}
          selected={fighter.name === selected}
        />
      ))}
    </ol>
  );
}

/** Plain values only, so that a row is redrawn just when what it shows has changed. */
function rowOf(fight: Fight, fighter: Fighter) {
  const { gauge, tags, initiative } = fight.system.statusOf(fight, fighter);
  return {
    name: fighter.name,
    side: sideClass(fight, fighter.side),
    condition: conditionWords(fight, fighter),
    tags: [...(fighter.hidden ? ['Hidden'] : fighter.revealed ? ['Revealed'] : []), ...tags].join(' · '),
    initiative: fight.order.length > 0 ? initiative : undefined,
    out: isDown(fight, fighter) || fighter.withdrawn !== null,
    done: fight.order.includes(fighter.name) && !fight.order.includes(fighter.name, fight.turn),
    ...gauge,
  };
}

type RowProps = ReturnType<typeof rowOf> & { place: number; places: number; acting: boolean; selected: boolean };

const Row = memo(function Row(row: RowProps) {
  const { name, acting } = row;
  return (
    <li
      className={`${row.out ? 'out' : ''} ${row.done ? 'done' : ''}`}
      style={{ gridColumn: row.place }}
      aria-posinset={row.place}
      aria-setsize={row.places}
      aria-current={acting || undefined}
    >
      <button type="button" value={name} aria-pressed={row.selected}>
        <Badge name={name} side={row.side} />
        <span className="grow">
          <span className="roster-name">
            <b className="clip grow">{name}</b>
            {acting && <span className="unseen">has the turn</span>}
            {row.done && (
              <span role="img" aria-label="has acted">
                ✓
              </span>
            )}
            {row.initiative && (
              <span className="initiative">
                <abbr title="Initiative">Init</abbr> {row.initiative}
              </span>
            )}
          </span>
          <span className="glance">
            <Gauge label={row.label} left={row.left} full={row.full} />
            <span className="clip grow">{row.condition}</span>
          </span>
          {row.tags && (
            <span className="roster-tags clip" title={row.tags}>
              {row.tags}
            </span>
          )}
        </span>
      </button>
    </li>
  );
});
