/** A listener that returns `false` refuses an event that was raised with `allows`. Other results are ignored. */
type Listener<Payload> = (payload: Payload) => unknown;

export class Emitter<Events> {
  // Lists are replaced, never changed, so a listener may come or go during a delivery.
  private readonly listeners: { [Name in keyof Events]?: readonly Listener<Events[Name]>[] } = {};
  private postponed: (() => void)[] = [];

  /** Returns the function that unsubscribes. */
  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    this.listeners[name] = [...(this.listeners[name] ?? []), listener];
    return () => {
      this.listeners[name] = this.listeners[name]?.filter((other) => other !== listener);
    };
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    for (const listener of this.listeners[name] ?? []) listener(payload);
  }

  allows<Name extends keyof Events>(name: Name, payload: Events[Name]): boolean {
    return this.listeners[name]?.every((listener) => listener(payload) !== false) ?? true;
  }

  /** For an event that arises in the middle of a step: it is delivered when the command or pulse is over. */
  postpone<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (this.listeners[name]?.length) this.postponed.push(() => this.emit(name, payload));
  }

  /** Events postponed by these deliveries wait for the next call, so two listeners cannot loop. */
  deliverPostponed(): void {
    if (this.postponed.length === 0) return;
    const deliveries = this.postponed;
    this.postponed = [];
    let begun = 0;
    try {
      while (begun < deliveries.length) deliveries[begun++]?.();
    } finally {
      // A fault in one listener must not cost the rest their events, or a fight would be left without rounds.
      if (begun < deliveries.length) this.postponed = [...deliveries.slice(begun), ...this.postponed];
    }
  }
}
