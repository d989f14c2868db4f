/** How a call into Lua ends, and how whatever it raised becomes a message that a builder can act on. */
import { messageOf } from '../base/problem.ts';
import { decodeText, encodeText } from './bytes.ts';
import { type CallInfo, Tag, type Thread, type TValue } from './fengari-types.ts';
import { ldo, llimits, Status } from './fengari.ts';
import { inspect } from './inspect.ts';
import type { Machine } from './machine.ts';
import { metafield, stringValue } from './raw.ts';
import { argument, callValue, pop, push } from './stack.ts';
import { currentPosition } from './traceback.ts';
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
  /** What a host function threw, if that is what ended the call. */
  cause?: Error;
}

/** How a call into Lua ended. A call that is cut short by closing its state is `ok`, with no values. */
export type Outcome = { ok: true; values: readonly LuaValue[] } | { ok: false; failure: Failure };

export const NOTHING: Outcome = { ok: true, values: [] };

/** Thrown by a host function to raise an ordinary Lua error, which gets the caller's `file:line:`. */
export class ScriptError extends Error {}

const LONGEST_MESSAGE = 4000;
/** Raising an error is a JS exception, and several small strings. */
const WORK_PER_ERROR = 900;
const WORK_TO_EXPLAIN_MISS = 5000;

function callToString(L: Thread, error: TValue): string | undefined {
  const method = metafield(error, '__tostring');
  if (method.type === Tag.nil) return undefined;
  const status = ldo.luaD_pcall(L, () => push(L, callValue(L, method, error)), null, L.top, 0);
  const text = pop(L);
  return status === Status.ok && text.type === Tag.string ? decodeText(text.value.hash) : undefined;
}

export function describeError(machine: Machine, error: TValue, traceback: string): string {
  const position = /^\t(.+:\d+:) in /m.exec(traceback)?.[1];
  const message =
    error.type === Tag.string
      ? decodeText(error.value.hash)
      : `${position ?? ''} ${callToString(machine.main, error) ?? `error raised with ${inspect(error)}`}`.trimStart();
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}...` : message;
}

function codeSize({ func }: CallInfo): number {
  return func?.type === Tag.closure ? func.value.p.code.length : 0;
}

/** Fengari calls this with each error on top of the stack. */
export function onError(L: Thread): void {
  // Naming the culprit scans the function's code, and recovering scans the stack.
  llimits.luai_charge(L, WORK_PER_ERROR + L.top + codeSize(L.ci) + codeSize(L.ci.previous ?? L.ci));
  const miss = L.l_G.owner.lastMiss;
  const error = L.stack[L.top - 1];
  if (!miss || error?.type !== Tag.string) return;
  const complaint = encodeText(`attempt to call a nil value (field '${miss.name}')`);
  if (!error.value.hash.endsWith(complaint)) return;
  llimits.luai_charge(L, WORK_TO_EXPLAIN_MISS);
  const position = error.value.hash.slice(0, -complaint.length);
  L.stack[L.top - 1] = stringValue(position + encodeText(miss.explain(miss.name)));
}

/** Fengari calls this with a JS exception, and raises what it returns as a Lua error. */
export function onNativeError(L: Thread): number {
  const error: unknown = argument(L, 1).value;
  const { meter, shared } = L.l_G.owner;
  meter.charge(meter.limits.callWork / 10);
  let message = messageOf(error);
  if (error instanceof RangeError && message.includes('call stack')) {
    message = 'stack overflow';
  } else if (!(error instanceof ScriptError)) {
    shared.options.onHostError(error);
    message = `internal error: ${message}`;
  }
  return push(L, stringValue(encodeText(currentPosition(L.ci) + message)));
}
