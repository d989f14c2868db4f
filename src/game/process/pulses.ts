import type { Game } from '../game.ts';

/** How long a pulse may run before the players' commands have a turn. */
const SLICE_MS = 0.1;

/** Gives a game its pulses in real time. Returns the function that stops them. */
export function keepPulsing(game: Game, pulseMs: number): () => void {
  let nextSlice: NodeJS.Immediate | undefined;

  function runSlice(): void {
    const end = performance.now() + SLICE_MS;
    nextSlice = game.pulse(() => performance.now() > end) ? undefined : setImmediate(runSlice);
  }

  const timer = setInterval(() => nextSlice ?? runSlice(), pulseMs);
  return () => {
    clearInterval(timer);
    clearImmediate(nextSlice);
  };
}
