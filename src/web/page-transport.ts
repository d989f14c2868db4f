import { randomBytes } from 'node:crypto';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { ClientInfo } from '../net/messages.ts';
import { MAX_UNREAD_BYTES, type Delivery, type Receiver, type Transport } from '../net/transport.ts';
import { CLOSE, type PageFrame, type ServerFrame } from './protocol.ts';
import { ReplayBuffer } from './replay-buffer.ts';

/** How long a session waits for its page. One that says it is leaving is only coming back if it is being reloaded. */
export const HOLD_MS = { dropped: 180_000, leaving: 10_000 };
const GOING_AWAY = 1001;

/** GMCP packages in which each message replaces the one before. */
const SNAPSHOTS = new Set(['Char.Status', 'Char.Vitals', 'Char.Tasks', 'Room.Info', 'Build.Areas']);
const isShown = (name: string) =>
  SNAPSHOTS.has(name) || name === 'Comm.Channel.Text' || name.startsWith('Build.');

const heard = z.int().min(0);
const pageFrameSchema: z.ZodType<PageFrame> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('beat'), heard }),
  z.object({ type: z.literal('line'), heard, number: z.int(), text: z.string() }),
  z.object({ type: z.literal('gmcp'), heard, number: z.int(), name: z.string(), data: z.unknown() }),
]);

/** One page's session, which outlasts the WebSockets that carry it. */
export class PageTransport implements Transport {
  readonly client: ClientInfo = { transport: 'web', name: 'Browser', screenReader: false, structured: true };
  readonly token = randomBytes(24).toString('base64url');
  receiver?: Receiver;

  private readonly sent = new ReplayBuffer();
  /** What a page needs in order to be right again after missing some messages. */
  private readonly state = new Map<string, Delivery>();
  private pending: Delivery[] = [];
  private heard = 0;
  private largestFrame = 0;
  private silentBeats = 0;
  private socket?: WebSocket;
  private hold?: NodeJS.Timeout;

  constructor(
    readonly address: string,
    private readonly game: string,
    private readonly onEnd: () => void,
  ) {}

  /** Carries on over `socket`, with a page that has heard messages up to the number `pageHeard`. */
  attach(socket: WebSocket, pageHeard: number): void {
    clearTimeout(this.hold);
    this.socket?.close(CLOSE.replaced);
    this.socket = socket;
    this.silentBeats = 0;
    socket.on('message', (data) => socket === this.socket && this.receive(String(data)));
    socket.on('close', (code) => socket === this.socket && this.detach(code));

    const { frames, missed } = this.sent.after(pageHeard);
    this.send(encode({ type: 'welcome', heard: this.heard, token: this.token, game: this.game, missed }));
    for (const frame of frames) this.send(frame);
    if (missed) this.pending.unshift(...this.state.values());
    this.flush();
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
    this.sent.add(frame);
    this.send(frame);
  }

  close(): void {
    this.flush();
    clearTimeout(this.hold);
    this.socket?.close(CLOSE.ended);
    this.socket = undefined;
    this.onEnd();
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
    const frame = decode(text);
    if (!frame) return this.giveUp();
    this.silentBeats = 0;
    this.sent.acknowledge(frame.heard);
    if (frame.type === 'beat' || frame.number <= this.heard) return;
    this.heard = frame.number;
    if (frame.type === 'line') this.receiver?.line(frame.text);
    else this.receiver?.gmcp(frame.name, frame.data);
  }

  private detach(code: number): void {
    this.socket = undefined;
    this.hold = setTimeout(() => this.giveUp(), code === GOING_AWAY ? HOLD_MS.leaving : HOLD_MS.dropped);
    this.hold.unref();
  }

  private giveUp(): void {
    this.close();
    this.receiver?.closed();
  }
}

const encode = (frame: ServerFrame) => JSON.stringify(frame);

function decode(text: string): PageFrame | undefined {
  try {
    return pageFrameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
