/** Checked without a schema, since that library would add a third to the gateway's memory. */
import type { PageFrame } from './protocol.ts';

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);
const isMark = (value: unknown) => value === undefined || typeof value === 'boolean';

/** Nothing if it is not what a page sends. Fields that no frame has are left out. */
export function readPageFrame(json: string): PageFrame | undefined {
  const { type, heard, number, text, ahead, secret, clicked, room, name, data } = fieldsOf(json);
  if (!isWhole(heard) || heard < 0) return undefined;
  if (type === 'beat') return { type, heard };
  if (!isWhole(number)) return undefined;
  if (type === 'gmcp' && typeof name === 'string') return { type, heard, number, name, data };
  if (type !== 'line' || typeof text !== 'string') return undefined;
  const isMarked =
    isMark(ahead) && isMark(secret) && isMark(clicked) && (room === undefined || isWhole(room));
  return isMarked ? { type, heard, number, text, ahead, secret, clicked, room } : undefined;
}

function fieldsOf(json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json));
  } catch {
    return {};
  }
}
