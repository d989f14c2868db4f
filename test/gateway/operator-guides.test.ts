/** Follows the worked examples of the operators' pages. Only ports, users and paths are changed. */
import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { loadSettings } from '../../src/content/settings/load.ts';
import { makeCertificate } from '../support/certificate.ts';
import { MOONKEEP } from '../support/cli.ts';
import { startGame } from '../support/game.ts';
import { codeBlocks } from '../support/manual.ts';
import { returnAs } from '../support/old-games.ts';
import { gameFolder, startServer } from '../support/server.ts';
import { TelnetClient } from '../support/telnet-client.ts';
import { temporaryFolder } from '../support/temporary.ts';

function shell(lines: string, cwd: string, env = {}) {
  const script = `moonkeep() { '${process.execPath}' '${MOONKEEP}' "$@"; }\n${lines}`;
  return execFileSync('sh', ['-ec', script], { cwd, env: { ...process.env, ...env }, encoding: 'utf8' });
}

test('Going public: the four steps give an encrypted game', async () => {
  const [certbot, service] = codeBlocks('docs/going-public.md', 'sh');
  const folder = gameFolder({ files: { 'moonkeep.yaml': codeBlocks('docs/going-public.md', 'yaml')[0] } });
  const here = (text: string) =>
    text.replace('/home/mud/mygame', folder).replace('-o mud', `-o ${userInfo().uid}`);

  const lineage = temporaryFolder();
  makeCertificate(lineage, 'mud.example.org');
  renameSync(join(lineage, 'cert.pem'), join(lineage, 'fullchain.pem'));
  renameSync(join(lineage, 'key.pem'), join(lineage, 'privkey.pem'));
  shell(here(/--deploy-hook '(.*)'/.exec(certbot)![1]), '/', { RENEWED_LINEAGE: lineage });
  expect(shell(here(service.split('|')[0]), '/')).toContain(` serve ${folder}\n`);

  const server = await startServer({ folder, settings: { 'tls.port': 0 } });
  expect(server.stdout.match(/\w+:\/\/[\d.]+/g)).toEqual([
    'telnet://0.0.0.0',
    'https://0.0.0.0',
    'telnets://0.0.0.0',
  ]);
  const trust = { servername: 'mud.example.org', ca: readFileSync(join(lineage, 'fullchain.pem')) };
  await new TelnetClient(connect(server.port('telnets'), '127.0.0.1', trust)).expect('Welcome to Silverwood');
  const browser = new TelnetClient(connect(server.port('https'), '127.0.0.1', trust));
  await browser.command('GET / HTTP/1.0\r\n', '<html');
});

test('Going public: the other examples work together, and every metric is listed', async () => {
  const settings = codeBlocks('docs/going-public.md', 'yaml').slice(1).join('');
  const server = await startServer({ files: { 'moonkeep.yaml': settings }, settings: { 'monitor.port': 0 } });
  expect(server.stdout).toMatch(/telnet:\/\/0\.0\.0\.0.*\n.*http:\/\/127\.0\.0\.1/);
  expect(await (await server.login('Ann')).command('credits')).toContain(
    'https://code.example.org/silverwood',
  );

  const metrics = await (await fetch(`${/metrics at (\S+)/.exec(server.stdout)![1]}/metrics`)).text();
  const listed = readFileSync(packageFile('docs/going-public.md'), 'utf8').match(/(?<=`)moonkeep_\w+/g);
  expect(new Set(metrics.match(/(?<=^# TYPE )\w+/gm))).toEqual(new Set(listed));
  for (const name of listed!) expect(metrics).toMatch(new RegExp(`^${name}`, 'm'));
});

test('Settings: the examples mean what the page says', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'moonkeep.yaml'), codeBlocks('docs/settings.md', 'yaml')[0]);
  expect(loadSettings(folder)).toMatchObject({
    name: 'Silverwood',
    port: 5000,
    web: { port: 5001 },
    backups: { keep: 30 },
  });
  const overrides = codeBlocks('docs/settings.md', 'sh')[0].match(/[\w.]+=[^\s']+/g)!;
  expect(loadSettings(folder, overrides)).toMatchObject({
    name: 'Rehearsal',
    proxies: { web: ['10.0.0.1'] },
  });
});

test('The command line: Ann gets a new password, and her old self back', async () => {
  const [begin, prepare, mend] = codeBlocks('docs/command-line.md', 'sh');
  const home = temporaryFolder();
  const folder = join(home, 'mygame');
  expect(shell(begin.replace('moonkeep serve mygame', ''), home)).toContain('0 errors');
  const server = await startServer({ folder });
  const ann = await server.login('Ann');
  await ann.command('title the Whole');
  await ann.command('save', 'Saved.');
  const [, password] = /is now: (\w+)/.exec(shell(prepare, home))!;
  await ann.command('title the Spoilt');
  await server.stop();
  shell(mend, home);

  const again = await returnAs(startGame({ folder }), 'Ann', password);
  expect(again.type('who')).toContain('the Whole');
});
