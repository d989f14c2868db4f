import { constants, deflateRawSync } from 'node:zlib';
import { subnegotiation, type Bytes } from '../codes.ts';
import type { Peer, TelnetOption } from '../option.ts';

const ZLIB_HEADER: Bytes = '\x78\x9c';
const FINAL_EMPTY_BLOCK: Bytes = '\x03\x00';
const HISTORY_BYTES = 2048;
/** Less than this fits one small packet either way, so it is not worth a call to zlib. */
const SHORTEST_DEFLATED = 256;
const ADLER_MODULUS = 65521;
/** The sums stay small integers for this many bytes. */
const ADLER_RUN = 2048;
const DEFLATE = { windowBits: 12, memLevel: 4, chunkSize: 2048, finishFlush: constants.Z_SYNC_FLUSH };

/**
 * One zlib stream, made of blocks that are each deflated alone against the latest history. A live zlib stream
 * for each player would hold 266 KiB, and would send every flush through the thread pool.
 */
export class Compressor {
  private header = ZLIB_HEADER;
  /** The latest bytes are at its end. It is reused, since text that waits for the next message is costly to collect. */
  private readonly history = Buffer.alloc(HISTORY_BYTES);
  private remembered = 0;
  private adlerLow = 1;
  private adlerHigh = 0;

  compress(bytes: Bytes): Bytes {
    const input = Buffer.from(bytes, 'latin1');
    const block = this.header + (bytes.length < SHORTEST_DEFLATED ? stored(bytes) : this.deflated(input));
    this.header = '';
    this.remember(input.subarray(-HISTORY_BYTES));
    for (let start = 0; start < input.length; start += ADLER_RUN)
      this.sum(input.subarray(start, start + ADLER_RUN));
    return block;
  }

  end(): Bytes {
    const { adlerHigh: high, adlerLow: low } = this;
    return this.header + FINAL_EMPTY_BLOCK + String.fromCharCode(high >> 8, high & 255, low >> 8, low & 255);
  }

  private deflated(input: Buffer): Bytes {
    const dictionary = this.history.subarray(HISTORY_BYTES - this.remembered);
    return deflateRawSync(input, { ...DEFLATE, dictionary }).toString('latin1');
  }

  private remember(latest: Buffer): void {
    this.history.copyWithin(0, latest.length).set(latest, HISTORY_BYTES - latest.length);
    this.remembered = Math.min(HISTORY_BYTES, this.remembered + latest.length);
  }

  private sum(run: Buffer): void {
    let { adlerLow: low, adlerHigh: high } = this;
    for (let index = 0; index < run.length; index++) high += low += run[index] ?? 0;
    this.adlerLow = low % ADLER_MODULUS;
    this.adlerHigh = high % ADLER_MODULUS;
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
