import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UsageError } from '../base/problem.ts';
import { backUp, newBackupFile } from '../store/backup.ts';
import { isNamedAsDaily } from '../store/daily-backup.ts';
import { counted } from '../text/words.ts';

export function backup(folder: string, { to }: { to?: string }): void {
  const file = destination(newBackupFile(folder, 'players'), to);
  if (isNamedAsDaily(file)) {
    throw new UsageError(
      `The server deletes old backups that are named like ${basename(file)}. Choose another name.`,
    );
  }
  console.log(`Backed up ${counted(backUp(folder, file), 'character')} to ${file}`);
}

function destination(usual: string, to: string | undefined): string {
  if (to === undefined) return usual;
  const isFolder = to.endsWith('/') || statSync(to, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? join(to, basename(usual)) : to;
}
