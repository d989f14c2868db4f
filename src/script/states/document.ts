import type { Script } from './script.ts';
import { type Failure, LuaTable, ScriptError, type StateFile } from '../../vm/index.ts';

/** No string in a saved table can pass for one of these lines, since its own lines end in a backslash or a quote. */
const TABLE_HEADING = /^-- mud\.saved "(\w+)"\r?\n/m;
const HEADER = /^(?:\xef\xbb\xbf)?(?:-- Saved at: .*\s+-- Extra save file for .*)?\s*$/;
const MOST_TABLES = 200;

const toText = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');
const toBytes = (text: string) => Buffer.from(text, 'latin1');
const endingLine = (text: string) => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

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
  /** Whether a script has asked for its own part. */
  consulted = false;
  private own: string;
  private readonly blocks = new Map<string, string>();
  private readonly tablesByName = new Map<string, LuaTable>();
  private readonly original: string;

  constructor(
    private readonly path: string,
    content: Uint8Array | undefined,
    /** The character whose file it is. */
    private readonly playerName?: string,
  ) {
    this.original = content ? toText(content) : '';
    const [own = '', ...pieces] = this.original.split(TABLE_HEADING);
    this.own = HEADER.test(own) ? '' : own;
    for (let at = 0; at < pieces.length; at += 2) this.blocks.set(pieces[at] ?? '', pieces[at + 1] ?? '');
    if (playerName === undefined) return;
    this.file = {
      path,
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

  /** The table saved under that name, or a new one. Throws a ScriptError if what is saved cannot be read. */
  table(script: Script, name: string): LuaTable {
    if (this.tablesByName.size >= MOST_TABLES && !this.tablesByName.has(name))
      throw new ScriptError(`a state may have at most ${MOST_TABLES} saved tables`);
    const table = this.tablesByName.get(name) ?? this.read(script, name) ?? script.state.newTable();
    this.tablesByName.set(name, table);
    return table;
  }

  /** Runs `saving`, and puts the scripts' own part back as it was if that fails. */
  rewrite(saving: () => Failure | undefined): Failure | undefined {
    const before = this.own;
    const failure = saving();
    if (failure) this.own = before;
    return failure;
  }

  /** Writes each table into its block. One that cannot be written keeps its last block, and so harms no other. */
  takeTables(script: Script): Failure[] {
    const failures: Failure[] = [];
    for (const [name, table] of this.tablesByName) {
      const written = script.state.serialize(name, table, { loadOrSave: true });
      if (!written.ok) {
        failures.push(written.failure);
        continue;
      }
      const block = `${toText(written.text)}\n`;
      const last = this.blocks.get(name);
      const limit = script.host.runtime.limits.stateFileBytes;
      if (this.blocksLength() - (last?.length ?? 0) + block.length > limit) {
        const message = `cannot save ${name}: saved tables may take at most ${limit / 1024} KiB in all`;
        failures.push({ message, traceback: '' });
      } else if (last !== undefined || block !== `${name} = {}\n` || this.ownDefines(name)) {
        this.blocks.set(name, block);
      }
    }
    return failures;
  }

  /** All that is saved, without the header, which tells the time and so differs at every save. */
  get body(): string {
    if (this.blocks.size === 0) return this.own;
    const blocks = Array.from(this.blocks, ([name, text]) => `-- mud.saved "${name}"\n${endingLine(text)}`);
    return endingLine(this.own) + blocks.join('');
  }

  content(now: number): Buffer {
    const header = `-- Saved at: ${new Date(now).toUTCString()}\n\n-- Extra save file for ${this.playerName}\n\n`;
    return toBytes(this.own === '' && this.playerName !== undefined ? header + this.body : this.body);
  }

  private blocksLength(): number {
    return [...this.blocks.values()].reduce((total, block) => total + block.length, 0);
  }

  private ownDefines(name: string): boolean {
    return new RegExp(`^${name}\\s*=`, 'm').test(this.own);
  }

  /** A table that a script's own `saving` used to write is taken over, so a game can change its ways and lose nothing. */
  private read(script: Script, name: string): LuaTable | undefined {
    const block = this.blocks.get(name);
    const text = block ?? (this.ownDefines(name) ? this.own : undefined);
    if (text === undefined) return undefined;
    const load = (code: string) => script.state.loadData(toBytes(code), this.path, { loadOrSave: true });
    let outcome = load(text);
    if (!outcome.ok && block !== undefined) {
      // Once more with the lines before it left blank, so that the error names the right line.
      const before = this.original.slice(0, this.original.indexOf(block));
      outcome = load(before.replace(/[^\n]+/g, '') + block);
    }
    if (!outcome.ok) return script.raiseFrom(outcome.failure, `cannot read the saved table ${name}: `);
    const [environment] = outcome.values;
    const table = environment instanceof LuaTable ? environment.get(name) : undefined;
    if (table === undefined || table instanceof LuaTable) return table;
    throw new ScriptError(`cannot read the saved table ${name}: in ${this.path} it is not a table`);
  }
}
