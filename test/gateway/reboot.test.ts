import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { SOCKET_PATH, SUBPROTOCOL } from '../../src/web/protocol.ts';
import { makeCertificate, TLS_SETTINGS } from '../support/certificate.ts';
import { PASSWORD, TWO_ROOMS } from '../support/game.ts';
import { eventually, gameFolder, sharedServer, startServer } from '../support/server.ts';
import { OPTION, telnet, TelnetClient } from '../support/telnet-client.ts';

const REBOOTED = /rebooted[^]*?mv> /;
const RESTARTED = /from your last save[^]*?mv> /;

const area = {
  name: 'Test',
  rooms: TWO_ROOMS,
  objects: {
    1: { keywords: 'sword', short: 'a sword', long: 'A sword lies here.' },
    2: { keywords: 'chest', short: 'a chest', long: 'A chest is here.', type: 'container', capacity: 50 },
    3: { keywords: 'gem', short: 'a gem' },
  },
  resets: [
    { object: 1, room: 1 },
    { object: 2, room: 1 },
  ],
};

describe('reboot', () => {
  const theServer = sharedServer();

  test('brings in new areas, and keeps connections, options and floors', async () => {
    const server = await startServer({ area });
    const admin = await server.administrator();
    const ann = await server.connect();
    ann.send(telnet.do(OPTION.mccp) + telnet.do(OPTION.gmcp));
    ann.sendGmcp('Core.Supports.Set', ['Room 1']);
    await ann.login('Ann');
    for (const line of ['oinvoke 1', 'drop sword', 'oinvoke 3', 'put gem chest']) await admin.command(line);
    const rooms = { ...TWO_ROOMS, 2: { name: 'New Yard' } };
    writeFileSync(join(server.folder, 'areas/test.yaml'), JSON.stringify({ ...area, rooms }));
    const oldPid = server.gamePid;

    await admin.command('reboot', REBOOTED);
    await ann.expect(REBOOTED);
    const hall = await ann.command('look');
    expect(hall).toContain('A sword lies here. (2)\n');
    expect(hall).toContain('A chest is here.\n');
    expect(await ann.command('get gem chest')).toContain('You get a gem');
    expect(await ann.command('north')).toContain('New Yard');
    expect(ann.gmcp('Room.Info').at(-1).name).toBe('New Yard');
    expect(ann.gmcp('Char.Vitals')).toEqual([]);
    expect(ann.raw).not.toEqual(ann.bytes);
    expect(server.gamePid).not.toBe(oldPid);
  });

  test('neither doubles what resets and scripts put on floors, nor swaps what players left there', async () => {
    const resets = [...area.resets, { object: 1, room: 1 }, { object: 2, room: 2 }];
    const objects = { ...area.objects, 2: { ...area.objects[2], lid: 'closed' } };
    const server = await startServer({
      area: { ...area, objects, resets },
      files: { 'lua/startup_mud.lua': 'function starting_up() mud.obj_to_room(1, 3) end' },
    });
    const admin = await server.administrator();
    await admin.command('at 2 open chest');
    const floor = async () => (await admin.command('look')).split('\n').sort();
    const before = await floor();
    expect(before).toContain('A sword lies here. (2)');
    expect(before.join()).toContain('gem');
    await admin.command('reboot', REBOOTED);
    expect(await floor()).toEqual(before);
    expect(await admin.command('at 2 close chest')).toContain('You close');
  });

  test('keeps a wizlock, those who were playing under it, and text in the editor', async () => {
    const server = await theServer();
    const [admin, ann] = [await server.administrator(), await server.login('Ann')];
    for (const line of ['wizlock', 'trust ann 64']) await admin.command(line);
    await admin.command('redit description', '1| ');
    await admin.command('Half a thought', '2| ');
    await ann.command('reboot', REBOOTED);
    await admin.expect(REBOOTED);
    expect(await admin.command('look')).toContain('Half a thought');

    await admin.command('trust ann 0');
    await admin.command('reboot', REBOOTED);
    await ann.command('say still here', 'You say');
    await (await server.connect()).command('Newt\r\ny', 'closed to players');
    await admin.command('wizlock', 'open to everyone');
  });

  test('keeps clients on TLS and on the web', async () => {
    const folder = gameFolder({ files: { 'moonkeep.yaml': JSON.stringify({ tls: TLS_SETTINGS }) } });
    makeCertificate(folder, 'localhost');
    const server = await startServer({ folder });
    const admin = await server.administrator();
    const ann = new TelnetClient(connect(server.port('telnets'), '127.0.0.1', { rejectUnauthorized: false }));
    await ann.login('Ann');
    const page = new WebSocket(`wss://127.0.0.1:${server.port('https')}/${SOCKET_PATH}`, SUBPROTOCOL, {
      rejectUnauthorized: false,
    });
    let frames = '';
    page.on('message', (frame) => (frames += frame)).on('error', () => {});
    await once(page, 'open');
    for (const [index, text] of ['Bob', 'y', PASSWORD, PASSWORD, 'm', 'warrior', 'human'].entries()) {
      page.send(JSON.stringify({ type: 'line', text, number: index + 1, heard: 0 }));
    }
    await ann.expect('Bob has entered');

    await admin.command('reboot', REBOOTED);
    await ann.command('tell bob still here', 'You tell Bob');
    await eventually(() => expect(frames).toMatch(/rebooted.*still here/));
  });

  test('keeps a group, with one pet in it and what that carried', async () => {
    const rooms = {
      1: { name: 'Kennel', flags: ['petshop'], exits: { north: 3 } },
      2: { name: 'Pen' },
      3: { name: 'Yard' },
    };
    const mobs = { 1: { keywords: 'dog', short: 'a dog', long: 'A dog is here.', level: 1 } };
    const server = await startServer({ area: { ...area, rooms, mobs, resets: [{ mob: 1, room: 2 }] } });
    const admin = await server.administrator();
    for (const line of ['lua mud.gain_gold(50)', 'buy dog', 'group dog', 'oinvoke 3', 'give gem dog'])
      await admin.command(line);
    const ann = await server.login('Ann');
    await ann.command('follow admin', 'You');
    await admin.expect(/Ann.* follow[^]*mv> /);
    await admin.command('group ann');
    await admin.command('reboot', REBOOTED);
    expect(await admin.command('look')).toContain('A dog is here.\n');
    const group = await admin.command('group');
    expect(group).toContain('A dog');
    expect(group).toContain('Ann');
    expect(await admin.command('inventory')).toContain('a gem');
    admin.type('north');
    await ann.expect('Yard');
  });

  test('runs each line that is typed meanwhile once, in order', async () => {
    const server = await theServer();
    const admin = await server.administrator();
    const ann = await server.login('Ann');
    let said = 0;
    const chatter = setInterval(() => ann.type(`say ${said++}`), 25);
    admin.type('reboot\r\nemote waits');
    await admin.expect(REBOOTED).finally(() => clearInterval(chatter));
    await ann.command('say done', "You say 'done'");

    const heard = [...ann.text.matchAll(/You say '(\d+)'/g)].map(([, number]) => Number(number));
    expect(heard).toEqual([...Array(said).keys()]);
    expect(ann.text.match(/rebooted|Admin waits/g)).toEqual(['rebooted', 'Admin waits']);
  });

  test('runs no password whose question it took away, at login or in the game', async () => {
    const server = await theServer();
    const [admin, ann] = [await server.administrator(), await server.login('Ann')];
    const stranger = await server.connect();
    await stranger.command('Admin', 'password');
    await ann.command('password', 'password: ');
    await admin.command('reboot', REBOOTED);

    await stranger.expect(/begin again[^]*Press Enter/);
    expect(stranger.bytes).not.toContain(telnet.wont(OPTION.echo));
    expect(await stranger.command(PASSWORD, 'name?')).not.toMatch(/moonbeam/i);
    expect(stranger.bytes).toContain(telnet.wont(OPTION.echo));

    await ann.expect(/rebooted[^]*Press Enter/);
    await ann.command("'tis a secret");
    expect(await ann.command('starlight')).toContain('in case it was a password');
    await ann.command('say done', "You say 'done'");
    expect(ann.text).not.toContain('a secret');
  });

  test('runs no line that was on its way to the editor', async () => {
    const server = await startServer({ settings: { 'limits.commands_per_second': 10 } });
    const [admin, ann] = [await server.administrator(), await server.login('Ann')];
    await admin.command('trust ann 64');
    await admin.command('redit description', '1| ');
    admin.type('north\r\n'.repeat(900));
    await ann.command('reboot', REBOOTED);
    await admin.expect(/were dropped[^]*rebooted[^]*mv> /);
    expect(await admin.command('look')).toContain('Hall');
  });

  test('is refused while areas or settings are faulty', async () => {
    const server = await theServer();
    const admin = await server.administrator();
    const pid = server.gamePid;
    writeFileSync(join(server.folder, 'moonkeep.yaml'), 'start_room: 99\n');
    expect(await admin.command('reboot')).toMatch(/refused[^]*start_room is 99/);
    writeFileSync(join(server.folder, 'moonkeep.yaml'), 'prot: 1\n');
    expect(await admin.command('reboot')).toMatch(/refused[^]*moonkeep.yaml:1: /);
    writeFileSync(join(server.folder, 'moonkeep.yaml'), '');
    writeFileSync(join(server.folder, 'areas/bad.yaml'), 'name: Bad\nromos: {}\n');
    expect(await admin.command('reboot')).toMatch(/refused[^]*bad.yaml:2: /);
    expect(await admin.command('north')).toContain('Yard');
    expect(server.gamePid).toBe(pid);
    rmSync(join(server.folder, 'areas/bad.yaml'));
  });

  test('is refused while saving fails, but not for an area that was already faulty', async () => {
    const server = await startServer({ files: { 'areas/bad.yaml': 'name: Bad\nromos: {}\n' } });
    const admin = await server.administrator();
    await admin.command('save');
    const other = new Database(join(server.folder, 'players/players.db'));
    other.exec('BEGIN EXCLUSIVE');
    await admin.command('reboot', /refused[^]*cannot be saved[^]*mv> /).finally(() => other.close());
    await admin.command('save', 'Saved.');
    writeFileSync(join(server.folder, 'areas/bad.yaml'), '\nname: Bad\nromos: {}\n');
    await admin.command('reboot', REBOOTED);
  });

  test('runs a line that was waiting out a lag once', async () => {
    const server = await startServer({ settings: { pulse_ms: 60_000 } });
    const [admin, ann] = [await server.administrator(), await server.login('Ann')];
    await ann.command('delete', 'to delete');
    await ann.command('a wrong guess', 'not your password');
    ann.type('say at last');
    await admin.command('reboot', REBOOTED);
    await ann.command('say done', "You say 'done'");
    expect(ann.text.match(/rebooted|at last/g)).toEqual(['rebooted', 'at last']);
  });
});

