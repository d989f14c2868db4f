import { type Bytes, encodeText, fromBuffer } from '../bytes.ts';
import { Tag, type Thread, type TValue } from '../fengari-types.ts';
import { lauxlib, llimits } from '../fengari.ts';
import { Handle } from '../handles.ts';
import { asBytes, pop, push } from '../stack.ts';

/** What `tostring` gives. */
export function toText(L: Thread, value: TValue): Bytes {
  if (value.type === Tag.nil) return 'nil';
  if (value.type === Tag.boolean) return String(value.value);
  if (value.value instanceof Handle) return encodeText(value.value.name);
  const bytes = asBytes(L, value);
  if (bytes !== undefined) return bytes;

  llimits.luai_charge(L, 350);
  push(L, value);
  const text = fromBuffer(lauxlib.luaL_tolstring(L, -1));
  pop(L);
  pop(L);
  return text;
}
