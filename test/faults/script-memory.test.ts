import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../support/server.ts';

const HEAP_MIB = 80;
/** Together they would hold more than the heap. */
const HOARDERS = Array.from({ length: 26 }, (_, index) => `Hoarder${String.fromCharCode(97 + index)}`);

const STARTUP = `
  mud.command("sum", function() send("The sum is ", 6 * 7) end)
  if me.name:find("^Hoarder") then
    hoard = {}
    for i = 1, 20000 do hoard[i] = {} end
  end`;

test('a startup.lua that holds 4 MiB in every state cannot run the heap out', async () => {
  vi.stubEnv('NODE_OPTIONS', `--max-old-space-size=${HEAP_MIB}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await startServer({
    files: { 'lua/startup.lua': STARTUP },
    settings: { 'limits.commands_per_second': 500, 'limits.connections_per_address': 100 },
  });
  const pid = server.gamePid;
  for (const name of HOARDERS) await server.login(name);

  const honest = await server.login('Honest');
  await honest.command('sum', 'The sum is 42');
  await honest.command('save', 'Saved.');
  expect(server.gamePid).toBe(pid);
  expect(server.stderr).toMatch(
    /startup\.lua:5: script stopped: all scripts together hold more than [\d.]+ MiB/,
  );
});
