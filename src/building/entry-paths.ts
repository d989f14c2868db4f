/** Paths as editors write them: a step into a list of records is the entry's id, never its place. */
import { childOf, entriesOf, isMapping, type Path } from './tree.ts';

/** The key under which an editor's copy of an entry holds its id, which reads `SUBJECT#RUN:SERIAL`. */
export const ENTRY_ID = '$id';
/** The step that adds to the end of a list. */
export const NEW_ENTRY = '+';

export const idOf = (entry: unknown) => String(childOf(entry, ENTRY_ID));

function step(holder: unknown, key: string | number): unknown {
  return Array.isArray(holder) ? holder.find((entry) => idOf(entry) === key) : childOf(holder, key);
}

export function valueByIds(data: unknown, path: Path): unknown {
  return path.reduce(step, data);
}

/** The same path by ids, for one that counts entries. */
export function pathByIds(data: unknown, [key, ...rest]: Path): Path {
  if (key === undefined) return [];
  const child = childOf(data, key);
  return [Array.isArray(data) && isMapping(child) ? idOf(child) : key, ...pathByIds(child, rest)];
}

const subjectIn = (id: string | number) => String(id).replace(/#[^#]*$/, '');
const runIn = (id: string | number) => /#([^#]*):\d+$/.exec(String(id))?.[1];

/** Names the same place in any run of the game, though twins may share the name. */
export const withoutSerials = (path: Path) => path.map(subjectIn);

/** After a restart: the same path by the new ids, wherever only one entry can be meant. */
export function renewIds(data: unknown, [key, ...rest]: Path): Path {
  if (key === undefined) return [];
  const isLost = Array.isArray(data) && runIn(idOf(data[0])) !== runIn(key);
  const [only, rival] = isLost ? data.map(idOf).filter((id) => subjectIn(id) === subjectIn(key)) : [];
  const renewed = only && !rival ? only : key;
  return [renewed, ...renewIds(step(data, renewed), rest)];
}

export function withoutIds(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutIds);
  if (!isMapping(value)) return value;
  const fields = entriesOf(value).filter(([key]) => key !== ENTRY_ID);
  return Object.fromEntries(fields.map(([key, field]) => [key, withoutIds(field)]));
}
