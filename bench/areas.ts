/** How the time and memory of loading grow with a world. */
import { loadAreas } from '../src/areas/load.ts';
import { listProblems } from '../src/text/problem.ts';
import { temporaryFolder } from './support/folders.ts';
import { type WorldPlan, writeWorld } from './support/generated-world.ts';
import { busyMs, heapKib } from './support/measure.ts';
import { heading, report } from './support/report.ts';

async function measure(plan: WorldPlan): Promise<void> {
  heading(`${plan.rooms} rooms in .${plan.format} files`);
  const folder = temporaryFolder();
  writeWorld(folder, plan);
  const kept: ReturnType<typeof loadAreas>[] = [];
  const before = await heapKib();
  const ms = busyMs(() => kept.push(loadAreas(folder, { encoding: 'utf-8' })));
  const kib = (await heapKib()) - before;
  const problems = kept.flatMap((loaded) => loaded.problems);
  if (problems.length > 0) throw new Error(listProblems(problems));
  report('Loading', ms, 'ms');
  report('Memory for each room', kib / plan.rooms, 'KiB');
}

for (const format of ['yaml', 'are'] as const) {
  for (const rooms of [5_000, 50_000]) await measure({ format, rooms });
}
