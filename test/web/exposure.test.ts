import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { get as getSecurely } from 'node:https';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { exposureOf } from '../../src/web/exposure.ts';
import { SOCKET_PATH, SUBPROTOCOL } from '../../src/web/protocol.ts';
import { makeCertificate, TLS_SETTINGS } from '../support/certificate.ts';
import { startNetwork } from '../support/network.ts';
import { eventually, startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary.ts';

/** This machine as others know it. */
const OUTSIDE = Object.values(networkInterfaces())
  .flat()
  .find((face) => face?.family === 'IPv4' && !face.internal)?.address;

const PUBLIC = { host: '0.0.0.0' };
const tls = TLS_SETTINGS;

async function request(url: string, options = {}) {
  const send = url.startsWith('https') ? getSecurely : get;
  const [response] = await once(
    send(url, { agent: false, rejectUnauthorized: false, ...options }),
    'response',
  );
  const { statusCode, headers, socket } = response as IncomingMessage;
  const certifiedAs = socket.getPeerCertificate?.().subject.CN;
  return { statusCode, headers, certifiedAs, body: await text(response) };
}

test.each([
  [{}, 'http://127.0.0.1', false],
  [{ host: '::1' }, 'http://::1', false],
  [PUBLIC, 'http://127.0.0.1', true],
  [{ host: '::' }, 'http://127.0.0.1', true],
  [{ host: '' }, 'http://127.0.0.1', true],
  [{ host: '127.example.org' }, 'http://127.0.0.1', true],
  [{ ...PUBLIC, web: { host: '0.0.0.0' } }, 'http://0.0.0.0', true],
  [{ ...PUBLIC, tls }, 'https://0.0.0.0', false],
  [{ ...PUBLIC, tls, web: { host: '10.0.0.2' } }, 'https://10.0.0.2', false],
  [{ ...PUBLIC, tls, proxies: { web: ['127.0.0.1'] } }, 'http://127.0.0.1', false],
  [{ ...PUBLIC, proxies: { web: ['::1', '127.0.0.0/8'] } }, 'http://127.0.0.1', false],
  [{ ...PUBLIC, proxies: { web: ['::1'] } }, 'http://::1', false],
  [{ ...PUBLIC, proxies: { web: ['10.0.0.0/24'] } }, 'http://0.0.0.0', false],
  [{ proxies: { web: ['10.0.0.1'] } }, 'http://127.0.0.1', false],
])('with %j the page is at %s', (settings, place, warns) => {
  const { scheme, host, warning } = exposureOf(settingsSchema.parse(settings));
  expect([`${scheme}://${host}`, warning !== undefined]).toEqual([place, warns]);
});

describe.skipIf(!OUTSIDE)('from outside', () => {
  test('a public game has telnet but no plain page, and says why', async () => {
    const server = await startServer({ settings: PUBLIC });
    await once(connect(server.port(), OUTSIDE).resume(), 'data');
    await expect(request(`http://${OUTSIDE}:${server.port('http')}`)).rejects.toThrow('ECONNREFUSED');
    expect((await request(`http://127.0.0.1:${server.port('http')}`)).statusCode).toBe(200);
    expect(server.stderr).toContain('The page is for this machine alone');
  });

  test('only the proxy is answered, when that is on another machine', async () => {
    const page = async (proxy: string) => {
      const { ports } = await startNetwork({ ...PUBLIC, proxies: { web: [proxy] } });
      return request(`http://${OUTSIDE}:${ports.http}`);
    };
    expect((await page(OUTSIDE)).statusCode).toBe(200);
    await expect(page('203.0.113.9')).rejects.toThrow(/hang up|ECONNRESET/);
  });
});

describe('with a certificate', () => {
  async function secureNetwork(settings = {}) {
    const folder = temporaryFolder();
    makeCertificate(folder, 'first');
    const network = await startNetwork({ tls, ...settings }, folder);
    return { ...network, folder, place: `127.0.0.1:${network.ports.https}` };
  }

  test('the page comes over HTTPS, and a renewal needs no restart', async () => {
    const { folder, place } = await secureNetwork();
    expect(await request(`https://${place}`)).toMatchObject({
      certifiedAs: 'first',
      body: expect.stringContaining('<html'),
    });
    makeCertificate(folder, 'second');
    expect((await request(`https://${place}`)).certifiedAs).toBe('second');
  });

  test('the page plays under the name on the certificate, and other sites do not', async () => {
    const { place, heard } = await secureNetwork();
    function open(origin: string) {
      const options = { rejectUnauthorized: false, origin, headers: { Host: 'mud.example:4001' } };
      const socket = new WebSocket(`wss://${place}/${SOCKET_PATH}`, SUBPROTOCOL, options);
      onTestFinished(() => socket.terminate());
      return once(socket, 'open');
    }
    await expect(open('https://elsewhere.example')).rejects.toThrow('403');
    await open('https://mud.example:4001');
    await eventually(() => expect(heard('opened')).toMatchObject([{ address: '127.0.0.1' }]));
  });

  test('plain HTTP is sent on to HTTPS, and cannot play', async () => {
    const { place, heard } = await secureNetwork();
    const asking = (host: string) => request(`http://${place}/main.js`, { headers: { host } });
    expect(await asking('mud.example:4001')).toMatchObject({
      statusCode: 307,
      headers: { location: 'https://mud.example:4001/' },
      body: '',
    });
    expect((await asking('no such host')).statusCode).toBe(400);
    await expect(once(new WebSocket(`ws://${place}/${SOCKET_PATH}`, SUBPROTOCOL), 'open')).rejects.toThrow(
      '307',
    );
    expect(heard('opened')).toEqual([]);
  });

  test.each([
    ['says nothing', ''],
    ['stops in the handshake', '\x16\x03'],
    ['stops in a plain request', 'GET / HT'],
  ])('a client that %s is dropped', async (_, start) => {
    const { ports, place } = await secureNetwork();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const socket = connect(ports.https, '127.0.0.1').resume();
    socket.write(start);
    await request(`https://${place}`);
    vi.advanceTimersByTime(10_000);
    await once(socket, 'close');
    expect((await request(`https://${place}`)).statusCode).toBe(200);
  });
});

test('the page and "credits" give the address of the source, as text', async () => {
  const address = 'https://code.example/mud?a=$&&R="<b>';
  const server = await startServer({ settings: { source_url: address } });
  expect(await (await server.login('Ann')).command('credits')).toContain(address);
  const { body } = await request(`http://127.0.0.1:${server.port('http')}`);
  expect(body).toContain('href="https://code.example/mud?a=$&#38;&#38;R=&#34;&#60;b&#62;"');
  expect(settingsSchema.safeParse({ source_url: 'javascript:alert(1)' }).success).toBe(false);
});
