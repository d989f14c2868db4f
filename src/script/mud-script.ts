import { z } from 'zod';
import type { Table } from '../store/tables.ts';
import { PULSES } from '../world/clock.ts';
import type { LoadStep } from './states/logins.ts';
import type { ScriptHost } from './states/runner.ts';
import { fireWhileLoading, runStartupFile, updateDocument } from './states/states.ts';
import { Script } from './states/script.ts';
import { StateDocument } from './states/document.ts';

const KEY = 'mud';

/** Opens, saves, reloads and closes the MUD-wide state. */
export class MudScript {
  readonly loadSteps: LoadStep[] = [];
  /** Its saved tables, as text of one character for each byte. */
  private readonly saves: Table<string>;

  constructor(private readonly host: ScriptHost) {
    this.saves = host.storage.table('script_documents', z.string());
    host.world.clock.every(PULSES.tick, () => this.save());
  }

  open(): void {
    const fault = this.reload();
    if (fault) this.host.reports.logFault('the MUD', fault);
  }

  /** On a failure, which it returns, the old state goes on. */
  reload(): string | undefined {
    const { host } = this;
    const old = host.mud;
    this.save();
    const document = new StateDocument('(saved tables)', Buffer.from(this.saves.get(KEY) ?? '', 'latin1'));
    const script = new Script(host, { kind: 'mud' }, host.files, document);
    host.mud = script;
    let fault = runStartupFile(script, 'startup_mud.lua');
    for (const step of this.loadSteps) fault ??= step(script);
    fault ??= fireWhileLoading(script, 'starting_up');
    script.loading = false;
    (fault ? script : old)?.close();
    if (fault) host.mud = old;
    return fault;
  }

  /** While the players are still there. */
  announceShutdown(): void {
    this.host.mud?.fire('shutting_down', [], { loadOrSave: true });
  }

  close(): void {
    this.save();
    this.host.mud?.close();
    this.host.mud = undefined;
  }

  private save(): void {
    const script = this.host.mud;
    if (!script) return;
    updateDocument(script);
    const { body } = script.document;
    if (body !== (this.saves.get(KEY) ?? '')) this.saves.set(KEY, body);
  }
}
