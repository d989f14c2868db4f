import { posix } from 'node:path';
import * as z from 'zod';
import type { Problem } from '../base/problem.ts';
import type { Path } from '../content/schema-faults.ts';
import { didYouMean } from '../text/suggest.ts';
import {
  type Compiler,
  type Failure,
  type HostLibrary,
  type HostValue,
  type LuaData,
  LuaFunction,
  LuaRuntime,
  type LuaState,
  LuaTable,
  type LuaValue,
  ScriptError,
  type ScriptFile,
  toPlain,
} from '../vm/index.ts';
import type { AreaScript } from './area-files.ts';
import { GAME_FOLDER, type ScriptFiles } from './files.ts';
import { formatLuaPath, lineInTable } from './locate.ts';
import { SYSTEM_INFO } from './system-info.ts';

/** What one file adds to a catalogue. A file with any problem adds nothing. */
export interface Indexed {
  entries: ReadonlyMap<unknown, LuaData>;
  problems: Problem[];
}

/** Of one file. Finding the line of each takes a parsing of it. */
const MOST_FAULTS = 20;

export const pathSchema = z.array(z.union([z.string(), z.number()]));
const faultsSchema = z.array(z.object({ path: pathSchema, message: z.string() }));

/** A catalogue knows each file by its path from lua/, and so an area's as `../areas/bea/tasks/ferry.lua`. */
export const pathFromLua = ({ name }: ScriptFile) => `../${name}`;

/** An error at a part of the table that a file of lua/ returns. */
export function problemAt(path: string, file: ScriptFile, part: Path, message: string): Problem {
  return {
    severity: 'error',
    file: posix.join('lua', path),
    line: lineInTable(file.content, part),
    message: part.length > 0 ? `${formatLuaPath(part)}: ${message}` : message,
  };
}

/** Lua's messages begin with `file:line:`, where they know it. */
function problemFrom(path: string, message: string, name = `../lua/${path}`): Problem {
  const file = posix.join('lua', path);
  const start = `${name}:`;
  const [, line, rest] =
    (message.startsWith(start) && /^(\d+): (.*)$/s.exec(message.slice(start.length))) || [];
  return { severity: 'error', file, line: Number(line ?? 1), message: rest ?? message };
}

/** There is no game here, and so hardly any `mud`. */
const MUD: HostLibrary<ScriptFiles> = {
  members: {
    script_files: ({ context }, [folder]) => context.list(String(folder)),
    is_built_in: ({ context }, [path]) => context.read(String(path))?.name.startsWith(GAME_FOLDER) === false,
    did_you_mean: (_call, [word, known]) =>
      didYouMean(String(word), known instanceof LuaTable ? known.list().map(String) : []),
  },
  explainMissing: (name) => `mud.${name} can be used here only inside a function: this file is read as data`,
};

/** Its clock stands still for an area's file, so that what was seen before a release is what it gives ever after. */
export function openState(files: ScriptFiles, now = Date.now, compiler?: Compiler): LuaState<ScriptFiles> {
  const runtime = new LuaRuntime({
    now,
    compiler,
    seed: 1,
    libraries: { mud: MUD, systeminfo: { members: SYSTEM_INFO } },
    onHostError(error) {
      throw error;
    },
  });
  return runtime.open({ context: files, source: files, log() {}, onFailure() {} });
}

/** Players' states show it on their own budgets. */
const MOST_TEXT = 100_000;
const A_FUNCTION = '\0function';
/** No file can have this name. */
const IN_HAND = ':file:';
const doNothing = () => undefined;

function withFunctions(data: LuaData): HostValue {
  if (!(data instanceof Map)) return data === A_FUNCTION ? doNothing : data;
  return new Map([...data].map(([key, value]) => [key, withFunctions(value)]));
}

/** A copy of what an area's file returns. It runs in a state of its own, where it can spoil nothing for another file. */
function readApart(file: ScriptFile, library: ScriptFiles): HostValue {
  const state = openState(
    { read: (path) => (path === IN_HAND ? file : library.read(path)), list: () => [] },
    () => 0,
  );
  state.run('package.loaded.task = {}');
  const outcome = state.runFile(`../lua/${IN_HAND}`);
  if (!outcome.ok) throw new ScriptError(outcome.failure.message);
  const [value] = outcome.values;
  return (
    value instanceof LuaTable &&
    withFunctions(value.toData({ forFunctions: A_FUNCTION, mostText: MOST_TEXT }))
  );
}

/** `catalogues/NAME.lua` at work, in a runtime of its own, so that no script's budget pays for it. */
export class Indexer {
  /** The file that it reads, or with a final `/` the folder. Nothing if the indexer itself is at fault. */
  readonly source: string | undefined;
  readonly problems: Problem[] = [];
  private readonly state: LuaState<ScriptFiles>;
  private readonly indexFunction: LuaFunction | undefined;

  constructor(name: string, files: ScriptFiles, compiler?: Compiler) {
    this.state = openState(files, Date.now, compiler);
    const path = `catalogues/${name}.lua`;
    const outcome = this.state.runFile(`../lua/${path}`);
    const [made] = outcome.ok ? outcome.values : [];
    const [source, index] = made instanceof LuaTable ? [made.get('source'), made.get('index')] : [];
    if (typeof source === 'string' && !source.includes('..') && index instanceof LuaFunction) {
      this.source = source;
      this.indexFunction = index;
    } else {
      const message = outcome.ok
        ? 'should return { source = "folder/", index = function }'
        : outcome.failure.message;
      this.problems.push(problemFrom(path, message));
    }
  }

  /** Each file is a call of its own, so one that runs away stops no other. */
  index(path: string, file: ScriptFile): Indexed {
    return this.indexWith(path, file, () => [path]);
  }

  /** The function is given the path that the file would have in lua/, and after it what the file returned. */
  indexForArea({ area, id, file, isDraft }: AreaScript, library: ScriptFiles): Indexed {
    const path = pathFromLua(file);
    return this.indexWith(path, file, () => [
      `${this.source}${id}.lua`,
      { value: readApart(file, library), area, file: path, trial: isDraft },
    ]);
  }

  private indexWith(path: string, file: ScriptFile, args: () => HostValue[]): Indexed {
    const failed = ({ message }: Pick<Failure, 'message'>) => ({
      entries: new Map(),
      problems: [problemFrom(path, message, file.name)],
    });
    const copy = (value: LuaValue) => (value instanceof LuaTable ? value.toData() : new Map());
    try {
      const outcome = this.indexFunction && this.state.call(this.indexFunction, args(), { loadOrSave: true });
      if (!outcome?.ok) return failed(outcome?.failure ?? { message: 'its catalogue is broken' });
      const [entries, faults] = outcome.values;
      const problems = (faultsSchema.safeParse(toPlain(copy(faults))).data ?? [])
        .slice(0, MOST_FAULTS)
        .map((fault) => problemAt(path, file, fault.path, fault.message))
        .sort((a, b) => a.line - b.line);
      return { entries: copy(entries), problems };
    } catch (error) {
      if (error instanceof ScriptError) return failed(error);
      throw error;
    }
  }
}
