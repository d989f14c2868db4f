import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withDatabase } from './accounts.ts';
import { copyDatabase, takeHandEdits } from './backup.ts';
import type { RowWrite } from './rows.ts';
import { type Database, databaseFile, playersFolder } from './database.ts';
import { Writer } from './writer.ts';

export interface Rescue {
  /** A backup, as `moonkeep restore` takes. */
  file: string;
  discard(): void;
}

/** Copies the database to the system's temporary folder, and there makes the changes that it will not take. */
export function rescue(gameFolder: string, live: Database, changes: RowWrite[]): Rescue {
  const folder = mkdtempSync(join(tmpdir(), 'moonkeep-rescue-'));
  const file = databaseFile(folder);
  const discard = () => rmSync(folder, { recursive: true, force: true });
  try {
    mkdirSync(playersFolder(folder));
    copyDatabase(live, file);
    withDatabase(file, (copy) => {
      takeHandEdits(gameFolder, live, copy);
      const result = new Writer(copy, folder).write(changes);
      if ('failure' in result) throw new Error(result.failure);
    });
    return { file, discard };
  } catch (error) {
    discard();
    throw error;
  }
}
