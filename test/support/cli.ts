import { spawnSync } from 'node:child_process';
import { packageFile } from '../../src/package-files.ts';

export const MOONKEEP = packageFile('dist/moonkeep.js');

/** Runs the built command to its end. */
export function moonkeep(args: string[], options: { input?: string; cwd?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MOONKEEP, ...args], {
    encoding: 'utf8',
    ...options,
  });
  return { status, stdout, stderr };
}
