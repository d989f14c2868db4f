import { diffComm } from 'node-diff3';
import type { DiffLine } from '../building/studio-protocol.ts';
import { linesOf } from '../commands/builder/line-editor.ts';
import { counted } from '../text/words.ts';

const CONTEXT = 3;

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

/** Empty if the texts are the same. */
export function differenceOf(before: string, after: string): DiffLine[] {
  if (before === after) return [];
  return diffComm(linesOf(before), linesOf(after)).flatMap((part) =>
    'common' in part && part.common
      ? abridged(part.common)
      : [...marked('-', part.buffer1), ...marked('+', part.buffer2)],
  );
}
