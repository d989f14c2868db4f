import type { WebSocket } from 'ws';
import type { ClientInfo } from '../net/messages.ts';
import { MAX_UNREAD_BYTES, type Delivery, type Receiver, type Transport } from '../net/transport.ts';
import { readPageFrame } from './page-frame.ts';
import { type Ending, HOLD_MS, type ServerFrame, SESSION_ENDED } from './protocol.ts';
import { ReplayBuffer } from './replay-buffer.ts';

const GOING_AWAY = 1001;

/** GMCP packages in which each message replaces the one before. */
const SNAPSHOTS = new Set(['Char.Status', 'Char.Vitals', 'Char.Tasks', 'Page.Here', 'Build.Areas']);
const isShown = (name: string) =>
  SNAPSHOTS.has(name) || name === 'Comm.Channel.Text' || /^(Build|Page|Group|Char\.Items)\./.test(name);

export interface PageOwner {
  /** The session is over, and the page may not know it yet. */
  ended(page: PageTransport): void;
  /** The page knows, or is not coming back. */
  forget(page: PageTransport): void;
}

/** One page's session, which outlasts the WebSockets that carry it. */
export class PageTransport implements Transport {
  readonly client: ClientInfo = {
    transport: 'web',
    name: 'Browser',
    screenReader: false,
    structured: true,
    requested: ['Group'],
  };
  receiver?: Receiver;

  private readonly sent = new ReplayBuffer();
  /** What a page needs in order to be right again after missing some messages. */
  private readonly state = new Map<string, Delivery>();
  private pending: Delivery[] = [];
  private heard = 0;
  private pages = 0;
  private ending?: Ending;
  private largestFrame = 0;
  private silentBeats = 0;
  private socket?: WebSocket;
  private hold?: NodeJS.Timeout;

  constructor(
    readonly address: string,
    readonly token: string,
    private readonly game: string,
    private readonly owner: PageOwner,
  ) {}

  get backlog(): number {
    return this.socket?.bufferedAmount ?? 0;
  }

  /** Carries on over `socket`, with a page that has heard messages up to the number `pageHeard`. */
  attach(socket: WebSocket, pageHeard: number): void {
    clearTimeout(this.hold);
    this.socket?.close(SESSION_ENDED, 'replaced' satisfies Ending);
    this.socket = socket;
    this.silentBeats = 0;
    socket.on('message', (data) => socket === this.socket && this.receive(String(data)));
    socket.on('close', (code) => socket === this.socket && this.detach(code));

    const { frames, missed } = this.sent.after(pageHeard);
    if (pageHeard === 0) this.pages++;
    const { heard, token, game, pages } = this;
    this.send(encode({ type: 'welcome', heard, token, game, pages, missed }));
    for (const frame of frames) this.send(frame);
    if (missed) this.pending.unshift(...this.state.values());
    this.flush();
    if (this.ending) socket.close(SESSION_ENDED, this.ending);
    // The lists that are sent by changes are asked for afresh.
    else if (missed) this.receiver?.gmcp('Char.Items.Inv', undefined);
  }

  deliver(message: Delivery): void {
    if (message.type === 'gmcp' && !isShown(message.name)) return;
    this.pending.push(message);
    if (message.type === 'secret' || message.type === 'preferences') this.state.set(message.type, message);
    if (message.type === 'gmcp' && SNAPSHOTS.has(message.name)) this.state.set(message.name, message);
  }

  flush(): void {
    if (this.pending.length === 0) return;
    const deliveries = this.pending;
    this.pending = [];
    const frame = encode({ type: 'batch', heard: this.heard, number: this.sent.nextNumber, deliveries });
    this.sent.add(frame, deliveries);
    this.send(frame);
  }

  /** The last words are kept until the page has them, since its link may be down just now. */
  close(cause: Ending = 'closed'): void {
    if (this.ending) return;
    this.ending = cause;
    this.flush();
    this.socket?.close(SESSION_ENDED, cause);
    this.owner.ended(this);
  }

  /** Ends the session, and waits for its page no longer. */
  giveUp(): void {
    this.close();
    clearTimeout(this.hold);
    this.socket = undefined;
    this.owner.forget(this);
    this.receiver?.closed();
  }

  /** Finds out a socket that has died without a word, and keeps proxies from closing an idle one. */
  beat(): void {
    if (++this.silentBeats > 2) this.socket?.terminate();
    else this.send(encode({ type: 'beat', heard: this.heard }));
  }

  private send(frame: string): void {
    const socket = this.socket;
    if (!socket) return;
    // The editor is sent a whole area in one frame, which may be over the limit by itself.
    this.largestFrame = Math.max(this.largestFrame, frame.length);
    if (socket.bufferedAmount > MAX_UNREAD_BYTES + 3 * this.largestFrame) socket.terminate();
    else socket.send(frame);
  }

  private receive(text: string): void {
    if (this.ending) return;
    const frame = readPageFrame(text);
    if (!frame) return this.giveUp();
    this.silentBeats = 0;
    this.sent.acknowledge(frame.heard);
    if (frame.type === 'beat' || frame.number <= this.heard) return;
    this.heard = frame.number;
    if (frame.type === 'gmcp') return this.receiver?.gmcp(frame.name, frame.data);
    const { number, ahead, secret, clicked, room } = frame;
    this.receiver?.line(frame.text, { number, ahead, secret, clicked, room });
  }

  private detach(code: number): void {
    this.socket = undefined;
    // A browser repeats the code once it has read all that came before it.
    if (this.ending && code === SESSION_ENDED) return this.giveUp();
    this.hold = setTimeout(() => this.giveUp(), code === GOING_AWAY ? HOLD_MS.leaving : HOLD_MS.dropped);
    this.hold.unref();
  }
}

const encode = (frame: ServerFrame) => JSON.stringify(frame);
