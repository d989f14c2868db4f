import type { OnRequest } from '../messages.ts';
import type { ColourDepth } from '../render/colour.ts';
import type { Bytes, Encoding } from './codes.ts';

/** What the options have learnt of a client. */
export interface Terminal {
  name?: string;
  /** Columns, or 0 while unknown. */
  width: number;
  height?: number;
  depth: ColourDepth;
  encoding: Encoding;
  screenReader: boolean;
  requested?: OnRequest[];
}

/** The connection, as an option sees it. */
export interface Peer {
  readonly terminal: Readonly<Terminal>;
  send(bytes: Bytes): void;
  learn(facts: Partial<Terminal>): void;
}

export interface TelnetOption {
  readonly code: number;
  /** Who performs the option: the server says WILL, or asks the client with DO. */
  readonly side: 'server' | 'client';
  /** Not offered on connecting, and refused if the client asks for it. */
  readonly onDemand?: boolean;
  enabled?(): void;
  disabled?(): void;
  /** A subnegotiation, which is heard only while the option is on. */
  receive?(payload: Buffer): void;
}
