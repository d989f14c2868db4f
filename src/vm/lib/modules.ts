/** `require`, and Lua 5.1's `module`. */
import { decodeText, encodeText } from '../bytes.ts';
import { type Native, type Table, Tag, type Thread, type TValue } from '../fengari-types.ts';
import { llimits, ltable } from '../fengari.ts';
import { loadScript, readFile } from '../loader.ts';
import * as raw from '../raw.ts';
import {
  argument,
  argumentCount,
  badArgument,
  callValue,
  checkBytes,
  checkName,
  checkTable,
  isAbsent,
  push,
  pushBytes,
  pushRefusal,
  raise,
  raiseAsIs,
} from '../stack.ts';
import { functionAtLevel, setEnvironment } from './environments.ts';
import { SERIALIZE } from './serialize.ts';

const WORK_PER_SEARCH = 100;

const DEFAULT_PATH = '../lua/?.lua;../lua/?/init.lua';
/** The signs for a folder, the next template, the name, the program's folder, and a part of a name to ignore. */
const CONFIG = '/\n;\n?\n!\n-\n';
const LONGEST_PATH = 4000;

/** Each as the pieces between its question marks. */
const templatesOf = (path: string) =>
  [...new Set(path.split(';').filter(Boolean))].map((template) => template.split('?'));
const DEFAULT_TEMPLATES = templatesOf(DEFAULT_PATH);

const seeall: Native = (L) => {
  const module = checkTable(L, 1);
  module.metatable ??= ltable.luaH_new(L);
  raw.setField(module.metatable, '__index', raw.tableValue(L.l_G.owner.globals));
  return 0;
};

const listMissing = (paths: string[]) => paths.map((path) => `\n\tno file '${path}'`).join('');

const searchpath: Native = (L) => {
  const name = checkName(L, 1);
  const path = decodeText(checkBytes(L, 2));
  if (path.length > LONGEST_PATH) badArgument(L, 2, 'path too long');
  const dot = isAbsent(L, 3) ? '.' : checkName(L, 3);
  const slash = isAbsent(L, 4) ? '/' : checkName(L, 4);
  const stem = dot === '' ? name : name.split(dot).join(slash);
  llimits.luai_charge(L, WORK_PER_SEARCH + path.length * stem.length);
  const candidates = templatesOf(path).map((pieces) => pieces.join(stem));
  const found = candidates.find((candidate) => typeof readFile(L, candidate) !== 'string');
  return found === undefined ? pushRefusal(L, listMissing(candidates)) : pushBytes(L, encodeText(found));
};

export function newPackageTable(L: Thread): Table {
  return raw.tableOf(L, {
    loaded: raw.tableValue(L.l_G.owner.loaded),
    preload: raw.tableValue(ltable.luaH_new(L)),
    path: raw.stringValue(DEFAULT_PATH),
    cpath: raw.stringValue(''),
    config: raw.stringValue(CONFIG),
    searchpath,
    seeall,
  });
}

function packageField(L: Thread, name: string): TValue {
  const packageTable = raw.getField(L.l_G.owner.loaded, 'package');
  return packageTable.type === Tag.table ? raw.getField(packageTable.value, name) : raw.NIL;
}

/** Scripts may add to `package.path`, but the game's folder is searched whatever they do to it. */
function candidateFiles(L: Thread, name: string): string[] {
  const path = packageField(L, 'path');
  const own = path.type === Tag.string ? decodeText(path.value.hash.slice(0, LONGEST_PATH)) : '';
  llimits.luai_charge(L, WORK_PER_SEARCH + own.length * name.length);
  const stem = name.replaceAll('.', '/');
  const templates = own === DEFAULT_PATH ? DEFAULT_TEMPLATES : templatesOf(`${own};${DEFAULT_PATH}`);
  return templates.map((pieces) => pieces.join(stem));
}

const openSerialize: Native = (L) => {
  const library = raw.tableValue(raw.tableOf(L, SERIALIZE));
  raw.setField(L.l_G.owner.globals, 'serialize', library);
  return push(L, library);
};

function findLoader(L: Thread, name: string): TValue {
  const preload = packageField(L, 'preload');
  const preloaded = preload.type === Tag.table ? raw.getField(preload.value, encodeText(name)) : raw.NIL;
  if (raw.isFunction(preloaded)) return preloaded;

  const candidates = candidateFiles(L, name);
  for (const candidate of candidates) {
    const file = readFile(L, candidate);
    if (typeof file === 'string') continue;
    const chunk = loadScript(L, file);
    return typeof chunk === 'string' ? raiseAsIs(L, chunk) : chunk;
  }
  if (name === 'serialize') return raw.nativeValue(openSerialize);
  return raise(L, `module '${name}' not found:${listMissing(candidates)}`);
}

/** Whether an outer `require` on this thread is still loading the same module. */
function isBeingLoaded(L: Thread, key: string): boolean {
  llimits.luai_charge(L, L.top);
  for (let frame = L.ci.previous; frame; frame = frame.previous) {
    const name = L.stack[frame.funcOff + 1];
    if (frame.func?.value === requireModule && name?.type === Tag.string && name.value.hash === key)
      return true;
  }
  return false;
}

const requireModule: Native = (L) => {
  const name = checkName(L, 1);
  const key = encodeText(name);
  const { loaded } = L.l_G.owner;
  if (!raw.isTruthy(raw.getField(loaded, key))) {
    if (isBeingLoaded(L, key)) raise(L, `module '${name}' requires itself, directly or through others`);
    const result = callValue(L, findLoader(L, name), raw.stringValue(key));
    if (result.type !== Tag.nil) raw.setField(loaded, key, result);
    else if (raw.getField(loaded, key) === raw.NIL) raw.setField(loaded, key, raw.booleanValue(true));
  }
  return push(L, raw.getField(loaded, key));
};

/** The global table with this dotted name, made if need be. */
function globalTable(L: Thread, name: string): Table {
  let table = L.l_G.owner.globals;
  for (const part of encodeText(name).split('.')) {
    if (raw.getField(table, part) === raw.NIL) raw.setField(table, part, raw.tableValue(ltable.luaH_new(L)));
    const inner = raw.getField(table, part);
    if (inner.type !== Tag.table) raise(L, `name conflict for module '${name}'`);
    table = inner.value;
  }
  return table;
}

const declareModule: Native = (L) => {
  const name = checkName(L, 1);
  const key = encodeText(name);
  const { loaded } = L.l_G.owner;
  llimits.luai_charge(L, WORK_PER_SEARCH);
  const known = raw.getField(loaded, key);
  const table = known.type === Tag.table ? known.value : globalTable(L, name);
  const module = raw.tableValue(table);
  raw.setField(loaded, key, module);
  if (raw.getField(table, '_NAME') === raw.NIL) {
    raw.setField(table, '_M', module);
    raw.setField(table, '_NAME', raw.stringValue(key));
    raw.setField(table, '_PACKAGE', raw.stringValue(key.slice(0, key.lastIndexOf('.') + 1)));
    L.l_G.headroom -= 5 * raw.ENTRY_BYTES;
  }
  setEnvironment(functionAtLevel(L, 1), module);
  for (let index = 2; index <= argumentCount(L); index++) {
    if (raw.isFunction(argument(L, index))) callValue(L, argument(L, index), module);
  }
  return 0;
};

export const MODULES: Record<string, Native> = { require: requireModule, module: declareModule };
