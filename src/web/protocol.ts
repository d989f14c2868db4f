/**
 * What a page and the server say over the WebSocket, one JSON frame at a time. Each side numbers its messages
 * from 1, keeps them until the other's `heard` covers them, and sends them again after a dropped connection.
 */
import type { LineMarks, Receipt } from '../net/messages.ts';
import type { Delivery } from '../net/transport.ts';

export const SOCKET_PATH = 'play';

/** A page offers this subprotocol, and to resume also `TOKEN.HEARD`, which so stays out of proxies' logs of URLs. */
export const SUBPROTOCOL = 'moonkeep.1';

/** The server sends a beat this often, and the page answers it. */
export const BEAT_MS = 20_000;

export const MAX_PAGE_FRAME_BYTES = 256 * 1024;

/** How long a session waits for its page. One that says it is leaving is only coming back if it is being reloaded. */
export const HOLD_MS = { dropped: 180_000, leaving: 10_000 };

/** The code that closes a socket whose session is over. The reason that goes with it is an `Ending`. */
export const SESSION_ENDED = 4000;

export type Ending =
  /** The game hung up, and its last words say why. */
  | 'closed'
  | 'shutdown'
  /** Another page resumed the session. */
  | 'replaced'
  /** The page was away for longer than the session was held. */
  | 'expired'
  /** The session was with an earlier run of the server. */
  | 'restarted';

export type PageMessage =
  ({ type: 'line'; text: string } & LineMarks) | { type: 'gmcp'; name: string; data: unknown };

export type PageFrame = { heard: number } & ({ type: 'beat' } | (PageMessage & { number: number }));

/** First on each socket. */
export interface Welcome {
  token: string;
  game: string;
  /** How many pages have had this session. A reload makes another, and so does a copied tab. */
  pages: number;
  /** Set if some of what the page has not heard is no longer kept. */
  missed?: Missed;
}

/** What is left of it: every receipt, and the last of the text and the chat. */
export interface Missed {
  receipts: Receipt[];
  deliveries: Delivery[];
}

export type ServerFrame = { heard: number } & (
  | { type: 'beat' }
  | ({ type: 'welcome' } & Welcome)
  | { type: 'batch'; number: number; deliveries: Delivery[] }
);
