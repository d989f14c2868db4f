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
 * Where the RFC queues a change of mind, this sends it at once, because netcat never answers the first request.
 * That cannot loop: only an on-demand option changes its mind, and no message from the client turns one on.
 */
export class Negotiator {
  private readonly states: OptionState[];

  constructor(
    options: readonly TelnetOption[],
    private readonly send: (bytes: Bytes) => void,
  ) {
    this.states = options.map((option) => ({ option, on: false, wanted: false, unanswered: 0 }));
    for (const option of options) if (!option.onDemand) this.ask(option, true);
  }

  isOn({ code }: TelnetOption): boolean {
    return this.stateOf(code)?.on ?? false;
  }

  request(option: TelnetOption & { onDemand: true }, on: boolean): void {
    this.ask(option, on);
  }

  negotiate(verb: Verb, code: number): void {
    const side = verb === 'do' || verb === 'dont' ? 'server' : 'client';
    const yes = verb === 'do' || verb === 'will';
    const state = this.stateOf(code);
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
    const state = this.stateOf(code);
    if (state?.on) state.option.receive?.(payload);
  }

  private stateOf(code: number): OptionState | undefined {
    return this.states.find(({ option }) => option.code === code);
  }

  private ask({ side, code }: TelnetOption, on: boolean): void {
    const state = this.stateOf(code);
    if (!state || state.wanted === on) return;
    state.wanted = on;
    state.unanswered++;
    this.tell(side, code, on);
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
