/** In characters. A little of what the page has heard is kept, so that a reloaded page does not start blank. */
const KEEP = { unheard: 256 * 1024, heard: 8 * 1024 };

/** The latest frames sent to one page, numbered from 1. */
export class ReplayBuffer {
  private frames: string[] = [];
  /** The number of the newest frame that is no longer kept. */
  private dropped = 0;
  private size = 0;

  get nextNumber(): number {
    return this.dropped + this.frames.length + 1;
  }

  add(frame: string): void {
    this.frames.push(frame);
    this.size += frame.length;
    while (this.size > KEEP.unheard) this.dropOldest();
  }

  acknowledge(heard: number): void {
    while (this.size > KEEP.heard && this.dropped < heard) this.dropOldest();
  }

  after(heard: number): { frames: string[]; missed: boolean } {
    return { frames: this.frames.slice(Math.max(0, heard - this.dropped)), missed: heard < this.dropped };
  }

  private dropOldest(): void {
    this.size -= this.frames.shift()?.length ?? 0;
    this.dropped++;
  }
}
