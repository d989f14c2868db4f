/** Making objects for scripts, alone or in bags. */
import { createItem, moveItem } from '../../rules/items/lifecycle.ts';
import type { ObjectPrototype } from '../../world/area.ts';
import type { Holder, Item } from '../../world/item.ts';
import { LuaTable, type LuaValue } from '../../vm/index.ts';
import { type Arguments, type Call, type Parameter, raise } from '../door/declare.ts';
import { asNumber } from '../door/parameters.ts';
import { requireReach } from '../door/authority.ts';
import { checkVnum } from '../smaug/targets.ts';

const DEEPEST_NESTING = 4;

/** An object that is known to exist, and what goes in it. */
export interface Stock {
  vnum: number;
  contents: Stock[];
}

function requirePrototype({ world }: Call, vnum: number): ObjectPrototype {
  return world.objectPrototypes.get(vnum) ?? raise(`Cannot invoke object vnum ${vnum} - it does not exist`);
}

/** All of it is checked before any of it is made. */
export function readStock(args: Arguments, value: LuaValue, depth = 0): Stock {
  const isBag = value instanceof LuaTable;
  const number = asNumber(isBag ? value.get('bag') : value);
  if (number === undefined) return args.reject('an object vnum or { bag = vnum, ... } expected');
  if (depth > DEEPEST_NESTING) args.reject('too many bags within bags');
  args.call.lua.charge(20);
  const { vnum } = requirePrototype(args.call, checkVnum(Math.trunc(number)));
  return { vnum, contents: isBag ? value.list().map((content) => readStock(args, content, depth + 1)) : [] };
}

export const stock: Parameter<Stock> = {
  type: 'integer|table',
  read: (args) => readStock(args, args.take()),
};

/** The item is nowhere until it is moved to `destination`. */
export function invokeItem(call: Call, vnum: number, destination: Holder): Item {
  const prototype = requirePrototype(call, vnum);
  const { invocations } = call.host;
  requireReach(call.script, destination);
  invocations.admit(call.lua, destination);
  const item = createItem(call.world, prototype, 'script');
  invocations.record(call.script, item);
  return item;
}

export function unpackStock(call: Call, { vnum, contents }: Stock, holder: Holder): Item {
  const item = invokeItem(call, vnum, holder);
  moveItem(call.world, item, holder);
  for (const content of contents) unpackStock(call, content, item);
  return item;
}