describe('a game process that fails', () => {
  const theServer = sharedServer();

  test('does not have a password that was typed meanwhile run as a command', async () => {
    const server = await theServer();
    const ann = await server.login('Ann');
    await ann.command('save');
    await ann.command('password', 'password: ');
    process.kill(server.gamePid, 'SIGKILL');
    await ann.expect('stopped unexpectedly');
    await ann.command("'tis a secret\r\n'twas a secret", /from your last save[^]*typed ahead[^]*mv> /);
    await ann.command('say done', "You say 'done'");
    expect(ann.text).not.toContain('a secret');
  });

  test('runs no line that it died with, and no password that was typed behind one', async () => {
    const server = await theServer();
    const ann = await server.login('Ann');
    await ann.command('save');
    process.kill(server.gamePid, 'SIGSTOP');
    // The gateway answers an overlong line itself, and so shows that it has passed on those before it.
    await ann.command(`say once\r\npassword\r\n${'x'.repeat(5000)}`, 'longer than');
    process.kill(server.gamePid, 'SIGKILL');
    await ann.expect('stopped unexpectedly');
    await ann.command("'tis a secret", /may not have been done[^]*typed ahead[^]*mv> /);
    await ann.command('say done', "You say 'done'");
    expect(ann.text).not.toMatch(/a secret|once/);
  });

  test('leaves the claim code as it was printed', async () => {
    const server = await theServer();
    const claim = /claim [\w-]+/.exec(server.stdout)![0];
    const ann = await server.login('Ann');
    await ann.command('save');
    process.kill(server.gamePid, 'SIGKILL');
    await ann.expect(RESTARTED);
    expect(await ann.command(claim)).toContain('now the administrator');
  });

  test.each([
    ['dies', 'SIGKILL', 'was ended by SIGKILL'],
    ['hangs', 'SIGSTOP', 'hung for 2 seconds'],
  ])('is replaced when it %s, and players go on from their last save', async (_, signal, logged) => {
    const server = await startServer({ settings: { 'limits.hang_seconds': 2 } });
    const ann = await server.login('Ann');
    for (const line of ['north', 'save', 'south']) await ann.command(line);
    process.kill(server.gamePid, signal);
    await ann.expect('stopped unexpectedly');
    ann.type('look');
    await ann.expect(RESTARTED);
    await ann.expect('Yard');
    expect(server.stderr).toContain(logged);
  });

  test('is tried ever less often while it cannot start, and players wait', async () => {
    const server = await startServer({ settings: { 'monitor.port': 0 } });
    const ann = await server.login('Ann');
    await ann.command('save');
    const settings = join(server.folder, 'moonkeep.yaml');
    writeFileSync(settings, 'prot: 1\n');
    process.kill(server.gamePid, 'SIGKILL');
    await eventually(() => expect(server.stderr).toMatch(/moonkeep.yaml:1.*3 failures in a row.* in 1 s/));
    expect((await fetch(`${/metrics at (\S+)/.exec(server.stdout)![1]}/health`)).status).toBe(503);
    writeFileSync(settings, '');
    await ann.expect(RESTARTED);
  });
});
