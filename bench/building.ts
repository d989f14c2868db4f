/** Drawing and editing one area of 1,000 rooms. */
import { generatedGame, moonkeep } from './support/folders.ts';
import { elapsedMs, medianMs } from './support/measure.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';

const ROOMS = 1000;

heading(`An area of ${ROOMS} rooms`);
const folder = generatedGame({ format: 'yaml', rooms: ROOMS, roomsPerArea: ROOMS });
report('moonkeep map, from start to exit', await medianMs(3, () => moonkeep('map', folder)), 'ms', {
  atMost: 1000,
});

const server = await Server.moonkeep(folder);
const builder = await server.administrator();
let edits = 0;
async function editAndSave(): Promise<void> {
  await builder.type(`redit name Edition ${++edits}`);
  await builder.type('savearea', /Saved/);
}
report('redit and savearea, the first time', await elapsedMs(editAndSave), 'ms', { atMost: 100 });
report('redit and savearea, after that', await medianMs(9, editAndSave), 'ms', { atMost: 100 });
await server.stop();
