import { parse } from 'node:path';
import { z } from 'zod';
import type { LoadedArea } from '../../content/areas/loaded-area.ts';
import type { Table } from '../../store/tables.ts';
import type { Area } from '../../world/area.ts';
import { PULSES } from '../../world/clock.ts';
import type { ScriptHost } from './runner.ts';
import type { ScriptFiles } from './last-good-files.ts';
import { runStartup, updateDocument } from './states.ts';
import { Script } from './script.ts';
import { StateDocument } from './document.ts';
import { isScripted, kindOf, type Scripted } from '../areas/scripted.ts';

/** Where a state finds its area's script. No file can have this name. */
const SCRIPT_PATH = ':area:';

/** An import changes the extension, and must not lose what the script has saved. */
const saveKey = ({ file }: Area) => parse(file).name.toLowerCase();

/** Opens, saves, restarts and closes the state of each area that has a script. */
export class AreaScripts {
  /** Each area's saved tables, as text of one character for each byte. */
  private readonly saves: Table<string>;
  private readonly sources: Map<string, LoadedArea['scriptSource']>;

  constructor(
    private readonly host: ScriptHost,
    loaded: readonly LoadedArea[],
  ) {
    const { events, clock } = host.world;
    this.saves = host.storage.table('area_script_documents', z.string());
    this.sources = new Map(loaded.map(({ file, scriptSource }) => [file, scriptSource]));
    clock.every(PULSES.tick, () => this.saveAll());
    events.on('area_changed', ({ area, before }) => {
      if (area.data.script !== before.script || !host.areas.has(area)) this.open(area);
    });
    events.on('inspecting', ({ subject, facts }) => {
      if (isScripted(subject)) facts.push(...this.triggerFacts(subject));
    });
    events.on('deleting', ({ kind, vnum, referrers }) => {
      const users = host.triggers
        .handlersOf(kind, vnum)
        .map(([, { script }]) => `a trigger in the script of ${script.name}`);
      referrers.push(...new Set(users));
    });
  }

  openAll(): void {
    for (const area of this.host.world.areas.values()) this.open(area);
  }

  /** On a failure, which it returns, the old state goes on. */
  reload(area: Area): string | undefined {
    const { host } = this;
    const old = host.areas.get(area);
    this.save(area);
    const saved = Buffer.from(this.saves.get(saveKey(area)) ?? '', 'latin1');
    const script = area.data.script?.trim()
      ? new Script(
          host,
          { kind: 'area', area },
          this.filesOf(area),
          new StateDocument('(saved tables)', saved),
        )
      : undefined;
    const fault = script && runStartup(script, () => script.state.runFile(`../lua/${SCRIPT_PATH}`));
    if (script) script.loading = false;
    (fault ? script : old)?.close();
    if (fault) return fault;
    if (script) host.areas.set(area, script);
    else host.areas.delete(area);
    return undefined;
  }

  close(): void {
    this.saveAll();
    for (const script of this.host.areas.values()) script.close();
    this.host.areas.clear();
  }

  private open(area: Area): void {
    const fault = this.reload(area);
    if (!fault) return;
    this.host.reports.logFault(area.file, fault);
    this.host.reports.tellStaff(`The script of ${area.file} was not started:\n${fault}`);
  }

  /** Errors name the file and line that a builder would open. */
  private filesOf({ file, data }: Area): ScriptFiles {
    const { files } = this.host;
    const { file: name, line } = this.sources.get(file) ?? {
      file: /\.ya?ml$/i.test(file) ? `${parse(file).name}.lua` : `${file} as Lua`,
      line: 1,
    };
    const script = { name, content: Buffer.from('\n'.repeat(line - 1) + data.script) };
    return {
      read: (path) => (path === SCRIPT_PATH ? script : files.read(path)),
      list: (folder) => files.list(folder),
    };
  }

  private triggerFacts(subject: Scripted): [string, string][] {
    const handlers = this.host.triggers.handlersOf(kindOf(subject), subject.vnum);
    const listed = handlers.map(([{ name }, { routine }]) => `${name} (${routine.place ?? 'built in'})`);
    return listed.length > 0 ? [['triggers', [...new Set(listed)].join(', ')]] : [];
  }

  private saveAll(): void {
    for (const area of this.host.areas.keys()) this.save(area);
  }

  private save(area: Area): void {
    const script = this.host.areas.get(area);
    if (!script) return;
    updateDocument(script);
    const { body } = script.document;
    if (body !== (this.saves.get(saveKey(area)) ?? '')) this.saves.set(saveKey(area), body);
  }
}
