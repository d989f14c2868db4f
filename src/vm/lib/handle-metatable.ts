import type { Native, TValue } from '../fengari-types.ts';
import { Handle } from '../handles.ts';
import { toNative } from '../host-call.ts';
import { ScriptError } from '../outcome.ts';
import { booleanValue, nativeValue } from '../raw.ts';
import { argument, checkBytes, push } from '../stack.ts';
import { type LuaValue, typeName } from '../values.ts';

function property(handle: LuaValue, key: LuaValue): { handle: Handle; name: string } {
  if (!(handle instanceof Handle)) throw new ScriptError(`attempt to index a ${typeName(handle)} value`);
  if (typeof key !== 'string')
    throw new ScriptError(`attempt to index a ${handle.name} with a ${typeName(key)}`);
  return { handle, name: key };
}

const getProperty = toNative((call, [self, key]) => {
  const { handle, name } = property(self, key);
  if (!handle.behaviour.get) throw new ScriptError(`attempt to index a ${handle.name} value`);
  return handle.behaviour.get(handle.target, name, call);
});

/** One table serves every handle in every state, so it is hidden from `getmetatable`. */
export function handleMetatable(): Record<string, TValue | Native> {
  return {
    __metatable: booleanValue(false),
    __index(L) {
      const { value: handle } = argument(L, 1);
      const natives = handle instanceof Handle ? handle.behaviour.natives : undefined;
      if (!natives) return getProperty(L);
      const method = natives.get(checkBytes(L, 2));
      return method ? push(L, nativeValue(method)) : 0;
    },
    __newindex: toNative((call, [self, key, value]) => {
      const { handle, name } = property(self, key);
      if (!handle.behaviour.set) throw new ScriptError(`cannot set '${name}' of a ${handle.name}`);
      handle.behaviour.set(handle.target, name, value, call);
      return undefined;
    }),
  };
}
