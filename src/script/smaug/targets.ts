/** Parameters that name something in the world. A plain one may find nothing; a `required` one raises instead. */
import { parseDirection } from '../../commands/targets.ts';
import { type Direction, DIRECTIONS, MAX_VNUM, SHORT_DIRECTION } from '../../content/vocabulary.ts';
import { LuaTable, type LuaValue } from '../../vm/index.ts';
import type { Area, ObjectPrototype } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import type { Room } from '../../world/room.ts';
import { type Call, raise, stillHere } from '../door/call.ts';
import type { Arguments, Parameter } from '../door/declare.ts';
import { expecting, seeking } from '../door/expectations.ts';
import { asNumber, integer, optional, refine, text } from '../door/parameters.ts';
import { characterOf, roomOfHandle } from '../objects/handles.ts';

const WORK_PER_AREA = 15;

function checkVnum(value: number, noun = 'Vnum'): number {
  return value >= 1 && value <= MAX_VNUM ? value : raise(`${noun} ${value} is out of range 1 to ${MAX_VNUM}`);
}

export const vnum = refine(integer, (value) => checkVnum(value));
export const roomVnum = refine(seeking('room', integer), (value) => checkVnum(value, 'Room vnum'));

export const mobVnum = seeking('mob', vnum);
export const objectVnum = seeking('object', vnum);

export const mobPrototype = refine(mobVnum, (value, { call }) => call.world.mobPrototypes.get(value));
export const objectPrototype = refine(objectVnum, (value, { call }) => call.services.vnums.prototype(value));

const ownRoom = ({ me, world }: Call) => (me.room === world.nowhere ? undefined : me.room);

/** A live room, or else as `byVnum` has it. */
function orLiveRoom<Found>(byVnum: Parameter<Found>): Parameter<Found | Room> {
  return {
    ...byVnum,
    type: 'integer|mud.Room',
    read(args) {
      const live = roomOfHandle(args.peek());
      if (live) args.take();
      return live ?? byVnum.read(args);
    },
  };
}

/** The current character's, if left out. */
export const roomByVnum: Parameter<Room | undefined> = orLiveRoom(
  refine(optional(roomVnum), (value, { call }) =>
    value === undefined ? ownRoom(call) : call.findRoom(value),
  ),
);

/** As SMAUG's lookups take a room: anything but a number means the current character's. */
export const room: Parameter<Room | undefined> = orLiveRoom({
  ...roomByVnum,
  read(args) {
    if (asNumber(args.peek()) !== undefined) return roomByVnum.read(args);
    args.take();
    return ownRoom(args.call);
  },
});

export const requiredRoom: Parameter<Room> = orLiveRoom(
  refine(optional(expecting(roomVnum, { isLookup: false })), (value, { call }) => {
    if (value !== undefined) return call.findRoom(value) ?? raise(`Room ${value} does not exist`);
    return call.placed(call.me).room;
  }),
);

/** The name of an area's file, which need not exist. */
export const anyArea = expecting(text, { name: 'area', isLookup: true });

/** The case and ending of the name do not matter. */
export function findArea({ world, lua }: Call, file: string): Area | undefined {
  const exact = world.areas.get(file);
  if (exact) return exact;
  const stem = (name: string) => name.toLowerCase().replace(/\.\w+$/, '');
  const wanted = stem(file);
  lua.charge(world.areas.size * WORK_PER_AREA + file.length);
  return [...world.areas.values()].find((area) => stem(area.file) === wanted);
}

export const direction: Parameter<Direction> = {
  type: 'string|integer',
  expects: () => ({
    words: [...DIRECTIONS, ...Object.values(SHORT_DIRECTION)],
    abbreviated: true,
    noun: 'direction',
    range: [0, DIRECTIONS.length - 1],
  }),
  read(args) {
    const value = args.take();
    const number = asNumber(value);
    if (number === undefined && typeof value !== 'string') return args.expected('direction');
    const found = number === undefined ? parseDirection(String(value)) : DIRECTIONS[number];
    return found ?? args.reject('no such direction');
  },
};

interface Sought {
  wanted: Wanted;
  found: Character | undefined;
}

/** Where to look for a mob. */
type Scope = Room | 'world' | undefined;

/** A live character, a mob's vnum or a player's name. */
type Wanted = Character | number | string;

function readWanted(args: Arguments): Wanted {
  const value = args.take();
  const number = asNumber(value);
  if (number !== undefined) return checkVnum(Math.trunc(number));
  if (typeof value === 'string') return value.toLowerCase() === 'self' ? args.call.me : value;
  if (value === undefined) return args.call.me;
  return characterOf(value) ?? args.expected('player name, mob vnum or character');
}

