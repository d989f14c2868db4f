import { parse } from 'node:path';
import { type Problem, UserError } from '../../base/problem.ts';
import { isYaml } from '../../building/area-file.ts';
import type { LoadedArea } from '../../content/areas/loaded-area.ts';
import type { ScriptFiles } from '../../lua-files/files.ts';
import type { Area } from '../../world/area.ts';
import type { World } from '../../world/world.ts';
import { LOAD_HEADING, type Reports } from './reports.ts';
import type { Script } from './script.ts';
import type { States } from './states.ts';
import { AREA_SCRIPT, areaSubject } from './subjects.ts';

/** An area's script as its files now have it, for the running game. */
export interface AreaSources {
  /** Where the script was written, so that errors name the file and line that a builder would open. */
  scriptSource(area: Area): LoadedArea['scriptSource'];
  /** Takes in what has changed on the disk. Throws a UserError if that cannot be read. */
  rereadScript(area: Area): void;
}

/** Keeps a state open for each area that has a script, and restarts it when the script changes. */
export class AreaStates {
  private isRereading = false;
  /** The source that `start` has got running, until the area has it too. */
  private started: string | undefined;
  /** By file, why an area's script is not the one that is running. */
  private readonly faults = new Map<string, string>();

  constructor(
    { events }: World,
    private readonly states: States,
    private readonly reports: Reports,
    private readonly files: ScriptFiles,
    private readonly sources: AreaSources,
  ) {
    events.on('area_changed', ({ area, before }) => {
      const isNew = area.data.script !== before.script;
      if (isNew && area.data.script === this.started) this.started = undefined;
      else if (!this.isRereading && (isNew || !this.isRunning(area))) this.open(area, 'reload');
    });
  }

  open(area: Area, cause: 'open' | 'reload'): void {
    const fault = this.load(area, cause);
    if (fault) this.reports.complain(area.file, `The script of ${area.file} was not started:\n${fault}`);
  }

  /** For the functions of its tasks, an area that has no script running is given an empty one. */
  stateOf(area: Area): Script | undefined {
    if (!this.states.of(area)) this.states.load(areaSubject(area), this.files, 'open');
    return this.states.of(area);
  }

  /** An empty state is not the script's, which may yet start once the area has what it needs. */
  private isRunning(area: Area): boolean {
    const script = this.states.of(area);
    return script !== undefined && (script.source !== this.files || !area.data.script?.trim());
  }

  /** Tries a source that is about to be the area's. Gives what went wrong, after which the old script goes on. */
  start(area: Area, source: string): string | undefined {
    const fault = this.run(area, source, 'reload');
    if (fault) return fault.replace(`${LOAD_HEADING}\n`, '').replace(/\nstack traceback:[^]*/, '');
    this.started = source;
    this.faults.delete(area.file);
  }

  problems(areaFile: string): Problem[] {
    const fault = this.faults.get(areaFile);
    if (fault === undefined) return [];
    const [, file = areaFile, line = 1, cause = fault] = /^([^\n:]+):(\d+): (.*)$/m.exec(fault) ?? [];
    return [{ severity: 'error', file, line: Number(line), message: `the script did not start: ${cause}` }];
  }

  /** Reads the script from the disk, and restarts it, or with `ifChanged` only a script that differs. Gives what happened. */
  reload(area: Area, { ifChanged = false } = {}): { fault?: string } | undefined {
    const before = area.data.script;
    this.isRereading = true;
    try {
      this.sources.rereadScript(area);
    } catch (error) {
      if (error instanceof UserError) return { fault: error.message };
      throw error;
    } finally {
      this.isRereading = false;
    }
    return ifChanged && area.data.script === before ? undefined : { fault: this.load(area, 'reload') };
  }

  private load(area: Area, cause: 'open' | 'reload'): string | undefined {
    const fault = this.run(area, area.data.script, cause);
    if (fault) this.faults.set(area.file, fault);
    else this.faults.delete(area.file);
    return fault;
  }

  private run(area: Area, text: string | undefined, cause: 'open' | 'reload'): string | undefined {
    const { files } = this;
    if (!text?.trim()) return void this.states.close(area);
    const { file: name, line } = this.sources.scriptSource(area) ?? {
      file: isYaml(area.file) ? `${parse(area.file).name}.lua` : `${area.file} as Lua`,
      line: 1,
    };
    const script = { name, content: Buffer.from('\n'.repeat(line - 1) + text) };
    const source: ScriptFiles = {
      read: (path) => (path === AREA_SCRIPT ? script : files.read(path)),
      list: (folder) => files.list(folder),
    };
    return this.states.load(areaSubject(area), source, cause);
  }
}
