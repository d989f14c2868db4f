/** Lengths of game time, in pulses. A pulse is a quarter of a second unless `pulse_ms` says otherwise. */
export const PULSES = { second: 4, round: 8, mobile: 16, regeneration: 20, tick: 240 } as const;

const SMALLEST_SHARE = 100;

export interface Timer {
  cancel(): void;
}

/** Game time. It moves only when `advance` is called, and a pulse costs only what is due on it. */
export class Clock {
  pulse = 0;
  readonly #due = new Map<number, Set<() => void>>();

  constructor(
    /** Calendar time in milliseconds, for dates that are shown or stored. Never for intervals: it can jump. */
    readonly now: () => number,
    private readonly onFault: (error: unknown) => void,
  ) {}

  after(pulses: number, action: () => void): Timer {
    const when = this.pulse + Math.max(1, Math.ceil(pulses));
    const actions = this.#due.get(when) ?? new Set();
    const entry = () => action();
    this.#due.set(when, actions.add(entry));
    return {
      cancel: () => {
        if (actions.delete(entry) && actions.size === 0) this.#due.delete(when);
      },
    };
  }

  /** `first` sets the delay before the first run, so that many timers of one period can be spread out. */
  every(pulses: number, action: () => void, first = pulses): Timer {
    const run = () => {
      next = this.after(pulses, run);
      action();
    };
    let next = this.after(first, run);
    return { cancel: () => next.cancel() };
  }

  /** Visits a few things at once, and very many in equal shares over this pulse and the next, `pulses` in all. */
  spread<Thing>(things: Iterable<Thing>, pulses: number, visit: (thing: Thing) => void): void {
    const all = [...things];
    const size = Math.max(SMALLEST_SHARE, Math.ceil(all.length / pulses));
    const visitShare = (share: number) =>
      all.slice(share * size, (share + 1) * size).forEach((one) => visit(one));
    for (let share = 1; share * size < all.length; share++) this.after(share, () => visitShare(share));
    visitShare(0);
  }

  advance(): void {
    const actions = this.#due.get(++this.pulse);
    this.#due.delete(this.pulse);
    for (const action of actions ?? []) {
      try {
        action();
      } catch (error) {
        this.onFault(error);
      }
    }
  }
}
