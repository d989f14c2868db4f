import { results } from '../../vm/index.ts';
import { Mob } from '../../world/mob.ts';
import * as act from '../door/actions.ts';
import { type Call, raise } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import { expecting, making } from '../door/expectations.ts';
import { optional, refine, table } from '../door/parameters.ts';
import { handleOf } from '../objects/handles.ts';
import { SLOT_NAME, slotsNamed, makeWithContents } from './objects.ts';
import { mobInfo } from './tables.ts';
import {
  ITEM_TO_MAKE,
  mobPrototype,
  mobVnum,
  readItemToMake,
  requiredRoom,
  requireMob,
  room,
  vnum,
  who,
} from './targets.ts';

const equipment = refine(expecting(table, { keys: SLOT_NAME, each: ITEM_TO_MAKE }), (given, args) =>
  given.entries().map(([slot, value]) => ({
    slots: slotsNamed(typeof slot === 'string' ? slot : args.reject('keys should be wear slots'), 'minvoke'),
    wanted: readItemToMake(args, value),
  })),
);

const inventory = refine(expecting(table, { each: ITEM_TO_MAKE }), (given, args) =>
  given.list().map((value) => readItemToMake(args, value)),
);

/** False for none, as scripts expect. */
function countAmong(
  { lua }: Call,
  characters: Iterable<object>,
  size: number,
  isWanted: (mob: Mob) => boolean,
) {
  lua.charge(size);
  let count = 0;
  for (const character of characters) if (character instanceof Mob && isWanted(character)) count++;
  return count || false;
}

export const mobs: Topic = {
  title: 'Mobs',
  functions: [
    declare({
      name: 'mob_info',
      params: { vnum: mobPrototype },
      returns: 'mud.MobInfo?',
      doc: "A copy of the facts about a mob's prototype.",
      run: (_call, { vnum: prototype }) => prototype && mobInfo(prototype),
    }),
    declare({
      name: 'mob_name',
      params: { vnum: mobPrototype },
      returns: 'string?, string?',
      doc: "A mob's short description, and what is seen by looking at it.",
      run: (_call, { vnum: prototype }) =>
        prototype && results(prototype.data.short, prototype.data.description),
    }),
    declare({
      name: 'mobinworld',
      params: { vnum: mobPrototype },
      returns: 'integer|false',
      doc: 'How many there are in the world, or false if there is none.',
      run: (call, { vnum: prototype }) => call.living(prototype).size || false,
    }),
    declare({
      name: 'mobinarea',
      params: { vnum: mobPrototype, room },
      returns: 'integer|false|nil',
      doc: "How many there are in a room's area, or false if there is none.",
      run(call, { vnum: prototype, room }) {
        if (!room || !prototype) return room && false;
        const { zone } = room;
        const living = call.living(prototype);
        const fewer = living.size < zone.mobs.size ? living : zone.mobs;
        return countAmong(
          call,
          fewer,
          fewer.size,
          (mob) => mob.prototype === prototype && mob.room.zone === zone,
        );
      },
    }),
    declare({
      name: 'mobinroom',
      params: { vnum: mobVnum, room },
      returns: 'integer|false|nil',
      doc: 'How many there are in a room, or false if there is none.',
      run: (call, { vnum, room }) =>
        room && countAmong(call, room.characters, room.characters.length, (mob) => mob.vnum === vnum),
    }),
    declare({
      name: 'minvoke',
      params: {
        vnum: making('mob', vnum),
        room: requiredRoom,
        equipment: optional(equipment),
        inventory: optional(inventory),
      },
      returns: 'mud.Character',
      doc: 'Makes a mob, silently. Equipment is such as `{ wield = 3022 }`, and inventory such as `{ 3010, { bag = 3032, 3011 } }`. A shopkeeper never sells out of its inventory.',
      run(call, { vnum, room, equipment = [], inventory = [] }) {
        const mob = act.makeMob(call, room, requireMob(call, vnum), (made) => {
          for (const { slots, wanted } of equipment)
            makeWithContents(call, wanted, made, { slot: slots.find((slot) => !made.worn(slot)) });
          for (const wanted of inventory)
            makeWithContents(call, wanted, made, { isStock: made.data.shop !== undefined });
        });
        return mob && handleOf(mob);
      },
    }),
    declare({
      name: 'purgemob',
      params: { who: { ...who, optional: false } },
      doc: 'Takes a mob out of the world, silently, with all that it carries. Does nothing if it is not found. Raises for a player.',
      run(call, { who }) {
        if (!who) return;
        if (!(who instanceof Mob)) raise(`Cannot purge ${who.name}, who is a player`);
        act.purge(call, who);
      },
    }),
  ],
};
