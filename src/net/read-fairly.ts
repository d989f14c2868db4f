import type { Socket } from 'node:net';
import { Allowance } from './allowance.ts';

const SLICE_BYTES = 4096;
/** More than any byte costs. Time past this was lost to something else, and is not held against the client. */
const MOST_MS_PER_BYTE = 0.001;

/**
 * Reads a socket in slices, with a turn for everyone else between them, and rests when `take` has used more than its
 * share of time. Time is the measure because some bytes cost a hundred times what others do.
 */
export function readFairly(socket: Socket, msPerSecond: number, take: (bytes: Buffer) => void): void {
  const allowance = new Allowance(msPerSecond);
  const resume = () => socket.resume();
  socket.on('data', (chunk: Buffer) => {
    const isLong = chunk.length > SLICE_BYTES;
    const slice = isLong ? chunk.subarray(0, SLICE_BYTES) : chunk;
    const start = performance.now();
    take(slice);
    const end = performance.now();
    const debt = allowance.spend(Math.min(end - start, slice.length * MOST_MS_PER_BYTE), end);
    if (debt === 0 && !isLong) return;
    socket.pause();
    if (isLong) socket.unshift(chunk.subarray(SLICE_BYTES));
    if (debt > 0) setTimeout(resume, debt).unref();
    else setImmediate(resume);
  });
  resume();
}
