import { expect, test } from 'vitest';
import { globalsAssignedBy, HandleType } from '../../src/vm/index.ts';
import { luaSandbox, STATE_FILE } from '../support/lua-sandbox.ts';

function saveAndLoad(code, maxBytes?) {
  const { open } = luaSandbox();
  const { state, run } = open();
  state.globals.set('me', new HandleType('character').wrap({ handle: undefined }));
  run(code, true);
  const saved = state.serializeLeniently('bank', state.globals.get('bank'), maxBytes);
  const loaded = open({ saved: saved.text });
  loaded.run(`dofile "${STATE_FILE}"`, true);
  return { ...saved, state, value: loaded.value, paths: saved.leftOut.map(({ path }) => path) };
}

test('plain data is written as the strict way writes it, even when it only just fits', () => {
  const code =
    'local k = {} bank = { 1.5, "é\\n", k, [k] = k, ["end"] = { [true] = 0 / 0 } } bank.self = bank';
  const { state, text, leftOut } = saveAndLoad(code);
  expect(leftOut).toEqual([]);
  expect(state.serialize('bank', state.globals.get('bank'))).toEqual({ ok: true, text });
  expect(saveAndLoad(code, text.length).text).toEqual(text);
  expect(saveAndLoad(code, text.length - 1).leftOutCount).toBe(1);
});

test('only what cannot be saved is left out, and no script code runs', () => {
  const { text, leftOut } = saveAndLoad(`bank = setmetatable(
    { owner = me, list = { print, 2, coroutine.create(print) }, [me] = 1, [{}] = 2, gold = 300 },
    { __index = error, __pairs = error, __tostring = error, __len = error })`);
  expect(String(text)).toBe('bank = {}\n  bank.list = {}\n    bank.list[2] = 2\n  bank.gold = 300');
  expect(leftOut).toEqual([
    { path: 'bank.owner', reason: 'it is a userdata' },
    { path: 'bank.list[1]', reason: 'it is a function' },
    { path: 'bank.list[3]', reason: 'it is a thread' },
    { path: 'bank[<userdata>]', reason: 'its key is a userdata' },
    { path: 'bank[<table>]', reason: 'its key is a table' },
  ]);
});

test.each([
  ['one long string', 'junk = ("\\0"):rep(600000)'],
  ['a long string in many places', 'local s = ("x"):rep(500000) for i = 1, 5000 do junk[i] = s end'],
  ['a long list', 'for i = 1, 45000 do junk[i] = "an entry" end'],
  ['a deep chain', 'for i = 1, 20000 do junk = { junk } end'],
])('a balance outlives %s beside it', (_, makeJunk) => {
  const { text, paths, value } = saveAndLoad(
    `local junk = {} ${makeJunk} bank = { before = 1, junk = junk, after = { gold = 300 } }`,
  );
  expect(text.length).toBeLessThanOrEqual(2 ** 20);
  expect(value('bank.before + bank.after.gold')).toBe(301);
  expect(paths.length).toBeGreaterThan(0);
  expect(paths.filter((path) => !path.startsWith('bank.junk'))).toEqual([]);
});

test('a list that is too long loses its newest entries, and no more than it must', () => {
  const { value, paths } = saveAndLoad('bank = { 1, 2, 3, 4, 5 }', 51);
  expect(value('table.concat(bank)')).toBe('123');
  expect(paths).toEqual(['bank[4]', 'bank[5]']);
});

test('a table that is left out in one place is not referred to from another', () => {
  const { value } = saveAndLoad('local t = {} bank = { [("k"):rep(40)] = { t }, t = t }', 50);
  expect(value('type(bank.t)')).toBe('table');
});

test('the list of what was left out is bounded', () => {
  const { leftOut, leftOutCount } = saveAndLoad('bank = {} for i = 1, 500 do bank[i] = print end');
  expect([leftOut.length, leftOutCount]).toEqual([100, 500]);
});

test('globals are saved as they are, even from a call that has been stopped', () => {
  let saved;
  const save = ({ state }) => {
    state.run('while true do end');
    saved = state.serializeGlobals(['a', 'b', 'gone', 'f', 'hero.debt']);
  };
  const { fail } = luaSandbox({ globals: { save } }).open();
  fail('a = {} b = a f = print hero = { debt = 3 } setmetatable(_G, { __index = error }) save()');
  expect(String(saved.text)).toBe('a = {}\nb = a\ngone = nil\nhero.debt = 3');
  expect(saved.leftOut).toEqual([{ path: 'f', reason: 'it is a function' }]);
});

test.each([
  [
    '\ufeff-- no = 1\r\nquests = {}\r\n  quests.a = {}\r\n  quests.a[1] = "é\\\nno = 2"\r\ngold = 1',
    ['quests', 'gold'],
  ],
  [
    't = {\nno = 1,\n}\nlocal own = {} own.x = 1 own = 2 a, b = 1 // 1, [[\nno = 3]] do c = 1 end',
    ['t', 'a', 'b', 'c'],
  ],
  ['hero.quests = {}\n  hero.quests.naga = 1', ['hero.quests']],
  ['path = "a\\.b"', ['path']],
  ['this is not Lua', []],
])('the globals that a state file assigns: %j', (text, names) => {
  expect(globalsAssignedBy(Buffer.from(text))).toEqual(names);
});
