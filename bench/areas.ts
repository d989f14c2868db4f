/** How the time and memory of loading grow with a world, and how long `moonkeep serve` takes to be ready. */
import { realWorlds } from '../test/worlds/worlds.ts';
import { loadAreas } from '../src/import/load.ts';
import { listProblems } from '../src/base/problem.ts';
import { emptyGame, starterGame, temporaryFolder } from './support/folders.ts';
import { type WorldPlan, writeWorld } from './support/generated-world.ts';
import { busyMs, elapsedMs, heapKib } from './support/measure.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';

async function timeBoot(label: string, areas: string, atMost: number, game = emptyGame()): Promise<void> {
  const starting = Server.moonkeep(game, { 'areas.path': areas, log_level: 'error' });
  report(label, await elapsedMs(() => starting), 'ms', { atMost });
  await (await starting).stop();
}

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
  await timeBoot('serve, until it listens', folder, 5000);
}

for (const format of ['yaml', 'are'] as const) {
  for (const rooms of [5_000, 50_000]) await measure({ format, rooms });
}

heading('The starter world');
await timeBoot('serve, until it listens', 'areas', 1000, starterGame());

if (process.env.MOONKEEP_WORLDS) {
  heading('Real worlds: serve, until it listens');
  for (const { name, folder } of realWorlds()) await timeBoot(name, folder, 1000);
}
