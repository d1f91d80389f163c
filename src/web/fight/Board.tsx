import './board.css';
import { Maximize, Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, memo, type PointerEvent, useRef, useState } from 'react';
import {
  conditionWords,
  type Fighter,
  fieldsOf,
  findFighter,
  isDown,
  listOf,
  type Position,
  whoseTurn,
} from '../../engine/index.ts';
import { act } from '../state/session.ts';
import { IconButton } from '../ui/Button.tsx';
import { Badge, sideClass } from '../ui/Glance.tsx';
import { reachOf, Templates } from './Templates.tsx';
import { type Plan, spotKey } from './usePlan.ts';
import { useView } from './useView.ts';

/** Pixels that a finger may slip before a tap becomes a drag. */
const SLIP = 6;
/** Keys that say where an action goes by naming somebody. */
const AIMS = ['at', 'towards', 'awayFrom'];
const ARROWS: Record<string, Position> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Takes the place of the GM's hand, which moves anybody at once. */
export interface Hand {
  moves(fighter: Fighter): boolean;
  move(fighter: Fighter, to: Position): void;
}

/** Tap a token to aim at it, drag it to move it, drag the ground to look around. */
export function Board({ plan, hand }: { plan: Plan; hand?: Hand }) {
  const { fight, fighter: actor, action, values } = plan;
  const view = useView(fight);
  const press = useRef<{ fighter: Fighter | undefined; x: number; y: number; moved: boolean }>(undefined);
  const [dragged, setDragged] = useState<{ fighter: Fighter; to: Position }>();
  const placeOf = (fighter: Fighter): Position => (dragged?.fighter === fighter ? dragged.to : fighter.position);
  const moves = (fighter: Fighter | undefined) => (fighter && (hand?.moves(fighter) ?? true) ? fighter : undefined);
  const tokenAt = ({ target }: { target: EventTarget }) =>
    findFighter(fight, (target instanceof Element && target.closest<HTMLButtonElement>('.token')?.value) || '');

  function tap(fighter: Fighter | undefined, spot?: Position): void {
    const key = spotKey(action);
    const { blast, cone } = reachOf(plan) ?? {};
    const fields = fieldsOf(action.input);
    // A tap says afresh where the action goes.
    const rest = Object.fromEntries(Object.entries(values).filter(([one]) => one !== key && !AIMS.includes(one)));
    const other = fighter !== actor ? fighter : undefined;
    if (other && 'at' in fields) plan.revise({ values: { ...rest, at: [other.name] } });
    else if (other && 'towards' in fields) plan.revise({ values: { ...rest, towards: other.name } });
    else if (fighter) plan.select(fighter.name);
    else if (key && (action.id !== 'attack' || blast || cone)) plan.revise({ values: { ...rest, [key]: spot } });
  }

  /** Whoever has the turn moves by the rules. Anybody else is just put there. */
  function drop(fighter: Fighter, to: Position): void {
    const move = fighter === whoseTurn(fight) ? fight.system.actions.get('move') : undefined;
    const key = move && spotKey(move);
    act(key ? { do: 'move', by: fighter.name, [key]: to } : { do: 'place', by: fighter.name, to });
  }

  function onPointerMove(event: PointerEvent): void {
    const held = press.current;
    if (!held || (!held.moved && Math.hypot(event.clientX - held.x, event.clientY - held.y) < SLIP)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const fighter = moves(held.fighter);
    if (fighter) setDragged({ fighter, to: view.toBoard(event) });
    else view.pan(event.clientX - held.x, event.clientY - held.y);
    press.current = { ...held, x: event.clientX, y: event.clientY, moved: true };
  }

  function release(event: PointerEvent): void {
    const held = press.current;
    press.current = undefined;
    setDragged(undefined);
    if (!held || event.type === 'pointercancel') return;
    if (!held.moved) tap(held.fighter, view.toBoard(event));
    else if (held.fighter && moves(held.fighter)) (hand?.move ?? drop)(held.fighter, view.toBoard(event));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [fighter, arrow] = [tokenAt(event), hand ? undefined : ARROWS[event.key]];
    if (!fighter || !(arrow || event.key === 'Enter' || event.key === ' ')) return;
    event.preventDefault();
    if (arrow)
      act({ do: 'place', by: fighter.name, to: [fighter.position[0] + arrow[0], fighter.position[1] + arrow[1]] });
    else tap(fighter);
  }

  const aimedAt = listOf(values.at);
  return (
    <section className="board" aria-label="Board">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears its tokens, which are buttons */}
      <div
        ref={view.frame}
        className="ground"
        onPointerDown={(event) => {
          press.current = { fighter: tokenAt(event), x: event.clientX, y: event.clientY, moved: false };
        }}
        onPointerMove={onPointerMove}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={onKeyDown}
        onWheel={({ deltaY }) => view.zoom(1.2 ** -Math.max(-1, Math.min(1, deltaY / 100)))}
      >
        <Templates plan={plan} view={view} placeOf={placeOf} dragged={dragged} />
        {view.width > 0 &&
          fight.fighters.map((fighter) => {
            const [x, y] = view.toScreen(placeOf(fighter));
            const marks = `${fighter === actor ? 'acting' : ''} ${aimedAt.includes(fighter.name) ? 'aimed-at' : ''} ${isDown(fight, fighter) || fighter.withdrawn ? 'out' : ''}`;
            return (
              <Token
                key={fighter.name}
                name={fighter.name}
                side={sideClass(fight, fighter.side)}
                condition={conditionWords(fight, fighter)}
                marks={marks}
                x={x}
                y={y}
              />
            );
          })}
      </div>
      <div className="board-tools">
        <IconButton label="Zoom in" icon={Plus} onClick={() => view.zoom(1.5)} />
        <IconButton label="Zoom out" icon={Minus} onClick={() => view.zoom(1 / 1.5)} />
        <IconButton label="Show everyone" icon={Maximize} onClick={view.fit} />
      </div>
    </section>
  );
}

const Token = memo(function Token(token: {
  name: string;
  side: string;
  condition: string;
  marks: string;
  x: number;
  y: number;
}) {
  const words = `${token.name}, ${token.condition}`;
  return (
    <button
      type="button"
      className={`token ${token.side} ${token.marks}`}
      value={token.name}
      aria-label={words}
      title={words}
      style={{ translate: `${token.x}px ${token.y}px` }}
    >
      <Badge name={token.name} side={token.side} />
    </button>
  );
});
