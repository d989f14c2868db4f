import type { Delivery } from '../../net/transport.ts';
import {
  BEAT_MS,
  CLOSE,
  SOCKET_PATH,
  SUBPROTOCOL,
  type PageFrame,
  type PageMessage,
  type ServerFrame,
} from '../protocol.ts';
import { recall, remember } from './storage.ts';

export type Status = 'connecting' | 'online' | 'reconnecting' | 'ended' | 'replaced';

export interface ConnectionListener {
  /** `missed` means that some messages to this page are lost for good. */
  welcomed(game: string, missed: boolean): void;
  delivered(delivery: Delivery): void;
  statusChanged(): void;
}

const TOKEN_KEY = 'moonkeep.session';
const RETRY_MS = { first: 250, longest: 8000 };

/** A session with the server, which it resumes after a dropped socket or a reload of the page. */
export class Connection {
  status: Status = 'connecting';
  private token = recall('sessionStorage', TOKEN_KEY);
  private heard = 0;
  /** How many messages the server has confirmed. Those in the outbox come next. */
  private confirmed = 0;
  private outbox: PageMessage[] = [];
  private retryMs = RETRY_MS.first;
  private socket?: WebSocket;
  private timer?: number;

  constructor(private readonly listener: ConnectionListener) {
    addEventListener('online', () => this.status === 'reconnecting' && this.open());
    this.open();
  }

  get over(): boolean {
    return this.status === 'ended' || this.status === 'replaced';
  }

  send(message: PageMessage): void {
    if (this.over) return;
    this.outbox.push(message);
    if (this.status === 'online') this.transmit(message, this.outbox.length - 1);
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
    socket.onclose = ({ code }) => this.closed(code);
    this.socket = socket;
    this.expectBeat();
  }

  private receive(frame: ServerFrame): void {
    this.expectBeat();
    // A reloaded page starts its numbering from wherever the server has got to.
    if (this.status === 'connecting') this.confirmed = frame.heard;
    this.outbox.splice(0, frame.heard - this.confirmed);
    this.confirmed = Math.max(this.confirmed, frame.heard);

    if (frame.type === 'welcome') {
      this.setToken(frame.token);
      this.retryMs = RETRY_MS.first;
      this.listener.welcomed(frame.game, frame.missed && this.heard > 0);
      this.outbox.forEach((message, index) => this.transmit(message, index));
      this.setStatus('online');
    } else if (frame.type === 'beat') {
      this.write({ type: 'beat', heard: this.heard });
    } else {
      this.heard = frame.number;
      for (const delivery of frame.deliveries) this.listener.delivered(delivery);
    }
  }

  private closed(code?: number): void {
    this.abandonSocket();
    if (code === CLOSE.ended || code === CLOSE.replaced) {
      const reloadedTooLate = this.status === 'connecting' && this.token !== undefined;
      this.setToken(undefined);
      // What was typed for the old session, perhaps a password, must not answer the questions of a new one.
      this.outbox = [];
      if (reloadedTooLate) this.open();
      else this.setStatus(code === CLOSE.ended ? 'ended' : 'replaced');
      return;
    }
    if (this.status === 'online') this.setStatus('reconnecting');
    this.wait(this.retryMs * (0.5 + Math.random()), () => this.open());
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
  }

  private transmit(message: PageMessage, outboxIndex: number): void {
    this.write({ ...message, number: this.confirmed + outboxIndex + 1, heard: this.heard });
  }

  private write(frame: PageFrame): void {
    this.socket?.send(JSON.stringify(frame));
  }

  /** A socket can die without closing, as when a phone changes network. */
  private expectBeat(): void {
    this.wait(1.5 * BEAT_MS, () => this.closed());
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
