import { execFile } from 'node:child_process';
import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { TestServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary.ts';

const CHECKOUT = realpathSync(packageFile(''));

const run = (cwd: string, command: string, ...args: string[]) => promisify(execFile)(command, args, { cwd });

async function packed() {
  const folder = temporaryFolder();
  await run(CHECKOUT, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]!);
}

async function lastCommit() {
  const { stdout } = await run(CHECKOUT, 'git', 'rev-parse', 'HEAD');
  return `git+${pathToFileURL(CHECKOUT)}#${stdout.trim()}`;
}

test.each([
  ['npm pack', packed],
  ['a git URL', lastCommit],
])('plays when installed from %s', async (_, source) => {
  const home = temporaryFolder({ 'package.json': '{}' });
  await run(home, 'npm', 'install', await source());
  const command = join(home, 'node_modules/.bin/moonkeep');
  await run(home, command, 'init', 'g');
  await run(home, command, 'check', 'g');

  const server = await new TestServer(join(home, 'g'), {}, command).ready();
  const admin = await server.administrator();
  // Fengari as published has 32-bit integers and cannot stop a search like this.
  expect(await admin.command('lua return 2147483647 + 1')).toMatch(/^2147483648$/m);
  expect(await admin.command('lua return ("a"):rep(40):find(("a*"):rep(40) .. "b")')).toMatch(
    /too much work/,
  );
  expect(await admin.command('save')).toContain('Saved.');
  expect(await (await fetch(`http://127.0.0.1:${server.port('http')}/`)).text()).toContain('<html');
  expect(await server.stop()).toBe(0);
});
