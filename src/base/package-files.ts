import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Asked of Node, since this file and its bundle in dist/ lie at different depths. */
const ROOT = dirname(createRequire(import.meta.url).resolve('#package'));

/** A path inside the installed package. */
export function packageFile(relativePath: string): string {
  return join(ROOT, relativePath);
}
