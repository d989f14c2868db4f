import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../base/package-files.ts';
import { scriptsIn } from '../../lua-files/files.ts';
import {
  type Failure,
  FolderSource,
  type HostCall,
  LuaFunction,
  LuaRuntime,
  type LuaState,
  LuaTable,
  type LuaValue,
  type Outcome,
  ScriptError,
  type Suspension,
  toPlain,
} from '../../vm/index.ts';
import { ACTIONS } from './harness.ts';
import { TestFailure, type TestResult } from './results.ts';
import { discard, ScratchGame, type TestedGame } from './scratch-game.ts';

const LIBRARY = 'lua/lib/testing.lua';
const MOST_ACTIONS = 20_000;
const PLACE_IN_A_TEST = /^\s*\.\.\/(lua\/tests\/.+?:\d+):/m;

interface Test {
  name: string;
  body: LuaFunction;
}

/** What a test has asked of the game, and is waiting for. */
interface Request {
  action: string;
  details: Record<string, unknown>;
  suspension: Suspension;
}

/** Puts the line of the test first, even where the error arose in a library. */
function describe({ message, traceback }: Failure, fallbackPlace: string): string {
  if (message.startsWith('../lua/tests/')) return message.slice('../'.length);
  const place = PLACE_IN_A_TEST.exec(traceback)?.[1] ?? fallbackPlace;
  return `${place}: ${message.replace(/^moonkeep\/lua\/lib\/testing\.lua:\d+: /, '')}`;
}

/** One file of tests. It has a Lua state of its own, outside the game, so that it outlives a restart. */
class TestFile {
  readonly tests: Test[] = [];
  private readonly state: LuaState<undefined>;
  private scratch: ScratchGame | undefined;
  private request: Request | undefined;

  constructor(
    private readonly game: TestedGame,
    source: FolderSource,
    private readonly path: string,
  ) {
    const runtime = new LuaRuntime<undefined>({
      now: () => this.scratch?.world.clock.now() ?? 0,
      seed: game.settings.seed ?? 0,
      libraries: {
        harness: {
          members: {
            declare: (_call, args) => this.declare(args),
            ask: (call, args) => this.ask(call, args),
          },
        },
      },
      onHostError(error) {
        throw error;
      },
    });
    this.state = runtime.open({
      context: undefined,
      source,
      log: (text) => this.scratch?.transcript.remark(text),
      onFailure() {},
    });
  }

  /** Collects the tests. Returns why it could not. */
  load(): string | undefined {
    this.state.run(readFileSync(packageFile(LIBRARY), 'utf8'), `moonkeep/${LIBRARY}`);
    const outcome = this.state.runFile(`../lua/${this.path}`);
    return outcome.ok ? undefined : describe(outcome.failure, `lua/${this.path}:1`);
  }

  async run({ body }: Test): Promise<Omit<TestResult, 'title'>> {
    const scratch = (this.scratch = new ScratchGame(this.game));
    const place = `lua/${this.path}:${body.source?.line ?? 1}`;
    try {
      const failure = await this.play(scratch, body, place).finally(() => scratch.stop());
      if (failure) return { failure, transcript: scratch.transcript.lines };
      // Stopping saves everyone, and that runs scripts too.
      scratch.catchUp();
      return {};
    } catch (error) {
      if (!(error instanceof TestFailure)) throw error;
      return { failure: `${place}: ${error.message}`, transcript: scratch.transcript.lines };
    } finally {
      discard(await scratch.stop());
    }
  }

  private async play(scratch: ScratchGame, body: LuaFunction, place: string): Promise<string | undefined> {
    let outcome: Outcome | undefined;
    this.request = undefined;
    this.state.spawn(body, [], { onEnd: (ending) => (outcome = ending) });
    for (let actions = 0; !outcome; actions++) {
      const request = this.takeRequest();
      if (!request) return `${place}: The test yielded, and nothing will resume it.`;
      if (actions === MOST_ACTIONS)
        return `${place}: The test has done ${MOST_ACTIONS} things. Is it in a loop?`;
      await this.serve(scratch, request);
    }
    return outcome.ok ? undefined : describe(outcome.failure, place);
  }

  private takeRequest(): Request | undefined {
    const request = this.request;
    this.request = undefined;
    return request;
  }

  private async serve(scratch: ScratchGame, { action, details, suspension }: Request): Promise<void> {
    let answer;
    try {
      const results = await ACTIONS[action]?.(scratch, details);
      scratch.catchUp();
      answer = [true, ...(results ?? [])];
    } catch (error) {
      if (!(error instanceof TestFailure || error instanceof ScriptError)) throw error;
      answer = [false, error.message];
    }
    suspension.resume(...answer);
  }

  private declare([name, body]: LuaValue[]): undefined {
    if (typeof name !== 'string' || !(body instanceof LuaFunction))
      throw new ScriptError('Write a test as: test("what it shows", function() ... end)');
    if (this.scratch) throw new ScriptError('A test cannot be inside another.');
    this.tests.push({ name, body });
  }

  private ask(call: HostCall<undefined>, [action, details]: LuaValue[]): Suspension {
    if (!this.scratch) throw new ScriptError('There is a game only inside a test.');
    const suspension = call.suspend();
    this.request = { action: String(action), details: fieldsOf(details), suspension };
    return suspension;
  }
}

/** An empty table would otherwise be taken for a list. */
function fieldsOf(value: LuaValue): Record<string, unknown> {
  const fields = value instanceof LuaTable ? [...value.toData()] : [];
  return Object.fromEntries(fields.map(([key, field]) => [key, toPlain(field)]));
}

/** Runs each test in lua/tests/ whose file or name is `wanted`, in a fresh world. */
export async function* runTests(
  game: TestedGame,
  wanted: (title: string) => boolean,
): AsyncGenerator<TestResult> {
  const source = new FolderSource(join(game.folder, 'lua'), packageFile('lua/lib'));
  for (const path of scriptsIn(source, 'tests')) {
    const file = new TestFile(game, source, path);
    const shortName = path.slice('tests/'.length);
    const failure = file.load();
    if (failure) yield { title: shortName, failure };
    for (const test of failure ? [] : file.tests) {
      const title = `${shortName}: ${test.name}`;
      if (wanted(title)) yield { title, ...(await file.run(test)) };
    }
  }
}
