import { capitalise } from '../text/words.ts';
import type { Character } from '../world/character.ts';

/** Why a character may not do something. Not an Error: it is an ordinary answer, and needs no stack trace. */
export class Refusal {
  constructor(readonly reason: string) {}
}

/** Ends the current action, which must not have changed anything yet. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** Runs an action. If it is refused, returns false and tells the actor why, unless that is among the reasons `told`. */
export function attempt(actor: Character, action: () => void, told?: Set<string>): boolean {
  try {
    action();
    return true;
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    if (!told?.has(thrown.reason)) actor.send(capitalise(thrown.reason));
    told?.add(thrown.reason);
    return false;
  }
}
