import { readFileSync } from 'node:fs';
import { packageFile } from '../../base/package-files.ts';
import { UserError } from '../../base/problem.ts';
import { AreaFiles, type AreaScript } from '../../lua-files/area-files.ts';
import { type ScriptFiles, scriptsIn } from '../../lua-files/files.ts';
import { GameScripts } from '../../lua-files/game-scripts.ts';
import {
  type Failure,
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
import { actionsOfArea } from './area-actions.ts';
import { type Action, ACTIONS } from './harness.ts';
import { PLUGIN_GAME, readPluginGame } from './plugin-games.ts';
import { fail, TestFailure, type TestResult } from './results.ts';
import { discard, ScratchGame, type TestedGame } from './scratch-game.ts';

const LIBRARY = 'lua/lib/testing.lua';
const MOST_ACTIONS = 20_000;
const PLACE_IN_A_TEST = /^\s*(?:\.\.\/(?=lua\/)|moonkeep\/)?((?:[^\s:]+\/)+tests\/.+?:\d+):/m;
/** Where an area's test finds itself. No file can have this name. */
const AREA_TEST = ':test:';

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
  const own = PLACE_IN_A_TEST.exec(message);
  if (own?.index === 0) return `${own[1]}:${message.slice(own[0].length)}`;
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
    seed: number | undefined,
    source: ScriptFiles,
    private readonly path: string,
    private readonly shownAs = `lua/${path}`,
    private readonly actions: Record<string, Action | undefined> = ACTIONS,
  ) {
    const runtime = new LuaRuntime<undefined>({
      now: () => this.scratch?.world.clock.now() ?? 0,
      seed: seed ?? 0,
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
    return outcome.ok ? undefined : describe(outcome.failure, `${this.shownAs}:1`);
  }

  async run(game: TestedGame, { body }: Test): Promise<Omit<TestResult, 'title'>> {
    const scratch = (this.scratch = new ScratchGame(game));
    const place = `${this.shownAs}:${body.source?.line ?? 1}`;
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
      const perform = Object.hasOwn(this.actions, action) ? this.actions[action] : undefined;
      const results = await (perform ?? fail('Only the tests in lua/ may do that.'))(scratch, details);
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

/** A test is called after its file's path within the folder, with `prefix` before that. */
interface Suite {
  folder: string;
  prefix: string;
  plugin?: string;
}

function suitesIn(source: ScriptFiles): Suite[] {
  const plugins = source.list('plugins').flatMap((entry) => /^([^.#].*)\/$/.exec(entry)?.[1] ?? []);
  return [
    { folder: 'tests', prefix: '' },
    ...plugins.map((plugin) => ({ folder: `plugins/${plugin}/tests`, prefix: `plugins/${plugin}/`, plugin })),
  ];
}

async function* runFile(
  file: TestFile,
  shortName: string,
  wanted: (title: string) => boolean,
  game: () => TestedGame,
): AsyncGenerator<TestResult> {
  const failure = file.load();
  if (failure) yield { title: shortName, failure };
  for (const test of failure ? [] : file.tests) {
    const title = `${shortName}: ${test.name}`;
    if (wanted(title)) yield { title, ...(await file.run(game(), test)) };
  }
}

export function runAreaTests(
  game: TestedGame,
  { area, id, file }: AreaScript,
  wanted: (title: string) => boolean = () => true,
) {
  const library = new GameScripts(game.folder, game.settings.plugins);
  const source: ScriptFiles = {
    read: (path) => (path === AREA_TEST ? file : library.read(path)),
    list: () => [],
  };
  const tests = new TestFile(game.settings.seed, source, AREA_TEST, file.name, actionsOfArea(area));
  return runFile(tests, `${id}.lua`, wanted, () => game);
}

async function* runSuite(
  game: TestedGame,
  source: ScriptFiles,
  { folder, prefix, plugin }: Suite,
  wanted: (title: string) => boolean,
): AsyncGenerator<TestResult> {
  // Made only when one of its tests is wanted.
  let played: TestedGame | undefined;
  try {
    for (const path of scriptsIn(source, folder)) {
      if (path.startsWith(`plugins/${plugin}/${PLUGIN_GAME}/`)) continue;
      const file = new TestFile(game.settings.seed, source, path);
      const gameToPlay = () => (played ??= (plugin && readPluginGame(game, plugin)) || game);
      yield* runFile(file, prefix + path.slice(folder.length + 1), wanted, gameToPlay);
    }
  } catch (error) {
    if (!(error instanceof UserError) || plugin === undefined) throw error;
    yield { title: `${prefix}${PLUGIN_GAME}`, failure: error.message };
  } finally {
    if (played && played !== game) discard(played);
  }
}

/** Runs each test, of the game, an area or a plug-in that is on, whose file or name is `wanted`, in a fresh world. */
export async function* runTests(
  game: TestedGame,
  wanted: (title: string) => boolean,
): AsyncGenerator<TestResult> {
  const source = new GameScripts(game.folder, game.settings.plugins);
  for (const suite of suitesIn(source)) yield* runSuite(game, source, suite, wanted);
  for (const script of new AreaFiles(game.folder, game.settings.areas.path).all('tests'))
    yield* runAreaTests(game, script, wanted);
}
