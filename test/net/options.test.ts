import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Negotiator } from '../../src/net/telnet/negotiator.ts';
import { Compressor } from '../../src/net/telnet/options/mccp.ts';
import { startNetwork } from '../support/network.ts';
import { OPTION, telnet } from '../support/telnet-client.ts';

const [GA, EOR] = ['\xff\xf9', '\xff\xef'];
const count = (bytes: string, part: string) => bytes.split(part).length - 1;

/** A client that begins by sending these bytes. */
async function joinWith(...opening: string[]) {
  const network = await startNetwork();
  const peer = await network.join();
  peer.client.send(opening.join(''));
  await peer.settle();
  return { ...peer, network };
}

describe('negotiation', () => {
  test('refuses what it does not know, and never answers an answer', async () => {
    const { client, show } = await joinWith(
      telnet.do(99),
      telnet.dont(99),
      telnet.do(OPTION.eor).repeat(5),
      telnet.do(OPTION.echo),
    );
    await show('');
    const replies = [
      telnet.wont(99),
      telnet.will(OPTION.eor),
      telnet.wont(OPTION.echo),
      telnet.will(OPTION.echo),
    ];
    expect(replies.map((reply) => count(client.bytes, reply))).toEqual([1, 1, 1, 0]);
  });

  test('comes to rest with an eager peer, however quickly it changes its mind', () => {
    const steps = fc.array(fc.tuple(fc.constantFrom(0, 1), fc.constantFrom('on', 'off', 'hear')));
    const holds = fc.property(steps, (script) => {
      const options = [
        { code: 5, side: 'server', onDemand: true },
        { code: 5, side: 'client' },
      ];
      const inboxes = [[], []];
      const peers = options.map(
        (option, side) => new Negotiator([option], (bytes) => inboxes[1 - side].push(bytes)),
      );
      const hear = (side) => {
        const bytes = inboxes[side].shift();
        if (bytes) peers[side].negotiate(['will', 'wont', 'do', 'dont'][bytes.charCodeAt(1) - 251], 5);
      };
      for (const [side, step] of script) {
        if (step === 'hear') hear(side);
        else peers[0].request(options[0], step === 'on');
      }
      for (let turn = 0; turn < 100; turn++) hear(turn % 2);
      expect(inboxes).toEqual([[], []]);
    });
    fc.assert(holds, { seed: 1, numRuns: 2000 });
  });
});

describe('prompts', () => {
  test('alone end in GA, or in EOR where agreed', async () => {
    const plain = await joinWith();
    expect(await plain.show('Hello\n')).toBe(`Hello\r\n>${GA}`);
    expect(count(plain.client.bytes, GA)).toBe(1);
    expect(await (await joinWith(telnet.do(OPTION.eor))).show('')).toBe(`>${EOR}`);
  });

  test('are followed by a new line only when the client has not shown one', async () => {
    const { client, send, settle } = await joinWith();
    send({ type: 'output', text: '', prompt: '>' });
    send({ type: 'output', text: 'unasked\n', prompt: '>' });
    await settle();
    send({ type: 'secret', hidden: true });
    send({ type: 'output', text: 'answer\n', prompt: 'password:' });
    await settle();
    send({ type: 'output', text: 'welcome' });
    expect(await client.expect('welcome')).toBe('>\nunasked\n>answer\npassword:\nwelcome');
  });
});

