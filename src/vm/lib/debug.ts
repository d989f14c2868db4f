/**
 * What published modules commonly want of `debug`. It gives no power that `setfenv` and `getmetatable` do not:
 * locals stay hidden, as does every upvalue but a function's environment.
 */
import { encodeText } from '../bytes.ts';
import { type CallInfo, type Native, Tag, type Thread, type TValue } from '../fengari-types.ts';
import { lauxlib, llimits } from '../fengari.ts';
import * as raw from '../raw.ts';
import * as stack from '../stack.ts';
import { calledAs, chunkName, currentLine, traceback } from '../traceback.ts';
import { environmentOf, frameAtLevel, setEnvironment } from './environments.ts';

const WORK_PER_TRACEBACK = 5000;
const WORK_PER_INFO = 600;
const WORK_PER_GLOBAL = 10;

/** Some functions take a coroutine before their other arguments, of which `first` is the index. */
function chosenThread(L: Thread): { thread: Thread; first: number } {
  const value = stack.argument(L, 1);
  return value.type === Tag.thread ? { thread: value.value, first: 2 } : { thread: L, first: 1 };
}

const text = (value: string) => raw.stringValue(encodeText(value));

function describe(L: Thread, func: TValue, frame?: CallInfo): TValue {
  const proto = func.type === Tag.closure ? func.value.p : undefined;
  // Finding the name scans the caller's code.
  const caller = frame?.previous?.func;
  llimits.luai_charge(L, WORK_PER_INFO + (caller?.type === Tag.closure ? caller.value.p.code.length : 0));
  const { name, kind } = frame ? calledAs(L, frame) : { name: undefined, kind: '' };
  const fields = {
    func,
    name: name === undefined ? raw.NIL : text(name),
    namewhat: text(kind),
    what: text(proto ? (proto.linedefined === 0 ? 'main' : 'Lua') : 'C'),
    source: raw.stringValue(proto?.source.hash ?? '=[C]'),
    short_src: text(proto ? chunkName(proto) : '[C]'),
    currentline: raw.numberValue((frame && currentLine(frame)) ?? -1),
    linedefined: raw.numberValue(proto?.linedefined ?? -1),
    lastlinedefined: raw.numberValue(proto?.lastlinedefined ?? -1),
    nparams: raw.numberValue(proto?.numparams ?? 0),
    isvararg: raw.booleanValue(proto ? Boolean(proto.is_vararg) : true),
    nups: raw.numberValue(environmentOf(func) ? 1 : 0),
  };
  L.l_G.headroom -= Object.keys(fields).length * raw.ENTRY_BYTES;
  return raw.tableValue(raw.tableOf(L, fields));
}

/** The upvalue that the function at that index, and the number after it, pick out. */
function chosenUpvalue(L: Thread, index: number): TValue | undefined {
  const func = stack.checkFunction(L, index);
  return lauxlib.luaL_checkinteger(L, index + 1) === 1 ? environmentOf(func) : undefined;
}

export const DEBUG: Record<string, Native> = {
  traceback(L) {
    const { thread, first } = chosenThread(L);
    const message = stack.argument(L, first);
    const heading = stack.asBytes(L, message);
    if (heading === undefined && message.type !== Tag.nil) return stack.push(L, message);
    llimits.luai_charge(L, WORK_PER_TRACEBACK + thread.top + WORK_PER_GLOBAL * L.l_G.owner.globals.size);
    const innermost = frameAtLevel(thread, lauxlib.luaL_optinteger(L, first + 1, 1));
    const frames = encodeText((innermost && traceback(L, innermost)) || 'stack traceback:');
    return stack.pushBytes(L, heading === undefined ? frames : `${heading}\n${frames}`);
  },

  getinfo(L) {
    const { thread, first } = chosenThread(L);
    const subject = stack.argument(L, first);
    if (raw.isFunction(subject)) return stack.push(L, describe(L, subject));
    const frame = frameAtLevel(thread, lauxlib.luaL_checkinteger(L, first));
    return stack.push(L, frame?.func ? describe(L, frame.func, frame) : raw.NIL);
  },

  getupvalue(L) {
    const environment = chosenUpvalue(L, 1);
    return environment ? stack.pushAll(L, [text('_ENV'), environment]) : 0;
  },

  setupvalue(L) {
    lauxlib.luaL_checkany(L, 3);
    if (!chosenUpvalue(L, 1)) return 0;
    setEnvironment(stack.argument(L, 1), stack.argument(L, 3));
    return stack.push(L, text('_ENV'));
  },

  /** Modules use it to part a function's environment from its neighbours', which this does whatever the source. */
  upvaluejoin(L) {
    const own = chosenUpvalue(L, 1) ?? stack.badArgument(L, 2, 'invalid upvalue index');
    setEnvironment(stack.argument(L, 1), chosenUpvalue(L, 3) ?? own);
    return 0;
  },

  gethook: (L) => stack.pushAll(L, [raw.NIL, text(''), raw.numberValue(0)]),

  sethook: (L) =>
    stack.isAbsent(L, chosenThread(L).first) ? 0 : stack.raise(L, 'debug hooks are not available'),

  setmetatable(L) {
    const value = stack.argument(L, 1);
    if (value.type !== Tag.string && !raw.isFunction(value)) stack.wrongType(L, 1, 'string or function');
    L.l_G.mt[raw.basicType(value)] = stack.isAbsent(L, 2) ? null : stack.checkTable(L, 2);
    return stack.push(L, value);
  },
};
