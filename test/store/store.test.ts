import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { databaseFile, MIGRATIONS, openDatabase, schemaVersion } from '../../src/store/database.ts';
import { stateFile } from '../../src/store/state-files.ts';
import { Writer } from '../../src/store/writer.ts';
import { connect, openStore, stageCharacter, stateOf } from '../support/store.ts';
import { temporaryFolder } from '../support/temporary.ts';

describe('the database', () => {
  test('runs each migration once, and none of a batch that fails', () => {
    const file = join(temporaryFolder(), 'test.db');
    const steps = ['CREATE TABLE t (a); INSERT INTO t VALUES (1)', 'UPDATE t SET a = a + 1'];
    openDatabase(file, steps.slice(0, 1)).close();
    expect(() => openDatabase(file, [...steps, 'NONSENSE'])).toThrow(/Cannot open/);
    openDatabase(file, steps).close();

    const db = openDatabase(file, steps);
    expect(db.prepare('SELECT a FROM t').pluck().get()).toBe(2);
    expect(schemaVersion(db)).toBe(2);
    expect(db.pragma('journal_mode', { simple: true })).toBe('wal');
    expect(db.pragma('synchronous', { simple: true })).toBe(2);
    db.close();
  });

  test('is refused when a newer version wrote it', async () => {
    const folder = temporaryFolder();
    await openStore(folder).close();
    connect(folder).pragma(`user_version = ${MIGRATIONS.length + 1}`);
    expect(() => openStore(folder)).toThrow(/written by a newer Moonkeep/);
  });

  test('is refused, and left alone, when it is not a database', () => {
    const folder = temporaryFolder({ 'players/players.db': 'x'.repeat(500) });
    expect(() => openStore(folder)).toThrow(/players\.db: the database is damaged/);
    expect(readFileSync(databaseFile(folder), 'utf8')).toBe('x'.repeat(500));
  });

  test('is refused when it has been emptied', () => {
    const folder = temporaryFolder({ 'players/players.db': '', 'players/n/Nick.lua': 'kills = 3' });
    expect(() => openStore(folder)).toThrow(/players\.db is empty/);
  });

  test('has one server at a time, and is free again once that one is killed', async () => {
    const folder = temporaryFolder();
    const holder = `
      import { lockFolder } from './src/store/folder-lock.ts';
      const unlock = lockFolder(process.argv[1]);
      process.stdin.on('end', unlock).resume();
      console.log('locked');`;
    const server = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', holder, folder], {
      cwd: packageFile(''),
    });
    await once(server.stdout, 'data');
    expect(() => openStore(folder)).toThrow(/already running/);
    server.kill('SIGKILL');
    await once(server, 'exit');
    expect(() => openStore(folder)).not.toThrow();
  });

  test('keeps shared keys and records, and shows what is staged before it is written', async () => {
    const folder = temporaryFolder();
    const { store, close } = openStore(folder);
    store.stage({ type: 'shared', key: '__proto__', value: "1'; --" });
    store.stage({ type: 'record', kind: 'bans', key: 'a', value: '1' });
    store.stage({ type: 'record', kind: 'notes', key: 'a', value: '2' });
    await store.durable();
    store.stage({ type: 'record', kind: 'bans', key: 'a', value: undefined });
    expect([...store.records('bans')]).toEqual([]);
    await close();

    const reopened = openStore(folder).store;
    expect([...reopened.shared()]).toEqual([['__proto__', "1'; --"]]);
    expect([...reopened.records('bans')]).toEqual([]);
    expect([...reopened.records('notes')]).toEqual([['a', '2']]);
  });
});

