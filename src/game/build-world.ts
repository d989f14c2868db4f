import { randomInt } from 'node:crypto';
import { areaSchema, roomSchema } from '../content/areas/schema.ts';
import type { Settings } from '../content/settings/schema.ts';
import { UserError } from '../base/problem.ts';
import { Area } from '../world/area.ts';
import type { Clock } from '../world/clock.ts';
import { Dice } from '../world/dice.ts';
import { Room } from '../world/room.ts';
import { World } from '../world/world.ts';
import { chooseRules, STARTER_ROOM } from './choose-rules.ts';
import type { Content } from './content.ts';

/** Where the starter world begins, then where stock ROM, Merc and SMAUG worlds do. */
export const CUSTOMARY_START_ROOMS = [STARTER_ROOM, 3001, 21001];

/** So that a game with no rooms yet can be entered, and built from inside. `savearea` gives it its file. */
function addVoid(world: World): void {
  const description = 'Nothing has been built yet. There is only moonlight, and room for a world.';
  world.addArea(
    'world.yaml',
    areaSchema.parse({ name: 'The Void', rooms: { 1: { name: 'The Void', description } } }),
  );
}

/** An area under construction is passed over, so that making one never moves the start of the game. */
function usualStartRoom({ rooms }: World): Room {
  const open = [...rooms.values()].filter((room) => !room.area.data.closed);
  const customary = CUSTOMARY_START_ROOMS.map((vnum) => open.find((room) => room.vnum === vnum)).find(
    Boolean,
  );
  return (
    customary ??
    (open.length > 0 ? open : [...rooms.values()]).reduce((lowest, room) =>
      room.vnum < lowest.vnum ? room : lowest,
    )
  );
}

function findStartRoom(world: World, setting: number | undefined): Room {
  const room = setting === undefined ? usualStartRoom(world) : world.rooms.get(setting);
  if (!room) throw new UserError(`The setting start_room is ${setting}, but no area has that room.`);
  return room;
}

/** The world as its files describe it, before any reset. */
export function buildWorld({ areas, rulebook }: Content, settings: Settings, clock: Clock): World {
  const nowhere = new Room(
    0,
    new Area('', areaSchema.parse({ name: 'Nowhere' })).shared,
    // A script can make a character act before it is placed, and what it dropped here would be lost.
    roomSchema.parse({ name: 'Nowhere', flags: ['nodrop'] }),
  );
  const world = new World(clock, new Dice(settings.seed ?? randomInt(2 ** 31)), rulebook, nowhere);
  for (const { file, data } of areas) world.addArea(file, data);
  if (world.rooms.size === 0) addVoid(world);
  world.startRoom = findStartRoom(world, settings.start_room);
  world.rules = chooseRules(areas, settings.rules).rules;
  return world;
}
