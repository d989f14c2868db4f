import { select } from '../../../commands/targets.ts';
import { consumeItem, moveItem, receiveItem } from '../../../rules/items/lifecycle.ts';
import { removeCharacter } from '../../../rules/mobs.ts';
import { Item, withContents } from '../../../world/item.ts';
import { Mob } from '../../../world/mob.ts';
import type { Room } from '../../../world/room.ts';
import type { Character } from '../../../world/character.ts';
import { actOn } from '../../smaug/acting.ts';
import { characterHandle } from '../properties.ts';
import { invokeMob } from '../../smaug/mobs.ts';
import { flag, integer, optional } from '../../door/parameters.ts';
import { requireReach } from '../../door/authority.ts';
import { invokeItem } from '../../api/stock.ts';
import { ITEMS } from '../handles.ts';
import { type Deed, method } from './declare.ts';
import { company, place, present, roomAt, type Target, target } from './targets.ts';

const WORK_PER_ITEM = 30;

function load(deed: Deed, vnum: number, level: number | undefined, holder: Character | Room) {
  const prototype = deed.world.objectPrototypes.get(vnum) ?? deed.missing(`object ${vnum}`);
  if (!prototype) return null;
  const onFloor = holder === deed.room || prototype.data.flags.includes('notake');
  const item = invokeItem(deed, vnum, onFloor ? deed.room : holder);
  if (level !== undefined) item.change({ level: Math.max(0, level) });
  if (onFloor) moveItem(deed.world, item, deed.room);
  else receiveItem(deed.body, item);
  return ITEMS.wrap(item);
}

function itemsMeant({ lua }: Deed, among: readonly Item[], what: Target): Item[] {
  lua.charge(among.length * WORK_PER_ITEM);
  if (typeof what === 'string') return select(among, what);
  return what instanceof Item ? [what] : [];
}

/** Players' corpses hold all that they own. */
const isExpendable = (item: Item) => !item.is('nopurge') && item.state.owner === undefined;

function purge(deed: Deed, characters: Character[], items: Item[]): void {
  for (const mob of characters.filter((character) => character instanceof Mob)) {
    actOn(deed, mob);
    removeCharacter(mob, 'script');
  }
  for (const item of items) {
    requireReach(deed.script, item);
    if (item.state.owner === undefined) consumeItem(deed.world, item, 'script');
  }
}

export const things = [
  method({
    name: 'load_mob',
    params: { vnum: integer },
    returns: 'mud.Character',
    doc: 'Makes a mob here, silently.',
    run(deed, { vnum }) {
      const prototype = deed.world.mobPrototypes.get(vnum) ?? deed.missing(`mob ${vnum}`);
      return prototype ? characterHandle(invokeMob(deed, vnum, deed.room)) : null;
    },
  }),
  method({
    name: 'load_object',
    params: { vnum: integer, level: optional(integer) },
    returns: 'mud.Item',
    doc: 'Makes an object in its hands, silently, so `actor:load_object(20)` is a gift. One that cannot be taken goes on the floor.',
    run: (deed, { vnum, level }) => load(deed, vnum, level, deed.body),
  }),
  method({
    name: 'place_object',
    params: { vnum: integer, level: optional(integer) },
    returns: 'mud.Item',
    doc: 'Makes an object on the floor, silently.',
    run: (deed, { vnum, level }) => load(deed, vnum, level, deed.room),
  }),
  method({
    name: 'send_object',
    params: { what: { ...target, type: 'mud.Item|string|nil' }, place },
    doc: 'Moves an object from the floor here, or else from its own hands, to the floor of a room, silently.',
    run(deed, { what, place }) {
      const room = roomAt(deed, place);
      if (room) requireReach(deed.script, room);
      const near = [...deed.room.items, ...deed.body.items.filter(({ slot }) => !slot)];
      for (const item of itemsMeant(deed, near, what)) {
        if (room && near.includes(item) && item.state.owner === undefined) moveItem(deed.world, item, room);
      }
    },
  }),
  method({
    name: 'junk',
    params: { what: { ...target, type: 'mud.Item|string|nil' } },
    doc: 'Destroys an object, or what it carries or wears by a name such as "key", "all.key" or "all".',
    run: (deed, { what }) => purge(deed, [], itemsMeant(deed, deed.body.items, what)),
  }),
  method({
    name: 'purge',
    params: { what: { ...target, type: 'mud.Thing|string|nil' } },
    doc: 'Takes a mob here, or else an object on the floor, out of the world. `self:purge(self)` is allowed.',
    run(deed, { what }) {
      const characters = present(deed, what);
      purge(deed, characters, characters.length > 0 ? [] : itemsMeant(deed, deed.room.items, what));
    },
  }),
  method({
    name: 'purge_room',
    doc: "Takes every other mob and object here out of the world, but for pets, players' corpses and what is flagged `nopurge`.",
    run(deed) {
      const mobs = company(deed).filter(
        (other) => other instanceof Mob && !other.master && !other.is('nopurge'),
      );
      const items = itemsMeant(deed, deed.room.items, 'all').filter(
        (item) => item !== deed.self && isExpendable(item),
      );
      purge(deed, mobs, items);
    },
  }),
  method({
    name: 'items',
    params: { in_bags: flag },
    returns: 'mud.Item[]',
    doc: 'What a character carries and wears, what an object holds, or what lies in a room.',
    whenGone: [],
    run({ self, lua }, { in_bags }) {
      const items = in_bags ? withContents(self.items) : self.items;
      lua.charge(items.length * WORK_PER_ITEM);
      return items.map((item) => ITEMS.wrap(item));
    },
  }),
];
