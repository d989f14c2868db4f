import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { createProgram } from '../../src/cli/program.ts';
import { gameFolder, TestServer } from '../support/server.ts';
import { temporaryFolder, useTheDisk } from '../support/temporary.ts';

const SQLITE = 'node_modules/better-sqlite3';
const BINDING = `${SQLITE}/build/Release/better_sqlite3.node`;

// A file system in memory may refuse to load a binding.
useTheDisk();

/** The built package, with a better-sqlite3 of its own to spoil. */
function installation() {
  const root = realpathSync(temporaryFolder());
  for (const path of ['dist', 'package.json', `${SQLITE}/package.json`, `${SQLITE}/lib`, BINDING]) {
    cpSync(packageFile(path), join(root, path), { recursive: true, dereference: true });
  }
  const others = readdirSync(packageFile('node_modules')).map((name) => `node_modules/${name}`);
  for (const path of ['lua', 'data', ...others]) {
    if (path !== SQLITE) symlinkSync(packageFile(path), join(root, path));
  }
  const command = join(root, 'dist/moonkeep.js');
  const cwd = gameFolder();
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [command, ...args], { cwd, encoding: 'utf8' });
  return { root, command, run };
}

test('every verb says in one sentence that the binding is missing, and how to get it', () => {
  const { root, run } = installation();
  rmSync(join(root, BINDING));
  for (const verb of createProgram().commands) {
    const args = verb.registeredArguments.filter(({ required }) => required).map(() => 'x');
    expect(run(verb.name(), ...args), verb.name()).toMatchObject({
      status: 1,
      stdout: '',
      stderr:
        `SQLite's binding (better-sqlite3) is missing or was not built for Node.js ${process.versions.node}, ` +
        `so rebuild it with: npm run install --prefix "${join(root, SQLITE)}"\n`,
    });
  }
  expect(run('--version').status).toBe(0);
});

test('a reboot into an upgrade with a faulty binding is refused', async () => {
  const { root, command } = installation();
  const admin = await (await new TestServer(gameFolder(), {}, command).ready()).administrator();
  rmSync(join(root, BINDING));
  writeFileSync(join(root, BINDING), 'built for something else');
  expect(await admin.command('reboot', 'npm run install')).toContain('refused');
  await admin.command('save', 'Saved.');
});
