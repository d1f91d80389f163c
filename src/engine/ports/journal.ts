import { Entangled } from './open-roll.ts';

/** Stands in a record for a total that was never read off its dice. */
export class Unread {
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }
}

type Slots = Record<PropertyKey, unknown>;

/** One key of one record. It is the same object on every branch. */
interface Slot {
  readonly id: number;
  readonly record: Slots;
  readonly key: PropertyKey;
}

interface Write {
  readonly slot: Slot;
  readonly old: unknown;
}

export interface Change extends Write {
  readonly value: unknown;
}

/** Remembers what a rule wrote, to take it back before the next branch and to tell which branches agree. */
export class Journal {
  private readonly writes: Write[] = [];
  private readonly watched = new WeakSet<object>();
  private slots = 0;

  /**
   * A stand-in for a flat record that notes every write. `touch` hears of each use; `adopt` may swap a value
   * being written, so that records newly put in a list are watched too.
   */
  watch<Watched extends object>(
    record: Watched,
    touch?: (key: PropertyKey) => void,
    adopt?: (key: PropertyKey, value: unknown) => unknown,
  ): Watched {
    if (this.watched.has(record)) return record;
    const slots = new Map<PropertyKey, Slot>();
    const handler: ProxyHandler<Watched & Slots> = {
      set: (target, key, value) => {
        touch?.(key);
        const old = target[key];
        if (value === old) return true;
        const slot = slots.get(key) ?? { id: this.slots++, record: target, key };
        slots.set(key, slot);
        this.writes.push({ slot, old });
        slot.record[key] = adopt ? adopt(key, value) : value;
        return true;
      },
    };
    if (touch) {
      handler.get = (target, key) => {
        touch(key);
        const value = target[key];
        if (value instanceof Unread) throw new Entangled(value.key);
        return value;
      };
    }
    const proxy = new Proxy(record, handler);
    this.watched.add(proxy);
    return proxy;
  }

  mark(): number {
    return this.writes.length;
  }

  rollBack(mark: number): void {
    while (this.writes.length > mark) {
      const write = this.writes.pop();
      if (write) write.slot.record[write.slot.key] = write.old;
    }
  }

  /** All that differs from how it was at `mark`, in an order that is the same on every branch. */
  changesSince(mark: number): Change[] {
    // The sort is stable, so a slot's first write, which knows its old value, stays first.
    const writes = this.writes.slice(mark).sort((a, b) => a.slot.id - b.slot.id);
    const changes: Change[] = [];
    let last: Slot | undefined;
    for (const { slot, old } of writes) {
      const value = slot.record[slot.key];
      if (slot !== last && value !== old) changes.push({ slot, old, value });
      last = slot;
    }
    return changes;
  }

  /** Makes again changes that were taken back, which saves replaying the rules that made them. */
  redo(changes: readonly Change[]): void {
    for (const change of changes) {
      this.writes.push(change);
      change.slot.record[change.slot.key] = change.value;
    }
  }
}

/** Equal for two branches only if they have left everything alike. */
export function keyOf(changes: readonly Change[]): string {
  let key = '';
  for (const { slot, value } of changes)
    key += `${slot.id}=${typeof value === 'number' ? value : JSON.stringify(value)},`;
  return key;
}

/** The changes that every one of the lists has. */
export function sharedBy([first = [], ...rest]: readonly (readonly Change[])[]): Change[] {
  return first.filter(({ slot, value }) =>
    rest.every((changes) => changes.some((other) => other.slot === slot && other.value === value)),
  );
}
