import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../src/net/connection.ts';
import { readFairly } from '../../src/net/read-fairly.ts';
import { startNetwork } from '../support/network.ts';
import { eventually } from '../support/server.ts';
import { telnet, TelnetClient } from '../support/telnet-client.ts';

describe('a client', () => {
  test('has controls taken out of its lines, and an overlong line refused whole', async () => {
    const { client, settle } = await (await startNetwork()).join();
    client.type(`say a\x1b[2J\x07\u202eb\tc\r\n${'x'.repeat(4096)}\r\n${'y'.repeat(20_000)}\b`);
    expect(await settle()).toEqual(['say ab c', 'x'.repeat(4096)]);
    await client.expect('longer than 4096');
  });

  test('is heard again after megabytes without a line ending', async () => {
    const { client, settle } = await (await startNetwork()).join();
    client.type(`${'x'.repeat(2_000_000)}\r\nlook`);
    expect(await settle()).toEqual(['look']);
  });

  test('waits its turn when its bytes are costly to read', async () => {
    const network = await startNetwork();
    const [costly, other] = [await network.join(), await network.join()];
    costly.client.type(`${'漢\b'.repeat(100_000)}last`);
    for (let turn = 0; turn < 5; turn++) await other.settle();
    expect(network.heard('line', costly.id)).toEqual([]);
    expect(network.heard('closed')).toEqual([]);
    // On a clock that has jumped and stopped, its debt is paid and reading costs nothing.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
    onTestFinished(() => clock.mockRestore());
    expect(await costly.settle()).toEqual(['last']);
  });

  test('rests once reading it has taken its share of a second', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const socket = new PassThrough();
    const takeFourMs = vi.fn(() => void vi.advanceTimersByTime(4));
    readFairly(socket, 20, takeFourMs);
    socket.write(Buffer.alloc(400_000));
    for (let turn = 0; turn < 100; turn++) await nextTurn();
    expect(takeFourMs).toHaveBeenCalledTimes(6);
    vi.advanceTimersByTime(200);
    await nextTurn();
    expect(takeFourMs).toHaveBeenCalledTimes(7);
  });

  test('has fast input slowed to the limit, and a flood dropped with one notice', () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const [forward, deliver] = [vi.fn(), vi.fn()];
    const promptGame = {
      running: true,
      forward: (message) =>
        message.type === 'waiting' ? setTimeout(() => connection.caughtUp()) : forward(message),
    };
    const connection = new Connection(1, { deliver, flush() {} }, 10, promptGame);
    for (let line = 0; line < 5000; line++) connection.line(String(line));
    expect(forward).toHaveBeenCalledTimes(11);
    vi.advanceTimersByTime(2000);
    expect(forward).toHaveBeenCalledTimes(31);
    vi.runAllTimers();
    expect(forward.mock.calls.map(([{ text }]) => Number(text))).toEqual([...Array(1011).keys()]);
    expect(deliver).toHaveBeenCalledOnce();
  });

  test('gets no more than 50 lines ahead of the game, whatever rate is allowed', () => {
    const forward = vi.fn();
    const connection = new Connection(1, {}, 100_000, { running: true, forward });
    const sent = () => forward.mock.calls.filter(([{ type }]) => type === 'line').length;
    for (let line = 0; line < 500; line++) connection.line('look');
    expect(sent()).toBe(50);
    connection.caughtUp();
    expect(sent()).toBe(100);
  });

  test('is dropped when it never reads, and nobody else is', async () => {
    const network = await startNetwork();
    const [deaf, other] = [await network.join(), await network.join()];
    deaf.client.socket.pause();
    for (let megabytes = 0; megabytes < 20; megabytes++) deaf.send({ type: 'output', text: 'x'.repeat(1e6) });
    await eventually(() => expect(network.heard('closed')).toEqual([{ type: 'closed', id: deaf.id }]));
    expect(await other.show('fine')).toContain('fine');
  });

  test('is dropped for a flood of telnet commands', async () => {
    const { client } = await (await startNetwork()).join();
    client.send(telnet.do(99).repeat(20_000));
    await client.until(() => client.closed);
    expect(client.raw.length).toBeLessThan(20_000);
  });

  test('is sent away if it lingers at the login, but not once it plays', async () => {
    const network = await startNetwork({ limits: { login_seconds: 1 } });
    const player = await network.join();
    player.send({ type: 'playing', character: 'Ann' });
    const { client } = await network.join();
    await client.until(() => client.closed);
    expect(client.text).toContain('too long');
    expect(player.client.closed).toBe(false);
  });

  test.each([
    [{ connections: 2 }, 'The game is full'],
    [{ connections_per_address: 2 }, 'too many connections'],
  ])('is refused past %j, until another leaves', async (limits, refusal) => {
    const network = await startNetwork({ limits });
    const [first] = [await network.join(), await network.join()];
    await (await TelnetClient.connect(network.ports.telnet)).expect(refusal);
    expect(network.heard('opened')).toHaveLength(2);
    first.client.socket.resetAndDestroy();
    await eventually(() => expect(network.heard('closed')).toHaveLength(1));
    await network.join();
  });
});
