/** What checkpoints cost the game's thread, with players who have the shipped scripts and 30 things each. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Player } from '../src/world/player.ts';
import { botName } from './support/bot.ts';
import { starterGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { bestMicroseconds, busyMs } from './support/measure.ts';
import { heading, report } from './support/report.ts';

const [PLAYERS, THINGS, KINDS, FLOOR] = [1000, 30, 15, 5000];

const local = new LocalGame(starterGame());
const { world } = local;
const { checkpoints, floors } = local.game.storage;
const rooms = [...world.rooms.values()].filter((room) => room.is('safe'));
const vnums = [...world.objectPrototypes.keys()].slice(0, KINDS);
const players: Player[] = [];
for (let index = 0; index < PLAYERS; index++) {
  const player = local.enter(botName(index), rooms[index % rooms.length]);
  for (const vnum of vnums) local.supply(player, vnum, THINGS / KINDS);
  players.push(player);
  await nextTurn();
}
await checkpoints.saveEveryone();
await checkpoints.saveEveryone();

const room = world.startRoom;
const [vnum = 0] = vnums;
local.supply(room, vnum, FLOOR);
heading(`A floor of ${FLOOR} things`);
report(
  'Saving them all',
  busyMs(() => floors.takeChanges(room)),
  'ms',
);
const saveOneMore = () => (local.make(vnum, room), floors.takeChanges(room));
report('Saving one more', bestMicroseconds(20, saveOneMore), 'µs');

heading(`${PLAYERS} players`);
const earn = () => players.forEach((player) => player.gold++);
report('Noting a change', bestMicroseconds(100, earn) / PLAYERS, 'µs');
// Closing takes a whole checkpoint in one turn.
report('Saving one', (busyMs(() => checkpoints.close()) * 1000) / PLAYERS, 'µs');
await local.stop();
