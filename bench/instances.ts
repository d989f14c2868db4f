/** Opening and closing private copies of an area of 100 rooms, each with a mob, two objects and a trigger. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PULSES } from '../src/world/clock.ts';
import { starterGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { busyMs, heapKib, median, percentile } from './support/measure.ts';
import { heading, report } from './support/report.ts';

const ROOMS = 100;
const COPIES = 10_000;
const AT_ONCE = 100;
const FIRST = 20_000;

const vnums = Array.from({ length: ROOMS }, (_, index) => FIRST + index);
const door = (to: number) => (vnums.includes(to) ? { to, door: 'closed' } : undefined);
const area = {
  name: 'Warren',
  rooms: Object.fromEntries(
    vnums.map((vnum) => [vnum, { name: 'Burrow', exits: { north: door(vnum + 1), south: door(vnum - 1) } }]),
  ),
  mobs: { [FIRST]: { keywords: 'rabbit', short: 'a rabbit', gold: 3 } },
  objects: { [FIRST]: { keywords: 'carrot', short: 'a carrot' } },
  resets: vnums.flatMap((room) => [
    { mob: FIRST, room, carries: [FIRST] },
    { object: FIRST, room },
  ]),
  script: `for vnum = ${FIRST}, ${FIRST + ROOMS - 1} do
    mud.on_room(vnum, "look", function(self) self:echo "Earth falls." mud.every(60, function() end) end)
  end`,
};

const folder = starterGame();
writeFileSync(join(folder, 'areas/warren.yaml'), JSON.stringify(area));
const local = new LocalGame(folder);
const { world } = local;
const zeus = local.enter('Zeus');
zeus.level = 65;
local.reload(zeus);

const openings: number[] = [];

/** Each copy is entered, left, and closes by itself. */
async function comeAndGo(count: number): Promise<void> {
  for (let done = 0; done < count; done += AT_ONCE) {
    for (let open = 0; open < AT_ONCE; open++) {
      openings.push(
        busyMs(() => local.type(zeus, 'lua copy = mud.instance("warren.yaml", { empty_seconds = 30 })')),
      );
      local.type(zeus, `lua me:go_to(copy:room(${FIRST})) copy = nil`);
      local.type(zeus, `goto ${world.startRoom.vnum}`);
      local.pass(1);
    }
    if (world.instances.size !== AT_ONCE) throw new Error(`${world.instances.size} copies are open.`);
    local.pass(32 * PULSES.second);
    await local.game.storage.checkpoints.save();
  }
  local.pass(2 * PULSES.tick);
  await local.game.storage.checkpoints.save();
  if (world.instances.size > 0) throw new Error('A copy has not closed.');
}

heading(`Copies of ${ROOMS} rooms, ${ROOMS} mobs and ${2 * ROOMS} objects`);
// Until V8 has compiled all that it will, which takes memory too.
await comeAndGo(20 * AT_ONCE);
openings.length = 0;
const before = await heapKib();
await comeAndGo(COPIES);
report('mud.instance, typed at the console: the median', median(openings), 'ms', { atMost: 5 });
report('the 99th percentile', percentile(openings, 0.99), 'ms');
openings.length = 0;
const after = await heapKib();
report(`Memory after ${COPIES} have come and gone, to that before`, after / before, 'times', {
  atMost: 1.02,
});
report('which is, for each copy', ((after - before) * 1024) / COPIES, 'bytes');

for (let open = 0; open < AT_ONCE; open++) local.type(zeus, 'lua mud.instance "warren.yaml"');
await local.game.storage.checkpoints.save();
report('An open copy', ((await heapKib()) - after) / AT_ONCE, 'KiB');
await local.stop();
