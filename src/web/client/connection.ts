import type { Verdict } from '../../net/messages.ts';
import type { Delivery } from '../../net/transport.ts';
import {
  BEAT_MS,
  type Ending,
  type PageFrame,
  type PageMessage,
  type ServerFrame,
  SESSION_ENDED,
  SOCKET_PATH,
  SUBPROTOCOL,
  type Welcome,
} from '../protocol.ts';
import { Outbox } from './outbox.ts';
import { recall, remember } from './storage.ts';

/** A page that is `waiting` has no session, and is trying to begin one. */
export type Status = 'connecting' | 'online' | 'reconnecting' | 'ended' | 'waiting';

export interface ConnectionListener {
  /** This page has joined a session, and knows nothing of it yet. */
  joined(game: string): void;
  /** Some messages to this page are lost for good, but for what is `left` of them. A page that is new expects that. */
  missed(left: Delivery[], isNew: boolean): void;
  /** How many lines from before a reload were not sent, and how many may not have been. */
  lostInReload(counts: { refused: number; lost: number }): void;
  delivered(delivery: Delivery): void;
  /** Returns whether to begin another session as soon as the server allows. */
  ending(ending: Ending): boolean;
  statusChanged(): void;
}

const TOKEN_KEY = 'moonkeep.session';
const RETRY_MS = { first: 250, longest: 4000 };

/** One session with the server after another. It resumes each after a dropped socket or a reload of the page. */
export class Connection {
  status: Status = 'connecting';
  private token = recall('sessionStorage', TOKEN_KEY);
  private heard = 0;
  /** As in the last welcome of this session. */
  private pages?: number;
  private readonly outbox = new Outbox();
  private retryMs = RETRY_MS.first;
  private socket?: WebSocket;
  private timer?: number;

  constructor(private readonly listener: ConnectionListener) {
    addEventListener('online', () => ['reconnecting', 'waiting'].includes(this.status) && this.open());
    this.open();
  }

  get over(): boolean {
    return this.status === 'ended' || this.status === 'waiting';
  }

  /** `onVerdict` is called once for every line, and for any other message if it does not get through. */
  send(message: PageMessage, onVerdict: (verdict: Verdict) => void): void {
    if (this.over) return onVerdict({ outcome: 'refused' });
    this.outbox.add(message, onVerdict);
    if (this.status === 'online') this.transmit();
  }

  playAgain(): void {
    if (!this.over) return;
    this.setStatus('waiting');
    this.open();
  }

  private open(): void {
    const url = new URL(SOCKET_PATH, location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    this.abandonSocket();
    const socket = new WebSocket(
      url,
      this.token ? [SUBPROTOCOL, `${this.token}.${this.heard}`] : [SUBPROTOCOL],
    );
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) =>
      code === SESSION_ENDED ? this.end(reason as Ending) : this.retry();
    this.socket = socket;
    this.expectBeat();
  }

  private receive(frame: ServerFrame): void {
    this.expectBeat();
    if (frame.type === 'welcome') {
      this.welcome(frame, frame.heard);
    } else if (frame.type === 'beat') {
      this.write({ type: 'beat', heard: this.heard });
    } else {
      this.heard = frame.number;
      for (const delivery of frame.deliveries) {
        if (delivery.type === 'receipt') this.outbox.settle(delivery);
        else this.listener.delivered(delivery);
      }
    }
    this.outbox.confirm(frame.heard);
  }

  private welcome({ token, game, pages, missed }: Welcome, serverHeard: number): void {
    if (this.pages === undefined) {
      this.listener.joined(game);
      this.listener.lostInReload(this.outbox.countInherited(this.token ? serverHeard : undefined));
    } else if (pages !== this.pages) {
      // Another page has used this one's numbers meanwhile.
      this.outbox.giveUp('lost');
    }
    if (pages !== this.pages) this.outbox.numberFrom(serverHeard);
    this.pages = pages;
    this.setToken(token);
    this.retryMs = RETRY_MS.first;
    for (const receipt of missed?.receipts ?? []) this.outbox.settle(receipt);
    if (missed) this.listener.missed(missed.deliveries, this.heard === 0);
    this.transmit(serverHeard);
    this.setStatus('online');
  }

  private end(ending: Ending): void {
    this.abandonSocket();
    const reloadedTooLate = this.status === 'connecting';
    const carryOn = this.listener.ending(ending) || reloadedTooLate;
    // What was typed for this session, perhaps a password, must not answer the questions of the next.
    this.outbox.giveUp(ending === 'closed' || ending === 'shutdown' ? 'refused' : 'lost');
    this.listener.lostInReload(this.outbox.countInherited());
    this.setToken(undefined);
    this.heard = 0;
    this.pages = undefined;
    this.setStatus(carryOn ? 'waiting' : 'ended');
    if (carryOn) this.retry();
  }

  private retry(): void {
    this.abandonSocket();
    if (this.status === 'online') this.setStatus('reconnecting');
    this.wait(this.retryMs * (0.5 + Math.random()), () => this.open());
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
  }

  private transmit(serverHeard?: number): void {
    for (const message of this.outbox.due(serverHeard)) this.write({ ...message, heard: this.heard });
  }

  private write(frame: PageFrame): void {
    this.socket?.send(JSON.stringify(frame));
  }

  /** A socket can die without closing, as when a phone changes network. */
  private expectBeat(): void {
    this.wait(1.5 * BEAT_MS, () => this.retry());
  }

  private wait(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, ms);
  }

  private abandonSocket(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private setToken(token: string | undefined): void {
    this.token = token;
    remember('sessionStorage', TOKEN_KEY, token);
  }

  private setStatus(status: Status): void {
    this.status = status;
    this.listener.statusChanged();
  }
}
