/** All that the network and the game say to each other. Plain data, so it can cross between processes. */

export type ConnectionId = number;

/** The GMCP packages that the game makes only for a client that has asked for them. */
export const ON_REQUEST = ['Group', 'Char.Affects'] as const;
export type OnRequest = (typeof ON_REQUEST)[number];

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
  requested?: OnRequest[];
}

/** Set on `opened` when the connection was already playing before this game process started. */
export interface Resumption {
  character: string;
  cause: 'reboot' | 'crash';
}

/** How a line came to be sent. Only a page can tell `secret` and `clicked`. */
export interface LineMarks {
  /** Typed before the answer to the line before it had come. */
  ahead?: boolean;
  /** Typed into a password field. */
  secret?: boolean;
  /** Sent by a button or the map. */
  clicked?: boolean;
  /** The vnum of the room in whose text it was clicked. It means nothing anywhere else. */
  room?: number;
}

export interface Line extends LineMarks {
  /** As typed: not markup, and free of control characters. */
  text: string;
  /** A line that has one gets a receipt. */
  number?: number;
  /** A game process crashed while it had this line, so it must not run now. */
  lost?: boolean;
}

/** What became of a line. Only a `command` or an `answer` may be shown or remembered; a `lost` one may have run. */
export interface Verdict {
  outcome: 'command' | 'answer' | 'secret' | 'refused' | 'lost';
  /** For a `secret`, the name of its command, which may be shown. */
  command?: string;
}

export interface Receipt extends Verdict {
  number: number;
}

export type Inbound =
  | {
      type: 'opened';
      id: ConnectionId;
      address: string;
      client: ClientInfo;
      resume?: Resumption;
      /** The game process before this one was asking for a secret, and typing is still hidden. */
      hidden?: boolean;
    }
  | { type: 'client'; id: ConnectionId; client: ClientInfo }
  | ({ type: 'line'; id: ConnectionId } & Line)
  | { type: 'gmcp'; id: ConnectionId; name: string; data: unknown }
  /** The connection sends no more until the game answers `caught_up`, so that no client can bury the game. */
  | { type: 'waiting'; id: ConnectionId }
  | { type: 'closed'; id: ConnectionId };

export type Outbound =
  /**
   * Markup with LF line ends, then the prompt if one is due. `unasked` output did not follow a typed line,
   * so the cursor is still behind the previous prompt. With `asking`, the prompt is a question.
   */
  | { type: 'output'; id: ConnectionId; text: string; prompt?: string; unasked?: true; asking?: true }
  /** One for each line, ahead of the output that it causes. */
  | ({ type: 'receipt'; id: ConnectionId } & Receipt)
  /** Starts or ends a stage in which typing must not be shown. */
  | { type: 'secret'; id: ConnectionId; hidden: boolean }
  /** The network drops packages that the client has not subscribed to. A `text` field in `data` is markup. */
  | { type: 'gmcp'; id: ConnectionId; name: string; data: unknown }
  /** The login is over: lift its time limit, and resume as this character after a restart. */
  | { type: 'playing'; id: ConnectionId; character: string }
  | { type: 'preferences'; id: ConnectionId; colour: boolean }
  | { type: 'caught_up'; id: ConnectionId }
  | { type: 'close'; id: ConnectionId };
