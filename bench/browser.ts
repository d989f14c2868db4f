/** What the browser's map and clickable text cost the game, for one who has seen every room of a small and a large world. */
import type { Player } from '../src/world/player.ts';
import { generatedGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { bestMicroseconds } from './support/measure.ts';
import { heading, report } from './support/report.ts';

const PAGE = { transport: 'web', screenReader: false, structured: true } as const;

for (const rooms of [5000, 50_000]) {
  const local = new LocalGame(generatedGame({ rooms, format: 'yaml' }));
  const [ann, bob] = [local.enter('Ann', local.room(4), PAGE), local.enter('Bob', local.room(8))];
  for (const vnum of local.world.rooms.keys()) for (const { visited } of [ann, bob]) visited.add(vnum);
  const look = (player: Player) => bestMicroseconds(5000, () => local.type(player, 'look'));
  const ask = (name: string, data?: unknown) =>
    bestMicroseconds(200, () => {
      local.world.events.emit('data_received', { player: ann, name, data });
      local.game.sessions.flush();
    });

  heading(`${rooms} rooms`);
  report('The visited rooms, as saved', ann.visited.toString().length / 1024, 'KiB');
  report(
    'Writing them for a save',
    bestMicroseconds(1000, () => ann.visited.toString()),
    'µs',
  );
  report('A look on telnet', look(bob), 'µs');
  report('A look in a browser, with its marks and GMCP', look(ann), 'µs');
  report('The map around a room', ask('Page.Map'), 'µs');
  report('The choices for a click', ask('Page.Choices', []), 'µs');
  report('The commands for Tab', ask('Page.Commands'), 'µs');
  await local.stop();
}
