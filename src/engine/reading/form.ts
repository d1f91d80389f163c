import * as z from 'zod';
import { oncePer } from '../once.ts';

/** What a text or tuple stands for, so that a screen can offer a list rather than a box to type in. */
type Picker = 'fighter' | 'weapon' | 'carried' | 'catalog' | 'dice' | 'position' | 'duration';

declare module 'zod' {
  interface GlobalMeta {
    pick?: Picker;
    /** Usual values of a text, or usual keys of a map. */
    usual?: readonly string[];
    /** What leaving it out means, as a list shows that. */
    blank?: string;
    /** Bookkeeping, or a key for scene files alone: no screen offers it. */
    hidden?: boolean;
    /** A length in the board's unit, which a screen puts after it. */
    onBoard?: boolean;
  }
}

type Layout =
  | { readonly type: 'flag' | 'text' | 'other' }
  | { readonly type: 'number'; readonly min: number; readonly max: number; readonly whole: boolean }
  | { readonly type: 'choice'; readonly values: readonly string[] }
  | { readonly type: 'list'; readonly of: Form; readonly max?: number }
  | { readonly type: 'tuple' | 'either'; readonly of: readonly Form[] }
  | { readonly type: 'map'; readonly key: Form; readonly of: Form }
  | { readonly type: 'group'; readonly fields: Readonly<Record<string, Form>> };

/** A schema as plain data. It drives the forgiving reader, the app's forms and the reference of actions. */
export type Form = Layout & {
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  readonly pick?: Picker | undefined;
  readonly usual?: readonly string[] | undefined;
  readonly blank?: string | undefined;
  readonly hidden?: boolean | undefined;
  readonly onBoard?: boolean | undefined;
  readonly optional?: boolean;
  readonly nullable?: boolean;
  readonly default?: unknown;
};

export const formOf = oncePer(
  (schema: z.core.$ZodType): Form => ({ ...layOut(schema), ...z.globalRegistry.get(schema) }),
);

export function fieldsOf(schema: z.core.$ZodType): Readonly<Record<string, Form>> {
  const form = formOf(schema);
  return form.type === 'group' ? form.fields : {};
}

function layOut(schema: z.core.$ZodType): Form {
  if (schema instanceof z.ZodOptional) return { ...formOf(schema.unwrap()), optional: true };
  if (schema instanceof z.ZodNullable) return { ...formOf(schema.unwrap()), nullable: true };
  if (schema instanceof z.ZodReadonly) return formOf(schema.unwrap());
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return { ...formOf(schema.unwrap()), optional: true, default: schema.def.defaultValue };
  }
  if (schema instanceof z.ZodPipe) return formOf(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  if (schema instanceof z.ZodBoolean) return { type: 'flag' };
  if (schema instanceof z.ZodString) return { type: 'text' };
  if (schema instanceof z.ZodNumber) {
    const [min, max] = [schema.minValue ?? -Infinity, schema.maxValue ?? Infinity];
    return { type: 'number', min, max, whole: schema.format?.includes('int') ?? false };
  }
  if (schema instanceof z.ZodEnum) return { type: 'choice', values: schema.options.map(String) };
  if (schema instanceof z.ZodLiteral) {
    const values = [...schema.values];
    return values.every((value) => typeof value === 'string') ? { type: 'choice', values } : { type: 'other' };
  }
  if (schema instanceof z.ZodArray) {
    const limits = schema.def.checks?.filter((check) => check instanceof z.core.$ZodCheckMaxLength) ?? [];
    return { type: 'list', of: formOf(schema.element), max: Math.min(...limits.map(({ _zod }) => _zod.def.maximum)) };
  }
  if (schema instanceof z.ZodTuple) return { type: 'tuple', of: schema.def.items.map(formOf) };
  if (schema instanceof z.ZodUnion) return { type: 'either', of: schema.options.map(formOf) };
  if (schema instanceof z.ZodRecord) return { type: 'map', key: formOf(schema.keyType), of: formOf(schema.valueType) };
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.core.$ZodType>(schema.shape).map(([key, field]) => [key, formOf(field)] as const);
    return { type: 'group', fields: Object.fromEntries(fields) };
  }
  return { type: 'other' };
}
