/** Each verb of the command line, from start to exit, on a small game and a large one. */
import { join } from 'node:path';
import { writeWorld } from './support/generated-world.ts';
import { botName } from './support/bot.ts';
import { generatedGame, moonkeep, starterGame, temporaryFolder } from './support/folders.ts';
import { elapsedMs } from './support/measure.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';

async function timeVerbs(folder: string, players: number, importedRooms: number): Promise<void> {
  const starting = Server.moonkeep(folder);
  report('serve, until it listens', await elapsedMs(() => starting), 'ms');
  const server = await starting;
  await server.newPlayers(players);
  report('serve, from SIGTERM until it exits', await elapsedMs(() => server.stop()), 'ms');

  const scratch = temporaryFolder();
  const [backup, source, imported] = [
    join(scratch, 'backup.db'),
    join(scratch, 'are'),
    join(scratch, 'game'),
  ];
  writeWorld(source, { format: 'are', rooms: importedRooms });
  const calls = {
    '--version': [],
    init: [imported, '--empty'],
    import: [source, imported],
    check: [folder],
    test: [folder],
    'test --walk': [folder],
    map: [folder],
    types: [folder],
    backup: [folder, '--to', backup],
    restore: [backup, folder],
    'player list': [folder],
    'player password': [botName(0), folder],
    'player trust': [botName(0), '51', folder],
  };
  for (const [verb, args] of Object.entries(calls)) {
    report(verb, await elapsedMs(() => moonkeep(...verb.split(' '), ...args)), 'ms');
  }
}

heading('The starter world and one character; importing 100 rooms');
await timeVerbs(starterGame(), 1, 100);
heading('50,000 rooms and 1,000 characters; importing 50,000 rooms');
await timeVerbs(generatedGame({ format: 'yaml', rooms: 50_000 }), 1000, 50_000);
