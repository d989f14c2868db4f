import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { canonicalAddress, subscriberOf, TrustedProxies } from '../../src/net/addresses.ts';
import { makeCertificate, TLS_SETTINGS } from '../support/certificate.ts';
import { startNetwork } from '../support/network.ts';
import { TelnetClient } from '../support/telnet-client.ts';
import { temporaryFolder } from '../support/temporary.ts';

const BEHIND_PROXY = { proxies: { telnet: ['127.0.0.0/8'] } };
const V1 = 'PROXY TCP4 192.0.2.7 192.0.2.1 5000 4000\r\n';
const v2 = (hex: string) => `\r\n\r\n\0\r\nQUIT\n${Buffer.from(hex, 'hex').toString('latin1')}`;

const saying = (port: number, bytes: string) => async () => {
  const client = await TelnetClient.connect(port);
  client.send(bytes);
  return client;
};

describe('addresses', () => {
  test('have one spelling, and an IPv6 /64 counts as one', () => {
    expect(canonicalAddress('::FFFF:192.0.2.7')).toBe('192.0.2.7');
    expect(subscriberOf('2001:db8::1')).toBe(subscriberOf('2001:db8:0:0:1:2:3:4'));
    expect(subscriberOf('2001:db8::1')).not.toBe(subscriberOf('2001:db8:0:1::1'));
  });

  test.each([
    ['10.0.0.1', '198.51.100.9, 192.0.2.7, 10.0.0.2', '192.0.2.7'],
    ['10.0.0.1', 'nonsense', '10.0.0.1'],
    ['203.0.113.5', '192.0.2.7', '203.0.113.5'],
  ])('of a request from %s forwarded for %s', (remoteAddress, header, expected) => {
    const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': header } };
    expect(new TrustedProxies(['10.0.0.0/8']).clientOf(request)).toBe(expected);
  });

  test.each([
    [V1, '192.0.2.7'],
    [v2('2111000cc0000207c000020113880fa0'), '192.0.2.7'],
    [v2(`2121002420010db8${'0'.repeat(23)}7${'0'.repeat(40)}`), '2001:db8::7'],
    [v2('20000000'), '127.0.0.1'],
  ])('are read from the PROXY header %j', async (header, expected) => {
    const network = await startNetwork(BEHIND_PROXY);
    const { address, settle } = await network.join(saying(network.ports.telnet, `${header}look\n`));
    expect([address, await settle()]).toEqual([expected, ['look']]);
  });

  test('are not taken from a stranger’s header, and a proxy must send one', async () => {
    const open = await startNetwork();
    expect((await open.join(saying(open.ports.telnet, V1))).address).toBe('127.0.0.1');
    const client = await saying((await startNetwork(BEHIND_PROXY)).ports.telnet, 'look\r\n')();
    await client.until(() => client.closed);
    expect(client.raw).toBe('');
  });
});

describe('TLS', () => {
  test('takes up a renewed certificate, and keeps the last good one while the files are faulty', async () => {
    const folder = temporaryFolder();
    makeCertificate(folder, 'first');
    const network = await startNetwork({ tls: TLS_SETTINGS }, folder);
    const open = async () =>
      new TelnetClient(connect(network.ports.telnets, '127.0.0.1', { rejectUnauthorized: false }));
    async function nameShown() {
      const { client, settle } = await network.join(open);
      await settle();
      return client.socket.getPeerCertificate().subject.CN;
    }
    const early = await network.join(open);
    expect(await nameShown()).toBe('first');
    makeCertificate(folder, 'second');
    expect(await nameShown()).toBe('second');
    writeFileSync(join(folder, 'key.pem'), 'half written');
    expect(await nameShown()).toBe('second');
    expect(await early.show('still here')).toContain('still here');

    const { client: plain } = await network.join(saying(network.ports.telnets, 'look\r\n'));
    await plain.until(() => plain.closed);
  });

  test('works behind a proxy', async () => {
    const folder = temporaryFolder();
    makeCertificate(folder, 'first');
    const network = await startNetwork({ tls: TLS_SETTINGS, ...BEHIND_PROXY }, folder);
    const { address, show } = await network.join(async () => {
      const { socket } = await saying(network.ports.telnets, V1)();
      return new TelnetClient(connect({ socket, rejectUnauthorized: false }));
    });
    expect([address, await show('hi', '')]).toEqual(['192.0.2.7', 'hi\xff\xf9']);
  });

  test('names a certificate file that is missing', async () => {
    await expect(startNetwork({ tls: TLS_SETTINGS }, temporaryFolder())).rejects.toThrow(
      /^Cannot use .*cert.pem/,
    );
  });
});
