/**
 * A mark makes a stretch of markup clickable in the browser. It is `OPEN key json THEN text CLOSE`, and ends with its line.
 * The key is a secret of one link, which passes on only the marks that bear it. So no text that came from a player, by
 * whatever way, is ever taken for a mark.
 */

export type Mark =
  | { command: string; button?: true }
  /** A way out of the room with this vnum. */
  | { exit: string; room: number }
  /** The serial numbers of things or people that look alike. */
  | { things: number[] };

/** Of a heap, this many can be reached through one mark. */
export const MOST_ALIKE = 10;

const [OPEN, THEN, CLOSE] = ['\x01', '\x02', '\x03'];

/* eslint-disable no-control-regex */
/** Its group holds the key and the JSON of a beginning, and is absent for an end or a scrap of a mark. */
export const MARK = /\x01([^\x01-\x03\n]*)\x02|[\x01-\x03]/g;
const TRACE = /[\x01-\x03]/;
/* eslint-enable no-control-regex */

export function withMark(key: string, mark: Mark, markup: string): string {
  return OPEN + key + JSON.stringify(mark) + THEN + markup + CLOSE;
}

export function withoutMarks(markup: string): string {
  return TRACE.test(markup) ? markup.replace(MARK, '') : markup;
}

/** Takes the key out of the marks that have it, and drops the others. */
export function verifyMarks(markup: string, key: string): string {
  return markup.replace(MARK, (found, inside?: string) => {
    if (inside?.startsWith(key)) return OPEN + inside.slice(key.length) + THEN;
    return found === CLOSE ? CLOSE : '';
  });
}

/** `cap#123` is one cap in particular. Neither its player nor scripts are shown the id. */
export const withoutIds = (line: string) => line.replace(/(?<=[^\s#])#\d+(?=\s|$)/g, '');
