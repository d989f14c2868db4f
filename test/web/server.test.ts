import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import { createLogger } from '../../src/base/log.ts';
import type { Transport } from '../../src/net/transport.ts';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { BEAT_MS, HOLD_MS, MAX_PAGE_FRAME_BYTES, SUBPROTOCOL } from '../../src/web/protocol.ts';
import { listenWeb } from '../../src/web/server.ts';
import { eventually } from '../support/eventually.ts';

afterEach(() => vi.useRealTimers());

/** The web listener, in front of a game that only records what it is told. */
async function serve(overrides = {}, bytesPerSecond = 1e9) {
  const settings = settingsSchema.parse({ web: { port: 0 }, ...overrides });
  const players: Transport[] = [];
  const told: unknown[] = [];
  const listener = await listenWeb({
    settings,
    bytesPerSecond,
    log: createLogger('test', 'silent'),
    admit(transport) {
      players.push(transport);
      return {
        line: (text) => told.push(text),
        gmcp: (name, data) => told.push({ [name]: data }),
        clientChanged() {},
        closed: () => told.push('(closed)'),
      };
    },
  });
  onTestFinished(() => listener.close());

  async function open(resume?: string, options?: ClientOptions) {
    const protocols = resume ? [SUBPROTOCOL, resume] : [SUBPROTOCOL];
    const socket = new WebSocket(`${listener.url.replace('http', 'ws')}/play`, protocols, options);
    const frames: ReturnType<typeof JSON.parse>[] = [];
    socket.on('message', (data) => frames.push(JSON.parse(String(data))));
    const closed = new Promise((resolve) =>
      socket.on('close', (code, reason) => resolve(String(reason) || code)),
    );
    await Promise.race([once(socket, 'message'), closed]);
    onTestFinished(() => socket.terminate());
    const deliveries = () => frames.flatMap((frame) => frame.deliveries ?? []);
    const send = (frame: object) => socket.send(JSON.stringify({ heard: 0, ...frame }));
    const texts = () => deliveries().map(({ text }) => text);
    return { socket, frames, closed, deliveries, texts, send, token: frames[0]?.token };
  }

  function say(text: string) {
    players[0]!.deliver({ type: 'output', id: 1, text });
    players[0]!.flush();
  }

  return { url: listener.url, players, told, open, say };
}

describe('the page', () => {
  test('comes with a policy that allows nothing from elsewhere', async () => {
    const response = await fetch((await serve()).url);
    expect(await response.text()).toContain('main.js');
    expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none'/);
    expect(response.headers.get('content-security-policy')).not.toContain('unsafe');
  });

  test('is fetched again only when it has changed', async () => {
    const { url } = await serve();
    const etag = (await fetch(`${url}/main.js`)).headers.get('etag')!;
    expect((await fetch(`${url}/main.js`, { headers: { 'if-none-match': etag } })).status).toBe(304);
  });

  test.each(['/moonkeep.js', '/..%2fmoonkeep.js', '/constructor'])('does not serve %s', async (path) => {
    expect((await fetch((await serve()).url + path)).status).toBe(404);
  });
});

describe('admission', () => {
  const named = { origin: 'http://game.example', headers: { host: 'game.example' } };

  test('takes our own page and refuses other sites', async () => {
    const { url, open, players } = await serve();
    for (const options of [{ origin: 'https://other.example' }, { origin: 'null' }, named]) {
      expect((await open(undefined, options)).token).toBeUndefined();
    }
    await open(undefined, { origin: url });
    expect(players).toHaveLength(1);
  });

  test('takes a page that the settings name, or that comes through a named proxy', async () => {
    const listed = await serve({ web: { port: 0, origins: ['https://other.example/'] } });
    expect((await listed.open(undefined, { origin: 'https://other.example' })).token).toBeDefined();
    const proxied = await serve({ proxies: { web: ['127.0.0.1'] } });
    expect((await proxied.open(undefined, named)).token).toBeDefined();
  });

  test.each([
    [[], '127.0.0.1'],
    [['127.0.0.1'], '203.0.113.9'],
  ])('with the proxies %j, takes the address to be %s', async (web, address) => {
    const { open, players } = await serve({ proxies: { web } });
    await open(undefined, { headers: { 'x-forwarded-for': '203.0.113.9' } });
    expect(players[0]!.address).toBe(address);
  });

  test('caps the sockets of one address that never ask for anything', async () => {
    const { url } = await serve({ limits: { connections_per_address: 1 } });
    const sockets = Array.from({ length: 10 }, () =>
      connect(Number(new URL(url).port), '127.0.0.1').resume(),
    );
    onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
    await eventually(() => expect(sockets.filter((socket) => socket.closed)).toHaveLength(3));
  });
});

