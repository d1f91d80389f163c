import { useMemo, useState } from 'react';
import type { Game } from '../../campaign/index.ts';
import {
  type Action,
  actionNamed,
  type Entry,
  type Fight,
  type Fighter,
  fieldsOf,
  findFighter,
  isFighting,
  listOf,
  whoseTurn,
} from '../../engine/index.ts';
import { likelyTargets } from '../form/Targets.tsx';
import { commandOf, type Drafting } from '../play/CommandForm.tsx';
import { stageOf } from './stage.ts';
import { nextToLoot, startingValues } from './suggest.ts';

interface Draft {
  readonly actor?: string;
  readonly action?: string;
  readonly values?: Entry;
  /** The group mates who join in. */
  readonly mates?: readonly string[];
  readonly spread?: boolean;
}

interface Held {
  readonly fight: Fight;
  readonly draft: Draft;
}

/** What the GM is about to do. */
export interface Plan extends Drafting {
  readonly fighter: Fighter;
  readonly mates: readonly string[];
  readonly spread: boolean;
  readonly command: Entry;
  readonly missing: string | undefined;
  /** Whether the GM has changed anything since the last entry of the log. */
  readonly revised: boolean;
  revise(changes: Draft): void;
  select(name: string): void;
  choose(action: Action): void;
}

/** Starts afresh after each entry of the log: the fighter whose turn it is, repeating their last attack. */
export function usePlan(game: Game, always?: string): Plan | undefined {
  const [held, setHeld] = useState<Held>({ fight: game.fight, draft: {} });
  return useMemo(() => planOf(game, held, setHeld, always), [game, held, always]);
}

function planOf(game: Game, held: Held, setHeld: (held: Held) => void, always?: string): Plan | undefined {
  const { fight } = game;
  const sameTurn = held.fight.round === fight.round && whoseTurn(held.fight)?.name === whoseTurn(fight)?.name;
  const { actor } = held.draft;
  const draft = held.fight === fight ? held.draft : sameTurn && actor !== undefined ? { actor } : {};
  const fighter = findFighter(fight, always ?? draft.actor ?? '') ?? likelyActor(fight);
  if (!fighter) return undefined;

  const loots = !always && fighter.hero && stageOf(fight) === 'over' && nextToLoot(game, fighter);
  const action = actionNamed(fight.system, draft.action ?? (loots ? 'loot' : 'attack'));
  const values = draft.values ?? startingValues(game, fighter, action);
  const { action: own, missing } = commandOf({ fight, fighter, action, values });
  const { mates = [], spread = false } = draft;
  return {
    fight,
    fighter,
    action,
    values,
    mates,
    spread,
    missing,
    revised: draft.action !== undefined || draft.values !== undefined || draft.mates !== undefined,
    command:
      mates.length > 0 ? { do: 'together', actions: [own, ...matesActions(fight, fighter, own, mates, spread)] } : own,
    revise: (changes) => setHeld({ fight, draft: { ...draft, action: action.id, ...changes } }),
    select: (name) => setHeld({ fight, draft: { actor: name } }),
    choose: ({ id }) => setHeld({ fight, draft: { ...(id === action.id && draft), actor: fighter.name, action: id } }),
  };
}

/** Between fights it is the first hero who is up and about. */
function likelyActor(fight: Fight): Fighter | undefined {
  return whoseTurn(fight) ?? fight.fighters.find((one) => one.hero && isFighting(fight, one)) ?? fight.fighters[0];
}

function matesActions(fight: Fight, leader: Fighter, own: Entry, mates: readonly string[], spread: boolean): Entry[] {
  const enemies = likelyTargets(fight, leader).filter((one) => one.side !== leader.side && isFighting(fight, one));
  const first = enemies.findIndex(({ name }) => name === listOf(own.at)[0]);
  return mates.map((by, at) => {
    const target = spread && own.at ? enemies[(first + 1 + at) % enemies.length] : undefined;
    return { ...own, by, ...(target && { at: [target.name] }) };
  });
}

/** Those of a fighter's group who could act with them now. */
export function groupMates(fight: Fight, fighter: Fighter): string[] {
  const toAct = (name: string): boolean => fight.order.length === 0 || fight.order.includes(name, fight.turn);
  return fight.fighters
    .filter(
      (other) =>
        other !== fighter && other.group !== null && other.group === fighter.group && other.side === fighter.side,
    )
    .filter((other) => isFighting(fight, other) && toAct(other.name))
    .map(({ name }) => name);
}

/** The key of an action that takes a spot on the board. */
export function spotKey(action: Action): string | undefined {
  return Object.entries(fieldsOf(action.input)).find(([, form]) => form.pick === 'position')?.[0];
}
