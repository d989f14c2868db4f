/** Finding things in the world, and mobs with a part to play in one character's story. */
import { results } from '../../vm/index.ts';
import { corpseRooms } from '../../rules/combat/death.ts';
import { toldRoute } from '../../rules/movement/routes.ts';
import { speedwalk } from '../../rules/movement/speedwalks.ts';
import { Mob } from '../../world/mob.ts';
import type { SpawnPlace } from '../../world/spawn-places.ts';
import * as act from '../door/actions.ts';
import { type Call, raise } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import { optional, text } from '../door/parameters.ts';
import { making } from '../door/expectations.ts';
import { handleIfAny } from '../objects/handles.ts';
import { goals } from '../smaug/rooms.ts';
import { mobVnum, objectVnum, requireMob, vnum } from '../smaug/targets.ts';

const WORK_PER_AREA = 15;
const WORK_PER_CALLBACK = 300;
const WORK_PER_ROOM = 10;
const WORK_PER_ROOM_SEARCHED = 40;
const WORK_PER_FLOOR = 3;
const WORK_PER_MOB_SEARCHED = 100;

function resetRooms({ world, services, lua }: Call, kind: SpawnPlace['kind'], wanted: number): number[] {
  lua.charge(world.areas.size * WORK_PER_AREA);
  const rooms = [...world.areas.values()].flatMap(({ data }) => services.spawns.rooms(data, kind, wanted));
  lua.charge(rooms.length * WORK_PER_ROOM);
  return [...new Set(rooms)];
}

export const quests: Topic = {
  title: 'Quests',
  functions: [
    declare({
      name: 'find_mob',
      params: { vnum: mobVnum },
      returns: 'integer[]',
      doc: 'The rooms that hold such a mob or, if none is alive, the rooms in which resets put one.',
      run(call, { vnum }) {
        const alive = [...call.living(call.world.mobPrototypes.get(vnum))];
        call.lua.charge(alive.length * WORK_PER_ROOM);
        return alive.length > 0
          ? [...new Set(alive.map(({ room }) => room.vnum))]
          : resetRooms(call, 'mob', vnum);
      },
    }),
    declare({
      name: 'find_object',
      params: { vnum: objectVnum },
      returns: 'integer[]',
      doc: 'The rooms in which resets put such an object: on the floor, in a container or on a mob.',
      run: (call, { vnum }) => resetRooms(call, 'object', vnum),
    }),
    declare({
      name: 'find_corpses',
      params: {},
      returns: 'integer[]',
      doc: "The rooms in which lie those of the character's corpses that still hold something.",
      run({ world, me, lua }) {
        const rooms = [...world.allRooms()];
        lua.charge(rooms.length * WORK_PER_FLOOR);
        return corpseRooms(me, rooms);
      },
    }),
    declare({
      name: 'way_to',
      params: { rooms: goals },
      returns: 'string?, integer?',
      doc: 'The way that `run` would take the character to a room, or to the nearest of several, as a speedwalk, and the room where it ends. It is empty for one who is there, and nothing if there is no open way.',
      run({ me, lua }, { rooms }) {
        const route = toldRoute(me, ({ vnum }) => {
          lua.charge(WORK_PER_ROOM_SEARCHED);
          return rooms.has(vnum);
        });
        if (!route) return undefined;
        return results(speedwalk(route.map(({ exit }) => exit.direction)), (route.at(-1) ?? me).room.vnum);
      },
    }),
    declare({
      name: 'take_from_mob',
      params: { mob: mobVnum, object: objectVnum },
      returns: 'boolean',
      doc: 'Destroys one object that such a mob in this room carries and does not wear. Returns whether there was one.',
      run(call, { mob, object }) {
        const { room } = call.me;
        call.lua.charge(room.characters.length * WORK_PER_MOB_SEARCHED);
        const holders = room.characters.filter((one) => one instanceof Mob && one.vnum === mob);
        const item = holders
          .flatMap(({ inventory }) => inventory)
          .findLast((each) => call.services.vnums.of(each) === object);
        return act.destroyAmong(call, room, item ? [item] : []) === 1;
      },
    }),
    declare({
      name: 'call_task',
      params: { id: text, callback: text, objective: optional(text) },
      returns: 'boolean, boolean?',
      doc: "For the task library. Calls a function of an area's task, or of one of its objectives, in that area's state. Returns whether that went well, and false if the function returned false. Only for the scripts in lua/.",
      run({ authority, services, script, me, lua }, { id, callback, objective }) {
        if (!authority.isFull) raise("only the scripts in lua/ may call a task's functions");
        lua.charge(WORK_PER_CALLBACK);
        const outcome = services.taskCallbacks.call(script, me, id, callback, objective);
        return outcome?.ok ? results(true, outcome.values[0] !== false) : false;
      },
    }),
    declare({
      name: 'summon_follower',
      params: { vnum: making('mob', vnum) },
      returns: 'mud.Character',
      doc: 'Makes a mob that follows the character, and that leaves the world when this state closes.',
      run: (call, { vnum }) =>
        handleIfAny(act.makeFollower(call, call.placed(call.me), requireMob(call, vnum))),
    }),
  ],
};
