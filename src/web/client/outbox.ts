import type { Receipt, Verdict } from '../../net/messages.ts';
import type { PageMessage } from '../protocol.ts';
import { recall, remember } from './storage.ts';

const STORAGE_KEY = 'moonkeep.waiting';
/** The number of a message that has not been written to any socket. */
const UNWRITTEN = 0;
/** The server queues no more, and would refuse the rest one frame at a time. */
const MOST_WAITING = 1000;

interface Entry {
  message: PageMessage;
  number: number;
  onVerdict(verdict: Verdict): void;
}

/** Keeps each message until the server has heard it, and each line until the game has said what became of it. */
export class Outbox {
  private entries: Entry[] = [];
  /** Of each type of message, since the page's own requests take no room from the player's lines. */
  private readonly counts = new Map<PageMessage['type'], number>();
  private lastNumber = 0;
  private storing = false;
  /** The numbers of the lines that were waiting when the page was reloaded. Their text is never stored. */
  private inherited = recall('sessionStorage', STORAGE_KEY)?.match(/\d+/g)?.map(Number) ?? [];

  add(message: PageMessage, onVerdict: Entry['onVerdict']): void {
    const alike = this.counts.get(message.type) ?? 0;
    if (alike >= MOST_WAITING) return onVerdict({ outcome: 'refused' });
    this.counts.set(message.type, alike + 1);
    this.entries.push({ message, number: UNWRITTEN, onVerdict });
    this.store();
  }

  /** Numbers go on from the last that the server has heard. */
  numberFrom(heard: number): void {
    this.lastNumber = heard;
  }

  /** The messages that have never been written, and with `heard` those past it, for writing now. */
  due(heard = Infinity): (PageMessage & { number: number })[] {
    const due = this.entries.filter(({ number }) => number === UNWRITTEN || number > heard);
    for (const entry of due) entry.number ||= ++this.lastNumber;
    this.store();
    return due.map(({ message, number }) => ({ ...message, number }));
  }

  confirm(heard: number): void {
    this.remove(({ message, number }) => message.type !== 'line' && number !== UNWRITTEN && number <= heard);
  }

  settle(receipt: Receipt): void {
    const entry = this.entries.find(({ number }) => number === receipt.number);
    if (!entry) return;
    this.remove((other) => other === entry);
    this.store();
    entry.onVerdict(receipt);
  }

  /** No receipts will come. `written` is the verdict on what may have reached the server. */
  giveUp(written: Verdict['outcome']): void {
    for (const { number, onVerdict } of this.remove(() => true))
      onVerdict({ outcome: number === UNWRITTEN ? 'refused' : written });
    this.store();
  }

  /** Counts, once, the lines from before a reload that will never run. Without `heard`, their session is gone. */
  countInherited(heard?: number): { refused: number; lost: number } {
    const numbers = this.inherited.splice(0);
    this.store();
    const refused = numbers.filter((number) => number === UNWRITTEN || number > (heard ?? Infinity)).length;
    return { refused, lost: heard === undefined ? numbers.length - refused : 0 };
  }

  private remove(isDone: (entry: Entry) => boolean): Entry[] {
    const done = this.entries.filter(isDone);
    this.entries = this.entries.filter((entry) => !isDone(entry));
    for (const { message } of done) this.counts.set(message.type, (this.counts.get(message.type) ?? 1) - 1);
    return done;
  }

  /** Once for a whole paste. */
  private store(): void {
    if (this.storing) return;
    this.storing = true;
    queueMicrotask(() => {
      this.storing = false;
      const numbers = this.entries.flatMap(({ message, number }) => (message.type === 'line' ? number : []));
      remember('sessionStorage', STORAGE_KEY, [...this.inherited, ...numbers].join());
    });
  }
}
