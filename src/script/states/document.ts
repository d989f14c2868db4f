import { counted } from '../../text/words.ts';
import {
  DEFAULT_LIMITS,
  globalsAssignedBy,
  type LenientSave,
  type LuaState,
  LuaTable,
  ScriptError,
  type StateFile,
} from '../../vm/index.ts';
import type { Context } from '../door/call.ts';
import type { Script } from './script.ts';

/** No string in a saved table can pass for one of these lines, since its own lines end in a backslash or a quote. */
const TABLE_HEADING = /^-- mud\.saved "(\w+)"(?: version (\d{1,9}))?\r?\n/m;
const HEADER = /^(?:\xef\xbb\xbf)?(?:-- Saved at: .*\s+-- Extra save file for .*)?\s*$/;
const MOST_TABLES = 200;
const ASSIGNED_GLOBAL = /^([A-Za-z_]\w*)\s*=/gm;
/** Past the first, staff are warned. Only past the second is anything left out, the largest first. */
const TABLE_BYTES = { wanted: DEFAULT_LIMITS.stateFileBytes, most: 2 * DEFAULT_LIMITS.stateFileBytes };

/** The version that a script's code expects a table to be of, and how it brings an older one up to that. */
export interface Versioning {
  version: number;
  upgrade?: (data: LuaTable, from: number) => LuaTable;
}

const FIRST_VERSION = 1;

const toText = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');
const toBytes = (text: string) => Buffer.from(text, 'latin1');
const endingLine = (text: string) => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

function omissions({ leftOut: [first], leftOutCount }: LenientSave): string[] {
  const more =
    leftOutCount > 1 ? `, and so ${counted(leftOutCount - 1, 'other value was', 'other values were')}` : '';
  return first ? [`${first.path} was left out, since ${first.reason}${more}`] : [];
}

/** Scripts hold on to the tables within a saved table, so those stay the same tables. */
function makeAlike(table: LuaTable, model: LuaTable, seen = new Set<LuaTable>()): void {
  if (seen.has(table)) return;
  seen.add(table);
  const [present, modelled] = [new Map(table.entries()), new Map(model.entries())];
  for (const key of new Set([...present.keys(), ...modelled.keys()])) {
    if (key === undefined || typeof key === 'object') continue;
    const [own, wanted] = [present.get(key), modelled.get(key)];
    if (own instanceof LuaTable && wanted instanceof LuaTable) makeAlike(own, wanted, seen);
    else table.set(key, wanted);
  }
}

export function stateFilePath(name: string): string {
  return `../players/${name.charAt(0).toLowerCase()}/${name}.lua`;
}

/**
 * What a state saves. First comes the part that scripts read and write as their state file, then a block for each
 * table of `mud.saved`. A block that no script asks for is kept as text. Text here has a character for each byte.
 */
export class StateDocument {
  /** The scripts' own part, as they see it. Only characters have one. */
  readonly file: StateFile | undefined;
  /** Why the scripts' own part was not loaded, even if they paid no heed. It must not be saved over. */
  loadFault: string | undefined;
  /** Whether a script has read its own part, or has written it. */
  consulted = false;
  private readonly path: string;
  private own: string;
  /** The blocks may differ from the live tables. */
  private isStale = false;
  /** An upgrade works on a copy, whose changes the state does not see. They must be saved with whatever else it did. */
  private hasUpgraded = false;
  private readonly blocks = new Map<string, string>();
  /** Of the tables that are past their first. */
  private readonly versions = new Map<string, number>();
  private readonly tablesByName = new Map<string, LuaTable>();
  private readonly original: string;

  constructor(
    content: Uint8Array | undefined,
    /** The character whose file it is. */
    private readonly playerName?: string,
  ) {
    this.path = playerName === undefined ? '(saved tables)' : stateFilePath(playerName);
    this.original = content ? toText(content) : '';
    const [own = '', ...pieces] = this.original.split(TABLE_HEADING);
    this.own = HEADER.test(own) ? '' : own;
    for (let at = 0; at < pieces.length; at += 3) {
      const [name = '', version, block = ''] = pieces.slice(at, at + 3);
      this.blocks.set(name, block);
      if (version) this.versions.set(name, Number(version));
    }
    if (playerName === undefined) return;
    this.file = {
      path: this.path,
      read: () => {
        this.consulted = true;
        return this.own === '' ? undefined : toBytes(this.own);
      },
      write: (bytes) => (this.own = toText(bytes)),
      onSyntaxError: (message) => (this.loadFault = message),
    };
  }

