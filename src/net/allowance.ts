/** A token bucket that holds one second's worth. It needs no timer while it is idle. */
export class Allowance {
  private left: number;
  private countedAt = performance.now();

  constructor(private readonly perSecond: number) {
    this.left = perSecond;
  }

  /** Spends one, unless that would be a debt. */
  take(): boolean {
    if (this.spend(1) === 0) return true;
    this.left++;
    return false;
  }

  /** Spends, even into debt, and says how many milliseconds will pay that off. */
  spend(amount: number, now = performance.now()): number {
    const earned = ((now - this.countedAt) * this.perSecond) / 1000;
    this.left = Math.min(this.perSecond, this.left + earned) - amount;
    this.countedAt = now;
    return Math.max(0, (-this.left * 1000) / this.perSecond);
  }
}
