import * as z from 'zod';
import { UserError } from '../../base/problem.ts';
import { isAdministrator } from '../../building/permissions.ts';
import type { ScriptFiles } from '../../lua-files/files.ts';
import type { Storage } from '../../store/storage.ts';
import type { Table } from '../../store/tables.ts';
import type { LuaState } from '../../vm/index.ts';
import type { Area } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import { isImmortal, type Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Context } from '../door/call.ts';
import { handleOf } from '../objects/handles.ts';
import { StateDocument } from './document.ts';
import { describeScriptFailure, headingFor, LOAD_HEADING, showFault } from './reports.ts';
import type { Runner } from './runner.ts';
import { Script } from './script.ts';
import type { Subject } from './subjects.ts';

/** `new` is the first login of a character, which has nothing stored. */
export type LoadCause = 'new' | 'open' | 'reload';

interface Options {
  world: World;
  runner: Runner;
  storage: Storage;
  openState(script: Script): LuaState<Context>;
  /** Runs after a state's startup file, and before its first hook. */
  startPlugins(script: Script): void;
}

/** The life of every state: open, save, swap or keep, close. A failed load that has changed nothing in the world saves nothing. */
export class States {
  private readonly scripts = new Map<object, Script>();
  /** Saved tables, as text of one character for each byte. */
  private readonly records: Record<NonNullable<Subject['record']>['kind'], Table<string>>;
  /** The body of each state file as the database has it. */
  private readonly storedBodies = new WeakMap<Player, string>();
  private readonly loadListeners: ((script: Script) => void)[] = [];
  private isSaving = false;

  constructor(private readonly options: Options) {
    const { world, storage } = options;
    this.records = {
      script_documents: storage.table('script_documents', z.string()),
      area_script_documents: storage.table('area_script_documents', z.string()),
    };
    storage.checkpoints.collectStatesWith((player) => this.save(this.of(player)));
    world.events.on('removed', ({ character }) => this.discard(character));
    // A `saving` hook that asked for a save would be run again for that one, without end.
    world.events.on('commanding', ({ command }) => command !== 'save' || !this.isSaving);
  }

  /** Nothing for a mob, for an area with no script, or for whatever has scripts that failed to load. */
  of(key: Character | Area): Script | undefined {
    return this.scripts.get(key);
  }

  get mud(): Script | undefined {
    return this.scripts.get(this.options.world);
  }

  get all(): Script[] {
    return [...this.scripts.values()];
  }

  /** `listener` is given each state in which code has just been loaded: all of it, or one plug-in. */
  whenLoaded(listener: (script: Script) => void): void {
    this.loadListeners.push(listener);
  }

  announceLoad(script: Script): void {
    for (const listener of this.loadListeners) listener(script);
  }

  /** A state that has run nothing yet, and is not listed. */
  create(subject: Subject, files: ScriptFiles, content?: Uint8Array): Script {
    const { runner, openState } = this.options;
    const { player, kind, record } = subject;
    const document = new StateDocument(content, kind === 'character' ? player?.name : undefined);
    const script = new Script(runner, subject, files, document, openState);
    if (player) script.state.globals.set('me', handleOf(player));
    if (kind === 'character') script.saveable = player;
    if (record) script.saveable = { takeChanges: () => (this.save(script), []) };
    return script;
  }

  /**
   * Gives the subject a new state, with the data of the one that it has or else with what is stored. Returns the report
   * of a failure, after which the old state, if any, goes on.
   */
  load(subject: Subject, files: ScriptFiles, cause: LoadCause): string | undefined {
    const { runner, world } = this.options;
    const old = this.scripts.get(subject.key);
    // All characters run the same code, so it takes an administrator to let that loose again.
    if (cause === 'reload' && (!subject.player || isAdministrator(subject.player))) runner.unbar(subject);
    let content: Uint8Array | undefined;
    try {
      content = old ? this.carryOver(old) : this.read(subject);
    } catch (error) {
      if (error instanceof UserError) return `${LOAD_HEADING}\n${error.message}`;
      throw error;
    }
    // Whatever an earlier bearer of the name left is not a new character's.
    const script = this.create(subject, files, cause === 'new' ? undefined : content);
    if (!old && subject.player)
      this.noteStored(subject.player, cause === 'new' ? new StateDocument(content) : script.document);
    this.scripts.set(subject.key, script);
    return runner.together(() => {
      const hooks = { new: [], open: subject.opening, reload: subject.reopening }[cause];
      const fault = this.runScripts(script, hooks);
      script.loading = false;
      if (fault && script.hasActed) this.keepRecordOf(script, old);
      const kept = fault ? old : script;
      (fault ? script : old)?.close();
      if (kept) this.scripts.set(subject.key, kept);
      if (!kept || subject.player?.gone) this.discard(subject.key);
      if (old) world.journal.note(kept?.saveable);
      if (!fault) this.announceLoad(script);
      return fault;
    });
  }

