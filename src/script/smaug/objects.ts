import { LEVEL, WEAR_SLOTS, type WearSlot } from '../../content/vocabulary.ts';
import { results } from '../../vm/index.ts';
import { type Holder, type Item, withContents } from '../../world/item.ts';
import * as act from '../door/actions.ts';
import { type Call, raise } from '../door/call.ts';
import { declare, type Parameter, type Topic } from '../door/declare.ts';
import { expecting, making } from '../door/expectations.ts';
import { flag, integer, optional, text } from '../door/parameters.ts';
import { itemsInfo, objectInfo } from './tables.ts';
import {
  ITEM_TO_MAKE,
  objectPrototype,
  objectVnum,
  type ItemToMake,
  readItemToMake,
  requiredRoom,
  requireObject,
  room,
  vnum,
  who,
} from './targets.ts';

const WORK_PER_ITEM = 4;
const withoutDigit = (slot: WearSlot) => slot.replace(/\d$/, '');
/** A paired name, such as "finger", stands for both of its slots. The last three are the first release's names. */
const SLOTS_BY_NAME = new Map<string, WearSlot[]>([
  ...WEAR_SLOTS.flatMap((slot): [string, WearSlot[]][] => [
    [slot, [slot]],
    [withoutDigit(slot), WEAR_SLOTS.filter((other) => withoutDigit(other) === withoutDigit(slot))],
  ]),
  ['take', ['light']],
  ['dual', ['dual_wield']],
  ['missile', ['missile_wield']],
]);

export const SLOT_NAME = { words: [...SLOTS_BY_NAME.keys()], noun: 'wear slot' };

export function slotsNamed(name: string, caller: string): WearSlot[] {
  return SLOTS_BY_NAME.get(name.toLowerCase()) ?? raise(`Bad wear location '${name}' to '${caller}'`);
}

function withVnum({ lua, services }: Call, items: readonly Item[], wanted: number): Item[] {
  lua.charge(items.length * WORK_PER_ITEM);
  return items.filter((item) => services.vnums.of(item) === wanted);
}

export function makeWithContents(
  call: Call,
  { prototype, contents }: ItemToMake,
  holder: Holder,
  options?: act.ItemOptions,
): void {
  const item = act.makeItem(call, holder, prototype, options);
  if (item) for (const content of contents) makeWithContents(call, content, item);
}

const itemToMake: Parameter<ItemToMake> = {
  type: 'integer|table',
  expects: () => ITEM_TO_MAKE,
  read: (args) => readItemToMake(args, args.take()),
};

export const objects: Topic = {
  title: 'Objects',
  functions: [
    declare({
      name: 'object_info',
      params: { vnum: objectPrototype },
      returns: 'mud.ObjectInfo?',
      doc: "A copy of the facts about an object's prototype.",
      run: (_call, { vnum: prototype }) => prototype && objectInfo(prototype),
    }),
    declare({
      name: 'object_name',
      params: { vnum: objectPrototype },
      returns: 'string?, string?',
      doc: "An object's short and long descriptions.",
      run: (_call, { vnum: prototype }) => prototype && results(prototype.data.short, prototype.data.long),
    }),
    declare({
      name: 'inventory',
      params: { who },
      returns: 'mud.ItemInfo[]?',
      doc: 'What someone carries and does not wear. A bag has its `contents`.',
      run: ({ services }, { who }) => who && itemsInfo(who.inventory, services.vnums),
    }),
    declare({
      name: 'equipped',
      params: { who },
      returns: 'mud.ItemInfo[]?',
      doc: 'What someone wears.',
      run: ({ services }, { who }) => who && itemsInfo(who.equipment, services.vnums),
    }),
    declare({
      name: 'carryingvnum',
      params: { vnum: objectVnum },
      returns: 'boolean',
      doc: 'Whether the character carries one, in a bag or not. One that is worn does not count.',
      run: (call, { vnum }) => withVnum(call, withContents(call.me.items), vnum).some(({ slot }) => !slot),
    }),
    declare({
      name: 'possessvnum',
      params: { vnum: objectVnum, in_bags: flag },
      returns: 'integer',
      doc: 'How many the character carries, not counting one that is worn.',
      run(call, { vnum, in_bags }) {
        const { items } = call.me;
        return withVnum(call, in_bags ? withContents(items) : items, vnum).filter(({ slot }) => !slot).length;
      },
    }),
    declare({
      name: 'wearingvnum',
      params: { vnum: objectVnum },
      returns: 'boolean',
      doc: 'Whether the character wears one.',
      run: (call, { vnum }) => withVnum(call, call.me.items, vnum).some(({ slot }) => slot),
    }),
    declare({
      name: 'wearing',
      params: { slot: expecting(text, SLOT_NAME) },
      returns: 'integer|false',
      doc: `The vnum of what the character wears in a slot: ${WEAR_SLOTS.join(', ')}. A name without its digit means either of the pair.`,
      run({ me, services }, { slot }) {
        const worn = slotsNamed(slot, 'wearing')
          .map((each) => me.worn(each))
          .find(Boolean);
        return worn ? services.vnums.of(worn) : false;
      },
    }),
    declare({
      name: 'objinroom',
      params: { vnum: objectVnum, room },
      returns: 'integer|false|nil',
      doc: 'How many lie in a room, or false if none does.',
      run: (call, { vnum, room }) => room && (withVnum(call, room.items, vnum).length || false),
    }),
    declare({
      name: 'oinvoke',
      params: {
        vnum: making('object', vnum),
        level: optional(expecting(integer, { range: [1, LEVEL.maximum] })),
      },
      returns: 'boolean',
      doc: 'Makes an object, silently, and returns true if it went to the character. It has its own level unless one is given. One that cannot be taken goes on the floor.',
      run(call, { vnum, level }) {
        const { me } = call;
        if (level !== undefined && (level < 1 || level > LEVEL.maximum))
          raise(`Level ${level} is out of range 1 to ${LEVEL.maximum}`);
        const prototype = requireObject(call, vnum);
        const isFixed = prototype.data.flags.includes('notake');
        const options = { level: level ?? Math.max(1, prototype.data.level), isGift: true };
        act.makeItem(call, isFixed ? call.placed(me).room : me, prototype, options);
        return !isFixed;
      },
    }),
    declare({
      name: 'obj_to_room',
      params: { room: { ...requiredRoom, optional: false }, object: itemToMake },
      doc: 'Makes an object in a room. `{ bag = 3032, 3010, 3011 }` makes a container and its contents.',
      run: (call, { room, object }) => makeWithContents(call, object, room),
    }),
    declare({
      name: 'destroy_item',
      params: { vnum: objectVnum, count: optional(integer) },
      returns: 'integer',
      doc: 'Destroys one, or `count`, of what the character carries outside bags and does not wear. Returns how many.',
      run: (call, { vnum, count = 1 }) =>
        act.destroyAmong(call, call.me, withVnum(call, call.me.inventory, vnum).slice(0, Math.max(0, count))),
    }),
    declare({
      name: 'purgeobj',
      params: { vnum: objectVnum, room: requiredRoom, count: optional(integer) },
      returns: 'integer',
      doc: 'Destroys all, or `count`, of those that lie in a room. Returns how many.',
      run: (call, { vnum, room, count = Infinity }) =>
        act.destroyAmong(call, room, withVnum(call, room.items, vnum).slice(0, Math.max(0, count))),
    }),
  ],
};
