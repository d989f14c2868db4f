import { describeSize } from '../options.ts';
import type { Machine } from '../machine.ts';
import type { Holding, MemoryBudget } from './budget.ts';
import { measureReachable, type Measurement } from './measure.ts';

/** What a state that holds too much may still allocate, so that a script can put things right. */
const GRACE_BYTES = 64 * 1024;
/** One that has used this much grace to grow instead gets no more, while the budget is exceeded. */
const MOST_GRACE_BYTES = 4 * GRACE_BYTES;
/** A load or save has work to spare for this much more than the state was measured to hold. */
const SLIGHT_GROWTH_BYTES = 64 * 1024;

/**
 * The memory of one state, held to its quota and to its share of the budget. Fengari takes each allocation from
 * `headroom`, garbage included, and the state is measured when that runs out.
 */
export class Footprint {
  private readonly budget: MemoryBudget;
  private readonly holding: Holding;
  private headroomGiven: number;
  private bytesUnderQuota = 0;
  /** Set if the budget was exceeded at the last measurement. */
  private share: number | undefined;
  /** What it held between calls, not counting any growth since it went over its share. */
  private settledSize = 0;
  /** What it held when it was first found to be over its share. */
  private sizeOverShare: number | undefined;

  constructor(private readonly machine: Machine) {
    this.budget = machine.shared.memory;
    this.holding = this.budget.join();
    this.headroomGiven = machine.main.l_G.headroom = machine.meter.limits.memoryBytes;
  }

  private get allocatedSinceMeasured(): number {
    return this.headroomGiven - this.machine.main.l_G.headroom;
  }

  /** Also clears weak tables, and sets how much may be allocated before the next measurement. */
  measure(): Measurement {
    const { machine } = this;
    const { meter, shared } = machine;
    const size = measureReachable(machine.roots(), (proto) => shared.compiler.isShared(proto));
    const bytes = size.bytes + size.bytesOfRemovedKeys;
    this.bytesUnderQuota = size.bytes;
    this.budget.record(this.holding, bytes);
    this.share = this.budget.shareOf(this.holding);
    this.sizeOverShare = bytes > (this.share ?? Infinity) ? (this.sizeOverShare ?? bytes) : undefined;
    const quota = meter.limits.memoryBytes;
    const underQuota =
      size.bytes > meter.memoryAllowed ? GRACE_BYTES : Math.max(quota - size.bytes, quota / 4);
    this.headroomGiven = machine.main.l_G.headroom = underQuota;
    this.fitToBudget();
    return size;
  }

  /** Why the script must stop, going by the last measurement. */
  describeExcess(): string | undefined {
    const { meter } = this.machine;
    const { bytes } = this.holding;
    if (this.bytesUnderQuota > meter.memoryAllowed)
      return `more than ${describeSize(meter.memoryAllowed)} of memory in use`;
    const { share = Infinity } = this;
    if (bytes <= share || this.isSaving) return undefined;
    return (
      `all scripts together hold more than ${describeSize(this.budget.bytes)} of memory, ` +
      `and this state holds ${describeSize(bytes)} where its share is ${describeSize(share)}`
    );
  }

  /** Measuring takes longer than most saves do, so it waits until the state may have grown. */
  roughSize(): number {
    return this.allocatedSinceMeasured < SLIGHT_GROWTH_BYTES ? this.bytesUnderQuota : this.measure().bytes;
  }

  /** Other states may have grown since this one last ran. */
  beforeCall(): void {
    if (this.headroomGiven > this.budget.free) this.fitToBudget();
  }

  /** It may not run again for hours, and the budget must know what it holds meanwhile. */
  afterCall(): void {
    const allocated = this.allocatedSinceMeasured;
    if (allocated > this.holding.bytes / 4 && allocated > this.budget.unmeasuredAllowance) this.measure();
    this.settledSize = this.sizeOverShare ?? this.holding.bytes;
  }

  release(): void {
    this.budget.release(this.holding);
  }

  /** A state that others have crowded out must still be able to write out what it had. */
  private get isSaving(): boolean {
    return this.machine.meter.isLoadOrSave && this.holding.bytes <= 2 * this.settledSize;
  }

  private fitToBudget(): void {
    const cut = Math.max(Math.ceil(this.headroomGiven - this.roomInBudget()), 0);
    this.headroomGiven -= cut;
    this.machine.main.l_G.headroom -= cut;
  }

  private roomInBudget(): number {
    const { bytes } = this.holding;
    const { share = 0, sizeOverShare = bytes } = this;
    if (this.isSaving) return Math.max(this.budget.free, bytes / 4, GRACE_BYTES);
    if (this.budget.free < 0 && bytes - sizeOverShare > MOST_GRACE_BYTES) return -1;
    return Math.max(this.budget.free, Math.min(share - bytes, bytes / 4), GRACE_BYTES);
  }
}
