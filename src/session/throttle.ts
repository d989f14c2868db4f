import { subscriberOf } from '../net/addresses.ts';
import type { Clock } from '../world/clock.ts';

/** Counts what each address does, and forgets it all once per period. */
export class Throttle {
  private readonly counts = new Map<string, number>();

  constructor(
    clock: Clock,
    periodPulses: number,
    private readonly most: number,
  ) {
    clock.every(periodPulses, () => this.counts.clear());
  }

  /** Takes one of the address's turns, if any is left. */
  take(address: string): boolean {
    const subscriber = subscriberOf(address);
    const count = this.counts.get(subscriber) ?? 0;
    if (count >= this.most) return false;
    this.counts.set(subscriber, count + 1);
    return true;
  }

  giveBack(address: string): void {
    const subscriber = subscriberOf(address);
    this.counts.set(subscriber, Math.max(0, (this.counts.get(subscriber) ?? 0) - 1));
  }
}
