import { expect, test } from 'vitest';
import { PASSWORD } from '../support/game.ts';
import { sharedServer } from '../support/server.ts';
import { OPTION, telnet } from '../support/telnet-client.ts';

const CREATION = ['y', PASSWORD, 'mistyped', PASSWORD, PASSWORD, 'f', 'mage', 'human'];
const theServer = sharedServer();

test('hides typing once for the whole password stage, and shows speech as it was typed', async () => {
  const client = await (await theServer()).connect();
  await client.expect('name?');
  for (const line of ['Ann', ...CREATION]) await client.command(line, /[?:>] $/);
  const changes = client.bytes.match(
    new RegExp(`${telnet.will(OPTION.echo)}|${telnet.wont(OPTION.echo)}`, 'g'),
  );
  expect(changes).toEqual([telnet.will(OPTION.echo), telnet.wont(OPTION.echo)]);
  await client.command('say &Rhi $n %s {\x1b[2J');
  expect(client.bytes).toContain("You say '&Rhi $n %s {");
  expect(client.bytes).not.toContain('[2J');
});

test('loses only that session when a socket is reset at any step of the login', async () => {
  const server = await theServer();
  const witness = await server.login('Witness');
  for (let steps = 0; steps <= CREATION.length; steps++) {
    const client = await server.connect();
    await client.expect('name?');
    const lines = [`Ann${'abcdefghi'[steps]}`, ...CREATION.slice(0, steps)];
    for (const line of lines.slice(0, -1)) await client.command(line, /[?:>] $/);
    client.type(lines.at(-1)!);
    client.socket.resetAndDestroy();
  }
  for (const lines of [[], ['Witness'], ['Witness', 'mistyped'], ['Anni', PASSWORD]]) {
    const client = await server.connect();
    for (const line of lines) client.type(line);
    client.socket.resetAndDestroy();
  }
  await witness.command('north', 'Yard');
  expect(server.logs.filter(({ level }) => level > 30)).toEqual([]);
});
