import { createHash } from 'node:crypto';
import { accessSync, constants, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

const SEAL_BYTES = 32;

/** V8 checks its own version and flags, but would run code that is damaged, or of another text of the same length. */
const sealOf = (source: Buffer, code: Buffer) => createHash('sha256').update(source).update(code).digest();

function readCode(cacheFile: string, source: Buffer): Buffer | undefined {
  try {
    const kept = readFileSync(cacheFile);
    const code = kept.subarray(SEAL_BYTES);
    return sealOf(source, code).equals(kept.subarray(0, SEAL_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Runs a CommonJS file that exports nothing, with the compiled code in `cacheFile` if that is of the same text.
 * Returns the function that otherwise writes that file. Node.js has such a cache of its own only from version 22.
 */
export function runCached(file: string, cacheFile: string): () => void {
  const source = readFileSync(file);
  const cachedData = readCode(cacheFile, source);
  const script = new Script(`(function (require, __filename) {${source}\n})`, { filename: file, cachedData });
  script.runInThisContext()(createRequire(file), file);
  return cachedData && !script.cachedDataRejected
    ? () => {}
    : writeCode.bind(undefined, cacheFile, source, script);
}

function writeCode(cacheFile: string, source: Buffer, script: Script): void {
  try {
    accessSync(dirname(cacheFile), constants.W_OK);
    const code = script.createCachedData();
    writeFileSync(cacheFile, Buffer.concat([sealOf(source, code), code]));
  } catch {
    // An installation that cannot be written to only starts more slowly.
  }
}
