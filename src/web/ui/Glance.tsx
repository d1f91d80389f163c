import './glance.css';
import { conditionWords, type Fight, type Fighter, type Status } from '../../engine/index.ts';

const MOST_SEGMENTS = 8;

/** The first side is round and blue, the second square and red, and any other a violet diamond. */
export function sideClass(fight: Fight, side: string): string {
  const first = (fight.fighters.find(({ hero }) => hero) ?? fight.fighters[0])?.side;
  if (side === first) return 'friend';
  return side === fight.fighters.find((fighter) => fighter.side !== first)?.side ? 'foe' : 'third';
}

/** "Stormtrooper 12" is S12, and "Kessa Vane" KV. */
export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [name];
  const [first = '', second = ''] = [...(words[0] ?? '')];
  const last = words.at(-1) ?? '';
  if (words.length === 1) return first.toUpperCase() + second;
  return (first + (/^\d{1,3}$/.test(last) ? last : ([...last][0] ?? ''))).toUpperCase();
}

export function Badge({ name, side }: { name: string; side: string }) {
  return <span className={`badge ${side}`} data-initials={initialsOf(name)} aria-hidden />;
}

/** What a gauge counts, in the room that a row has. */
const unitOf = (label: string): string => (label.endsWith(' points') ? `${label[0]}P` : 'health');

/** `named` says in full what it counts. */
export function Gauge({ label, left, full, named }: Status['gauge'] & { named?: boolean }) {
  // A player's view of a foe has no gauge.
  if (full === 0) return null;
  const share = Math.max(0, Math.min(1, left / Math.max(1, full)));
  const tone = share > 0.67 ? 'good' : share > 0.34 ? 'warn' : 'bad';
  const words = `${label}: ${left} of ${full}`;
  return (
    <span className="gauge" role="img" aria-label={words} title={words}>
      {named && label}
      <span className="gauge-track" style={{ maskSize: full <= MOST_SEGMENTS ? `${100 / full}%` : '200%' }}>
        <span style={{ width: `${share * 100}%`, background: `var(--${tone})` }} />
      </span>
      <span>
        <span className="gauge-figure">{left}</span>
        {named ? ` of ${full}` : ` ${unitOf(label)}`}
      </span>
    </span>
  );
}

interface GlanceProps {
  fight: Fight;
  fighter: Fighter;
  also?: readonly string[];
  named?: boolean;
}

/** A fighter's condition, gauge and tags, on one wrapping line. */
export function Glance({ fight, fighter, also = [], named = false }: GlanceProps) {
  const { gauge, tags } = fight.system.statusOf(fight, fighter);
  return (
    <span className="glance">
      <Gauge {...gauge} named={named} />
      <span>{conditionWords(fight, fighter)}</span>
      {[...new Set([...tags, ...also])].map((tag) => (
        <span key={tag} className="tag">
          {tag}
        </span>
      ))}
    </span>
  );
}
