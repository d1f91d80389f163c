import { byRank, type Dice } from '../../../engine/index.ts';
import { CARDS, isJoker, rankOf } from '../schema/cards.ts';
import type { SavageFight, SavageFighter } from '../schema/shape.ts';

const FULL_DECK = CARDS.map((_, rank) => rank);
const level = (): number => 0;

/** Extras that came in one entry share a card. */
export function sharesCard(one: SavageFighter, other: SavageFighter): boolean {
  return (
    !one.profile.wildCard &&
    one.group !== null &&
    other.group !== null &&
    one.group === other.group &&
    one.side === other.side &&
    !other.profile.wildCard
  );
}

/** A place in the round. They are chained from the highest card down, since each is put in as it is dealt. */
interface Place {
  readonly fighter: SavageFighter;
  readonly rank: number;
  next: Place | undefined;
}

/** Deals the round's cards. Those on Hold get none and may go first; the surprised get none and do not go at all. */
export function dealCards(dice: Dice, fight: SavageFight, fighting: SavageFighter[]): SavageFighter[] {
  const deck = (fight.table.deck.length > 0 ? fight.table.deck : FULL_DECK).slice();
  let anyHolds = false;
  for (const { state } of fighting) {
    if (state.holding) anyHolds = true;
    if (state.nextCard !== null) takeOut(deck, rankOf(state.nextCard));
  }
  let first: Place | undefined;
  let latest: Place | undefined;
  for (const fighter of fighting) {
    const { state } = fighter;
    if (state.holding || state.surprised) continue;
    const leader = latest !== undefined && sharesCard(fighter, latest.fighter) ? latest : leaderOf(fighter, first);
    let rank: number;
    if (state.nextCard !== null) {
      rank = rankOf(state.nextCard);
      state.nextCard = null;
    } else rank = leader === undefined ? drawCard(dice, deck, first) : leader.rank;
    state.card = CARDS[rank] ?? null;
    if (leader === undefined) dice.log?.note('savage/action-cards', `${holderOf(fighter)}: ${state.card}`);
    if (first === undefined || first.rank < rank) {
      first = { fighter, rank, next: first };
      latest = first;
    } else latest = follow(latest !== undefined && latest.rank >= rank ? latest : first, fighter, rank);
  }
  const joker = first !== undefined && isJoker(first.fighter.state.card);
  fight.table.deck = joker ? [] : deck;
  if (joker) dice.log?.note('savage/joker', 'A Joker gives its holder +2 this round. The deck is shuffled afterwards');
  else dice.log?.note('savage/action-cards', `${deck.length} cards are left in the deck`);
  const order = anyHolds ? byRank(dice, fighting.filter(isHolding), level) : [];
  for (let place = first; place !== undefined; place = place.next) order.push(place.fighter);
  return order;
}

const isHolding = ({ state }: SavageFighter): boolean => state.holding;
const holderOf = ({ name, group, profile }: SavageFighter): string => (profile.wildCard ? name : (group ?? name));

function takeOut(deck: number[], rank: number): void {
  if (deck.includes(rank)) deck.splice(deck.indexOf(rank), 1);
}

/** Puts a fighter in after `from`, behind all whose cards are as high. */
function follow(from: Place, fighter: SavageFighter, rank: number): Place {
  let before = from;
  while (before.next !== undefined && before.next.rank >= rank) before = before.next;
  const place = { fighter, rank, next: before.next };
  before.next = place;
  return place;
}

/** Somebody already dealt whose card this fighter shares. */
function leaderOf(fighter: SavageFighter, first: Place | undefined): Place | undefined {
  if (fighter.profile.wildCard || fighter.group === null) return undefined;
  let place = first;
  while (place !== undefined && !sharesCard(fighter, place.fighter)) place = place.next;
  return place;
}

/** Returns its rank. An empty deck is made up again from all the cards that are not on the table. */
function drawCard(dice: Dice, deck: number[], first: Place | undefined): number {
  if (deck.length === 0) reshuffle(dice, deck, first);
  const place = dice.draw(deck.length);
  const rank = deck[place] ?? 0;
  deck[place] = deck[deck.length - 1] ?? 0;
  deck.pop();
  return rank;
}

function reshuffle(dice: Dice, deck: number[], first: Place | undefined): void {
  const onTable: number[] = [];
  for (let place = first; place !== undefined; place = place.next) onTable.push(place.rank);
  const discards = FULL_DECK.filter((rank) => !onTable.includes(rank));
  deck.push(...(discards.length > 0 ? discards : FULL_DECK));
  dice.log?.note('savage/action-cards', 'The deck runs out, and is shuffled');
}
