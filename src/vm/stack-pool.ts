import type { CallInfo, Thread } from './fengari-types.ts';
import { lfunc } from './fengari.ts';

/** One that a deep call has made longer is not kept, with all that it last held. */
const LONGEST_KEPT = 320;

export interface Stack {
  slots: Thread['stack'];
  last: number;
  frames: CallInfo | null;
}

function swap(L: Thread, other: Stack): void {
  const { stack, stack_last, ci } = L;
  const frames = ci.next;
  other.slots[0] = stack[0];
  L.stack = other.slots;
  L.stack_last = other.last;
  ci.next = other.frames;
  if (ci.next) ci.next.previous = ci;
  other.slots = stack;
  other.last = stack_last;
  other.frames = frames;
}

/**
 * Slots and frames for a state's main thread while it runs. If each state kept its own they would be a tenth of its
 * memory, and if it made them afresh they would be most of what a hook allocates.
 */
export class StackPool {
  private idle: Stack[] = [];

  /** The thread must have nothing on its stack. Gives the one that it had. */
  lend(L: Thread): Stack {
    const stack = this.idle.pop() ?? { slots: new Array(L.stack.length), last: L.stack_last, frames: null };
    swap(L, stack);
    return stack;
  }

  takeBack(L: Thread, own: Stack): void {
    // No state may keep a slot as an upvalue once another can use it.
    lfunc.luaF_close(L, L.top + 1);
    swap(L, own);
    if (own.slots.length <= LONGEST_KEPT) this.idle.push(own);
  }

  /** Lets go of whatever the slots last held. */
  clear(): void {
    this.idle = [];
  }
}
