/** A route as MUD clients write one: `u 2s (ne)`. */
import { type Direction, DIRECTIONS, SHORT_DIRECTION } from '../../content/vocabulary.ts';

export const LONGEST_SPEEDWALK = 1000;

const BY_NAME = new Map(
  DIRECTIONS.filter((direction) => direction !== 'somewhere').flatMap((direction) => [
    [direction, direction],
    [SHORT_DIRECTION[direction], direction],
  ]),
);
const WHOLE_NAME = '(?:north|south)(?:east|west)?|east|west|up|down';
/** `ne` is northeast as a word by itself, or in brackets. Among other letters it is north and then east. */
const LEG = new RegExp(
  String.raw`(?:(\d+) *)?(?:\((\w+)\)|(${WHOLE_NAME}|\b[ns][ew])\b|([nsewud]))[ ,]*`,
  'gy',
);
const ONLY_SPEEDWALK_CHARACTERS = /^[\dnsewud() ,]+$/i;

export function speedwalk(directions: readonly Direction[]): string {
  const runs: { direction: Direction; length: number }[] = [];
  for (const direction of directions) {
    const last = runs.at(-1);
    if (last?.direction === direction) last.length++;
    else runs.push({ direction, length: 1 });
  }
  return runs
    .map(({ direction, length }) => {
      const letters = SHORT_DIRECTION[direction];
      return `${length > 1 ? length : ''}${letters.length > 1 ? `(${letters})` : letters}`;
    })
    .join(' ');
}

/** Nothing unless all of the text is a speedwalk. One that is too long is cut one step past the limit. */
export function readSpeedwalk(text: string): Direction[] | undefined {
  const typed = text.trim().toLowerCase();
  const directions: Direction[] = [];
  let read = 0;
  for (const [leg, count = '1', bracketed, word, letter] of typed.matchAll(LEG)) {
    const direction = BY_NAME.get(bracketed ?? word ?? letter ?? '');
    if (!direction) return undefined;
    const steps = Math.min(Number(count), LONGEST_SPEEDWALK + 1 - directions.length);
    directions.push(...Array<Direction>(steps).fill(direction));
    read += leg.length;
  }
  return read === typed.length && directions.length > 0 ? directions : undefined;
}

/** Whether the text is a speedwalk and could be no word: `3n2e` and `n e` are, but `news` and `see` are not. */
export function isPlainSpeedwalk(text: string): boolean {
  if (text.length < 2 || !ONLY_SPEEDWALK_CHARACTERS.test(text)) return false;
  const words = text.toLowerCase().match(/[^ ,]+/g) ?? [];
  const isCounted = (word: string) => /[\d(]/.test(word);
  return (
    (words.length > 1 || words.some(isCounted)) &&
    words.every((word) => isCounted(word) || BY_NAME.has(word)) &&
    readSpeedwalk(text) !== undefined
  );
}
