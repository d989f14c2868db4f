/** A prototype's data with one thing's own fields over it. Both are replaced when they change, so it can be kept. */
export interface Overlay<Data> {
  base: Data;
  own: Partial<Data>;
  data: Data;
}

export function overlay<Data>(
  last: Overlay<Data> | undefined,
  base: Data,
  own: NoInfer<Partial<Data>>,
): Overlay<Data> {
  return last?.base === base && last.own === own ? last : { base, own, data: { ...base, ...own } };
}

/** A field that is changed to undefined is left out, and so follows the prototype again. Equal results read alike as JSON. */
export function amended<Own extends object>(own: Own | undefined, changes: Own): Own | undefined {
  const fields = Object.entries({ ...own, ...changes }).filter(([, value]) => value !== undefined);
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  return fields.length > 0 ? (Object.fromEntries(fields) as Own) : undefined;
}