  get hasOwnPart(): boolean {
    return this.own !== '';
  }

  get tables(): Iterable<LuaTable> {
    return this.tablesByName.values();
  }

  /**
   * The table saved under that name, or a new one. Without `versioning`, one that is in use is given whatever its
   * version. Throws a ScriptError, having changed nothing, if what is saved cannot be read or brought to the version.
   */
  table(script: Script, name: string, versioning?: Versioning): LuaTable {
    const known = this.tablesByName.get(name);
    if (known && (!versioning || versioning.version === this.versionOf(name))) return known;
    if (!known && this.tablesByName.size >= MOST_TABLES)
      throw new ScriptError(`a state may have at most ${MOST_TABLES} saved tables`);
    const { version, upgrade } = versioning ?? { version: FIRST_VERSION };
    if (known) {
      this.isStale = true;
      this.updateTables(script.state);
    }
    // A copy, so that an upgrade which fails half way has spoilt nothing.
    const stored = this.read(script, name);
    const data = stored ? this.upgraded(name, stored, { version, upgrade }) : script.state.newTable();
    const table = this.tablesByName.get(name) ?? data;
    if (table !== data) makeAlike(table, data);
    script.state.watch(table);
    this.tablesByName.set(name, table);
    if (version !== this.versionOf(name)) {
      this.versions.set(name, version);
      this.hasUpgraded ||= stored !== undefined;
    }
    this.isStale = true;
    return table;
  }

  private versionOf(name: string): number {
    return this.versions.get(name) ?? FIRST_VERSION;
  }

  private upgraded(name: string, data: LuaTable, { version, upgrade }: Versioning): LuaTable {
    const from = this.versionOf(name);
    if (from === version) return data;
    if (from < version && upgrade) return upgrade(data, from);
    const why = from > version ? 'is newer than this code' : 'there is no function to upgrade it';
    throw new ScriptError(
      `the saved table ${name} is of version ${from}, not ${version}, and ${why}. It is left as it is`,
    );
  }

  /** Brings it up to date with the live state, whatever the scripts do or fail to do. Gives what went wrong. */
  update(script: Script): string[] {
    const troubles = this.updateOwnPart(script);
    this.takeChange(script.state);
    return [...troubles, ...this.updateTables(script.state)];
  }

  /** Whether saved data has been written to since this was last asked. */
  takeChange(state: LuaState<Context>): boolean {
    const changed = state.takeSavedChanged() || this.hasUpgraded;
    this.hasUpgraded = false;
    this.isStale ||= changed;
    return changed;
  }

  /** Takes on what a state that failed to load has made of the tables. Those that are in use change in place. */
  takeTablesFrom(failed: Script, script: Script): void {
    failed.document.updateTables(failed.state);
    for (const name of failed.document.tablesByName.keys()) {
      const block = failed.document.blocks.get(name);
      if (block === undefined || block === this.blocks.get(name)) continue;
      // The old code goes on, and cannot read what the new has upgraded.
      if (failed.document.versionOf(name) !== this.versionOf(name)) continue;
      this.blocks.set(name, block);
      const live = this.tablesByName.get(name);
      const wanted = live && this.read(script, name);
      if (wanted) makeAlike(live, wanted);
      this.isStale = true;
    }
  }

  /** All that is saved, without the header, which tells the time and so differs at every save. */
  get body(): string {
    return this.bodyAfter(this.own);
  }

  /** With the scripts' own part as `source` has it. */
  content(now: number, source: StateDocument = this): Buffer {
    const header = `-- Saved at: ${new Date(now).toUTCString()}\n\n-- Extra save file for ${this.playerName}\n\n`;
    const body = this.bodyAfter(source.own);
    return toBytes(source.own === '' && this.playerName !== undefined ? header + body : body);
  }

