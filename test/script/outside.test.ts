import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadSettings } from '../../src/content/settings/load.ts';
import { listenWeb } from '../../src/web/server.ts';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { createLogger } from '../../src/base/log.ts';
import { PULSES } from '../../src/world/clock.ts';
import { withBuilder } from '../support/builders.ts';
import { afterCrash } from '../support/crash.ts';
import { eventually } from '../support/eventually.ts';
import type { TestGame } from '../support/game.ts';
import { codeBlocks } from '../support/manual.ts';
import { ADMIN, logged, lua, scriptedGame } from '../support/scripts.ts';
import { temporaryFolder } from '../support/temporary.ts';

const TOKEN = 'hush-hush-hush-hush';
type Answer = number | ((response: ServerResponse) => unknown);

/** Gives each of `answers` in turn, and then 204. */
async function mockEndpoint(...answers: Answer[]) {
  const heard: { path?: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    heard.push({ path: request.url, headers: request.headers, body: await text(request) });
    const answer = answers.shift() ?? 204;
    if (typeof answer === 'number') response.writeHead(answer).end(`no such webhook as ${request.url}`);
    else answer(response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${TOKEN}`;
  return { url, heard, bodies: () => heard.map(({ body }) => body) };
}

/** Passes time, and waits for whatever that sets off to be answered. */
async function pass(game: TestGame, pulses = 1) {
  game.pass(pulses);
  for (const queue of game.game.outbox.queues.values()) while (queue.sending) await queue.sending;
}

async function postingTo(news: unknown, settings = {}) {
  const game = scriptedGame('', { settings: { endpoints: { news }, ...settings } });
  return { game, zeus: await game.login('Zeus', ADMIN) };
}

describe('a post', () => {
  test('leaves in order, as the manual shows, and only once its cause is on the disk', async () => {
    let onDisk;
    const mock = await mockEndpoint((response) => {
      onDisk = afterCrash(game.folder).shared('cause');
      response.end();
    });
    const [code] = codeBlocks('docs/outside.md', 'lua');
    const news = { url: mock.url, headers: { Authorization: TOKEN } };
    const game = scriptedGame('', {
      settings: { endpoints: { news } },
      files: { 'lua/plugins/herald/mud.lua': code! },
    });
    const zeus = await game.login('Zeus', ADMIN);
    lua(zeus, 'mud.store_set("cause", 1) mud.post("news", "é")');
    await pass(game);
    expect(mock.bodies()).toEqual(['{"event":"login","name":"Zeus"}', 'é']);
    expect(mock.heard[0]!.headers).toMatchObject({
      authorization: TOKEN,
      'content-type': 'application/json',
    });
    expect(onDisk).toBe('value = 1');
    expect(zeus.type('outbox')).toContain('news: 0 waiting, 0 refused, 2 sent');
    await pass(await game.restart());
    expect(mock.heard).toHaveLength(2);
  });

  test('is tried again, ever later and after a restart, under one key, and no secret shows', async () => {
    const mock = await mockEndpoint(500, 502, (response) => response.destroy());
    const { game, zeus } = await postingTo(mock.url);
    lua(zeus, 'mud.post("news", { 1 }) mud.post("news", { 2 })');
    const seen = [];
    for (const seconds of [1, 0.5, 0.5, 1, 1]) {
      await pass(game, seconds * PULSES.second);
      seen.push(mock.heard.length);
    }
    expect(seen).toEqual([1, 1, 2, 2, 3]);
    const shown = zeus.read() + zeus.type('outbox news') + lua(zeus, 'mud.endpoint "news", mud.sysdata()');
    expect(shown).toMatch(/answered 500[^]*2 waiting.*connection was cut off. Next try in 4 s/);
    expect(shown + logged(game)).not.toMatch(new RegExp(`${TOKEN}|127.0.0.1:`));
    await pass(await game.restart());
    expect(mock.bodies().slice(3)).toEqual(['[1]', '[2]']);
    expect(new Set(mock.heard.map(({ headers }) => headers['idempotency-key'])).size).toBe(2);
  });

  test.each<[string, Answer, number]>([
    ['Retry-After', (response) => response.writeHead(429, { 'retry-after': 7 }).end(), 2],
    ['retry_after', (response) => response.writeHead(429).end('{"retry_after": 6.9, "global": false}'), 2],
    [
      'a spent rate limit',
      (response) =>
        response.writeHead(204, { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset-after': 6.9 }).end(),
      1,
    ],
  ])('waits for as long as %s says', async (_how, answer, more) => {
    const mock = await mockEndpoint(answer);
    const { game, zeus } = await postingTo(mock.url);
    lua(zeus, 'mud.post("news", { 1 }) mud.post("news", { 2 })');
    await pass(game);
    await pass(game, 7 * PULSES.second - 1);
    expect(mock.heard).toHaveLength(1);
    await pass(game);
    expect(mock.heard).toHaveLength(1 + more);
  });

  test.each<[string, Answer]>([
    ['a 404', 404],
    ['a redirect', (response) => response.writeHead(307, { location: '/elsewhere' }).end()],
  ])('waits for the staff after %s', async (_what, answer) => {
    const mock = await mockEndpoint(answer);
    const { game, zeus } = await postingTo(mock.url);
    lua(zeus, 'mud.post("news", { 1 })');
    await pass(game);
    await pass(game, 10 * PULSES.tick);
    expect(zeus.type('outbox')).toContain('Stopped until: outbox retry news');
    expect(mock.heard).toHaveLength(1);
    zeus.type('outbox retry news');
    await pass(game);
    expect(mock.heard.map(({ path }) => path)).toEqual([`/${TOKEN}`, `/${TOKEN}`]);
  });

  test('that is not answered in time is kept', async () => {
    const mock = await mockEndpoint(() => {});
    const { game, zeus } = await postingTo({ url: mock.url, timeout_seconds: 0.1 });
    lua(zeus, 'mud.post("news", { 1 })');
    await pass(game);
    expect(zeus.type('outbox')).toMatch(/1 waiting.*did not answer within 0.1 s/);
  });

  test('that is refused is set aside, and holds up no other', async () => {
    const mock = await mockEndpoint(400);
    const { game, zeus } = await postingTo(mock.url);
    lua(zeus, 'mud.post("news", { "&Rbad" }) mud.post("news", { 2 })');
    await pass(game);
    expect(zeus.type('outbox news')).toMatch(/0 waiting, 1 refused, 1 sent[^]*400 Bad Request\) \["&Rbad"\]/);
    const bea = await game.login('Bea', { level: 55 });
    expect(bea.type('outbox') + bea.type('outbox clear news')).toMatch(/1 refused[^]*Only an administrator/);
    expect(zeus.type('outbox clear news')).toContain('Threw away 1 post');
  });

  test('is refused with the reason if it is wrong, or the queue is full', async () => {
    const mock = await mockEndpoint(503);
    const { game, zeus } = await postingTo(mock.url);
    expect(lua(zeus, 'mud.post("nws", {})')).toContain('no such endpoint. Did you mean "news"?');
    expect(lua(zeus, `mud.post("${mock.url}", {})`)).toContain('no such endpoint');
    expect(lua(zeus, 'mud.post("constructor", {})')).toContain('no such endpoint');
    expect(lua(zeus, 'mud.post("news", ("é"):rep(33000))')).toContain('at most 64 KiB');
    expect(lua(zeus, 'mud.post("news", { me })')).toContain('cannot hold a userdata');
    for (let batch = 0; batch < 4; batch++) lua(zeus, 'for n = 1, 250 do mud.post("news", { n }) end');
    await pass(game);
    expect(lua(zeus, 'mud.post("news", {})')).toContain('queue of news is full, since it answered 503');
    expect((await (await game.restart()).login('Zeus')).type('outbox')).toContain('1000 waiting');
  });

  test('is not for builders', async () => {
    const { bea } = await withBuilder();
    expect(lua(bea, 'mud.post("news", {})')).toContain('only the scripts in lua/');
  });

  test('of the discord plug-in reaches its webhook through a 429, and none is made without one', async () => {
    const mock = await mockEndpoint((response) => response.writeHead(429).end('{"retry_after": 0.3}'));
    const plugins = ['discord'];
    const { game, zeus } = await postingTo(mock.url, { plugins, endpoints: { discord: mock.url } });
    zeus.type('chat @here *hi*');
    for (let second = 0; second < 4; second++) await pass(game, PULSES.second);
    const message = {
      content: String.raw`**chat** Zeus\: \@here \*hi\*`,
      allowed_mentions: { parse: [] },
      flags: 4,
    };
    expect(mock.bodies().map((body) => JSON.parse(body))).toEqual([message, message]);
    const unset = await postingTo(mock.url, { plugins });
    expect(unset.zeus.type('discord')).toContain('No channel');
    expect(unset.game.game.scripting.states.mud!.hears('said_on_channel')).toBe(false);
  });
});

test.each([
  `endpoints: { news: ftp://127.0.0.1/${TOKEN} }`,
  `endpoints: http://127.0.0.1/${TOKEN}`,
  `endpoints: { news: { url: ${TOKEN} } }`,
  `endpoints: { news: { url: "http://127.0.0.1/", headers: ${TOKEN} } }`,
  `endpoints: { news: { url: "http://127.0.0.1/", headers: { a: "${TOKEN}\\n" } } }`,
  `inbound: ${TOKEN}`,
  `inbound: { secret: ${TOKEN} x }`,
])('a mistake in the settings is named without its secret: %s', (yaml) => {
  const load = () => loadSettings(temporaryFolder({ 'moonkeep.yaml': yaml }));
  expect(load).toThrow(/^moonkeep.yaml:1: (endpoints|inbound)(?!.*hush)/s);
});

describe('an inbound request', () => {
  async function listening(secret: string | undefined) {
    const [, code] = codeBlocks('docs/outside.md', 'lua');
    const game = scriptedGame('', {
      files: {
        'lua/plugins/crier/mud.lua': code!,
        'lua/startup_mud.lua':
          'function received_request(name) mud.store_count "calls" assert(name ~= "fail") end',
      },
    });
    const listener = await listenWeb({
      settings: settingsSchema.parse({ web: { port: 0 } }),
      desk: { secret: () => secret, ask: (request) => game.game.scripting.answer(request) },
      admit: () => expect.unreachable(),
      log: createLogger('test', 'silent'),
      bytesPerSecond: 1,
    });
    onTestFinished(() => listener.close());
    const ask = (name: string, body?: string, given = TOKEN, method = 'POST') =>
      fetch(new URL(`/hooks/${name}`, listener.url), {
        method,
        body,
        headers: { authorization: `Bearer ${given}` },
      });
    return { game, ask, calls: () => afterCrash(game.folder).shared('calls') };
  }

  test('with the secret raises the hook, and is answered once that is saved', async () => {
    const { game, ask, calls } = await listening(TOKEN);
    const ann = await game.login('Ann');
    const reply = await ask('announce', '{"text": "&RBack soon\\u001b"}');
    expect([reply.status, await reply.json(), calls()]).toEqual([200, { heard_by: 1 }, 'value = 1']);
    expect(ann.read()).toContain('&RBack soon');
    expect((await ask('other')).status).toBe(204);
    expect((await ask('fail')).status).toBe(500);
  });

  test('that is wrong reaches no script', async () => {
    const { game, ask } = await listening(TOKEN);
    const replies = await Promise.all([
      ask('a', '1', ''),
      ask('a', '1', TOKEN.slice(0, -1)),
      ask('a', '1', `${TOKEN}x`),
      ask('a', undefined, TOKEN, 'GET'),
      ask('a', '{oops'),
      ask('a', '['.repeat(200) + ']'.repeat(200)),
      ask('a', `"${'x'.repeat(66_000)}"`),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 401, 405, 400, 400, 413]);
    expect(game.game.storage.shared.get('calls')).toBeUndefined();
  });

  test('is turned away when they come too fast', async () => {
    const { ask } = await listening(TOKEN);
    const burst = () => Promise.all(Array.from({ length: 40 }, async () => (await ask('a')).status));
    await eventually(async () => expect(new Set(await burst())).toEqual(new Set([204, 429])));
  });

  test('finds no such path while there is no secret', async () => {
    const { game, ask } = await listening(undefined);
    // As for a POST to any other path.
    expect((await ask('a', '1', 'undefined')).status).toBe(405);
    expect(game.game.storage.shared.get('calls')).toBeUndefined();
  });
});

describe('json', () => {
  const evaluator = async (files = {}) => {
    const zeus = await scriptedGame('', { files }).login('Zeus', ADMIN);
    return (code: string) => lua(zeus, code);
  };

  test('gives back what it was given', async () => {
    const run = await evaluator();
    const text = String.raw`{"a":[1,null,2.5,false,[],{}],"__proto__":{"é":"\"\n\u0000😀"},"1":-1e+300}`;
    expect(JSON.parse(run(`json.encode(json.decode [==[${text}]==])`))).toEqual(JSON.parse(text));
    expect(
      run(
        `local t = json.decode '{"a":null,"b":[null]}' return t.a, t.b[1] == json.null, json.decode "null"`,
      ),
    ).toMatch(/nil\s+true\s+nil/);
    expect(run('json.encode { [2] = "b", [1] = "a" }, json.encode { [2] = json.object() }')).toMatch(
      /\["a","b"\]\s+\{"2":\{\}\}/,
    );
  });

  test('names what it cannot take', async () => {
    const run = await evaluator();
    for (const [code, complaint] of Object.entries({
      'json.decode "[1,]"': 'not JSON',
      'json.decode ""': 'not JSON',
      'json.decode(("["):rep(200000) .. ("]"):rep(200000))': 'nested at most 100',
      'json.decode("[" .. ("0,"):rep(50000) .. "0]")': 'at most 50000 values',
      'json.decode((" "):rep(1100000))': 'at most 1024 KiB',
      'local t = {} t[1], t[2] = t, t json.encode(t)': 'cannot contain itself',
      'local t = {} for _ = 1, 40 do t = { t, t } end json.encode(t)': /at most 50000 values|script stopped/,
      'json.encode { 0/0 }': 'NaN',
      'json.encode { [true] = 1 }': 'cannot be a boolean',
    }))
      expect(run(code), code).toMatch(complaint);
  });

  test('decodes in one call the most that it takes, and encodes 500 KB', async () => {
    const run = await evaluator();
    const rows = (count: number) =>
      `rows = "[" .. ('{"id":12345,"name":"${'n'.repeat(32)}"},'):rep(${count}) .. "0]"`;
    run(rows(16_600));
    expect(run('#rows // 1000, #json.decode(rows)')).toMatch(/^9\d\d\s+16601/);
    run(`${rows(9100)} data = json.decode(rows)`);
    expect(run('json.encode(data) == rows, #rows // 1000')).toMatch(/true\s+50\d/);
  });

  test('is a module too, unless the game has its own lua/json.lua', async () => {
    expect((await evaluator())('require "json" == json')).toBe('true');
    expect((await evaluator({ 'lua/json.lua': 'return "mine"' }))('(require "json")')).toBe('mine');
  });
});
