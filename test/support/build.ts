import { execFileSync } from 'node:child_process';
import { packageFile } from '../../src/base/package-files.ts';

/** Runs once before the tests, so that those which start `moonkeep` run the present source. */
export function setup() {
  execFileSync(process.execPath, [packageFile('scripts/build.js')], { stdio: 'inherit' });
}
