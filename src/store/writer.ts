import { rmSync, writeFileSync } from 'node:fs';
import { type RowWrite, type RowOf, type FileWarning, type WriteResult, slotOf } from './rows.ts';
import type { Database } from './database.ts';
import { describeFailure } from './failure.ts';
import {
  fingerprint,
  judgeFile,
  readStateFile,
  remember,
  replaceStateFile,
  selectState,
  stateFile,
  upsertState,
} from './state-files.ts';

function prepareStatements(db: Database) {
  return {
    character: db.prepare(
      `INSERT INTO characters (name, level, saved_at, record) VALUES (:name, :level, :savedAt, :record)
       ON CONFLICT (name) DO UPDATE SET level = :level, saved_at = :savedAt, record = :record`,
    ),
    password: db.prepare('UPDATE characters SET password = :hash WHERE name = :name'),
    trust: db.prepare('UPDATE characters SET trust = :trust WHERE name = :name'),
    shared: db.prepare('REPLACE INTO script_shared (key, value) VALUES (:key, :value)'),
    record: db.prepare('REPLACE INTO game_records (kind, key, value) VALUES (:kind, :key, :value)'),
    deleteCharacter: db.prepare('DELETE FROM characters WHERE name = :name'),
    deleteState: db.prepare('DELETE FROM script_states WHERE name = ?'),
    deleteShared: db.prepare('DELETE FROM script_shared WHERE key = :key'),
    deleteRecord: db.prepare('DELETE FROM game_records WHERE kind = :kind AND key = :key'),
    selectState: selectState(db),
    upsertState: upsertState(db),
  };
}

/** A state file to replace or remove once its text is committed. */
interface FileJob {
  path: string;
  source: Uint8Array | undefined;
  /** What the file holds now, if that is an edit which the game never read. */
  unreadEdit?: Buffer;
}

/** Writes a batch of changes in one transaction, and then the state files that mirror it. Blocks on the disk. */
export class Writer {
  private readonly statements;
  private readonly unwritten = new Map<string, RowWrite>();

  constructor(
    private readonly db: Database,
    private readonly gameFolder: string,
  ) {
    this.statements = prepareStatements(db);
  }

  /** Whatever earlier calls failed to write goes too, unless `changes` replaces it. */
  write(changes: RowWrite[]): WriteResult {
    for (const change of changes) this.unwritten.set(slotOf(change), change);
    const jobs: FileJob[] = [];
    const transaction = this.db.transaction(() => {
      for (const change of this.unwritten.values()) {
        if (change.type === 'state') jobs.push(this.writeState(change));
        else this.statementFor(change).run(change);
      }
    });
    try {
      transaction.immediate();
    } catch (error) {
      return { failure: describeFailure(error) };
    }
    this.unwritten.clear();
    return { warnings: jobs.flatMap(finishFile) };
  }

  private statementFor(change: Exclude<RowWrite, { type: 'state' }>) {
    if (change.type === 'character' && change.record === undefined) return this.statements.deleteCharacter;
    if (change.type === 'shared' && change.value === undefined) return this.statements.deleteShared;
    if (change.type === 'record' && change.value === undefined) return this.statements.deleteRecord;
    return this.statements[change.type];
  }

  private writeState({ name, source, edit }: RowOf<'state'>): FileJob {
    const path = stateFile(this.gameFolder, name);
    if (!source) {
      this.statements.deleteState.run(name);
      return { path, source };
    }
    const stored = this.statements.selectState.get(name);
    const file = readIfPossible(path);
    // The file as it stands is remembered too, so that it counts as behind should the rename never happen.
    const fingerprints = remember(file ? [source, file] : [source], stored);
    this.statements.upsertState.run({ name, source, fingerprints });
    const unread = file && judgeFile(file, stored) === 'edited' && fingerprint(file) !== edit;
    return unread ? { path, source, unreadEdit: file } : { path, source };
  }
}

/** One unreadable file must not hold up everyone's saves. Replacing it will report the trouble. */
function readIfPossible(path: string): Buffer | undefined {
  try {
    return readStateFile(path);
  } catch {
    return undefined;
  }
}

function finishFile({ path, source, unreadEdit }: FileJob): FileWarning[] {
  try {
    if (unreadEdit) writeFileSync(`${path}.edited`, unreadEdit);
    if (source) replaceStateFile(path, source);
    else rmSync(path, { force: true });
  } catch (error) {
    const message = `Cannot write ${path}: ${describeFailure(error)}. Its contents are safe in the database.`;
    return [{ kind: 'unwritable', message }];
  }
  if (!unreadEdit) return [];
  const message = `${path} was edited while its character was playing. The edit is kept as ${path}.edited.`;
  return [{ kind: 'edited', message }];
}
