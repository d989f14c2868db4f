import { Socket } from 'node:net';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RenderCache } from '../../src/net/render/render.ts';
import { LineReader } from '../../src/net/telnet/line-reader.ts';
import { TelnetParser } from '../../src/net/telnet/parser.ts';
import { TelnetTransport } from '../../src/net/telnet/telnet-transport.ts';

function parse(chunks: Iterable<string>) {
  const events: string[] = [];
  const lines = new LineReader((line) => events.push(line));
  const parser = new TelnetParser({
    text: (bytes) => lines.feed(bytes),
    negotiation: (verb, option) => events.push(`${verb} ${option}`),
    subnegotiation: (option, payload) => events.push(`sub ${option} ${payload.toString('hex')}`),
    allowCommand: () => true,
  });
  for (const chunk of chunks) parser.feed(Buffer.from(chunk, 'latin1'));
  return events;
}

describe('telnet input', () => {
  test.each([
    ['every line ending', 'a\nb\rc\r\nd\r\0\r\n', ['a', 'b', 'c', 'd', '']],
    ['backspace and delete', '\blox\bok\nlox\x7fok\n', ['look', 'look']],
    ['erasing whole characters', 'lo\xc3\xa9\bo\xf0\x9f\x91\x8d\be\xcc\x81\x7fk\n', ['look']],
    ['erasing the line', 'oops\x15look\n', ['look']],
    ['UTF-8', 'caf\xc3\xa9\n', ['café']],
    ['commands in order with text', 'a\n\xff\xfd\x01b\xff\xf1c\n', ['a', 'do 1', 'bc']],
    ['an escaped IAC', '\xff\xfa\x1f\0\xff\xff\0\x18\xff\xf0', ['sub 31 00ff0018']],
    ['an unfinished subnegotiation', '\xff\xfa\xc9x\xff\xfb\x1flook\n', ['will 31', 'look']],
    ['an oversized subnegotiation', `\xff\xfa\xc9${'quit\n'.repeat(2000)}\xff\xf0look\n`, ['look']],
  ])('reads %s, whole or a byte at a time', (_, bytes, events) => {
    expect(parse([bytes])).toEqual(events);
    expect(parse(bytes)).toEqual(events);
  });

  test('reads any bytes the same way wherever packets split them', () => {
    const byte = fc.constantFrom(...'\xff\xff\xfa\xf0\xfb\xfd\x18\r\n\0\ba\xc3\xa9');
    const chunks = fc.array(fc.string({ unit: byte, minLength: 1 }));
    const holds = fc.property(chunks, (parts) => void expect(parse(parts)).toEqual(parse([parts.join('')])));
    fc.assert(holds, { seed: 1, numRuns: 1000 });
  });
});

test('a packet that looks like a whole line is one only if nothing before it is unfinished', () => {
  function linesOf(packets: string[]) {
    const lines: string[] = [];
    const socket = new Socket().on('error', () => {});
    const receiver = { line: (text: string) => lines.push(text), gmcp() {}, clientChanged() {}, closed() {} };
    const services = {
      admit: () => receiver,
      status: () => ({}),
      readingMsPerSecond: 1000,
      renderer: new RenderCache(),
    };
    new TelnetTransport(socket, '127.0.0.1', 'telnet', services).start();
    for (const packet of packets) socket.emit('data', Buffer.from(packet, 'latin1'));
    return lines;
  }
  expect(linesOf(['look\r\n', 'sa', 'y hi\n', 'n\r', '\n', 's\n'])).toEqual(['look', 'say hi', 'n', 's']);
  const packet = fc.constantFrom(
    'look\r\n',
    'n\n',
    '\n',
    '\r',
    'x',
    '\b',
    '\xc3',
    '\xff',
    '\xff\xfa\x18',
    '\xff\xf0',
    '\xff\xfb',
  );
  const holds = fc.property(fc.array(packet), (packets) => {
    expect(linesOf(packets)).toEqual(linesOf([...packets.join('')]));
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
