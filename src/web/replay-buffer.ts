import type { Receipt } from '../net/messages.ts';

/** In characters. A little of what the page has heard is kept, so that a reloaded page does not start blank. */
const KEEP = { unheard: 256 * 1024, heard: 8 * 1024 };
/** More than the lines that the server holds for one client. */
const MOST_RECEIPTS = 2000;

/** The latest frames sent to one page, numbered from 1. */
export class ReplayBuffer {
  private frames: string[] = [];
  /** The number of the newest frame that is no longer kept. */
  private dropped = 0;
  private size = 0;
  /** Those that the page may not have heard. They outlast their frames, so that no line waits for ever. */
  private receipts: { frame: number; receipt: Receipt }[] = [];

  get nextNumber(): number {
    return this.dropped + this.frames.length + 1;
  }

  add(frame: string, receipts: Receipt[]): void {
    for (const receipt of receipts) this.receipts.push({ frame: this.nextNumber, receipt });
    this.receipts.splice(0, this.receipts.length - MOST_RECEIPTS);
    this.frames.push(frame);
    this.size += frame.length;
    while (this.size > KEEP.unheard) this.dropOldest();
  }

  acknowledge(heard: number): void {
    this.receipts = this.receipts.filter(({ frame }) => frame > heard);
    while (this.size > KEEP.heard && this.dropped < heard) this.dropOldest();
  }

  /** `missed` is as in a welcome. */
  after(heard: number): { frames: string[]; missed?: Receipt[] } {
    if (heard >= this.dropped) return { frames: this.frames.slice(heard - this.dropped) };
    const missed = this.receipts.filter(({ frame }) => frame > heard && frame <= this.dropped);
    return { frames: this.frames, missed: missed.map(({ receipt }) => receipt) };
  }

  private dropOldest(): void {
    this.size -= this.frames.shift()?.length ?? 0;
    this.dropped++;
  }
}
