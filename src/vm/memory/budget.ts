import { getHeapStatistics } from 'node:v8';

const KIB = 1024;
/**
 * V8 spends about one byte for each that is counted. The rest of the heap is for what has grown since it was
 * measured, small states that come when the budget is spent, the world and the collector.
 */
const SHARE_OF_HEAP = 1 / 5;
/** However crowded the game is, a state as small as this is never the one to be stopped. */
const SMALLEST_SHARE = 256 * KIB;
const UNMEASURED = { least: 64 * KIB, most: 1024 * KIB };

/** What one state held when it was last measured. */
export interface Holding {
  bytes: number;
}

/** The memory of all the states of a runtime together. */
export class MemoryBudget {
  used = 0;
  private readonly holdings = new Set<Holding>();

  constructor(readonly bytes = Math.floor(getHeapStatistics().heap_size_limit * SHARE_OF_HEAP)) {}

  get free(): number {
    return this.bytes - this.used;
  }

  /** What each state may allocate between measurements, so that together they hide little of the budget. */
  get unmeasuredAllowance(): number {
    return Math.min(Math.max(this.bytes / 4 / this.holdings.size, UNMEASURED.least), UNMEASURED.most);
  }

  join(): Holding {
    const holding = { bytes: 0 };
    this.holdings.add(holding);
    return holding;
  }

  record(holding: Holding, bytes: number): void {
    if (!this.holdings.has(holding)) return;
    this.used += bytes - holding.bytes;
    holding.bytes = bytes;
  }

  release(holding: Holding): void {
    this.record(holding, 0);
    this.holdings.delete(holding);
  }

  /** What a state may hold. Nothing while there is enough for all. */
  shareOf({ bytes }: Holding): number | undefined {
    if (this.free >= 0) return undefined;
    return bytes <= SMALLEST_SHARE ? SMALLEST_SHARE : Math.max(this.fairShare(), SMALLEST_SHARE);
  }

  /** Small states keep what they hold, and the rest of the budget is divided equally among the others. */
  private fairShare(): number {
    let left = this.bytes;
    let others = this.holdings.size;
    for (const bytes of Float64Array.from(this.holdings, (holding) => holding.bytes).sort()) {
      if (bytes > left / others) break;
      left -= bytes;
      others--;
    }
    return left / others;
  }
}
