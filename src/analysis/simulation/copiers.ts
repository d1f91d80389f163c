// A literal is five times quicker than a spread, and copying would be a fifth of a short fight. So the literals are
// written here, from the keys of a system's schemas. Nothing that a user has typed goes into them.
import { BY_SPREADING, type Copiers, fieldsOf, oncePer, type System } from '../../engine/index.ts';

/** Longer lists of gear are rare, and are spread. */
const MOST_GEAR = 16;

const literal = (keys: readonly string[], from: string): string =>
  `{ ${keys.map((key) => `${key}: ${from}.${key}`).join(', ')} }`;

/** Throws if a page's security policy forbids making code. */
function written({ state, carrying }: System): Copiers {
  const carried = [...Object.keys(fieldsOf(carrying)), 'item'];
  const lists = Array.from({ length: MOST_GEAR + 1 }, (_, length) => {
    const names = Array.from({ length }, (_, slot) => `item${slot}`);
    const reads = names.map((name, slot) => `const ${name} = gear[${slot}];`);
    return `(gear) => { ${reads.join(' ')} return [${names.map((name) => literal(carried, name)).join(', ')}]; }`;
  });
  const byLength: Copiers['gear'][] = new Function(`return [${lists.join(', ')}];`)();
  return {
    state: new Function(`return (state) => (${literal(Object.keys(fieldsOf(state)), 'state')});`)(),
    gear: (gear) => (byLength[gear.length] ?? BY_SPREADING.gear)(gear),
  };
}

export const copiersFor = oncePer((system: System): Copiers => {
  try {
    return written(system);
  } catch (error) {
    if (error instanceof EvalError) return BY_SPREADING;
    throw error;
  }
});
