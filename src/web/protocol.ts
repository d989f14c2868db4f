/**
 * What a page and the server say over the WebSocket, one JSON frame at a time. Each side numbers its messages
 * from 1, keeps them until the other's `heard` covers them, and sends them again after a dropped connection.
 */
import type { Delivery } from '../net/transport.ts';

export const SOCKET_PATH = 'play';

/** A page offers this subprotocol, and to resume also `TOKEN.HEARD`, which so stays out of proxies' logs of URLs. */
export const SUBPROTOCOL = 'moonkeep.1';

/** The server sends a beat this often, and the page answers it. */
export const BEAT_MS = 20_000;

export const MAX_PAGE_FRAME_BYTES = 256 * 1024;

export const CLOSE = {
  /** The game hung up, or no longer holds the session. */
  ended: 4000,
  /** Another page resumed the session. */
  replaced: 4001,
} as const;

export type PageMessage = { type: 'line'; text: string } | { type: 'gmcp'; name: string; data: unknown };

export type PageFrame = { heard: number } & ({ type: 'beat' } | (PageMessage & { number: number }));

export type ServerFrame = { heard: number } & (
  | { type: 'beat' }
  /** First on each socket. `missed` means that some of what the page has not heard is no longer kept. */
  | { type: 'welcome'; token: string; game: string; missed: boolean }
  | { type: 'batch'; number: number; deliveries: Delivery[] }
);
