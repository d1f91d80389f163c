import { acingDice, bestOf, parseDice } from '../../dist/dice/index.js';

/** The peers have no notation for these, and are handed them ready-built. This is how Datapad's rules ask for them. */
const BUILT = { 'max(d12!,d6!)': [() => bestOf(acingDice(1, 12), acingDice(1, 6)).distribution()] };

export const ways = (text) => [() => parseDice(text).distribution(), ...(BUILT[text] ?? [])];
export const entries = (odds) => odds.entries();
