import * as z from 'zod';

/** Plain Lua data in a form that JSON keeps whole. A table is its pairs, in a fixed order, so equal data reads alike. */
export type TagValue = TagKey | [key: TagKey, value: TagValue][];
/** JSON has no infinity, and no NaN. */
export type TagKey = boolean | number | string | { number: string };

const keySchema = z.union([z.boolean(), z.number(), z.string(), z.object({ number: z.string() })]);
const valueSchema: z.ZodType<TagValue> = z.lazy(() =>
  z.union([keySchema, z.array(z.tuple([keySchema, valueSchema]))]),
);

/** A note that a script has made on something. `until` is in calendar time. */
export const tagSchema = z.object({ name: z.string(), value: valueSchema, until: z.number().optional() });
export type Tag = z.output<typeof tagSchema>;

/** Whatever scripts can tag. The list is replaced, never changed in place, so that its keeper can note that for saving. */
export interface Tagged {
  tags: readonly Tag[];
}

export const NO_TAGS: readonly Tag[] = [];

export function liveTags({ tags }: Tagged, now: number): Tag[] {
  return tags.filter(({ until = Infinity }) => until > now);
}
