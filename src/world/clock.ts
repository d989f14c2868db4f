/** Lengths of game time, in pulses. A pulse is a quarter of a second unless `pulse_ms` says otherwise. */
export const PULSES = { second: 4, round: 8, mobile: 16, regeneration: 20, tick: 240 } as const;

const SMALLEST_SHARE = 100;

export interface Timer {
  cancel(): void;
}

type Action = () => void;

/** A large world has tens of thousands, so each is one object rather than a few closures. */
class Appointment implements Timer {
  private when = 0;

  constructor(
    private readonly due: Map<number, Set<Appointment>>,
    readonly action: Action,
    readonly period: number | undefined,
  ) {}

  book(now: number, pulses: number): this {
    this.when = now + Math.max(1, Math.ceil(pulses));
    this.due.set(this.when, (this.due.get(this.when) ?? new Set<Appointment>()).add(this));
    return this;
  }

  cancel(): void {
    const others = this.due.get(this.when);
    if (others?.delete(this) && others.size === 0) this.due.delete(this.when);
  }
}

/** Game time. It moves only when `advance` is called, and a pulse costs only what is due on it. */
export class Clock {
  pulse = 0;
  /** Numbers the timer that is running. Absent between timers, when commands run. */
  timerRunning: number | undefined;
  private timersRun = 0;
  private readonly due = new Map<number, Set<Appointment>>();
  /** What `spread` has left for the end of this pulse. */
  private shares: Iterable<Action>[] = [];
  /** What is left of a pulse that was paused. */
  private unfinished: Iterator<Action> | undefined;

  constructor(
    /** Calendar time in milliseconds, for dates that are shown or stored. Never for intervals: it can jump. */
    readonly now: () => number,
    private readonly onFault: (error: unknown) => void,
  ) {}

  after(pulses: number, action: Action): Timer {
    return new Appointment(this.due, action, undefined).book(this.pulse, pulses);
  }

  /** `first` sets the delay before the first run, so that many timers of one period can be spread out. */
  every(pulses: number, action: Action, first = pulses): Timer {
    return new Appointment(this.due, action, pulses).book(this.pulse, first);
  }

  /** Visits a few things in this pulse, and very many in equal shares over it and the next, `pulses` in all. */
  spread<Thing>(things: Iterable<Thing>, pulses: number, visit: (thing: Thing) => void): void {
    const all = [...things];
    const size = Math.max(SMALLEST_SHARE, Math.ceil(all.length / pulses));
    function* visits(share: number) {
      for (const thing of all.slice(share * size, (share + 1) * size)) yield () => visit(thing);
    }
    this.shares.push(visits(0));
    for (let share = 1; share * size < all.length; share++)
      this.after(share, () => this.shares.push(visits(share)));
  }

  /** Runs a pulse, and says whether it is over. If `mustPause` cut it short, the next call goes on with it. */
  advance(mustPause = () => false): boolean {
    const actions = (this.unfinished ??= this.nextPulse());
    for (let next = actions.next(); !next.done; next = actions.next()) {
      this.timerRunning = ++this.timersRun;
      try {
        next.value();
      } catch (error) {
        this.onFault(error);
      } finally {
        this.timerRunning = undefined;
      }
      if (mustPause()) return false;
    }
    this.unfinished = undefined;
    return true;
  }

  private *nextPulse(): Generator<Action> {
    for (const appointment of this.due.get(++this.pulse) ?? []) {
      if (appointment.period !== undefined) appointment.book(this.pulse, appointment.period);
      yield appointment.action;
    }
    this.due.delete(this.pulse);
    for (const share of this.shares) yield* share;
    this.shares = [];
  }
}
