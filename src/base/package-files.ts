import { fileURLToPath } from 'node:url';

/** A path inside the installed package. This file and the bundles in dist/ are both one level below its root. */
export function packageFile(relativePath: string): string {
  return fileURLToPath(new URL(`../${relativePath}`, import.meta.url));
}
