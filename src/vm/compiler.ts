import { type Bytes, decodeText, encodeText, fromBuffer, toBuffer } from './bytes.ts';
import { type Proto, Tag, type Thread, type TString, type TValue } from './fengari-types.ts';
import { lauxlib, llimits, lobject, lua } from './fengari.ts';
import { tableValue } from './raw.ts';
import type { ScriptFile } from './sources.ts';
import { pop } from './stack.ts';

const WORK_PER_CHUNK = 1000;
const WORK_PER_BYTE = 50;
const MEMORY_PER_BYTE = 30;
const UTF8_MARK = /^\xef\xbb\xbf/;
const UTF16_MARK = /^(\xff\xfe|\xfe\xff)/;
/** Lua names a character outside ASCII by the number of its first byte. */
const STRAY_CHARACTER = /near '<\\(?:12[89]|1[3-9]\d|2\d\d)>'$/;
const STRAY_ADVICE = '$& (a curly quote, or another character that Lua allows only inside straight quotes)';

export function withoutByteOrderMark(content: Uint8Array): Bytes {
  return fromBuffer(content).replace(UTF8_MARK, '');
}

/** A function, or the syntax error. */
function parse(L: Thread, code: Bytes, chunkName: Bytes): TValue | string {
  lauxlib.luaL_loadbufferx(L, toBuffer(code), code.length, toBuffer(chunkName), 't');
  const result = pop(L);
  if (result.type === Tag.closure) return result;
  return result.type === Tag.string ? decodeText(result.value.hash) : 'the code is too complex to compile';
}

/** Compiles for one state, at its expense. Gives a function, or the syntax error. */
export function compileText(L: Thread, code: Bytes, chunkName: Bytes): TValue | string {
  llimits.luai_charge(L, WORK_PER_CHUNK + code.length * WORK_PER_BYTE + (chunkName.length >> 4));
  L.l_G.headroom -= code.length * MEMORY_PER_BYTE + chunkName.length;
  return parse(L, code, chunkName);
}

/** A function of this state that runs shared code. */
export function instantiate(L: Thread, proto: Proto): TValue {
  const closure = new lobject.LClosure(L, 1);
  closure.p = proto;
  closure.setupval(0, tableValue(L.l_G.owner.globals));
  return new lobject.TValue(Tag.closure, closure);
}

/** Compiles each version of a file once for all states. No script pays, so none depends on who came first. */
export class Compiler {
  private readonly scratchState = lua.lua_newstate();
  private readonly compiled = new WeakMap<ScriptFile, Proto | string>();
  /** Each game reads files for itself, so one that comes later knows them only by their text. */
  private readonly latest = new Map<string, { content: Uint8Array; result: Proto | string }>();
  private readonly sharedSources = new WeakSet<TString>();

  /** The code, or the syntax error. */
  compile(file: ScriptFile): Proto | string {
    const result = this.compiled.get(file) ?? this.compileIfChanged(file);
    this.compiled.set(file, result);
    return result;
  }

  isShared(proto: Proto): boolean {
    return this.sharedSources.has(proto.source);
  }

  private compileIfChanged(file: ScriptFile): Proto | string {
    const known = this.latest.get(file.name);
    if (known && Buffer.compare(known.content, file.content) === 0) return known.result;
    const result = this.compileAfresh(file);
    this.latest.set(file.name, { content: file.content, result });
    return result;
  }

  private compileAfresh({ name, content }: ScriptFile): Proto | string {
    const code = withoutByteOrderMark(content).replace(/^#[^\r\n]*/, '');
    if (UTF16_MARK.test(code)) return `${name}:1: the file is in UTF-16; save it as UTF-8`;
    const chunk = parse(this.scratchState, code, encodeText(`@${name}`));
    if (typeof chunk === 'string')
      return (chunk.startsWith(name) ? chunk : `${name}:1: ${chunk}`).replace(STRAY_CHARACTER, STRAY_ADVICE);
    if (chunk.type !== Tag.closure) throw new Error('Fengari compiled something that is not a function.');
    this.sharedSources.add(chunk.value.p.source);
    return chunk.value.p;
  }
}
