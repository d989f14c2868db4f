/** Loads the Jest tests that come in Fengari's package, and adapts to the patches what they take for granted. */
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { expect } from 'vitest';
import { copyValue, keyOf } from '../../src/vm/raw.ts';

const load = createRequire(import.meta.url);
const ROOT = dirname(load.resolve('fengari/package.json'));
const [lua, lauxlib, ldebug] = ['lua', 'lauxlib', 'ldebug'].map((name) => load(`${ROOT}/src/${name}.js`));
const { luaL_newstate, luaL_loadstring, luaL_loadfile } = lauxlib;
const { lua_topointer } = lua;

/** The meter has taken the place of line and count hooks, so this one calls them. */
const meterThatCallsHooks = () => ({
  left: 0,
  expired(L, betweenInstructions: boolean) {
    this.left = 0;
    const isHooked = L.hookmask & (lua.LUA_MASKLINE | lua.LUA_MASKCOUNT);
    if (betweenInstructions && isHooked) ldebug.luaG_traceexec(L);
  },
});

/** Some tests look inside a table, and expect Fengari's own layout. */
function inOriginalLayout(table) {
  const strong = new Map();
  for (let entry = table.f; entry; entry = entry.n)
    strong.set(entry.hash, { key: keyOf(entry), value: copyValue(entry) });
  return { strong };
}

/** The suite takes an object's `id` for its address. Tables and Lua functions have none, but Fengari will number them. */
function withId(L, object) {
  if (typeof object !== 'object' || object === null || object.id) return object;
  const id = Number(Buffer.from(lua.lua_pushfstring(L, '%p', object)));
  lua.lua_pop(L, 1);
  return { id };
}

export class ShippedTest {
  /** The last Lua that it loaded. */
  code = '';

  constructor(
    readonly file: string,
    readonly name: string,
    private readonly body: () => void,
  ) {}

  /** How it failed, if it did, with the line of Lua where one is named. */
  run(): string | undefined {
    let state;
    lauxlib.luaL_newstate = () => {
      state = luaL_newstate();
      state.l_G.meter = meterThatCallsHooks();
      return state;
    };
    lauxlib.luaL_loadstring = (L, code) => {
      this.code = Buffer.from(code).toString('latin1');
      return luaL_loadstring(L, code);
    };
    lauxlib.luaL_loadfile = (L, path) => {
      const name = Buffer.from(path).toString();
      if (name.includes('test-suite/')) this.code = readFileSync(name, 'latin1');
      return luaL_loadfile(L, path);
    };
    lua.lua_topointer = (L, index) =>
      this.file.includes('test-suite')
        ? withId(L, lua_topointer(L, index))
        : inOriginalLayout(lua_topointer(L, index));
    try {
      this.body();
      return undefined;
    } catch (error) {
      return this.withLine(`${error.message} ${(state?.top > 1 && lua.lua_tojsstring(state, -1)) || ''}`);
    }
  }

  withLine(message: string): string {
    const line = /:(\d+):/.exec(message)?.[1];
    return line ? `${message}\n${this.code.split('\n')[Number(line) - 1]?.trim()}` : message;
  }
}

/** Leaves out those that Fengari itself skips. */
export function loadShippedTests(): ShippedTest[] {
  // They name files from the top of the package.
  process.chdir(ROOT);
  const tests: ShippedTest[] = [];
  for (const file of readdirSync('test', { recursive: true, encoding: 'utf8' }).sort()) {
    if (!file.endsWith('.test.js')) continue;
    const subject = basename(file, '.test.js');
    const test = (title: string, body: () => void) => {
      const name = `${subject}: ${title.replace(/^\[test-suite\] \w+: /, '')}`;
      const namesakes = tests.filter((other) => other.name.replace(/ #\d+$/, '') === name).length;
      tests.push(new ShippedTest(file, namesakes ? `${name} #${namesakes + 1}` : name, body));
    };
    const describe = (_: string, body: () => void) => body();
    const skip = () => {};
    Object.assign(globalThis, {
      expect,
      test: Object.assign(test, { skip }),
      describe: Object.assign(describe, { skip }),
    });
    load(`${ROOT}/test/${file}`);
  }
  return tests;
}
