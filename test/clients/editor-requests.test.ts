/** The editor's requests, sent as GMCP through real sockets to a real server. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer, type TestServer } from '../support/server.ts';
import { OPTION, telnet } from '../support/telnet-client.ts';

const AREA = {
  builders: ['Bea'],
  rooms: {
    1: { name: 'Hall', exits: { north: 2, east: 50 } },
    2: { name: 'Yard', exits: { south: { to: 1, door: 'locked', key: 7 } } },
  },
  mobs: { 5: { keywords: 'smith', short: 'the smith', shop: {} } },
  objects: { 7: { keywords: 'iron key', short: 'an iron key', type: 'key' } },
  resets: [
    { mob: 5, room: 1 },
    { mob: 5, room: 1 },
    { mob: 5, room: 2, carries: [7] },
  ],
};
const FILES = {
  'areas/far.yaml': JSON.stringify({ name: 'Far', rooms: { 50: { name: 'Iron Gate', exits: { west: 1 } } } }),
  'areas/test.lua': 'local SMITH = 5\n\nmud.on_mob(SMITH, "greet", function() end)\n',
};

async function editorOf(server: TestServer, name: string) {
  const client = await server.connect();
  client.send(telnet.do(OPTION.gmcp));
  await client.login(name);
  async function ask(action: object, { id = String(Math.random()), area = 'test.yaml' } = {}) {
    const before = client.gmcp('Build.Reply').length;
    client.sendGmcp('Build.Request', { id, area, action });
    await client.until(() => client.gmcp('Build.Reply').length > before);
    return client.gmcp('Build.Reply').at(-1);
  }
  const latest = (notice: string) => client.gmcp(notice).at(-1);
  return { client, ask, latest, open: async () => (await ask({ do: 'open' }), latest('Build.Area')) };
}

async function setUp(files = {}) {
  const server = await startServer({
    area: AREA,
    files: { ...FILES, ...files },
    settings: { start_room: 1 },
  });
  const [dot, bea] = [await editorOf(server, 'Dot'), await editorOf(server, 'Bea')];
  await dot.client.command(/claim [\w-]+/.exec(server.stdout)![0]);
  await dot.client.command('trust bea 51');
  return { server, dot, bea };
}

test('an edit finds its reset among twins, once, whoever has moved it', async () => {
  const { dot, bea } = await setUp();
  const [first, second] = (await bea.open()).data.resets;
  const remove = { do: 'set', path: ['resets', first.$id], base: first };
  expect(await dot.ask(remove)).toMatchObject({ ok: true });
  expect(await dot.ask(remove)).toMatchObject({ ok: false, message: 'That was already gone.' });
  const count = (reset, value) => ({ do: 'set', path: ['resets', reset.$id, 'count'], value, base: 1 });
  expect(await bea.ask(count(first, 9))).toMatchObject({ ok: false });
  expect(await bea.ask(count(second, 2))).toMatchObject({ ok: true });
  expect(await dot.ask(count(second, 3))).toMatchObject({ ok: false, conflict: true });
  expect(await dot.ask({ do: 'set', path: ['resets', second.$id], base: second })).toMatchObject({
    conflict: true,
  });
  expect(await dot.ask({ do: 'set', path: ['resets', 0, 'count'], value: 4, base: 2 })).toMatchObject({
    ok: false,
  });
  expect((await bea.open()).data.resets).toMatchObject([{ $id: second.$id, count: 2 }, { room: 2 }]);
});

test('a change that is answered outlasts a kill, and is not made again when it is sent again', async () => {
  const { server, bea } = await setUp();
  const add = { do: 'set', path: ['resets', '+'], value: { object: 7, room: 1 }, base: null };
  await bea.ask(add, { id: 'once' });
  expect(await bea.ask(add, { id: 'once' })).toMatchObject({ ok: true });
  expect(await bea.client.command('look')).toMatch(/iron key/);
  const [stale] = (await bea.open()).data.resets;
  await bea.ask({ do: 'set', path: ['rooms', 1, 'name'], value: 'Last', base: 'Hall' });
  process.kill(-server.pid, 'SIGKILL');
  await server.exited;

  const back = await editorOf(await startServer({ folder: server.folder }), 'Bea');
  expect(await back.ask(add, { id: 'once' })).toMatchObject({ ok: true });
  const { data } = await back.open();
  expect([data.resets.length, data.rooms[1].name]).toEqual([4, 'Last']);
  expect(await back.ask({ do: 'set', path: ['resets', stale.$id], base: stale })).toMatchObject({
    ok: false,
  });
});

test('a script must name the latest version, and must start', async () => {
  const { dot, bea } = await setUp();
  const id = 'script:test.yaml';
  await bea.open();
  await bea.ask({ do: 'read', id });
  const { version } = bea.latest('Build.Text');
  const write = (text) => ({ do: 'write', id, version, text });
  expect(await dot.ask(write('error("boom")'))).toMatchObject({ ok: false, message: 'test.lua:1: boom' });
  expect(await dot.ask(write('print('))).toMatchObject({ ok: false });
  expect((await dot.ask({ do: 'usage', kind: 'mob', vnum: 5 })).triggers).toHaveLength(1);
  expect(await dot.ask(write('local first'))).toMatchObject({ ok: true });
  expect(await bea.ask(write('local second'))).toMatchObject({ ok: false, conflict: true });
  expect(bea.latest('Build.Text').text).toBe('local first');
  await dot.ask({ do: 'undo' });
  await bea.client.until(() => bea.latest('Build.Text').version === version);
  expect(await bea.ask({ do: 'read', id: 'script:far.yaml' })).toMatchObject({ ok: false });
});

test('a script that did not start is a problem, at its line', async () => {
  const { bea } = await setUp({ 'areas/test.lua': '\nerror("boom")\n' });
  const problems = (await bea.open()).problems.filter(({ message }) => message.includes('boom'));
  expect(problems).toMatchObject([{ severity: 'error', place: { kind: 'text', line: 2 } }]);
});

test('doors, links, saves and undo each know which areas they touch', async () => {
  const { server, dot, bea } = await setUp();
  const lock = {
    do: 'set',
    path: ['rooms', 1, 'exits', 'east', 'door'],
    value: 'locked',
    base: null,
    bothSides: true,
  };
  expect((await bea.ask(lock)).message).toMatch(/this side only.*far\.yaml/);
  await bea.ask({ do: 'undo' });
  await dot.open();
  expect((await dot.ask(lock)).message).toContain('both sides');
  await dot.ask({ do: 'link', room: 2, direction: 'up', to: 50, back: true });
  expect(dot.latest('Build.Changed').unsaved.toSorted()).toEqual(['far.yaml', 'test.yaml']);
  expect((await dot.ask({ do: 'save' })).message).toBe('Saved test.yaml and far.yaml.');
  expect(readFileSync(join(server.folder, 'areas/far.yaml'), 'utf8')).toMatch(/locked[^]*down: 2/);

  await dot.ask({ do: 'set', path: ['name'], value: 'Farther', base: 'Far' }, { area: 'far.yaml' });
  expect((await dot.ask({ do: 'undo' })).message).toMatch(/^Undid: link 2 up/);
  expect(await bea.ask({ do: 'undo' }, { area: 'far.yaml' })).toMatchObject({ ok: false });
  expect(await bea.ask({ do: 'dig', room: 1, direction: 'sideways' })).toMatchObject({ ok: false });
});

test('search and usage lead to what the builder may open', async () => {
  const task =
    'return {\n  name = "Iron for the smith",\n  giver = 5,\n  objectives = { { id = "go", visit = 2 } },\n}';
  const { bea } = await setUp({
    'lua/tasks/iron.lua': task,
    'areas/test/tasks/ore.lua': task.replace('Iron for', 'Ore for'),
  });
  const found = async (words) => (await bea.ask({ do: 'search', words })).found;
  expect(await found('IRON')).toEqual([
    // Only an administrator may open a file of lua/.
    { label: 'Iron for the smith', detail: 'task iron' },
    { label: 'an iron key', detail: 'object 7', place: { kind: 'object', vnum: 7, area: 'test.yaml' } },
    { label: 'Iron Gate', detail: 'room 50 in far.yaml' },
  ]);
  expect(await found('ore for')).toEqual([
    {
      label: 'Ore for the smith',
      detail: 'task test/ore',
      place: { kind: 'text', id: 'task:test/ore', area: 'test.yaml' },
    },
  ]);
  expect((await found('5')).map(({ label }) => label)).toEqual(['the smith', 'Iron Gate']);

  expect(await bea.ask({ do: 'usage', kind: 'object', vnum: 7 })).toMatchObject({
    loads: [{ label: 'Yard [2]', detail: 'reset 3, sold by the smith [5]' }],
    referrers: [{ label: 'Yard [2]', detail: 'key of the door south' }],
  });
  expect(await bea.ask({ do: 'usage', kind: 'mob', vnum: 5 })).toMatchObject({
    triggers: [{ label: 'greet', place: { line: 3 } }],
    referrers: [
      { label: 'local SMITH = 5' },
      { place: { kind: 'file', file: 'lua/tasks/iron.lua', line: 3 } },
      { place: { kind: 'file', file: 'areas/test/tasks/ore.lua', line: 3 } },
    ],
  });
});
