import type { CallOptions, Failure, HostValue, LuaValue, Outcome } from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import type { Owner, Routine } from './owner.ts';
import type { Script } from './script.ts';

export interface FireOptions extends CallOptions {
  /** The current character, in a state that has none of its own. */
  character?: Character;
  /** Calls only the listeners of this owner. The global function is the main script's. */
  owner?: Owner;
  /** Nothing depends on its results or its moment, so the budget may put it off. */
  canWait?: boolean;
  /** Vets each result. What it gives is the result that counts. */
  accept?(result: LuaValue, routine: Routine): LuaValue;
  /** Each result is the next function's first argument. */
  isChain?: boolean;
}

/** The calls of a hook's global function and listeners, and what came of them. */
export class Firing {
  /** The first result of each that gave one. */
  readonly results: LuaValue[] = [];
  /** The first failure in the main script. Those of plug-ins are only reported. */
  failure: Failure | undefined;

  constructor(
    private readonly script: Script,
    /** For the next call. */
    public args: readonly HostValue[],
    private readonly options: FireOptions,
  ) {}

  deliver(routine: Routine, call: () => Outcome | undefined): void {
    if (this.options.canWait) this.script.runner.soon(routine.owner, () => this.run(routine, call));
    else this.run(routine, call);
  }

  private run(routine: Routine, call: () => Outcome | undefined): void {
    const { script, options } = this;
    script.runner.reports.trace(script, routine, this.args);
    const outcome = script.enter({ routine, character: script.player ?? options.character }, call, options);
    if (outcome?.ok === false && routine.owner === script.main) this.failure ??= outcome.failure;
    const given = outcome?.ok ? outcome.values[0] : undefined;
    const result = options.accept && given !== undefined ? options.accept(given, routine) : given;
    if (result === undefined) return;
    this.results.push(result);
    if (options.isChain) this.args = [result, ...this.args.slice(1)];
  }
}
