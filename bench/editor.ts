/** What the browser's editor costs the game: in an area of 1,000 rooms, and with ten times as many around it. */
import { randomUUID } from 'node:crypto';
import type { BuildAction } from '../src/building/protocol.ts';
import { generatedGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { median } from './support/measure.ts';
import { heading, report } from './support/report.ts';

const ROOMS = 1000;
const AREA = 'downs1.yaml';

const ACTIONS: Record<string, (round: number) => BuildAction> = {
  'opening the area': () => ({ do: 'open' }),
  'setting a field': (round) => ({
    do: 'set',
    path: ['rooms', 500 + round, 'capacity'],
    value: 3,
    base: null,
  }),
  'adding a reset': () => ({ do: 'set', path: ['resets', '+'], value: { mob: 4, room: 500 }, base: null }),
  undo: () => ({ do: 'undo' }),
  'a search': () => ({ do: 'search', words: 'down' }),
  'what uses a room': () => ({ do: 'usage', kind: 'room', vnum: 500 }),
};

for (const rooms of [ROOMS, 10 * ROOMS]) {
  heading(`The editor, in an area of ${ROOMS} rooms and a world of ${rooms}`);
  const game = new LocalGame(generatedGame({ format: 'yaml', rooms, roomsPerArea: ROOMS }));
  const builder = await game.login('Bea', { level: 65, client: { structured: true } });
  const replies = () =>
    builder.messages.filter((message) => message.type === 'gmcp' && message.name === 'Build.Reply');

  /** The processor's time until the reply, which is what other players lose. */
  async function cost(action: BuildAction): Promise<number> {
    builder.messages.length = 0;
    const before = process.cpuUsage();
    const data = { id: randomUUID(), area: AREA, action };
    game.world.events.emit('data_received', { player: builder.player, name: 'Build.Request', data });
    const { user, system } = process.cpuUsage(before);
    while (replies().length === 0) await builder.answer('save');
    if (!JSON.stringify(replies()).includes('"ok":true')) throw new Error(JSON.stringify(replies()));
    return (user + system) / 1000;
  }

  for (const [name, action] of Object.entries(ACTIONS)) {
    const costs: number[] = [];
    while (costs.length < 9) costs.push(await cost(action(costs.length)));
    report(name, median(costs), 'ms');
  }
  await game.stop();
}
