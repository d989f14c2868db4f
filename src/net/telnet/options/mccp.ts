import { constants, deflateRawSync } from 'node:zlib';
import { subnegotiation, type Bytes } from '../codes.ts';
import type { Peer, TelnetOption } from '../option.ts';

const ZLIB_HEADER: Bytes = '\x78\x9c';
const FINAL_EMPTY_BLOCK: Bytes = '\x03\x00';
const HISTORY_BYTES = 4096;
/** Less than this fits one small packet either way, so it is not worth a call to zlib. */
const SHORTEST_DEFLATED = 128;
const ADLER_MODULUS = 65521;
const DEFLATE = { windowBits: 13, memLevel: 5, chunkSize: 2048, finishFlush: constants.Z_SYNC_FLUSH };

/**
 * One zlib stream, made of blocks that are each deflated alone against the latest history. A live zlib stream
 * for each player would hold 266 KiB, and would send every flush through the thread pool.
 */
export class Compressor {
  private header = ZLIB_HEADER;
  private history: Bytes = '';
  private adlerLow = 1;
  private adlerHigh = 0;

  compress(bytes: Bytes): Bytes {
    const block = this.header + (bytes.length < SHORTEST_DEFLATED ? stored(bytes) : this.deflated(bytes));
    this.header = '';
    this.history += bytes;
    if (this.history.length > 2 * HISTORY_BYTES) this.history = this.history.slice(-HISTORY_BYTES);
    for (let index = 0; index < bytes.length; index++) {
      this.adlerLow = (this.adlerLow + bytes.charCodeAt(index)) % ADLER_MODULUS;
      this.adlerHigh = (this.adlerHigh + this.adlerLow) % ADLER_MODULUS;
    }
    return block;
  }

  end(): Bytes {
    const { adlerHigh: high, adlerLow: low } = this;
    return this.header + FINAL_EMPTY_BLOCK + String.fromCharCode(high >> 8, high & 255, low >> 8, low & 255);
  }

  private deflated(bytes: Bytes): Bytes {
    const dictionary = Buffer.from(this.history.slice(-HISTORY_BYTES), 'latin1');
    return deflateRawSync(Buffer.from(bytes, 'latin1'), { ...DEFLATE, dictionary }).toString('latin1');
  }
}

function stored(bytes: Bytes): Bytes {
  return String.fromCharCode(0, bytes.length, 0, 255 - bytes.length, 255) + bytes;
}

/** MUD Client Compression Protocol, version 2: all that follows its subnegotiation is one zlib stream. */
export class Mccp implements TelnetOption {
  readonly code = 86;
  readonly side = 'server';

  constructor(
    private readonly peer: Peer,
    private readonly compress: (on: boolean) => void,
  ) {}

  enabled(): void {
    this.peer.send(subnegotiation(this.code, ''));
    this.compress(true);
  }

  disabled(): void {
    this.compress(false);
  }
}