describe('a session', () => {
  test('resends what the page missed, and runs a resent line once', async () => {
    const { open, say, told, players } = await serve();
    const first = await open();
    say('one');
    first.send({ type: 'line', number: 1, text: 'look' });
    await eventually(() => expect(told).toEqual(['look']));
    first.socket.terminate();
    say('two');
    say('three');

    const second = await open(`${first.token}.1`);
    second.send({ type: 'line', number: 1, text: 'look' });
    second.send({ type: 'gmcp', number: 2, name: 'Core.Ping', data: 1 });
    await eventually(() => expect(told).toEqual(['look', { 'Core.Ping': 1 }]));
    expect(second.frames[0]).toMatchObject({ heard: 1, pages: 1 });
    expect(second.frames[0].missed).toBeUndefined();
    expect(second.texts()).toEqual(['two', 'three']);
    expect(players).toHaveLength(1);
  });

  test('keeps a bounded amount, says so, and restores the state and receipts that was in the rest', async () => {
    const { open, say, players } = await serve();
    const first = await open();
    first.socket.terminate();
    const secret = { type: 'secret', id: 1, hidden: true } as const;
    const receipt = { type: 'receipt', id: 1, number: 1, outcome: 'command' } as const;
    for (const message of [secret, receipt]) players[0]!.deliver(message);
    for (let count = 0; count < 100; count++) say('x'.repeat(10_000));

    const second = await open(`${first.token}.0`);
    await eventually(() => expect(second.deliveries().at(-1)).toEqual(secret));
    expect(second.frames[0].missed.receipts).toEqual([receipt]);
    expect(second.texts().length).toBeLessThan(30);
  });

  test('gives a reloaded page the chat, with tells that a busy channel has followed', async () => {
    const { open, say, players, told } = await serve();
    const first = await open();
    for (const channel of ['tell', ...Array(400).fill('chat')])
      players[0]!.deliver({
        type: 'gmcp',
        id: 1,
        name: 'Comm.Channel.Text',
        data: { channel, text: 'Hello' },
      });
    say('last');
    first.send({ type: 'line', number: 1, text: 'look', heard: 1 });
    await eventually(() => expect(told).toEqual(['look']));

    const { deliveries } = (await open(`${first.token}.0`)).frames[0].missed;
    const kinds = deliveries.map(({ text, data }) => text ?? data.channel);
    expect(new Set(kinds)).toEqual(new Set(['last', 'chat', 'tell']));
    expect(kinds.length).toBeLessThan(300);
  });

  test('moves to the page that resumed it last', async () => {
    const { open } = await serve();
    const first = await open();
    await open(`${first.token}.0`);
    expect(await first.closed).toBe('replaced');
  });

  test('says its last words and cannot be resumed once the game has closed it', async () => {
    const { open, players } = await serve();
    const page = await open();
    players[0]!.deliver({ type: 'output', id: 1, text: 'Goodbye.' });
    players[0]!.close();
    expect([await page.closed, page.texts()]).toEqual(['closed', ['Goodbye.']]);
    await eventually(async () => expect(await (await open(`${page.token}.0`)).closed).toBe('expired'));
    expect(await (await (await serve()).open(`${page.token}.0`)).closed).toBe('restarted');
  });

  test('keeps its last words for a page that was away, and takes no more lines', async () => {
    const { open, say, players, told } = await serve();
    const first = await open();
    first.socket.terminate();
    say('Goodbye.');
    players[0]!.close();
    const second = await open(`${first.token}.0`);
    second.send({ type: 'line', number: 1, text: 'look' });
    expect([await second.closed, second.texts()]).toEqual(['closed', ['Goodbye.']]);
    expect(told).not.toContain('look');
  });

  test('drops a silent socket, and ends when no page comes back', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
    const { open, told } = await serve();
    const page = await open();
    vi.advanceTimersByTime(3 * BEAT_MS);
    await page.closed;
    expect(told).toEqual([]);
    await eventually(() => {
      vi.advanceTimersByTime(HOLD_MS.dropped);
      expect(told).toEqual(['(closed)']);
    });
  });

  test('drops the socket of a page that never reads', async () => {
    const { open, say } = await serve();
    const page = await open();
    page.socket.pause();
    for (let count = 0; count < 2000; count++) say('x'.repeat(10_000));
    page.socket.resume();
    await page.closed;
    expect(page.texts().length).toBeLessThan(2000);
  });

  test.each(['not JSON', 'null', '{"type":"line","heard":0,"number":1,"text":7}'])(
    'ends on the frame %s',
    async (frame) => {
      const { open, told } = await serve();
      const page = await open();
      page.socket.send(frame);
      expect([await page.closed, told]).toEqual(['closed', ['(closed)']]);
    },
  );

  test('puts off reading from a page that sends too fast', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { open, told } = await serve({}, 100);
    const [hasty, other] = [await open(), await open()];
    hasty.send({ type: 'line', number: 1, text: 'x'.repeat(5000) });
    await eventually(() => expect(told).toHaveLength(1));
    hasty.send({ type: 'line', number: 2, text: 'hasty' });
    other.send({ type: 'line', number: 1, text: 'other' });
    await eventually(() => expect(told.slice(1)).toEqual(['other']));
    vi.advanceTimersByTime(60_000);
    await eventually(() => expect(told.slice(1)).toEqual(['other', 'hasty']));
  });

  test('refuses a frame over the limit', async () => {
    const { open, told } = await serve();
    const page = await open();
    page.send({ type: 'line', number: 1, text: 'x'.repeat(MAX_PAGE_FRAME_BYTES) });
    expect([await page.closed, told]).toEqual([1009, []]);
  });
});
