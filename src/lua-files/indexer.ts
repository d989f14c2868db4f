import * as z from 'zod';
import type { Problem } from '../base/problem.ts';
import type { Path } from '../content/schema-faults.ts';
import { didYouMean } from '../text/suggest.ts';
import {
  type Failure,
  type HostLibrary,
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
import type { ScriptFiles } from './files.ts';
import { formatLuaPath, lineInTable } from './locate.ts';
import { SYSTEM_INFO } from './system-info.ts';

/** What one file adds to a catalogue. A file with any problem adds nothing. */
export interface Indexed {
  entries: ReadonlyMap<unknown, LuaData>;
  problems: Problem[];
}

export const pathSchema = z.array(z.union([z.string(), z.number()]));
const faultsSchema = z.array(z.object({ path: pathSchema, message: z.string() }));

/** An error at a part of the table that a file of lua/ returns. */
export function problemAt(path: string, file: ScriptFile, part: Path, message: string): Problem {
  return {
    severity: 'error',
    file: `lua/${path}`,
    line: lineInTable(file.content, part),
    message: part.length > 0 ? `${formatLuaPath(part)}: ${message}` : message,
  };
}

/** Lua's messages begin with `file:line:`, where they know it. */
function problemFrom(path: string, message: string): Problem {
  const file = `lua/${path}`;
  const start = `../${file}:`;
  const [, line, rest] =
    (message.startsWith(start) && /^(\d+): (.*)$/s.exec(message.slice(start.length))) || [];
  return { severity: 'error', file, line: Number(line ?? 1), message: rest ?? message };
}

/** There is no game here, and so hardly any `mud`. */
const MUD: HostLibrary<ScriptFiles> = {
  members: {
    script_files: ({ context }, [folder]) => context.list(String(folder)),
    did_you_mean: (_call, [word, known]) =>
      didYouMean(String(word), known instanceof LuaTable ? known.list().map(String) : []),
  },
  explainMissing: (name) => `mud.${name} can be used here only inside a function: this file is read as data`,
};

/** `catalogues/NAME.lua` at work, in a runtime of its own, so that no script's budget pays for it. */
export class Indexer {
  /** The file that it reads, or with a final `/` the folder. Nothing if the indexer itself is at fault. */
  readonly source: string | undefined;
  readonly problems: Problem[] = [];
  private readonly state: LuaState<ScriptFiles>;
  private readonly indexFunction: LuaFunction | undefined;

  constructor(name: string, files: ScriptFiles) {
    const runtime = new LuaRuntime({
      now: Date.now,
      seed: 1,
      libraries: { mud: MUD, systeminfo: { members: SYSTEM_INFO } },
      onHostError(error) {
        throw error;
      },
    });
    this.state = runtime.open({ context: files, source: files, log() {}, onFailure() {} });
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
    const failed = ({ message }: Pick<Failure, 'message'>) => ({
      entries: new Map(),
      problems: [problemFrom(path, message)],
    });
    const outcome = this.indexFunction && this.state.call(this.indexFunction, [path], { loadOrSave: true });
    if (!outcome?.ok) return failed(outcome?.failure ?? { message: 'its catalogue is broken' });
    const copy = (value: LuaValue) => (value instanceof LuaTable ? value.toData() : new Map());
    try {
      const [entries, faults] = outcome.values;
      const problems = (faultsSchema.safeParse(toPlain(copy(faults))).data ?? [])
        .map((fault) => problemAt(path, file, fault.path, fault.message))
        .sort((a, b) => a.line - b.line);
      return { entries: copy(entries), problems };
    } catch (error) {
      if (error instanceof ScriptError) return failed(error);
      throw error;
    }
  }
}
