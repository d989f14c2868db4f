import { existsSync, mkdirSync, readdirSync, rmSync, statfsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '../base/problem.ts';
import { withGameDatabase } from './accounts.ts';
import { backUp, backupsFolder } from './backup.ts';
import { databaseFile, openAsItIs } from './database.ts';

/** Only files with exactly these names are the server's to delete. */
const DAILY = /^players-\d{4}-\d\d-\d\d\.daily\.db$/;
const CUT_SHORT = /^players-\d{4}-\d\d-\d\d\.daily\.db\.partial(-wal|-shm|-journal)?$/;

export interface DailyBackupJob {
  gameFolder: string;
  file: string;
  keep: number;
}

export interface DailyBackup {
  characters: number;
  /** State files that could not be read. The backup has the database's text for them. */
  warnings: string[];
}

export interface DailyBackupReport {
  backup?: DailyBackup;
  failure?: string;
}

/** The name holds the day in UTC, so however often the server starts, a day has one backup. */
export const dailyBackupFile = (gameFolder: string, time: number) =>
  join(backupsFolder(gameFolder), `players-${new Date(time).toISOString().slice(0, 10)}.daily.db`);

export const isNamedAsDaily = (file: string) => DAILY.test(basename(file));

/** Oldest first. */
export const dailyBackups = (gameFolder: string) => filesNamed(DAILY, gameFolder);

/** Blocks on the disk. A game without characters has no backup, so one that was wiped never displaces good ones. */
export function takeDailyBackup({ gameFolder, file, keep }: DailyBackupJob): DailyBackup | undefined {
  if (!hasCharacters(gameFolder)) return undefined;
  for (const leftover of filesNamed(CUT_SHORT, gameFolder)) rmSync(leftover);
  requireRoom(gameFolder);
  const warnings: string[] = [];
  const characters = backUp(gameFolder, file, ({ message }) => warnings.push(message));

  // By count and not by age, so that neither a long stop nor a wrong clock can empty the folder.
  const others = dailyBackups(gameFolder).filter((other) => other !== file);
  for (const old of others.reverse().slice(keep - 1)) rmSync(old, { force: true });
  return { characters, warnings };
}

function hasCharacters(gameFolder: string): boolean {
  const anyone = withGameDatabase(
    gameFolder,
    (db) => db.prepare('SELECT 1 FROM characters').get(),
    openAsItIs,
  );
  return anyone !== undefined;
}

/** A backup must not take the last of the room that saves need. */
function requireRoom(gameFolder: string): void {
  const folder = backupsFolder(gameFolder);
  mkdirSync(folder, { recursive: true });
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < 2 * statSync(databaseFile(gameFolder)).size) {
    throw new UserError(`The disk that holds ${folder} is nearly full.`);
  }
}

function filesNamed(pattern: RegExp, gameFolder: string): string[] {
  const folder = backupsFolder(gameFolder);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => pattern.test(name)) : [];
  return names.sort().map((name) => join(folder, name));
}
