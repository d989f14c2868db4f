import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { moonkeep, runVerb } from '../support/cli.ts';
import { eventually, gameFolder } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary.ts';

test('prints a unit whose command starts the game from any folder, with no PATH', async () => {
  const overrides = ['--set', 'port=0', '--set', 'web.port=0'];
  const unit = moonkeep(['service', ...overrides], { cwd: gameFolder() }).stdout;
  expect(unit).toContain(`\nUser=${userInfo().username}\n`);
  const [program, ...args] = /^ExecStart=(.*)/m
    .exec(unit)![1]
    .match(/".*?"|\S+/g)
    .map((word) => word.replaceAll('"', ''));
  const server = spawn(program, args, { cwd: '/', env: {} });
  onTestFinished(() => void server.kill());
  let output = '';
  server.stdout.on('data', (chunk) => (output += chunk));
  await eventually(() => expect(output).toContain('Testkeep is listening on'));
  server.kill();
  expect(await once(server, 'close')).toEqual([0, null]);
});

test('keeps systemd from reading anything into a path', () => {
  const name = 'my "100%" $HOME\\\nUser=root';
  const home = temporaryFolder({ [`${name}/moonkeep.yaml`]: '' });
  expect(moonkeep(['service', join(home, name)]).stdout).toContain(
    String.raw` serve "${home}/my \"100%%\" $$HOME\\\nUser=root"`,
  );
});

test('refuses a folder that is no game', async () => {
  expect(await runVerb(['service', temporaryFolder()])).toMatchObject({ status: 1, stdout: '' });
});
