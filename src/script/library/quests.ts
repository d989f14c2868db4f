/** Finding things in the world, and mobs with a part to play in one character's story. */
import { follow } from '../../rules/groups/following.ts';
import { destroyItem } from '../../rules/items/lifecycle.ts';
import { removeCharacter } from '../../rules/mobs.ts';
import { Mob } from '../../world/mob.ts';
import type { SpawnPlace } from '../../world/spawn-places.ts';
import { Registration } from '../states/owner.ts';
import { characterHandle } from '../objects/properties.ts';
import { type Call, declare, raise, type Topic } from '../door/declare.ts';
import { invokeMob } from '../smaug/mobs.ts';
import { requireReach } from '../door/authority.ts';
import { vnum } from '../smaug/targets.ts';

const WORK_PER_AREA = 15;
const WORK_PER_ROOM = 10;
const WORK_PER_MOB_SEARCHED = 100;

function resetRooms({ world, host, lua }: Call, kind: SpawnPlace['kind'], wanted: number): number[] {
  lua.charge(world.areas.size * WORK_PER_AREA);
  const rooms = [...world.areas.values()].flatMap(({ data }) => host.spawns.rooms(data, kind, wanted));
  lua.charge(rooms.length * WORK_PER_ROOM);
  return [...new Set(rooms)];
}

export const quests: Topic = {
  title: 'Quests',
  functions: [
    declare({
      name: 'find_mob',
      params: { vnum },
      returns: 'integer[]',
      doc: 'The rooms that hold such a mob or, if none is alive, the rooms in which resets put one.',
      run(call, { vnum }) {
        const alive = [...(call.world.mobPrototypes.get(vnum)?.alive ?? [])];
        call.lua.charge(alive.length * WORK_PER_ROOM);
        return alive.length > 0
          ? [...new Set(alive.map(({ room }) => room.vnum))]
          : resetRooms(call, 'mob', vnum);
      },
    }),
    declare({
      name: 'find_object',
      params: { vnum },
      returns: 'integer[]',
      doc: 'The rooms in which resets put such an object: on the floor, in a container or on a mob.',
      run: (call, { vnum }) => resetRooms(call, 'object', vnum),
    }),
    declare({
      name: 'take_from_mob',
      params: { mob: vnum, object: vnum },
      returns: 'boolean',
      doc: 'Destroys one object that such a mob in this room carries and does not wear. Returns whether there was one.',
      run(call, { mob, object }) {
        requireReach(call.script, call.here);
        call.lua.charge(call.here.characters.length * WORK_PER_MOB_SEARCHED);
        const holders = call.here.characters.filter((one) => one instanceof Mob && one.vnum === mob);
        const item = holders.flatMap(({ inventory }) => inventory).findLast((each) => each.vnum === object);
        if (item) destroyItem(call.world, item, 'script');
        return item !== undefined;
      },
    }),
    declare({
      name: 'summon_follower',
      params: { vnum },
      returns: 'mud.Character',
      doc: 'Makes a mob that follows the character, and that leaves the world when this state closes.',
      run(call, { vnum }) {
        const { world, script, me, here } = call;
        if (here === world.nowhere) raise(`${me.name} is in no room yet`);
        const mob = invokeMob(call, vnum, here, (made) => follow(made, me));
        const stopListening = world.events.on(
          'removed',
          ({ character }) => character === mob && stay.cancel(),
        );
        const stay = new Registration(script.owner, () => {
          stopListening();
          removeCharacter(mob, 'script');
        });
        return characterHandle(mob);
      },
    }),
  ],
};
