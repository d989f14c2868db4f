import { diffComm } from 'node-diff3';
import { sharedEnds } from '../building/align.ts';
import type { DiffLine } from '../building/studio-protocol.ts';
import { linesOf } from '../commands/builder/line-editor.ts';
import { counted } from '../text/words.ts';

const CONTEXT = 3;
/** Past this, the changed part is shown whole, so that the game is not held up. */
const MOST_PAIRS = 200_000;

const marked = (mark: DiffLine['mark'], lines: string[]) => lines.map((text): DiffLine => ({ mark, text }));

function abridged(lines: string[]): DiffLine[] {
  const leftOut = lines.length - 2 * CONTEXT;
  if (leftOut < 2) return marked(' ', lines);
  return [
    ...marked(' ', lines.slice(0, CONTEXT)),
    { mark: '…', text: `${counted(leftOut, 'line')} unchanged` },
    ...marked(' ', lines.slice(-CONTEXT)),
  ];
}

/** What comparing them costs. */
function pairsOfLikeLines(one: string[], other: string[]): number {
  const counts = new Map<string, number>();
  for (const line of one) counts.set(line, (counts.get(line) ?? 0) + 1);
  return other.reduce((sum, line) => sum + (counts.get(line) ?? 0), 0);
}

function compared(old: string[], fresh: string[]): DiffLine[] {
  if (pairsOfLikeLines(old, fresh) > MOST_PAIRS) return [...marked('-', old), ...marked('+', fresh)];
  return diffComm(old, fresh).flatMap((part) =>
    'common' in part && part.common
      ? abridged(part.common)
      : [...marked('-', part.buffer1), ...marked('+', part.buffer2)],
  );
}

/** Empty if the texts are the same. */
export function differenceOf(before: string, after: string): DiffLine[] {
  if (before === after) return [];
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const [head, tail] = sharedEnds(old, fresh);
  const middle = (lines: string[]) => lines.slice(head, lines.length - tail);
  return [
    ...abridged(old.slice(0, head)),
    ...compared(middle(old), middle(fresh)),
    ...abridged(old.slice(old.length - tail)),
  ];
}
