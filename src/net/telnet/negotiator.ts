import { negotiation, type Bytes, type Verb } from './codes.ts';
import type { TelnetOption } from './option.ts';

interface OptionState {
  readonly option: TelnetOption;
  on: boolean;
  /** What we last told the client. */
  wanted: boolean;
  /** Requests of ours that await an answer. */
  unanswered: number;
}

/**
 * Option state by the rules of RFC 1143: an answer is never answered, nor is a request for what already holds.
 * A change of mind is sent at once and counted, where the RFC queues it, because netcat never answers the first.
 */
export class Negotiator {
  private readonly states = new Map<number, OptionState>();

  constructor(
    options: readonly TelnetOption[],
    private readonly send: (bytes: Bytes) => void,
  ) {
    for (const option of options) {
      this.states.set(option.code, { option, on: false, wanted: false, unanswered: 0 });
      if (!option.onDemand) this.request(option, true);
    }
  }

  isOn({ code }: TelnetOption): boolean {
    return this.states.get(code)?.on ?? false;
  }

  request({ code }: TelnetOption, on: boolean): void {
    const state = this.states.get(code);
    if (!state || state.wanted === on) return;
    state.wanted = on;
    state.unanswered++;
    this.tell(state.option.side, code, on);
  }

  negotiate(verb: Verb, code: number): void {
    const side = verb === 'do' || verb === 'dont' ? 'server' : 'client';
    const yes = verb === 'do' || verb === 'will';
    const state = this.states.get(code);
    if (state?.option.side !== side) {
      if (yes) this.tell(side, code, false);
    } else if (state.unanswered > 0) {
      state.unanswered = yes || state.wanted ? state.unanswered - 1 : 0;
      if (state.unanswered === 0) this.settle(state, yes && state.wanted);
    } else if (yes !== state.on) {
      const agreed = yes && !state.option.onDemand;
      this.tell(side, code, agreed);
      this.settle(state, agreed);
    }
  }

  subnegotiate(code: number, payload: Buffer): void {
    const state = this.states.get(code);
    if (state?.on) state.option.receive?.(payload);
  }

  private settle(state: OptionState, on: boolean): void {
    state.wanted = on;
    if (state.on === on) return;
    state.on = on;
    if (on) state.option.enabled?.();
    else state.option.disabled?.();
  }

  private tell(side: TelnetOption['side'], code: number, on: boolean): void {
    const [yes, no] = side === 'server' ? (['will', 'wont'] as const) : (['do', 'dont'] as const);
    this.send(negotiation(on ? yes : no, code));
  }
}
