import { type Copiers, fieldsOf, remembered, type System } from '../../engine/index.ts';

/**
 * Copies records that have just these keys, which come from a system's schemas and never from a user. An object
 * literal is five times quicker than a spread, and a short fight is a fifth copying, so one is written for each list.
 */
const copierOf = remembered((keys: string): Copiers['state'] => {
  const fields = keys.split(' ').map((key) => `${key}: record.${key}`);
  try {
    return new Function(`return (record) => ({ ${fields.join(', ')} });`)();
  } catch {
    // A page's security policy may forbid making code.
    return (record) => ({ ...record });
  }
});

export function copiersFor({ state, carrying }: System): Copiers {
  return {
    state: copierOf(Object.keys(fieldsOf(state)).join(' ')),
    carried: copierOf([...Object.keys(fieldsOf(carrying)), 'item'].join(' ')),
  };
}
