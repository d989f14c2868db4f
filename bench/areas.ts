/** How the time and memory of loading grow with a world. Run with `npx tsx --expose-gc bench/areas.ts`. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadAreas } from '../src/areas/load.ts';
import { formatProblem } from '../src/text/problem.ts';
import { writeWorld, type WorldPlan } from './generated-world.ts';

const SIZES = [5_000, 50_000];

function heapBytes(): number {
  if (!globalThis.gc) throw new Error('Run this with --expose-gc.');
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

function measure(plan: WorldPlan) {
  const folder = mkdtempSync(join(tmpdir(), 'moonkeep-bench-'));
  try {
    writeWorld(folder, plan);
    const heapBefore = heapBytes();
    const start = performance.now();
    const { areas, problems } = loadAreas(folder, { encoding: 'utf-8' });
    const ms = performance.now() - start;
    const bytes = heapBytes() - heapBefore;
    if (problems.length > 0) throw new Error(problems.map(formatProblem).join('\n'));
    const rooms = areas.reduce((sum, { counts }) => sum + counts.rooms, 0);
    return {
      format: plan.format,
      rooms,
      ms: Math.round(ms),
      'µs a room': Math.round((ms * 1000) / rooms),
      'bytes a room': Math.round(bytes / rooms),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.table(
  (['yaml', 'are'] as const).flatMap((format) => SIZES.map((rooms) => measure({ format, rooms }))),
);
