import { expect, test } from 'vitest';
import { luaSandbox } from '../support/lua-sandbox.ts';

const DATA = 'data = { gold = 5, name = "Nick", list = { 3, 2, 1 }, deep = { er = {} } } other = {}';

const WAYS_TO_WATCH = {
  watch: ({ state }) => state.watch(state.globals.get('data')),
  watchGlobal: ({ state }) => state.watchGlobal('data'),
  serialize: ({ state }) => state.serialize('data', state.globals.get('data')),
  serializeLeniently: ({ state }) => state.serializeLeniently('data', state.globals.get('data')),
  serializeGlobals: ({ state }) => state.serializeGlobals(['data']),
  'serialize.save': ({ run }) => run('require("serialize").save("data")', true),
  'serialize.save_simple': ({ run }) => run('require("serialize").save_simple(data)', true),
};

const CHANGES = [
  'data.gold = 6',
  'data.gold = 6.5',
  'data.name = nil',
  'data.deep.er.new = false',
  'rawset(data.deep, 1, 1)',
  'table.insert(data.list, 4)',
  'table.remove(data.list, 1)',
  'table.sort(data.list)',
  'table.move(data.list, 1, 2, 1, data.deep)',
  'setmetatable({}, { __newindex = data }).extra = 1',
  'load("gold = 7", "", "t", data)()',
  'coroutine.wrap(function() data.gold = 8 end)()',
];
const NO_CHANGES = [
  'data.gold = 5',
  'data.name = "Ni" .. ("ck"):lower()',
  'data.absent = nil',
  'other.x = 1',
  'x = data.gold',
];

function watched(way) {
  const lua = luaSandbox().open();
  lua.run(DATA);
  WAYS_TO_WATCH[way](lua);
  const changedBy = (code) => (lua.run(code), lua.state.takeSavedChanged());
  return { ...lua, changedBy };
}

test.each(Object.keys(WAYS_TO_WATCH))(
  'after %s, each change is reported once, and nothing else is',
  (way) => {
    const { changedBy } = watched(way);
    expect(NO_CHANGES.filter(changedBy)).toEqual([]);
    expect(CHANGES.filter((code) => !changedBy(code) || changedBy(''))).toEqual([]);
  },
);

test.each(Object.keys(WAYS_TO_WATCH))('%s takes in the tables that were added since', (way) => {
  const lua = watched(way);
  expect(lua.changedBy('data.bag = {}')).toBe(true);
  WAYS_TO_WATCH[way](lua);
  expect(lua.changedBy('data.bag[1] = 1')).toBe(true);
});

test.each(['watchGlobal', 'serializeGlobals', 'serialize.save'])(
  'after %s, replacing the global is a change',
  (way) => {
    expect(watched(way).changedBy('data = 0')).toBe(true);
  },
);

test('a saved number is watched, in a global or in a field of one', () => {
  const { run, changedBy } = watched('watch');
  run(
    'debt, hero = 1, { debt = 1 } require("serialize").save("debt") serialize.save("hero.debt", hero.debt)',
    true,
  );
  expect(['debt = 2', 'hero.debt = 2', 'hero.mood = 2'].map(changedBy)).toEqual([true, true, false]);
});

test('what a script serializes outside a load or save is not saved data', () => {
  expect(watched('watch').changedBy('require("serialize").save("other") other.x = 1')).toBe(false);
});

test('watching a library in one state does not watch it in another', () => {
  const { open } = luaSandbox();
  const [first, second] = [open(), open()];
  first.state.watch(first.state.globals);
  second.run('math.tau = 6.28');
  expect(first.state.takeSavedChanged()).toBe(false);
  first.run('math.tau = 6.28');
  expect([first.state.takeSavedChanged(), second.state.takeSavedChanged()]).toEqual([true, false]);
});