function nearby({ script }: Call): Scope {
  return script.activity.character?.room ?? 'world';
}

/** A player is found wherever they are. */
function find(call: Call, wanted: Wanted, scope: Scope): Character | undefined {
  const { world, lua } = call;
  if (typeof wanted === 'string') return call.findPlayer(wanted);
  if (typeof wanted !== 'number') {
    const inScope = !(wanted instanceof Mob) || scope === 'world' || wanted.room === scope;
    return inScope && !wanted.gone ? wanted : undefined;
  }
  if (scope === 'world') return call.living(world.mobPrototypes.get(wanted)).values().next().value;
  lua.charge(scope?.characters.length ?? 0);
  return scope?.characters.find((character) => character instanceof Mob && character.vnum === wanted);
}

/**
 * Reads whom a script means and then, if it follows, where to look: `true` or a room's vnum. A number is left for
 * the next parameter if no more than `spare` arguments remain, unless it is the room that the mob is in.
 */
function seekWithScope(args: Arguments, spare: number): Sought {
  const { call } = args;
  const wanted = readWanted(args);
  const next = args.peek();
  let scope = nearby(call);
  if (typeof next === 'boolean') {
    if (args.take()) scope = 'world';
  } else if (typeof next === 'number') {
    const isMob = typeof wanted === 'number' || wanted instanceof Mob;
    const isItsRoom = isMob && find(call, wanted, call.findRoom(next));
    if (isItsRoom || args.remaining > spare) scope = room.read(args);
  }
  return { wanted, found: find(call, wanted, scope) };
}

function seek(args: Arguments): Sought {
  const wanted = readWanted(args);
  return { wanted, found: find(args.call, wanted, typeof wanted === 'number' ? nearby(args.call) : 'world') };
}

function orRaise({ wanted, found }: Sought): Character {
  if (found) return found;
  if (typeof wanted === 'number') raise(`Cannot find mob ${wanted}`);
  if (typeof wanted === 'string') raise(`Cannot find player '${wanted.slice(0, 40)}'`);
  return raise(`Cannot find ${stillHere(wanted).name} here`);
}

/** As SMAUG's functions take someone. It must be the last parameter. */
export const who: Parameter<Character | undefined> = {
  type: 'mud.Who',
  optional: true,
  expects: () => ({ vnum: 'mob', isLookup: true }),
  read: (args) => seekWithScope(args, 0).found,
};

export const requiredWho: Parameter<Character> = {
  ...who,
  expects: () => ({ vnum: 'mob' }),
  read: (args) => orRaise(seekWithScope(args, 0)),
};

/** The same, before one more parameter. */
export const leadingWho: Parameter<Character> = {
  type: 'mud.Who',
  expects: () => ({ vnum: 'mob', place: 'may be two' }),
  read: (args) => orRaise(seekWithScope(args, 1)),
};

/** Always one argument, so it can go anywhere. A live character is found wherever it is. */
export const target: Parameter<Character | undefined> = {
  type: 'mud.Target',
  expects: () => ({ vnum: 'mob', isLookup: true }),
  read: (args) => seek(args).found,
};

export const requiredTarget: Parameter<Character> = {
  ...target,
  expects: () => ({ vnum: 'mob' }),
  read: (args) => orRaise(seek(args)),
};

const DEEPEST_BAGS = 4;

/** An object that is known to exist, and what goes in it. */
export interface ItemToMake {
  prototype: ObjectPrototype;
  contents: ItemToMake[];
}

export const requireObject = ({ world }: Call, wanted: number) =>
  world.objectPrototypes.get(wanted) ?? raise(`Cannot invoke object vnum ${wanted} - it does not exist`);

export const requireMob = ({ world }: Call, wanted: number) =>
  world.mobPrototypes.get(wanted) ?? raise(`Cannot invoke mob vnum ${wanted} - it does not exist`);

export const ITEM_TO_MAKE = { vnum: 'object', brings: true, orMany: true } as const;

/** From a vnum or `{ bag = vnum, ... }`. All of it is checked before any of it is made. */
export function readItemToMake(args: Arguments, value: LuaValue, depth = 0): ItemToMake {
  const isBag = value instanceof LuaTable;
  const number = asNumber(isBag ? value.get('bag') : value);
  if (number === undefined) return args.reject('an object vnum or { bag = vnum, ... } expected');
  if (depth > DEEPEST_BAGS) args.reject('too many bags within bags');
  args.call.lua.charge(20);
  const prototype = requireObject(args.call, checkVnum(Math.trunc(number)));
  return {
    prototype,
    contents: isBag ? value.list().map((content) => readItemToMake(args, content, depth + 1)) : [],
  };
}
