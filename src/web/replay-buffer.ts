import type { Receipt } from '../net/messages.ts';
import type { Delivery } from '../net/transport.ts';
import type { Missed } from './protocol.ts';

/** In characters. */
const MOST_UNHEARD = 256 * 1024;
/** More than the lines that the server holds for one client. */
const MOST_RECEIPTS = 2000;
/** What a message is taken to cost besides its text. */
const OVERHEAD = 60;

interface Kept<Message> {
  frame: number;
  message: Message;
}

/** The latest messages of one kind, which outlast their frames. */
class Tail {
  entries: (Kept<Delivery> & { size: number })[] = [];
  private size = 0;

  constructor(private readonly most: number) {}

  add(frame: number, message: Delivery, text: unknown): void {
    const size = OVERHEAD + String(text).length;
    this.entries.push({ frame, message, size });
    this.size += size;
    while (this.size > this.most && this.entries.length > 1) this.size -= this.entries.shift()?.size ?? 0;
  }
}

/** The frames that one page has yet to hear, numbered from 1, and enough of the rest that a reloaded page is not blank. */
export class ReplayBuffer {
  private frames: string[] = [];
  /** The number of the newest frame that is no longer kept. */
  private dropped = 0;
  private size = 0;
  /** Those that the page may not have heard. They outlast their frames, so that no line waits for ever. */
  private receipts: Kept<Receipt>[] = [];
  private readonly text = new Tail(8 * 1024);
  /** Apart, so that a busy channel cannot push a tell out. */
  private readonly chat = new Tail(16 * 1024);
  private readonly tells = new Tail(20 * 1024);

  get nextNumber(): number {
    return this.dropped + this.frames.length + 1;
  }

  add(frame: string, deliveries: Delivery[]): void {
    for (const message of deliveries) this.keep(this.nextNumber, message);
    this.receipts.splice(0, this.receipts.length - MOST_RECEIPTS);
    this.frames.push(frame);
    this.size += frame.length;
    while (this.size > MOST_UNHEARD) this.dropOldest();
  }

  acknowledge(heard: number): void {
    this.receipts = this.receipts.filter(({ frame }) => frame > heard);
    while (this.frames.length > 0 && this.dropped < heard) this.dropOldest();
  }

  after(heard: number): { frames: string[]; missed?: Missed } {
    if (heard >= this.dropped) return { frames: this.frames.slice(heard - this.dropped) };
    const lacking = <Message>(kept: Kept<Message>[]) =>
      kept.filter(({ frame }) => frame > heard && frame <= this.dropped).map(({ message }) => message);
    const tails = [this.text, this.chat, this.tells].flatMap(({ entries }) => entries);
    const deliveries = lacking(tails.sort((a, b) => a.frame - b.frame));
    return { frames: this.frames, missed: { receipts: lacking(this.receipts), deliveries } };
  }

  private keep(frame: number, message: Delivery): void {
    if (message.type === 'receipt') this.receipts.push({ frame, message });
    else if (message.type === 'output') this.text.add(frame, message, message.text);
    else if (message.type === 'secret') this.text.add(frame, message, '');
    else if (message.type === 'gmcp' && message.name === 'Comm.Channel.Text') {
      const { channel, text } = Object(message.data) as { channel?: unknown; text?: unknown };
      (channel === 'tell' ? this.tells : this.chat).add(frame, message, text);
    }
  }

  private dropOldest(): void {
    this.size -= this.frames.shift()?.length ?? 0;
    this.dropped++;
  }
}
