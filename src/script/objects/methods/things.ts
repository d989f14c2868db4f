import { select } from '../../../commands/names.ts';
import { Item, withContents } from '../../../world/item.ts';
import { Mob } from '../../../world/mob.ts';
import * as act from '../../door/actions.ts';
import type { Call } from '../../door/call.ts';
import { making } from '../../door/expectations.ts';
import { flag, integer, optional } from '../../door/parameters.ts';
import { handleIfAny, handleOf } from '../handles.ts';
import { method, type MethodCall } from './declare.ts';
import { company, place, present, roomAt, someone, type Someone } from './targets.ts';

const WORK_PER_ITEM = 30;

const something = (type: string) => ({ ...someone, type: `${type}|string|nil` });

const loader = (name: string, into: 'hands' | 'floor', doc: string) =>
  method({
    name,
    params: { vnum: making('object', integer), level: optional(integer) },
    returns: 'mud.Item',
    doc,
    run(call, { vnum, level }) {
      const prototype = call.world.objectPrototypes.get(vnum) ?? call.missing(`object ${vnum}`);
      if (!prototype) return null;
      const holder = into === 'floor' || prototype.data.flags.includes('notake') ? call.room : call.body;
      const options = { level: level && Math.max(0, level), isGift: true };
      return handleIfAny(holder && act.makeItem(call, holder, prototype, options)) ?? null;
    },
  });

function itemsMeant({ lua }: Call, among: readonly Item[], what: Someone): Item[] {
  lua.charge((among.length + 2) * WORK_PER_ITEM);
  if (typeof what === 'string') return select(among, what);
  return what instanceof Item ? [what] : [];
}

const heldBy = ({ self, services }: MethodCall) => services.bodies.find(self)?.items ?? [];

export const things = [
  method({
    name: 'load_mob',
    params: { vnum: making('mob', integer) },
    returns: 'mud.Character',
    doc: 'Makes a mob here, silently.',
    run(call, { vnum }) {
      const prototype = call.world.mobPrototypes.get(vnum) ?? call.missing(`mob ${vnum}`);
      return handleIfAny(prototype && act.makeMob(call, call.room, prototype)) ?? null;
    },
  }),
  loader(
    'load_object',
    'hands',
    'Makes an object in its hands, silently, so `actor:load_object(20)` is a gift. It has its own level unless one is given. One that cannot be taken goes on the floor.',
  ),
  loader('place_object', 'floor', 'Makes an object on the floor, silently.'),
  method({
    name: 'send_object',
    params: { what: something('mud.Item'), place },
    doc: 'Moves an object from the floor here, or else from its own hands, to the floor of a room, silently.',
    run(call, { what, place }) {
      const room = roomAt(call, place);
      const near = [...call.room.items, ...heldBy(call).filter(({ slot }) => !slot)];
      for (const item of itemsMeant(call, near, what))
        if (room && near.includes(item)) act.sendItem(call, item, room);
    },
  }),
  method({
    name: 'junk',
    params: { what: something('mud.Item') },
    doc: 'Destroys an object, or what it carries or wears by a name such as "key", "all.key" or "all".',
    run: (call, { what }) => void act.destroyAmong(call, call.self, itemsMeant(call, heldBy(call), what)),
  }),
  method({
    name: 'purge',
    params: { what: something('mud.Thing') },
    doc: 'Takes a mob here, or else an object on the floor, out of the world. `self:purge(self)` is allowed.',
    run(call, { what }) {
      const characters = present(call, what);
      for (const mob of characters) if (mob instanceof Mob) act.purge(call, mob);
      if (characters.length === 0)
        for (const item of itemsMeant(call, call.room.items, what)) act.destroy(call, item);
    },
  }),
  method({
    name: 'purge_room',
    doc: "Takes every other mob and object here out of the world, but for pets, players' corpses and what is flagged `nopurge`.",
    run(call) {
      const { room, self } = call;
      const items = itemsMeant(call, room.items, 'all').filter(
        (item) => item !== self && !item.is('nopurge'),
      );
      act.destroyAmong(call, room, items);
      for (const mob of company(call))
        if (mob instanceof Mob && !mob.master && !mob.is('nopurge')) act.purge(call, mob);
    },
  }),
  method({
    name: 'items',
    params: { in_bags: flag },
    returns: 'mud.Item[]',
    doc: 'What a character carries and wears, what an object holds, or what lies in a room.',
    whenGone: [],
    needsNoRoom: true,
    run({ self, lua }, { in_bags }) {
      const items = in_bags ? withContents(self.items) : self.items;
      lua.charge(items.length * WORK_PER_ITEM);
      return items.map(handleOf);
    },
  }),
];