  /** For a state that is not a character's, which is saved as its character leaves. */
  close(key: object): void {
    this.save(this.scripts.get(key));
    this.discard(key);
  }

  /** What a failed load has paid out stays paid, so what it wrote of that in `mud.saved` tables must stay too. */
  private keepRecordOf(failed: Script, old: Script | undefined): void {
    if (old) return old.document.takeTablesFrom(failed, old);
    failed.document.updateTables(failed.state);
    const source = this.store(failed);
    if (source) this.options.storage.checkpoints.saveRows([{ type: 'state', name: failed.name, source }]);
  }

  private discard(key: object): void {
    this.scripts.get(key)?.close();
    this.scripts.delete(key);
  }

  private runScripts(script: Script, hooks: readonly string[]): string | undefined {
    const { subject, document, player, state } = script;
    const path = `../lua/${subject.startup}`;
    // A game need not have the file.
    if (subject.startup && script.source.read(subject.startup)) {
      const outcome = script.enter(script.activity, () => state.runFile(path), { loadOrSave: true });
      if (outcome?.ok === false) return describeScriptFailure(LOAD_HEADING, outcome.failure);
    }
    if (subject.hooks) this.options.startPlugins(script);
    for (const hook of hooks) {
      const { failure } = script.fire(hook, player ? [player.name] : [], { loadOrSave: true });
      if (!failure) continue;
      const fault = describeScriptFailure(headingFor(script.main.routine(hook)), failure);
      // A script that cannot cope without a state file has nothing to lose, and would never get one if it were closed.
      if (hook !== 'reconnected' || !document.consulted || document.hasOwnPart) return fault;
      this.options.runner.reports.logFault(script.name, fault);
      if (player && isImmortal(player)) showFault(player, fault);
    }
    return document.loadFault && `${LOAD_HEADING}\n${document.loadFault}`;
  }

  private read({ player, record }: Subject): Uint8Array | undefined {
    if (record) return Buffer.from(this.records[record.kind].get(record.key) ?? '', 'latin1');
    return player && this.options.storage.scriptState(player.name);
  }

  private noteStored(player: Player, { body }: StateDocument): void {
    this.storedBodies.set(player, body);
  }

  /** A state file that was never loaded may have been mended since, so it is read again. */
  private carryOver(old: Script): Uint8Array {
    const { document } = old;
    this.update(old);
    const source = document.loadFault === undefined ? document : new StateDocument(this.read(old.subject));
    if (old.player && source !== document) this.noteStored(old.player, source);
    return document.content(this.options.world.clock.now(), source);
  }

  private save(script: Script | undefined): Uint8Array | undefined {
    if (!script || script.loading || script.state.closed) return undefined;
    this.update(script);
    return this.store(script);
  }

  /** Gives the new text of a character's state file, if there is any. */
  private store({ document, player, subject }: Script): Uint8Array | undefined {
    const { body } = document;
    if (subject.record) {
      const { kind, key } = subject.record;
      if (body !== (this.records[kind].get(key) ?? '')) this.records[kind].set(key, body);
    }
    if (!player || body === this.storedBodies.get(player)) return undefined;
    this.storedBodies.set(player, body);
    return document.content(this.options.world.clock.now());
  }

  private update(script: Script): void {
    const { runner } = this.options;
    runner.beginStep();
    this.isSaving = true;
    try {
      for (const trouble of script.document.update(script)) {
        const text = `In saving the scripts of ${script.name}: ${trouble}`;
        runner.reports.complain(script.name, text, trouble);
      }
    } finally {
      this.isSaving = false;
    }
  }
}
