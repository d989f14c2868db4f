/** The basic functions that we write ourselves: to confine them, to meter them or to make them faster. */
import { type Bytes } from '../bytes.ts';
import { compileText } from '../compiler.ts';
import { type Native, Tag, type Thread, type TValue } from '../fengari-types.ts';
import { ALL_RESULTS, lauxlib, ldo, llimits, lua, lvm, Status } from '../fengari.ts';
import { loadFile, ownStateFile } from '../loader.ts';
import { booleanValue, isFunction, isNumber, NIL, stringValue, typeNameOf } from '../raw.ts';
import * as stack from '../stack.ts';
import { setEnvironment } from './environments.ts';
import { writeToLog } from './io.ts';
import { toText } from './format.ts';

const WORK_PER_INTEGER = 20;
const WORK_PER_DIGIT = 3;
const MOST_DIGITS_CHARGED = 400;
const WORK_PER_NUMERAL = 60;
const WORK_PER_COLLECTION = 200;

/** The results of `load` and `loadfile`, whose last arguments are the mode, at that index, and the environment. */
function pushChunk(L: Thread, modeIndex: number, compile: () => TValue | string): number {
  const hasEnvironment = stack.argumentCount(L) > modeIndex;
  const mode = stack.isAbsent(L, modeIndex) ? 't' : stack.checkName(L, modeIndex);
  const chunk = compile();
  if (typeof chunk === 'string') return stack.pushRefusal(L, chunk);
  if (!mode.includes('t')) return stack.pushRefusal(L, `attempt to load a text chunk (mode is '${mode}')`);
  if (hasEnvironment) setEnvironment(chunk, stack.argument(L, modeIndex + 1));
  return stack.push(L, chunk);
}

function readPieces(L: Thread, reader: TValue): Bytes {
  let code = '';
  for (;;) {
    const piece = stack.callValue(L, reader);
    const bytes = piece.type === Tag.nil ? '' : stack.asBytes(L, piece);
    if (bytes === undefined) stack.raise(L, 'reader function must return a string');
    if (bytes === '') return code;
    code += bytes;
    if (code.length > L.l_G.meter.maxstring) L.l_G.meter.toolong(L);
  }
}

const load: Native = (L) => {
  const source = stack.argument(L, 1);
  if (!isFunction(source) && stack.asBytes(L, source) === undefined) stack.wrongType(L, 1, 'function');
  let code = stack.asBytes(L, source) ?? '';
  const name = stack.optionalBytes(L, 2, isFunction(source) ? '=(load)' : code);
  if (
    isFunction(source) &&
    ldo.luaD_pcall(L, () => (code = readPieces(L, source)), null, L.top, 0) !== Status.ok
  ) {
    return stack.pushAll(L, [NIL, stack.pop(L)]);
  }
  return pushChunk(L, 3, () => compileText(L, code, name));
};

export function parseInteger(L: Thread, text: string, base: number): number | undefined {
  llimits.luai_charge(L, WORK_PER_INTEGER + WORK_PER_DIGIT * Math.min(text.length, MOST_DIGITS_CHARGED));
  const [, sign, digits] = /^\s*([+-]?)([0-9a-z]+)\s*$/i.exec(text.length > 400 ? '' : text) ?? [];
  const valid = digits && [...digits].every((digit) => parseInt(digit, 36) < base);
  return valid ? parseInt(`${sign}${digits}`, base) : undefined;
}

const tonumber: Native = (L) => {
  lauxlib.luaL_checkany(L, 1);
  const value = stack.argument(L, 1);
  if (stack.isAbsent(L, 2)) {
    if (isNumber(value)) return stack.push(L, value);
    if (value.type === Tag.string && /^-?\d{1,15}$/.test(value.value.hash)) {
      return stack.pushNumber(L, Number(value.value.hash));
    }
    llimits.luai_charge(L, WORK_PER_NUMERAL);
    return stack.push(L, (value.type === Tag.string && lvm.strtonumber(value.value)) || NIL);
  }
  const base = lauxlib.luaL_checkinteger(L, 2);
  if (base < 2 || base > 36) stack.badArgument(L, 2, 'base out of range');
  const number = parseInteger(L, stack.checkBytes(L, 1), base);
  return number === undefined ? stack.push(L, NIL) : stack.pushNumber(L, number);
};

/** V8 frees memory when it likes. Collecting here clears weak tables, and counting measures this state. */
const collectgarbage: Native = (L) => {
  const option = stack.isAbsent(L, 1) ? 'collect' : stack.checkName(L, 1);
  if (['stop', 'restart', 'setpause', 'setstepmul'].includes(option)) return stack.pushNumber(L, 0);
  if (option === 'isrunning') return stack.push(L, booleanValue(true));
  if (!['collect', 'count', 'step'].includes(option)) stack.badArgument(L, 1, `invalid option '${option}'`);
  const { bytes, work } = L.l_G.owner.footprint.measure();
  llimits.luai_charge(L, WORK_PER_COLLECTION + work);
  if (option === 'step') return stack.push(L, booleanValue(true));
  return stack.pushNumber(L, option === 'count' ? bytes / 1024 : 0);
};

export const BASE: Record<string, Native> = {
  collectgarbage,
  load,
  loadstring: load,
  tonumber,

  loadfile(L) {
    const path = stack.checkName(L, 1);
    return pushChunk(L, 2, () => loadFile(L, path));
  },

  dofile(L) {
    const path = stack.checkName(L, 1);
    // A character that has never been saved has nothing to restore, which is no reason to fail its login.
    const stateFile = ownStateFile(L, path);
    if (stateFile && !stateFile.read()) return 0;
    const chunk = loadFile(L, path);
    lua.lua_settop(L, 0);
    stack.push(L, typeof chunk === 'string' ? stack.raiseAsIs(L, chunk) : chunk);
    lua.lua_callk(L, 0, ALL_RESULTS, 0, stack.argumentCount);
    return stack.argumentCount(L);
  },

  print(L) {
    const texts = Array.from({ length: stack.argumentCount(L) }, (_, offset) =>
      toText(L, stack.argument(L, offset + 1)),
    );
    writeToLog(
      L,
      texts.flatMap((text, offset) => (offset === 0 ? [text] : ['\t', text])),
      'stdout',
    );
    return 0;
  },

  tostring(L) {
    lauxlib.luaL_checkany(L, 1);
    const value = stack.argument(L, 1);
    return value.type === Tag.string ? stack.push(L, value) : stack.pushBytes(L, toText(L, value));
  },

  type(L) {
    lauxlib.luaL_checkany(L, 1);
    return stack.push(L, stringValue(typeNameOf(stack.argument(L, 1))));
  },
};
