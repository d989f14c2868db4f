import { describe, expect, test } from 'vitest';
import { startGame } from '../support/game.ts';
import { eventually, gameFolder, startServer, TestServer } from '../support/server.ts';

describe('serve', () => {
  test('prints the claim code before it listens, and ends on the administrator’s shutdown', async () => {
    const server = await startServer();
    expect(server.stdout).toMatch(/claim [\w-]+\n.*listening on telnet:\/\/127\.0\.0\.1:\d+\n/);
    const admin = await server.administrator();
    await admin.command('shutdown', 'The game has shut down');
    expect(await server.exited).toBe(0);
  });

  test('refuses a port or a folder that is in use, in one sentence', async () => {
    const first = await startServer();
    const samePort = new TestServer(gameFolder(), { port: first.port() });
    const sameFolder = new TestServer(first.folder);
    expect([await samePort.exited, await sameFolder.exited]).toEqual([1, 1]);
    expect(samePort.stderr).toMatch(/^Port \d+ is already in use[^\n]*\n$/);
    expect(sameFolder.stderr).toMatch(/^A Moonkeep server is already running in .*\n$/);
    expect(samePort.stdout + sameFolder.stdout).toBe('');
    expect(await (await first.login('Nick')).command('save')).toContain('Saved.');
  });

  test('reports a faulty area, and plays the others', async () => {
    const server = await startServer({ files: { 'areas/bad.yaml': 'name: Bad\nromos: {}\n' } });
    expect(await (await server.login('Ann')).command('north')).toContain('Yard');
    expect(server.stderr).toContain('areas/bad.yaml:2: ');
  });

  test.each([
    ['its only area', 'areas/test.yaml', 'name: Bad\nromos: {}\n'],
    ['a data file', 'data/races.yaml', 'human:\n  descripton: Plain\n'],
  ])('does not start when %s is faulty', async (_, file, text) => {
    const server = new TestServer(gameFolder({ files: { [file]: text } }));
    expect(await server.exited).toBe(1);
    expect(server.stderr).toContain(`${file}:2: `);
  });

  test.each([
    ['SIGTERM to the gateway', 1, 'SIGTERM', 0],
    ['Ctrl-C to every process', -1, 'SIGINT', 0],
    ['the death of the gateway', 1, 'SIGKILL', null],
  ])('saves everyone on %s', async (_, sign, signal, status) => {
    const server = await startServer();
    const ann = await server.login('Ann');
    await ann.command('north');
    process.kill(sign * server.pid, signal);
    expect(await server.exited).toBe(status);

    expect((await startGame({ folder: server.folder }).login('Ann')).read()).toContain('Yard');
  });

  test('serves health and metrics on a port of their own', async () => {
    const server = await startServer({
      settings: { 'monitor.port': 0 },
      files: { 'lua/startup.lua': 'function entered_game() error("oops") end' },
    });
    const url = /metrics at (\S+)/.exec(server.stdout)![1];
    await (await server.login('Ann')).command('save');
    expect((await fetch(`${url}/health`)).status).toBe(200);
    await eventually(async () => {
      const metrics = await (await fetch(`${url}/metrics`)).text();
      expect(metrics).toContain('\nmoonkeep_players 1\n');
      expect(metrics).toMatch(/^moonkeep_saves_total [1-9]/m);
      expect(metrics).toMatch(/^moonkeep_hook_seconds_total 0\.\d/m);
      expect(metrics).toContain('\nmoonkeep_script_errors_total 1\n');
      expect(metrics).toContain('\nmoonkeep_connections 1\n');
      expect(metrics).toContain('\nmoonkeep_restarts_total{cause="crash"} 0\n');
      expect(metrics).toContain('\nmoonkeep_restarts_total{cause="reboot"} 0\n');
      expect(metrics).toContain('\nmoonkeep_backup_failures_total 0\n');
      expect(metrics).toContain('\nmoonkeep_command_seconds_count 8\n');
    });
  });
});
