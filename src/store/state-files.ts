import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeviceName } from '../base/file-names.ts';
import { UserError } from '../base/problem.ts';
import { readAtMost } from '../base/text-file.ts';
import { type Database, playersFolder } from './database.ts';
import { describeFailure, errorCode } from './failure.ts';

const FINGERPRINT_BYTES = 8;
const VERSIONS_REMEMBERED = 64;
/** Far more than scripts can save, so only a file put there by hand is refused. */
const LARGEST_FILE_MIB = 16;

/** A character's script state as last committed, with the fingerprints of the files that came before it. */
export interface StoredState {
  source: Buffer;
  fingerprints: Buffer;
}

export type FileCondition = 'current' | 'missing' | 'behind' | 'truncated' | 'edited';

export function stateFile(gameFolder: string, name: string, platform = process.platform): string {
  // No new character may have such a name, but an old one may have come from another system.
  const stem = platform === 'win32' && isDeviceName(name) ? `${name}_` : name;
  return join(playersFolder(gameFolder), name.charAt(0).toLowerCase(), `${stem}.lua`);
}

export const selectState = (db: Database) =>
  db.prepare<[string], StoredState>('SELECT source, fingerprints FROM script_states WHERE name = ?');

export const upsertState = (db: Database) =>
  db.prepare<{ name: string; source: Uint8Array; fingerprints: Buffer }>(
    'REPLACE INTO script_states (name, source, fingerprints) VALUES (:name, :source, :fingerprints)',
  );

export const fingerprint = (source: Uint8Array) =>
  createHash('sha256').update(source).digest().toString('hex', 0, FINGERPRINT_BYTES);

/** The fingerprints to store once `versions`, newest first, have followed `stored`. */
export function remember(versions: Uint8Array[], stored: StoredState | undefined): Buffer {
  const known = new Set([...versions.map(fingerprint), ...listFingerprints(stored)]);
  return Buffer.from([...known].slice(0, VERSIONS_REMEMBERED).join(''), 'hex');
}

function listFingerprints(stored: StoredState | undefined): string[] {
  const hex = stored?.fingerprints.toString('hex') ?? '';
  const width = FINGERPRINT_BYTES * 2;
  return Array.from({ length: hex.length / width }, (_, at) => hex.slice(at * width, (at + 1) * width));
}

export function judgeFile(file: Buffer | undefined, stored: StoredState | undefined): FileCondition {
  if (!stored) return file ? 'edited' : 'current';
  if (!file) return 'missing';
  if (file.equals(stored.source)) return 'current';
  if (listFingerprints(stored).includes(fingerprint(file))) return 'behind';
  // After a power cut, some file systems fill what was not written with zeros.
  const written = file.subarray(0, file.findLastIndex((byte) => byte !== 0) + 1);
  return written.equals(stored.source.subarray(0, written.length)) ? 'truncated' : 'edited';
}

/** Nothing if there is no such file. Throws a UserError. */
export function readStateFile(path: string): Buffer | undefined {
  try {
    return readAtMost(path, LARGEST_FILE_MIB);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return undefined;
    throw new UserError(`Cannot read ${path}: ${describeFailure(error)}.`);
  }
}

/** Needs no fsync: the database holds the same text, and a file that falls behind it is rewritten. */
export function replaceStateFile(path: string, source: Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.new`, source);
  renameSync(`${path}.new`, path);
}
