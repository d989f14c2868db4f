import type { ColourDepth } from '../../render/colour.ts';
import { subnegotiation } from '../codes.ts';
import type { Peer, TelnetOption } from '../option.ts';

const IS = 0;
const SEND = '\x01';
const MTTS = { ansi: 1, colours256: 8, screenReader: 64, trueColour: 256 };
/** The client, its terminal, and its MTTS bits. */
const NAMES_TO_ASK = 3;
/** The first answer of Windows' telnet, which becomes each terminal that it names, and locks up on the way. */
const ASK_NO_FURTHER = /^ansi$/i;

/** RFC 1091, with the MUD Terminal Type Standard: who the client is and what it can show. */
export class TerminalType implements TelnetOption {
  readonly code = 24;
  readonly side = 'client';
  private readonly names: string[] = [];

  constructor(private readonly peer: Peer) {}

  enabled(): void {
    this.askForName();
  }

  receive(payload: Buffer): void {
    const name = payload.toString('latin1', 1, 41).replace(/[^ -~]/g, '');
    // A client ends its list by repeating a name.
    if (payload[0] !== IS || this.names.includes(name) || this.names.length === NAMES_TO_ASK) return;
    this.names.push(name);
    const bits = /^MTTS (\d+)$/i.exec(name)?.[1];
    if (bits !== undefined) {
      return this.peer.learn({
        depth: depthOfBits(Number(bits)),
        screenReader: (Number(bits) & MTTS.screenReader) !== 0,
      });
    }
    this.peer.learn({ name: this.names[0], depth: depthOfNames(this.names.join(' ')) });
    this.askForName();
  }

  private askForName(): void {
    if (this.names.length === NAMES_TO_ASK || ASK_NO_FURTHER.test(this.names[0] ?? '')) return;
    this.peer.send(subnegotiation(this.code, SEND));
  }
}

function depthOfBits(bits: number): ColourDepth {
  if (bits & MTTS.trueColour) return 24;
  if (bits & MTTS.colours256) return 8;
  return bits & MTTS.ansi ? 4 : 0;
}

function depthOfNames(names: string): ColourDepth {
  if (/truecolor|-direct/i.test(names)) return 24;
  if (/256color/i.test(names)) return 8;
  return /\bdumb\b/i.test(names) ? 0 : 4;
}
