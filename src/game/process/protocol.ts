/**
 * What the gateway and a game process say to each other over Node's IPC channel. An array is a batch of
 * traffic; anything else controls the process.
 *
 *   gateway   fork ........ start ......... traffic ... stop
 *   game           loaded         ready     traffic          stopped, exit
 *
 * A game touches nothing that is saved before `start`, so the next one loads while the last still plays.
 */
import type { Inbound, Outbound } from '../../net/messages.ts';
import type { Settings } from '../../content/settings/schema.ts';
import type { Problem } from '../../base/problem.ts';
import type { InboundReply, InboundRequest } from '../../web/inbound.ts';

export const HEARTBEAT_MS = 500;

/** Totals count from the start of the process. */
export interface GameStatus {
  players: number;
  /** The longest since the last heartbeat. */
  loopDelaySeconds: number;
  memoryBytes: number;
  hookSeconds: number;
  scriptErrors: number;
  saves: number;
  saveFailures: number;
  /** Present until the game has an administrator. */
  claimCode: string | undefined;
}

/** What a game leaves to the next at a reboot. */
export interface Handover {
  /** Only games read this, so that new server code can change it under a running gateway. */
  world: Record<string, unknown>;
}

export interface Start {
  type: 'start';
  players: Inbound[];
  world: Handover['world'] | undefined;
  claimCode: string | undefined;
}

export type ToGame =
  | Inbound[]
  | Start
  | { type: 'stop'; reboot: boolean }
  /** The gateway has had a second signal. */
  | { type: 'interrupt' }
  | { type: 'inbound'; id: number; request: InboundRequest }
  | { type: 'reboot_refused'; reason: string };

export type GameReport =
  | { type: 'loaded'; settings: Settings; areaErrors: Problem[] }
  | { type: 'ready' }
  | { type: 'stopped'; handover: Handover | undefined }
  /** Takes the place of any of the above. With `wrongCall`, the fault is in the command line. */
  | { type: 'failed'; reason: string; wrongCall?: boolean };

export type ToGateway =
  | Outbound[]
  | GameReport
  | { type: 'heartbeat'; status: GameStatus }
  | { type: 'inbound_reply'; id: number; reply: InboundReply }
  | { type: 'request'; action: 'reboot' | 'shutdown' };
