import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { openListeners } from '../../src/gateway/listeners.ts';
import type { Inbound, Outbound } from '../../src/net/messages.ts';
import { Switchboard } from '../../src/net/switchboard.ts';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { eventually } from './server.ts';
import { TelnetClient } from './telnet-client.ts';

/** The real listeners and switchboard in this process, with the test in the place of the game. */
export async function startNetwork(overrides: object = {}, folder = '.') {
  const settings = settingsSchema.parse({ port: 0, web: { port: 0 }, ...overrides });
  const log = pino({ level: 'silent' });
  const switchboard = new Switchboard({ limits: settings.limits, log, onAnswer() {} });
  const inbound: Inbound[] = [];
  const ports: Record<string, number> = {};
  switchboard.attach((batch) => {
    inbound.push(...batch);
    const waiting = batch.filter(({ type }) => type === 'waiting');
    setImmediate(() => switchboard.deliver(waiting.map(({ id }) => ({ type: 'caught_up', id }))));
  }, 'crash');
  switchboard.resume();
  onTestFinished(() => switchboard.closeAll());

  const admit = switchboard.admit.bind(switchboard);
  const status = () => ({ NAME: 'Test\x01keep', PLAYERS: 3 });
  for await (const listener of openListeners({ folder, settings, log, admit, status })) {
    const { protocol, port } = new URL(listener.url);
    ports[protocol.slice(0, -1)] = Number(port);
    onTestFinished(() => listener.close());
  }

  const heard = (type: string, id?: number) =>
    inbound.filter((message) => message.type === type && (id === undefined || message.id === id));

  /** Connects, and waits for the game to be told. */
  async function join(open = () => TelnetClient.connect(ports.telnet)) {
    const before = heard('opened').length;
    const client = await open();
    const { id, address } = await eventually(() => {
      if (heard('opened').length === before) throw new Error('The game has not been told');
      return heard('opened').at(-1);
    });
    const send = (message: Omit<Outbound, 'id'>) => switchboard.deliver([{ id, ...message }]);
    const lines = () => heard('line', id).map(({ text }) => text);
    return {
      client,
      id,
      address,
      send,
      /** The lines that have come, once all that the client sent so far has been dealt with. */
      async settle() {
        client.type('(end)');
        await eventually(() => {
          if (!lines().at(-1)?.endsWith('(end)')) throw new Error(`Only had ${JSON.stringify(lines())}`);
        });
        inbound.splice(inbound.indexOf(heard('line', id).at(-1)), 1);
        return lines();
      },
      /** Sends markup, and returns the bytes that the client gets for it. */
      async show(text: string, prompt = '>') {
        send({ type: 'output', text: '(start)' });
        await client.expect('(start)');
        const start = client.bytes.length;
        send({ type: 'output', text, prompt });
        await client.until(() => /\xff[\xef\xf9]$/.test(client.bytes.slice(start)));
        return client.bytes.slice(start);
      },
    };
  }

  return { switchboard, ports, heard, join };
}
