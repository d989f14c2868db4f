import type { LuaValue } from './values.ts';

/** `game` is a limit of the host's own, from `call.stop`. */
export type LimitKind = 'work' | 'memory' | 'depth' | 'output' | 'game';

export interface Failure {
  /** Such as `../lua/startup.lua:170: attempt to call a nil value`. Plain text, not markup. */
  message: string;
  /** Starts with `stack traceback:`. Empty when no Lua was running, as for a syntax error. */
  traceback: string;
  limit?: LimitKind;
  /**
   * A limit ends every call in progress, in every state. This is true for just one of them:
   * the innermost that used most of the allowance.
   */
  blamed?: boolean;
}

/** How a call into Lua ended. A call that is cut short by closing its state is `ok`, with no values. */
export type Outcome = { ok: true; values: readonly LuaValue[] } | { ok: false; failure: Failure };

export const NOTHING: Outcome = { ok: true, values: [] };

/** Thrown by a host function to raise an ordinary Lua error, which gets the caller's `file:line:`. */
export class ScriptError extends Error {}
