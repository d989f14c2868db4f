import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { databaseFile } from '../../src/store/database.ts';
import { Passwords } from '../../src/store/passwords.ts';
import { stateFile } from '../../src/store/state-files.ts';
import { moonkeep, runVerb } from '../support/cli.ts';
import { openStore, stageCharacter, stateOf } from '../support/store.ts';
import { temporaryFolder } from '../support/temporary.ts';

const newGame = () => temporaryFolder({ 'moonkeep.yaml': 'passwords: {cost: 4}' });

/** A game whose store is open, as it is while the server runs. */
async function runningGame() {
  const game = newGame();
  const { store, close } = openStore(game);
  async function save(version: string, ...names: string[]) {
    for (const name of names) stageCharacter(store, name, version, `version = "${version}"`);
    store.stage({ type: 'shared', key: 'version', value: version });
    await store.durable();
  }
  await save('old', 'Nick', 'Nicky');
  return { game, store, close, save, file: join(game, 'copy.db') };
}

describe('backup and restore', () => {
  async function backedUpThenPlayed() {
    const running = await runningGame();
    expect((await runVerb(['backup', running.game, '--to', running.file])).stdout).toContain('2 characters');
    await running.save('new', 'Nick', 'Nicky', 'Mira');
    return running;
  }

  test('bring back everyone, and can be undone', async () => {
    const { game, close, file } = await backedUpThenPlayed();
    await close();
    const { status, stdout } = await runVerb(['restore', file, game]);
    expect(status).toBe(0);
    expect(readFileSync(stateFile(game, 'Nick'), 'utf8')).toBe('version = "old"');
    expect(existsSync(stateFile(game, 'Mira'))).toBe(false);

    const restored = openStore(game);
    expect(['Nick', 'Nicky', 'Mira'].map((name) => restored.store.characterRecord(name))).toEqual([
      'old',
      'old',
      undefined,
    ]);
    expect(restored.store.shared().get('version')).toBe('old');
    await restored.close();

    await runVerb(['restore', /kept in (.*)/.exec(stdout)![1]!, game]);
    expect(stateOf(openStore(game).store, 'Mira')).toBe('version = "new"');
  });

  test('carry a hand edit to another folder, in one private file', async () => {
    const { game } = await runningGame();
    writeFileSync(stateFile(game, 'Nick'), 'edited = true');
    moonkeep(['backup', game]);
    const files = readdirSync(join(game, 'backups')).map((name) => join(game, 'backups', name));
    expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600]);

    const elsewhere = newGame();
    moonkeep(['restore', files[0]!, elsewhere]);
    expect(stateOf(openStore(elsewhere).store, 'Nick')).toBe('edited = true');
  });

  test('replace a damaged database, which is kept', async () => {
    const { game, close, file } = await backedUpThenPlayed();
    await close();
    writeFileSync(databaseFile(game), 'ruined'.repeat(100));
    const kept = /kept in (.*)/.exec((await runVerb(['restore', file, game])).stdout)![1]!;
    expect(readFileSync(join(kept, 'players.db'), 'utf8')).toContain('ruined');
    expect(openStore(game).store.characterRecord('Nick')).toBe('old');
  });

  test('refuse to overwrite a backup, to use a bad one, or to restore under a running server', async () => {
    const { game, close, file } = await backedUpThenPlayed();
    const refusal = async (...args: string[]) => {
      const { status, stderr } = await runVerb(args);
      return status === 1 ? stderr : '';
    };
    expect(await refusal('backup', game, '--to', file)).toContain('already exists');
    expect(await refusal('restore', file, game)).toContain('already running');
    await close();
    for (const bad of [readFileSync(file).subarray(0, 10_000), '']) {
      writeFileSync(file, bad);
      expect(await refusal('restore', file, game)).toContain('not a usable backup');
    }
    expect(openStore(game).store.characterRecord('Nick')).toBe('new');
  });
});

describe('player', () => {
  test('lists characters and sets trust beside a running server, whose saves leave it alone', async () => {
    const { game, store, save } = await runningGame();
    expect((await runVerb(['player', 'trust', 'nick', '60', game])).status).toBe(0);
    await save('new', 'Nick');
    expect(store.account('Nick')?.trust).toBe(60);
    expect((await runVerb(['player'], { cwd: game })).stdout).toMatch(/^Nick +1 +60 .*\nNicky +1 +1 /m);
    expect((await runVerb(['player', 'trust', 'Nick', '66', game])).status).toBe(2);
    expect(await runVerb(['player', 'trust', 'Nock', '1', game])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Did you mean "Nick"?'),
    });
  });

  test('resets a password to a random one, or to one that is piped in', async () => {
    const { game, store } = await runningGame();
    const accepts = (password: string) => new Passwords(4).verify(password, store.account('Nick')!.password);
    const random = /now: (\w{16})$/m.exec((await runVerb(['player', 'password', 'Nick', game])).stdout)![1]!;
    expect(await accepts(random)).toBe(true);
    moonkeep(['player', 'password', 'Nick', game, '--stdin'], { input: 'open sesame\r\n' });
    expect([await accepts('open sesame'), await accepts(random)]).toEqual([true, false]);
  });
});
