import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../support/server.ts';
import { OPTION, telnet, type TelnetClient } from '../support/telnet-client.ts';

const HEAP_MIB = 96;
const gmcp = (message: string) => telnet.sub(OPTION.gmcp, message);

/** Sends `bytes`, and waits for the server to say `notice` or, with none, to have read them all. */
const sends = (bytes: string, notice?: string) => async (client: TelnetClient) => {
  client.send(telnet.do(OPTION.gmcp) + bytes);
  await (notice ? client.expect(notice) : client.command('\r\nsay done', "You say 'done'"));
};

/** One for each limit in docs/clients.md that a single client can reach. */
const FLOODS = {
  'a line without an end': sends(`${'x'.repeat(8_000_000)}\r\n`, 'longer than 4096'),
  'short lines': sends('inventory\r\n'.repeat(20_000), 'some lines were dropped'),
  'long lines': sends(`help ${'x'.repeat(4000)}\r\n`.repeat(5000), 'some lines were dropped'),
  'a subnegotiation without an end': sends(gmcp('x'.repeat(4_000_000))),
  'bottomless JSON': sends(gmcp(`Core.Hello ${'['.repeat(4000)}${']'.repeat(4000)}`).repeat(100)),
  subscriptions: sends(
    Array.from({ length: 200 }, (_, batch) => {
      const names = Array.from({ length: 200 }, (_, index) => `P${batch}.Q${index} 1`);
      return gmcp(`Core.Supports.Add ${JSON.stringify(names)}`);
    }).join(''),
  ),
  async 'telnet commands'(client: TelnetClient) {
    client.send(telnet.do(99).repeat(1_000_000));
    await client.until(() => client.closed);
  },
};

async function cappedServer(settings = {}) {
  vi.stubEnv('NODE_OPTIONS', `--max-old-space-size=${HEAP_MIB}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await startServer({ settings });
  const witness = await server.administrator();
  const pid = server.gamePid;
  async function expectUnharmed() {
    await witness.command('say still here', "You say 'still here'");
    expect(server.gamePid).toBe(pid);
    expect(server.logs.filter(({ level }) => level > 30)).toEqual([]);
  }
  return { server, witness, expectUnharmed };
}

test(`takes every flood at once in ${HEAP_MIB} MiB of heap`, async () => {
  const { server, expectUnharmed } = await cappedServer({ 'limits.commands_per_second': 500 });
  await Promise.all(
    Object.values(FLOODS).map(async (flood, index) => {
      const client = await server.login(`Flood${'abcdefgh'[index]}`);
      await flood(client);
      client.socket.destroy();
    }),
  );
  await expectUnharmed();
});

test('drops a player who never reads, and keeps what they had done', async () => {
  const { server, witness, expectUnharmed } = await cappedServer({ 'limits.commands_per_second': 5000 });
  const deaf = await server.login('Deaf');
  await deaf.command('title the Unhearing');
  deaf.socket.pause();
  const asking = setInterval(() => deaf.send('commands\r\n'.repeat(100)), 20);
  await witness.expect('Deaf has lost').finally(() => clearInterval(asking));
  await expectUnharmed();
  expect(await (await server.login('Deaf')).command('who')).toContain('the Unhearing');
});

test('refuses a flood of connections with the reason', async () => {
  const { server, expectUnharmed } = await cappedServer();
  const crowd = await Promise.all(Array.from({ length: 500 }, () => server.connect()));
  const answers = await Promise.all(crowd.map((client) => client.expect(/name\?|too many connections/)));
  expect(answers.filter((answer) => answer.endsWith('name?'))).toHaveLength(19);
  await expectUnharmed();
});
