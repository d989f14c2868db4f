/** Joins two people's changes to one text, line by line. */
import { diff3Merge } from 'node-diff3';

const MINE = '<<<<<<< yours';
const BETWEEN = '=======';
const THEIRS = '>>>>>>> theirs';
const CONFLICT = new RegExp(`^${MINE}\n([^]*?)^${BETWEEN}\n([^]*?)^${THEIRS}$\n?`, 'gm');
const ANY_MARK = new RegExp(`^(${MINE}|${THEIRS})$`, 'm');

export const UNSETTLED = `Someone else has changed the same lines. Both versions are between "${MINE}" and "${THEIRS}": keep what is right, and remove the marks.`;

/** Where both changed the same lines, the result holds both versions between marks. */
export function mergeText(base: string, mine: string, theirs: string): string {
  if (theirs === base || theirs === mine) return mine;
  return diff3Merge(mine.split('\n'), base.split('\n'), theirs.split('\n'))
    .flatMap(({ ok, conflict }) => ok ?? [MINE, ...conflict.a, BETWEEN, ...conflict.b, THEIRS])
    .join('\n');
}

export function hasConflicts(text: string): boolean {
  return ANY_MARK.test(text);
}

/** Settles every conflict in the same way. */
export function settleConflicts(text: string, keep: 'mine' | 'theirs' | 'both'): string {
  return text.replace(CONFLICT, { mine: '$1', theirs: '$2', both: '$2$1' }[keep]);
}
