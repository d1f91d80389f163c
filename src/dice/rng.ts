/** Gives the next face. An Rng is one; so are typed-in dice. */
export interface FaceSource {
  face(sides: number): number;
}

const WORD = 2 ** 32;
/** Below this multiple of 6^11, the last eleven base-6 digits of a number are all fair. */
const SIXES = { each: 11, below: 5 * 6 ** 11 };

/** Seeded dice, drawn from the sfc32 generator. Each stream of a seed is an unrelated sequence. */
export class Rng implements FaceSource {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 1;
  /** Most dice have six sides, so one word is dealt out as several of them. */
  private sixes = 0;
  private sixesLeft = 0;

  constructor(seed: number | string, stream = 0) {
    if (typeof seed === 'number' && Number.isSafeInteger(seed)) this.absorb(seed);
    else for (const letter of String(seed)) this.absorb(letter.codePointAt(0) ?? 0);
    this.absorb(stream);
  }

  /** A face from 1 to `sides`, which is at most 2^21. */
  face(sides: number): number {
    return sides === 6 ? this.d6() : this.anyFace(sides);
  }

  private d6(): number {
    if (this.sixesLeft === 0) this.drawSixes();
    const { sixes } = this;
    const rest = (sixes / 6) | 0;
    this.sixes = rest;
    this.sixesLeft--;
    return sixes - rest * 6 + 1;
  }

  private drawSixes(): void {
    do this.sixes = this.next() >>> 1;
    while (this.sixes >= SIXES.below);
    this.sixesLeft = SIXES.each;
  }

  /** Lemire's method: the few words that would favour a face are redrawn. */
  private anyFace(sides: number): number {
    let word = this.next();
    while (Math.imul(word, sides) >>> 0 < sides && Math.imul(word, sides) >>> 0 < WORD % sides) word = this.next();
    return ((((word >>> 0) * sides) / WORD) | 0) + 1;
  }

  private next(): number {
    const { a, b, c, counter } = this;
    const word = (((a + b) | 0) + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word;
  }

  /** Stirs all 53 bits of a whole number into every word of the state. Each step is reversible, so none is lost. */
  private absorb(value: number): void {
    this.a = scramble(this.a ^ value);
    this.b = scramble(this.b ^ Math.floor(value / WORD) ^ this.a);
    this.c = scramble(this.c ^ this.b);
    this.a = scramble(this.a ^ this.c);
  }
}

/** MurmurHash3's finaliser, offset so that zero does not map to itself. */
function scramble(word: number): number {
  let bits = (word + 0x9e3779b9) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** An unpredictable seed, short enough to read out and type again. */
export function randomSeed(): number {
  return globalThis.crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
