const ROOMS_PER_BLOCK = 32;
/** A block's number, then a bit for each of its rooms. */
const ENTRY_BYTES = 8;
const NONE = Buffer.alloc(0);

const blockOf = (vnum: number) => Math.floor(vnum / ROOMS_PER_BLOCK) | 0;
const bitOf = (vnum: number) => 1 << (vnum % ROOMS_PER_BLOCK);

/**
 * The vnums of the rooms that a player has seen. Areas number their rooms in runs, so this takes about two bits a room.
 * A change is not noted in the journal: it goes with the player's next save.
 */
export class VisitedRooms {
  /** In the order of the blocks. */
  private entries = NONE;

  /** Takes what `toString` gave. */
  load(saved: string): void {
    // Not `Buffer.from`, whose small buffers each keep a shared 8 KiB alive.
    const length = Buffer.byteLength(saved, 'base64');
    this.entries = Buffer.alloc(length - (length % ENTRY_BYTES));
    this.entries.write(saved, 'base64');
  }

  has(vnum: number): boolean {
    const at = this.seek(blockOf(vnum));
    return this.holds(at, blockOf(vnum)) && (this.entries.readInt32LE(at + 4) & bitOf(vnum)) !== 0;
  }

  add(vnum: number): void {
    const block = blockOf(vnum);
    const at = this.seek(block);
    if (!this.holds(at, block)) {
      const before = this.entries;
      this.entries = Buffer.alloc(before.length + ENTRY_BYTES);
      before.copy(this.entries, 0, 0, at);
      before.copy(this.entries, at + ENTRY_BYTES, at);
      this.entries.writeInt32LE(block, at);
    }
    this.entries.writeInt32LE(this.entries.readInt32LE(at + 4) | bitOf(vnum), at + 4);
  }

  toString(): string {
    return this.entries.toString('base64');
  }

  private holds(at: number, block: number): boolean {
    return at < this.entries.length && this.entries.readInt32LE(at) === block;
  }

  /** The offset at which the block is, or belongs. */
  private seek(block: number): number {
    let low = 0;
    let high = this.entries.length / ENTRY_BYTES;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.entries.readInt32LE(middle * ENTRY_BYTES) < block) low = middle + 1;
      else high = middle;
    }
    return low * ENTRY_BYTES;
  }
}
