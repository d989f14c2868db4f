/** Drawing and editing one area of 1,000 rooms. */
import { setTimeout as sleep } from 'node:timers/promises';
import { generatedGame, moonkeep } from './support/folders.ts';
import { elapsedMs, median, medianMs } from './support/measure.ts';
import { heading, report } from './support/report.ts';
import { Server, WARM_UP_MS } from './support/servers.ts';

const ROOMS = 1000;

heading(`An area of ${ROOMS} rooms`);
const folder = generatedGame({ format: 'yaml', rooms: ROOMS, roomsPerArea: ROOMS });
report('moonkeep map, from start to exit', await medianMs(3, () => moonkeep('map', folder)), 'ms', {
  atMost: 1000,
});

const server = await Server.moonkeep(folder);
const builder = await server.administrator();
await sleep(WARM_UP_MS);
const edits: number[] = [];
const saves: number[] = [];
while (edits.length < 9) {
  const edit = async () => {
    await builder.type(`redit name Edition ${edits.length}`);
    await builder.type('save', /Saved/);
  };
  edits.push(await elapsedMs(edit));
  saves.push(await elapsedMs(() => builder.type('savearea', /Saved/)));
}
report('redit, until the edit is safe in the database', median(edits), 'ms', { atMost: 100 });
report('savearea, which rewrites the YAML: the first time', saves[0] ?? NaN, 'ms', { atMost: 100 });
report('savearea: the median', median(saves), 'ms', { atMost: 100 });
await server.stop();
