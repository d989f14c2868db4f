import type { ClientInfo, LineMarks, Outbound } from './messages.ts';

/** The messages from the game that reach a client. */
export type Delivery = Extract<Outbound, { type: 'output' | 'receipt' | 'secret' | 'gmcp' | 'preferences' }>;

/** One way of reaching one client, such as a telnet socket or a browser page. */
export interface Transport {
  readonly address: string;
  readonly client: ClientInfo;
  /** The bytes that wait to go out, because the client reads slowly. */
  readonly backlog: number;
  /** Buffers a message. `flush` follows before the turn of the event loop ends. */
  deliver(message: Delivery): void;
  flush(): void;
  /** Sends what is buffered and hangs up. */
  close(cause?: 'shutdown'): void;
}

/** Where a transport reports what its client does. Calls after the connection has closed are ignored. */
export interface Receiver {
  /**
   * One line without its ending. Cleaning it and limiting its length and rate are the receiver's job.
   * A transport that numbers its lines is delivered a receipt for each.
   */
  line(text: string, details?: LineMarks & { number: number }): void;
  gmcp(name: string, data: unknown): void;
  /** The transport's `client` has changed. */
  clientChanged(): void;
  closed(): void;
}

/** Admits a client to the game. Past a limit it delivers the reason, closes the transport and returns nothing. */
export type Admit = (transport: Transport) => Receiver | undefined;

export interface Listener {
  /** Such as `telnet://127.0.0.1:4000`. */
  readonly url: string;
  /** Stops accepting clients. */
  close(): void;
}

export const MAX_LINE_LENGTH = 4096;
/** A client that leaves more than this unread is dropped. */
export const MAX_UNREAD_BYTES = 1024 * 1024;