describe('the terminal', () => {
  test('has text wrapped to its NAWS width, even 255', async () => {
    const { show } = await joinWith(telnet.will(OPTION.naws), telnet.sub(OPTION.naws, '\0\xff\xff\0\x18'));
    expect((await show('abc '.repeat(100))).indexOf('\r\n')).toBe(255);
  });

  test.each([
    [['DUMB', 'DUMB'], 'x'],
    [['XTERM', 'XTERM'], '\x1b[22;33mx'],
    [['XTERM-256COLOR', 'XTERM-256COLOR'], '\x1b[22;38;5;172mx'],
    [['TINTIN++', 'xterm', 'MTTS 271'], '\x1b[22;38;2;215;135;0mx'],
    [['TINTIN++', 'xterm-256color', 'MTTS 4'], 'x'],
  ])('gets the colour that %j can show', async (names, expected) => {
    const { show } = await joinWith(
      telnet.will(OPTION.ttype),
      ...names.map((name) => telnet.sub(OPTION.ttype, `\0${name}`)),
    );
    expect((await show('&[#d78700]x')).slice(0, expected.length)).toBe(expected);
  });

  test.each([
    [['ANSI'], 1],
    [['XTERM', 'ANSI', 'VT100'], 3],
  ])('that gives the terminal types %j is asked %i times', async (names, times) => {
    const answers = names.map((name) => telnet.sub(OPTION.ttype, `\0${name}`));
    const again = [telnet.wont(OPTION.ttype), telnet.will(OPTION.ttype)];
    const { client, show } = await joinWith(telnet.will(OPTION.ttype), ...answers, ...again);
    expect(await show('&Rx')).toContain('\x1b[');
    expect(client.subnegotiations(OPTION.ttype)).toHaveLength(times);
  });

  test('is known to be a screen reader by MTTS', async () => {
    const names = ['TINTIN++', 'xterm', 'MTTS 335'].map((name) => telnet.sub(OPTION.ttype, `\0${name}`));
    const { network } = await joinWith(telnet.will(OPTION.ttype), ...names);
    expect(network.heard('client').at(-1).client).toMatchObject({ name: 'TINTIN++', screenReader: true });
  });

  test('gets no colour once the player turns it off', async () => {
    const { send, show } = await joinWith();
    send({ type: 'preferences', colour: false });
    expect(await show('&Rx')).toBe(`x>${GA}`);
  });

  test('is asked for a character set only after DO, and gets UTF-8 until it picks another', async () => {
    const { client, settle, show } = await joinWith();
    expect(await show('é')).toBe(`\xc3\xa9>${GA}`);
    expect(client.subnegotiations(OPTION.charset)).toEqual([]);
    client.send(`${telnet.do(OPTION.charset)}${telnet.sub(OPTION.charset, '\x02ISO-8859-1')}caf\xe9\n`);
    expect(await settle()).toEqual(['café']);
    expect(await show('éÿ漢')).toBe(`\xe9\xff\xff?>${GA}`);
    expect(client.subnegotiations(OPTION.charset)).toEqual(['\x01;UTF-8;ISO-8859-1;US-ASCII']);
  });
});

describe('MCCP2', () => {
  test('makes one valid zlib stream of any writes', () => {
    const writes = fc.array(
      fc.oneof(fc.uint8Array({ maxLength: 300, size: 'max' }), fc.constant(Buffer.alloc(3000, 'moon'))),
      { size: 'medium' },
    );
    const holds = fc.property(writes, (parts) => {
      const compressor = new Compressor();
      const stream = parts.map((part) => compressor.compress(Buffer.from(part).toString('latin1'))).join('');
      return inflateSync(Buffer.from(stream + compressor.end(), 'latin1')).equals(Buffer.concat(parts));
    });
    fc.assert(holds, { seed: 1, numRuns: 50 });
  });

  test('shrinks output, and ends cleanly when it is turned off', async () => {
    const { client, settle, show } = await joinWith(telnet.do(OPTION.mccp));
    await show('A long and winding road. '.repeat(100));
    expect(client.raw.length).toBeLessThan(200);
    client.send(telnet.dont(OPTION.mccp));
    await settle();
    expect(await show('plain')).toBe(`plain>${GA}`);
    expect(client.raw).toContain('plain');
  });
});

