import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SCRIPT_AREA } from '../support/scripts.ts';
import { eventually, gameFolder, startServer } from '../support/server.ts';

/** No script can hang the game by itself, so a library function is broken for it. */
const BREAK_COSH = 'Math.cosh = () => { for (;;); };';
const SCRIPT = `
  mud.every(0.5, function() if mud.store_get "armed" then math.cosh(1) end end)
  mud.command("ping", function() send "pong" end)`;

test('a script that hangs the game is named, and is not run again until it is reloaded', async () => {
  const folder = gameFolder({ area: { ...SCRIPT_AREA, script: SCRIPT }, files: { 'fault.mjs': BREAK_COSH } });
  vi.stubEnv('NODE_OPTIONS', `--import ${pathToFileURL(join(folder, 'fault.mjs'))}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await startServer({ folder, settings: { 'limits.hang_seconds': 3, pulse_ms: 10 } });
  const admin = await server.administrator();
  await admin.command('save', 'Saved.');
  await admin.command('lua mud.store_set("armed", true)', '>');
  await admin.expect(/'timer' at test\.yaml:\d+ in the script of test\.yaml was running/);
  expect(server.stderr).toContain('in the script of test.yaml was running when the game hung');

  await admin.command(
    'lua mud.store_set("armed", true) mud.after(2, function() send "Still here" end)',
    'Still here',
  );
  await admin.command('ping', 'pong');
  await admin.command('lua mud.store_set("armed", nil)', '>');
  await admin.command('luareload test.yaml', 'Restarted');
  await admin.command('lua mud.after(2, function() mud.interpret "luastat test.yaml" end)', /timer +[1-9]/);
  await eventually(() => expect(existsSync(join(folder, 'players', 'running-script.txt'))).toBe(false));
  expect(server.logs.filter(({ msg }) => msg === 'the game is running')).toHaveLength(2);
});
