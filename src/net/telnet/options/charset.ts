import { subnegotiation, type Encoding } from '../codes.ts';
import type { Peer, TelnetOption } from '../option.ts';

const REQUEST = '\x01';
const ACCEPTED = '\x02';
const REJECTED = '\x03';

/** In order of preference. */
const ENCODINGS = new Map<string, Encoding>([
  ['UTF-8', 'utf8'],
  ['ISO-8859-1', 'latin1'],
  ['US-ASCII', 'ascii'],
]);

/** RFC 2066. A client that refuses, or never answers, gets UTF-8. */
export class Charset implements TelnetOption {
  readonly code = 42;
  readonly side = 'server';

  constructor(private readonly peer: Peer) {}

  enabled(): void {
    this.peer.send(subnegotiation(this.code, [REQUEST, ...ENCODINGS.keys()].join(';')));
  }

  receive(payload: Buffer): void {
    const message = payload.toString('latin1');
    // When both sides make a request, the server's stands.
    if (message.startsWith(REQUEST)) this.peer.send(subnegotiation(this.code, REJECTED));
    const encoding = message.startsWith(ACCEPTED) && ENCODINGS.get(message.slice(1).toUpperCase());
    if (encoding) this.peer.learn({ encoding });
  }
}
