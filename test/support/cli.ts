import { spawnSync } from 'node:child_process';
import { format } from 'node:util';
import { vi } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { run } from '../../src/cli/run.ts';

export const MOONKEEP = packageFile('dist/moonkeep.js');

/** Put before a command. Root ignores the modes of files, unless it gives up that power. */
export const AS_ANY_USER =
  process.getuid?.() === 0 && spawnSync('setpriv', ['--bounding-set=-dac_override', 'true']).status === 0
    ? ['setpriv', '--bounding-set=-dac_override']
    : [];

/** Runs the built command to its end. Each verb has a test that does so, and the rest use `runVerb`. */
export function moonkeep(args: string[], options: { input?: string; cwd?: string } = {}) {
  const [program, ...rest] = [...AS_ANY_USER, process.execPath, MOONKEEP, ...args];
  const { status, stdout, stderr } = spawnSync(program!, rest, {
    encoding: 'utf8',
    ...options,
  });
  return { status, stdout, stderr };
}

/** The same in this process, which is spared a start and cold code. */
export async function runVerb(args: string[], { cwd = '.' } = {}) {
  const printed = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((...parts) => (printed.stdout += `${format(...parts)}\n`)),
    vi.spyOn(console, 'error').mockImplementation((...parts) => (printed.stderr += `${format(...parts)}\n`)),
    ...(['stdout', 'stderr'] as const).map((stream) =>
      vi.spyOn(process[stream], 'write').mockImplementation((text) => ((printed[stream] += text), true)),
    ),
  ];
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await run(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.chdir(home);
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
