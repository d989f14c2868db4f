import { spawnSync } from 'node:child_process';
import { packageFile } from '../../src/base/package-files.ts';

export const MOONKEEP = packageFile('dist/moonkeep.js');

/** Put before a command. Root ignores the modes of files, unless it gives up that power. */
export const AS_ANY_USER =
  process.getuid?.() === 0 && spawnSync('setpriv', ['--bounding-set=-dac_override', 'true']).status === 0
    ? ['setpriv', '--bounding-set=-dac_override']
    : [];

/** Runs the built command to its end. */
export function moonkeep(args: string[], options: { input?: string; cwd?: string } = {}) {
  const [program, ...rest] = [...AS_ANY_USER, process.execPath, MOONKEEP, ...args];
  const { status, stdout, stderr } = spawnSync(program!, rest, {
    encoding: 'utf8',
    ...options,
  });
  return { status, stdout, stderr };
}