describe('a save that fails', () => {
  test('is reported once, kept, and written with later changes when the lock is lifted', async () => {
    const folder = temporaryFolder();
    const { store, reports, close } = openStore(folder);
    const other = connect(folder);
    stageCharacter(store, 'Nick', 'old', 'n = 1');
    await store.durable();

    other.exec('BEGIN EXCLUSIVE');
    stageCharacter(store, 'Nick', 'new', 'n = 2');
    stageCharacter(store, 'Mira', 'old');
    await expect(store.durable()).rejects.toThrow('another program has locked the database');
    expect([store.characterRecord('Nick'), stateOf(store, 'Nick')]).toEqual(['new', 'n = 2']);
    expect(readFileSync(stateFile(folder, 'Nick'), 'utf8')).toBe('n = 1');

    stageCharacter(store, 'Mira', 'new');
    const closed = close();
    other.exec('ROLLBACK');
    await closed;
    expect(other.prepare('SELECT record FROM characters').pluck().all()).toEqual(['new', 'new']);
    expect(readFileSync(stateFile(folder, 'Nick'), 'utf8')).toBe('n = 2');
    expect(store.totals).toEqual({ saves: 3, saveFailures: 1 });
    expect(reports).toEqual([
      expect.stringMatching(/^error: Cannot save .*locked/),
      'info: Saving works again, and nothing was lost.',
    ]);
  });

  test.each([
    ['the disk is full', 'max_page_count = 20'],
    ['it or its folder is read-only', 'query_only = true'],
  ])('writes no part of its batch when %s', (cause, pragma) => {
    const folder = temporaryFolder({ 'players/.keep': '' });
    const db = openDatabase(databaseFile(folder));
    db.pragma(pragma);
    const outcome = new Writer(db, folder).write([
      { type: 'state', name: 'Nick', source: Buffer.from('paid = true') },
      { type: 'character', name: 'Nick', level: 1, savedAt: 0, record: 'x'.repeat(1_000_000) },
    ]);
    expect(outcome).toEqual({ failure: expect.stringContaining(cause) });
    expect(db.prepare('SELECT count(*) FROM script_states').pluck().get()).toBe(0);
    expect(existsSync(stateFile(folder, 'Nick'))).toBe(false);
    db.close();
  });
});

describe('a state file', () => {
  async function afterSaves(...states: string[]) {
    const folder = temporaryFolder();
    const { store, reports } = openStore(folder);
    async function save(state: string) {
      stageCharacter(store, 'Nick', '{}', state);
      await store.durable();
    }
    for (const state of states) await save(state);
    return { store, reports, save, file: join(folder, 'players/n/Nick.lua') };
  }

  test.each([
    ['older than the last save', 'kills = 11\n'],
    ['older than the last save', 'kills = 22\n'],
    ['cut short', 'kills = 3'],
    ['cut short', ''],
    ['cut short', 'kil\0\0\0\0'],
    ['missing', undefined],
  ])('is rewritten when it is %s (%j)', async (condition, text) => {
    const { store, reports, file } = await afterSaves('kills = 11\n', 'kills = 22\n', 'kills = 33\n');
    if (text === undefined) rmSync(file);
    else writeFileSync(file, text);
    expect(stateOf(store, 'Nick')).toBe('kills = 33\n');
    expect(readFileSync(file, 'utf8')).toBe('kills = 33\n');
    expect(reports).toEqual([expect.stringContaining(`Nick.lua was ${condition}`)]);
  });

  test('is taken as it is when edited by hand, until a save has followed it', async () => {
    const { store, reports, file, save } = await afterSaves('kills = 1');
    writeFileSync(file, 'kills = 4');
    expect(stateOf(store, 'Nick')).toBe('kills = 4');
    await save('kills = 5');
    expect(reports).toEqual([]);

    // As if the process had died between the commit and the rename.
    writeFileSync(file, 'kills = 4');
    expect(stateOf(store, 'Nick')).toBe('kills = 5');
  });

  test('can be put right after a bad edit has been read', async () => {
    const { store, file } = await afterSaves('kills = 1');
    writeFileSync(file, 'kills = = 2');
    store.scriptState('Nick');
    writeFileSync(file, 'kills = 1');
    expect(stateOf(store, 'Nick')).toBe('kills = 1');
  });

  test('is set aside when edited while its character plays', async () => {
    const { reports, file, save } = await afterSaves('kills = 1');
    writeFileSync(file, 'kills = 4');
    await save('kills = 2');
    expect(readFileSync(`${file}.edited`, 'utf8')).toBe('kills = 4');
    expect(reports).toEqual([expect.stringContaining('Nick.lua.edited')]);
  });

  test('comes from the database while it cannot be written', async () => {
    const { store, reports, file, save } = await afterSaves('kills = 1');
    mkdirSync(`${file}.new`);
    await save('kills = 3');
    await save('kills = 2');
    expect(reports).toEqual([expect.stringMatching(/Cannot write .*Nick\.lua.*safe in the database/)]);
    expect(stateOf(store, 'Nick')).toBe('kills = 2');
  });

  test('is refused unread if it is far larger than any save', async () => {
    const { store, file } = await afterSaves('kills = 1');
    truncateSync(file, 2 ** 30);
    expect(() => store.scriptState('Nick')).toThrow(/Nick\.lua: it is larger than 16 MiB/);
  });

  test('keeps any bytes', async () => {
    const { store } = await afterSaves();
    const source = Uint8Array.from({ length: 256 }, (_, byte) => 255 - byte);
    store.stage({ type: 'state', name: 'Nick', source });
    await store.durable();
    expect([...store.scriptState('Nick')!]).toEqual([...source]);
  });
});
