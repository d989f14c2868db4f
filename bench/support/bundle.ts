import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { packageFile } from '../../src/base/package-files.ts';
import { onExit } from './cleanup.ts';

/** Builds a script as the product is built, since code that tsx loads runs more slowly. Gives the path of the result. */
export async function bundle(script: string): Promise<string> {
  const outfile = packageFile(`dist/bench-${basename(script, '.ts')}.js`);
  const entryPoints = [packageFile(script)];
  await build({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
  onExit(() => rmSync(outfile, { force: true }));
  return outfile;
}
