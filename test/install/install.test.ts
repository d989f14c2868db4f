import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { packageFile } from '../../src/base/package-files.ts';
import { codeBlocks } from '../support/manual.ts';
import { TelnetClient } from '../support/telnet-client.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { installToolchain, NEWEST, OLDEST, shell } from './toolchain.ts';

const [FROM_CHECKOUT, GLOBALLY] = codeBlocks('README.md', 'sh');
const FROM_GIT = codeBlocks('docs/installing.md', 'sh').find((block) => block.includes('git+'))!;
const SETTINGS = 'port: 0\nweb: { port: 0 }\npasswords: { cost: 4 }\n';

/** `init` overwrites nothing, so the game that a recipe makes here listens on free ports. */
function prepareGame(home: string) {
  mkdirSync(join(home, 'mygame'));
  writeFileSync(join(home, 'mygame/moonkeep.yaml'), SETTINGS);
  return home;
}

/** Runs a recipe that ends by serving a game, plays that, and shuts it down. */
async function expectToPlay(recipe: string, cwd: string, env: NodeJS.ProcessEnv) {
  const child = spawn('sh', ['-ec', recipe], { cwd, env, detached: true });
  const exited = once(child, 'close');
  onTestFinished(() => void (child.exitCode ?? process.kill(-child.pid!, 'SIGKILL')));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const isOver = () => child.exitCode !== null || output.includes('listening on http');
  await vi.waitUntil(isOver, { timeout: 15 * 60_000 });
  expect(output).toContain('listening on http');

  const admin = await TelnetClient.connect(Number(/telnet:\S+:(\d+)/.exec(output)![1]));
  await admin.login('Admin');
  await admin.command(/type: (claim \S+)/.exec(output)![1]);
  // Fengari as published has 32-bit integers and cannot stop a search like this.
  expect(await admin.command('lua return 2147483647 + 1')).toMatch(/^2147483648$/m);
  expect(await admin.command('lua return ("a"):rep(40):find(("a*"):rep(40) .. "b")')).toMatch(
    /too much work/,
  );
  await admin.command('save', 'Saved.');
  await admin.command('reboot', 'rebooted');
  expect(await (await fetch(/listening on (http\S+)/.exec(output)![1])).text()).toContain('<html');
  admin.type('shutdown');
  expect(await exited).toEqual([0, null]);
}

const scratch = mkdtempSync(join(tmpdir(), 'moonkeep-install-'));
const toolchains = new Map<object, NodeJS.ProcessEnv>();
const checkoutOf = ({ node }) => join(scratch, `checkout-${node}`);
const packedBy = (pair) => join(checkoutOf(pair), `moonkeep-${manifest.version}.tgz`);
const prefixOf = ({ node }) => join(scratch, `global-${node}`);

beforeAll(async () => {
  for (const pair of [OLDEST, NEWEST]) {
    const env = await installToolchain(pair);
    const PATH = [join(prefixOf(pair), 'bin'), env.PATH].join(delimiter);
    toolchains.set(pair, {
      ...env,
      PATH,
      npm_config_prefix: prefixOf(pair),
      npm_config_cache: join(scratch, 'cache'),
    });
    await shell(`git clone --quiet . '${checkoutOf(pair)}'`, packageFile(''), env);
  }
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('the manual has the recipe of the README', () => {
  expect(codeBlocks('docs/installing.md', 'sh')[0]).toBe(`npm ci\n${GLOBALLY}`);
});

// Each test goes on from those before it, as a user would. They install the last commit.
describe.each([OLDEST, NEWEST])('on Node.js $node with npm $npm', (pair) => {
  const checkout = checkoutOf(pair);
  const env = () => toolchains.get(pair)!;

  test('those are the versions in use', async () => {
    const { stdout } = await shell('node --version; npm --version', checkout, env());
    expect(stdout).toMatch(new RegExp(`^v${pair.node}\\b.*\n${pair.npm}\\b`));
  });

  test('a checkout plays', async () => {
    writeFileSync(join(checkout, 'moonkeep.yaml'), SETTINGS);
    await expectToPlay(FROM_CHECKOUT.split('\n')[0], checkout, env());
  });

  test('a global install plays', () => expectToPlay(GLOBALLY, prepareGame(checkout), env()));

  test('an install from a git URL plays', async () => {
    const recipe = FROM_GIT.replace(/git\+\S+/, `git+${pathToFileURL(checkout)}`);
    await expectToPlay(recipe, prepareGame(temporaryFolder()), env());
  });

  test('the packed file plays through npx', async () => {
    const npx = `npx --yes --package '${packedBy(pair)}' moonkeep`;
    await expectToPlay(`${npx} init mygame && ${npx} serve mygame`, prepareGame(temporaryFolder()), env());
  });
});

describe('an installed package', () => {
  const installed = (pair) => join(prefixOf(pair), 'lib/node_modules/moonkeep');
  const complaint = (line: string, env) =>
    shell(line, scratch, env).then(
      () => '',
      ({ stderr }) => stderr,
    );

  test('without its binding is mended by the command that it names, even on npm 12', async () => {
    const [checkout, env] = [checkoutOf(NEWEST), toolchains.get(NEWEST)!];
    rmSync(join(checkout, 'node_modules/better-sqlite3/build'), { recursive: true });
    const list = `node '${checkout}/dist/moonkeep.js' player list '${checkout}'`;
    const [remedy] = /npm run .*/.exec(await complaint(list, env))!;
    expect((await shell(`${remedy}\n${list}`, scratch, env)).stdout).toContain('Admin');
  });

  test('for a newer Node.js says so on an older one, where its binding would crash', async () => {
    const line = `node '${installed(NEWEST)}/dist/moonkeep.js' init game`;
    expect(await complaint(line, toolchains.get(OLDEST))).toMatch(
      /^SQLite's binding .* Node\.js 22\.14 or later.*\n$/,
    );
  });

  test('can be built again from the source in it', async () => {
    const [home, env] = [temporaryFolder(), toolchains.get(NEWEST)!];
    await shell(`tar -xzf '${packedBy(NEWEST)}' --strip-components=1 && mv dist shipped`, home, env);
    writeFileSync(join(home, 'moonkeep.yaml'), SETTINGS);
    await expectToPlay('npm install && npm start', home, env);
    // The name of each chunk is a hash of what it holds.
    const built = readdirSync(join(home, 'dist')).filter((name) => name !== '.game-cache');
    expect(built).toEqual(readdirSync(join(home, 'shipped')));
  });
});

test('packing a checkout that has no tools yet says what to do first', async () => {
  const [home, env] = [temporaryFolder(), toolchains.get(NEWEST)!];
  const packing = shell(`git clone --quiet '${checkoutOf(NEWEST)}' . && npm pack`, home, env);
  await expect(packing).rejects.toThrow('run "npm ci" here first');
});