describe('GMCP', () => {
  test('sends everything until the client subscribes, and then what it subscribed to', async () => {
    const { client, send, settle, show } = await joinWith(telnet.do(OPTION.gmcp));
    async function round(data: number) {
      await settle();
      for (const name of ['Char.Vitals', 'Comm.Channel.Text']) send({ type: 'gmcp', name, data });
    }
    await round(1);
    client.sendGmcp('Core.Supports.Set', ['char 1', 'Comm.Chan 1']);
    await round(2);
    client.sendGmcp('Core.Supports.Add', ['Comm.Channel 1']);
    client.sendGmcp('Core.Supports.Remove', ['Char']);
    await round(3);
    await show('');
    expect([client.gmcp('Char.Vitals'), client.gmcp('Comm.Channel.Text')]).toEqual([
      [1, 2],
      [1, 3],
    ]);
  });

  test('tells the game which of its dearer packages are subscribed to', async () => {
    const { client, network, settle } = await joinWith(telnet.do(OPTION.gmcp));
    client.sendGmcp('Core.Supports.Set', ['Char 1', 'Room 1']);
    client.sendGmcp('Core.Supports.Add', ['group 1']);
    client.sendGmcp('Core.Supports.Remove', ['Char', 'Group']);
    await settle();
    expect(
      network
        .heard('client')
        .map(({ client }) => client.requested)
        .slice(-3),
    ).toEqual([['Char.Affects'], ['Group', 'Char.Affects'], undefined]);
  });

  test('passes on sound messages, and ignores broken or bottomless ones', async () => {
    const messages = [
      'A.B {',
      ' ',
      `A.B ${'['.repeat(4000)}${']'.repeat(4000)}`,
      'A.B {"x":"\xc3\xa9"}',
      'A.C',
    ];
    const { network } = await joinWith(
      telnet.do(OPTION.gmcp),
      ...messages.map((text) => telnet.sub(OPTION.gmcp, text)),
    );
    expect(network.heard('gmcp').map(({ name, data }) => [name, data])).toEqual([
      ['A.B', { x: 'é' }],
      ['A.C', undefined],
    ]);
  });
});

test('tells MSSP crawlers of the game and its port', async () => {
  const { client, network, show } = await joinWith(telnet.do(OPTION.mssp));
  await show('');
  expect(client.subnegotiations(OPTION.mssp)).toEqual([
    `\x01NAME\x02Testkeep\x01PLAYERS\x023\x01PORT\x02${network.ports.telnet}`,
  ]);
});

test('reports MSDP variables as they change', async () => {
  const { client, send, show } = await joinWith(
    telnet.do(OPTION.msdp),
    telnet.sub(OPTION.msdp, '\x01REPORT\x02HEALTH\x02ROOM_EXITS'),
  );
  for (const mp of [1, 2]) send({ type: 'gmcp', name: 'Char.Vitals', data: { hp: 20, mp } });
  send({ type: 'gmcp', name: 'Room.Info', data: { exits: { n: 2 } } });
  client.send(telnet.sub(OPTION.msdp, '\x01SEND\x02MANA\x01LIST\x02REPORTED_VARIABLES'));
  await client.until(() => client.text === '' && client.bytes.includes('REPORTED'));
  await show('');
  expect(client.subnegotiations(OPTION.msdp).slice(1)).toEqual([
    '\x01HEALTH\x0220',
    '\x01ROOM_EXITS\x02\x03\x01n\x022\x04',
    '\x01MANA\x022',
    '\x01REPORTED_VARIABLES\x02\x05\x02HEALTH\x02ROOM_EXITS\x06',
  ]);
});

test("gives MSDP's ROOM as a table, and an opponent's health out of 100", async () => {
  const { client, send, settle, show } = await joinWith(
    telnet.do(OPTION.msdp),
    telnet.sub(OPTION.msdp, '\x01REPORT\x02ROOM\x02OPPONENT_HEALTH_MAX'),
  );
  await settle();
  const room = { num: 1, name: 'Hall', area: 'Keep', environment: 'inside', exits: { n: 2 } };
  send({ type: 'gmcp', name: 'Room.Info', data: room });
  for (const data of [{ enemypct: 80 }, { enemypct: 40 }, {}])
    send({ type: 'gmcp', name: 'Char.Vitals', data });
  await show('');
  expect(client.subnegotiations(OPTION.msdp).slice(1)).toEqual([
    '\x01ROOM\x02\x03\x01VNUM\x021\x01NAME\x02Hall\x01AREA\x02Keep\x01TERRAIN\x02inside\x01EXITS\x02\x03\x01n\x022\x04\x04',
    '\x01OPPONENT_HEALTH_MAX\x02100',
    '\x01OPPONENT_HEALTH_MAX\x02',
  ]);
});
