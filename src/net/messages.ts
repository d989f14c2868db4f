/** All that the network and the game say to each other. Plain data, so it can cross between processes. */

export type ConnectionId = number;

/** What is known of the program at the other end. */
export interface ClientInfo {
  transport: 'telnet' | 'tls' | 'web';
  name?: string;
  /** Rows in the window, when the client reports them. */
  height?: number;
  /** The column at which the network wraps this client's text, if it does. */
  width?: number;
  screenReader: boolean;
  /** Whether the client takes GMCP or MSDP, so that the game builds that data only when it is wanted. */
  structured: boolean;
}

/** Set on `opened` when the connection was already playing before this game process started. */
export interface Resumption {
  character: string;
  cause: 'reboot' | 'crash';
}

export type Inbound =
  | { type: 'opened'; id: ConnectionId; address: string; client: ClientInfo; resume?: Resumption }
  | { type: 'client'; id: ConnectionId; client: ClientInfo }
  /** One line as typed: not markup, and free of control characters. */
  | { type: 'line'; id: ConnectionId; text: string }
  | { type: 'gmcp'; id: ConnectionId; name: string; data: unknown }
  /** The connection sends no more until the game answers `caught_up`, so that no client can bury the game. */
  | { type: 'waiting'; id: ConnectionId }
  | { type: 'closed'; id: ConnectionId };

export type Outbound =
  /**
   * Markup with LF line ends, then the prompt if one is due. `unasked` output did not follow a typed line,
   * so the cursor is still behind the previous prompt.
   */
  | { type: 'output'; id: ConnectionId; text: string; prompt?: string; unasked?: true }
  /** Starts or ends a stage in which typing must not be shown. */
  | { type: 'secret'; id: ConnectionId; hidden: boolean }
  /** The network drops packages that the client has not subscribed to. A `text` field in `data` is markup. */
  | { type: 'gmcp'; id: ConnectionId; name: string; data: unknown }
  /** The login is over: lift its time limit, and resume as this character after a restart. */
  | { type: 'playing'; id: ConnectionId; character: string }
  | { type: 'preferences'; id: ConnectionId; colour: boolean }
  | { type: 'caught_up'; id: ConnectionId }
  | { type: 'close'; id: ConnectionId };