  private bodyAfter(own: string): string {
    if (this.blocks.size === 0) return own;
    const blocks = Array.from(this.blocks, ([name, text]) => {
      const version = this.versionOf(name) > FIRST_VERSION ? ` version ${this.versionOf(name)}` : '';
      return `-- mud.saved "${name}"${version}\n${endingLine(text)}`;
    });
    return endingLine(own) + blocks.join('');
  }

  private updateOwnPart(script: Script): string[] {
    if (this.loadFault !== undefined)
      return [`the state file is left as it is, since it was never loaded: ${this.loadFault}`];
    if (!script.hears('saving') && !script.main.off) return [];
    const before = this.own;
    const { failure } = script.fire('saving', [], { loadOrSave: true });
    const fault = script.main.off ? 'the script is switched off' : failure?.message;
    if (fault !== undefined) this.own = before;
    else this.consulted ||= this.own !== before;
    const troubles = fault === undefined ? [] : this.rewriteFromGlobals(script, fault);
    for (const name of this.ownGlobals()) script.state.watchGlobal(name);
    return troubles;
  }

  /** The character is saved whatever `saving` does, so the record that goes with its purse must be too. */
  private rewriteFromGlobals(script: Script, fault: string): string[] {
    if (!this.hasOwnPart)
      return script.hears('saving') ? [`'saving' failed, and has never written a state file: ${fault}`] : [];
    const { state } = script;
    const names = globalsAssignedBy(toBytes(this.own));
    // A script that keeps the file's data somewhere other than in its globals has none of them.
    const isLive = names.some((name) => state.globals.get(name.split('.')[0] ?? '') !== undefined);
    if (!isLive || !this.consulted) return [`'saving' failed, and its last file stands: ${fault}`];
    const saved = state.serializeGlobals(names, TABLE_BYTES.most);
    this.own = `${toText(saved.text)}\n`;
    return [
      `'saving' failed, so the globals of its last file were written as they now are: ${fault}`,
      ...omissions(saved),
    ];
  }

  updateTables(state: LuaState<Context>): string[] {
    const troubles: string[] = [];
    if (!this.isStale) return troubles;
    this.isStale = false;
    for (const [name, table] of this.tablesByName) {
      const last = this.blocks.get(name);
      const others = this.blocksLength() - (last?.length ?? 0);
      // However much the others take, each has room for a purse's worth.
      const saved = state.serializeLeniently(
        name,
        table,
        Math.max(TABLE_BYTES.most - others, TABLE_BYTES.most / MOST_TABLES),
      );
      const block = `${toText(saved.text)}\n`;
      troubles.push(...omissions(saved));
      if (last !== undefined || block !== `${name} = {}\n` || this.ownGlobals().includes(name))
        this.blocks.set(name, block);
    }
    if (this.blocksLength() > TABLE_BYTES.wanted)
      troubles.push(
        `saved tables should take at most ${TABLE_BYTES.wanted / 1024} KiB in all. At twice that, data is left out`,
      );
    return troubles;
  }

  private blocksLength(): number {
    return [...this.blocks.values()].reduce((total, block) => total + block.length, 0);
  }

  private ownGlobals(): string[] {
    return Array.from(this.own.matchAll(ASSIGNED_GLOBAL), ([, name = '']) => name);
  }

  /** A table that a script's own `saving` used to write is taken over, so a game can change its ways and lose nothing. */
  private read(script: Script, name: string): LuaTable | undefined {
    const block = this.blocks.get(name);
    const text = block ?? (this.ownGlobals().includes(name) ? this.own : undefined);
    if (text === undefined) return undefined;
    const load = (code: string) => script.state.loadData(toBytes(code), this.path, { loadOrSave: true });
    let outcome = load(text);
    if (!outcome.ok && block !== undefined) {
      // Once more with the lines before it left blank, so that the error names the right line.
      const before = this.original.slice(0, this.original.indexOf(block));
      outcome = load(before.replace(/[^\n]+/g, '') + block);
    }
    const [environment] = script.resultsOf(
      outcome,
      (message) => `cannot read the saved table ${name}: ${message}`,
    );
    const table = environment instanceof LuaTable ? environment.get(name) : undefined;
    if (table === undefined || table instanceof LuaTable) return table;
    throw new ScriptError(`cannot read the saved table ${name}: in ${this.path} it is not a table`);
  }
}
