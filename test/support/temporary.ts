import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

/** Takes a function that clears something away, and calls it when the time comes. */
export type Afterwards = (clear: () => void | Promise<void>) => void;

/** A folder that holds `files`, and is removed when the test ends. */
export function temporaryFolder(files: Record<string, string> = {}, afterwards: Afterwards = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'moonkeep-'));
  afterwards(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** For the tests of a file whose temporary folders must not be in memory. */
export function useTheDisk() {
  const usual = tmpdir();
  beforeAll(() => void (process.env.TMPDIR = process.env.TMPDIR_ON_DISK));
  afterAll(() => void (process.env.TMPDIR = usual));
}
