import { LuaRuntime, type Failure, type RuntimeOptions, type ScriptSource } from '../../src/vm/index.ts';

export const STATE_FILE = '../players/n/Nick.lua';

/** Scripts held in memory, by their path inside lua/. */
export function memorySource(files: Record<string, string>): ScriptSource {
  const scripts = new Map(
    Object.entries(files).map(([path, text]) => [
      path,
      { name: `../lua/${path}`, content: Buffer.from(text) },
    ]),
  );
  return { read: (path) => scripts.get(path) };
}

/** A Lua runtime with no game around it. Background jobs run when `turn` is called. */
export function luaSandbox(options: Partial<RuntimeOptions<string>> = {}) {
  const deferred: (() => void)[] = [];
  const hostErrors: unknown[] = [];
  const runtime = new LuaRuntime<string>({
    now: () => Date.UTC(2030, 0, 2, 3, 4, 5),
    seed: 1,
    defer: (callback) => deferred.push(callback),
    onHostError: (error) => hostErrors.push(error),
    ...options,
  });

  function open({
    name = 'Nick',
    source = memorySource({}),
    saved = undefined as string | Uint8Array | undefined,
  } = {}) {
    const log: string[] = [];
    const failures: Failure[] = [];
    const file = { content: saved === undefined ? undefined : Buffer.from(saved) };
    const state = runtime.open({
      context: name,
      source,
      stateFile: {
        path: STATE_FILE,
        read: () => file.content,
        write: (content) => (file.content = Buffer.from(content)),
      },
      log: (text, stream) => log.push(stream === 'stderr' ? `! ${text}` : text),
      onFailure: (failure) => failures.push(failure),
    });

    function run(code: string, loadOrSave = false) {
      const outcome = state.run(code, 'test', { loadOrSave });
      if (!outcome.ok) throw new Error(outcome.failure.message);
      return outcome.values;
    }

    function fail(code: string, loadOrSave = false) {
      const outcome = state.run(code, 'test', { loadOrSave });
      if (outcome.ok) throw new Error(`This should have failed: ${code}`);
      return outcome.failure;
    }

    return {
      state,
      log,
      failures,
      file,
      run,
      fail,
      value: (expression: string) => run(`return ${expression}`)[0],
    };
  }

  /** Runs one turn of the event loop, and says whether there was anything to run. */
  function turn() {
    const callbacks = deferred.splice(0);
    callbacks.forEach((callback) => callback());
    return callbacks.length > 0;
  }

  return { runtime, open, turn, hostErrors };
}
