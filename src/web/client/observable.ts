import { useLayoutEffect, useReducer } from 'preact/hooks';

/** State that lives outside the components which show it. */
export class Observable {
  private readonly observers = new Set<() => void>();

  observe(observer: () => void): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  protected changed(): void {
    for (const observer of this.observers) observer();
  }
}

/** Draws the calling component again whenever `state` changes. */
export function useObserved(state: Observable): void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => state.observe(() => redraw(undefined)), [state]);
}
