import { readFileSync } from 'node:fs';
import { packageFile } from '../../src/base/package-files.ts';

/** The examples of a page that are in one language, in order. */
export function codeBlocks(page: string, language: string) {
  const blocks = readFileSync(packageFile(page), 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}
