import { describe, expect, test, vi } from 'vitest';
import type { Line } from '../../src/net/messages.ts';
import { PULSES } from '../../src/world/clock.ts';
import { eventually } from '../support/eventually.ts';
import { type Connection, PASSWORD, startGame, type TestGame } from '../support/game.ts';

/** Would be heard by everyone, if it ran. */
const SPOKEN = 'say open sesame';

const ahead = (text: string) => ({ text, ahead: true });
const clicked = (text: string) => ({ text, clicked: true });

/** Sends lines as the network does, and returns what reads the verdicts on them. */
function send(game: TestGame, { id, messages }: Connection, ...lines: (string | Line)[]) {
  const start = messages.length;
  game.game.sessions.receive(
    lines.map((line, number) => ({
      type: 'line',
      id,
      number,
      ...(typeof line === 'string' ? { text: line } : line),
    })),
  );
  return () => {
    game.game.sessions.flush();
    return messages.slice(start).flatMap((message) => (message.type === 'receipt' ? message.outcome : []));
  };
}

async function play() {
  const game = startGame();
  const ann = await game.login('Ann');
  const offered: string[] = [];
  game.world.events.on('commanding', ({ command, text }) => void offered.push(`${command} ${text}`.trim()));
  return { game, ann, offered, verdicts: (...lines: (string | Line)[]) => send(game, ann, ...lines)() };
}

describe('the verdict on a line', () => {
  test('is "secret" for a password, however its command was reached', async () => {
    const { verdicts, offered } = await play();
    expect(
      verdicts('alias pw password', 'pasword old new', 'claim 1234', 'pw old new', 'old', 'new'),
    ).toEqual(['command', ...Array(5).fill('secret')]);
    expect(offered.join()).not.toMatch(/old|new|1234/);
  });

  test('waits until the line is taken, as after a wrong password', async () => {
    const { game, ann } = await play();
    ann.type('delete');
    await ann.answer('wrong');
    const verdicts = send(game, ann, 'password', ahead(PASSWORD));
    expect(verdicts()).toEqual([]);
    game.pass(3 * PULSES.second);
    expect(verdicts()).toEqual(['secret', 'secret']);
  });

  test('is "refused" for each line past the limit of the queue', async () => {
    const { ann, verdicts } = await play();
    ann.player.busyUntil = 1000;
    expect(verdicts(...Array(202).fill('look'))).toEqual(['refused', 'refused']);
  });

  test('hides what a page typed ahead of a mistyped name, and makes no name of it', async () => {
    const { game } = await play();
    const pages = [1, 2, 3].map(() => game.connect({ transport: 'web' }));
    const verdicts = [
      send(game, pages[0]!, 'Anm', ahead(PASSWORD)),
      send(game, pages[1]!, 'An', ahead(PASSWORD)),
      send(game, pages[2]!, ahead(PASSWORD)),
    ];
    await eventually(() =>
      expect(verdicts.map((read) => read())).toEqual([
        ['answer', 'secret'],
        ['answer', 'refused'],
        ['refused'],
      ]),
    );
    expect(JSON.stringify(pages.map(({ messages }) => messages))).not.toMatch(/moonbeam/i);
  });
});

describe('a secret that no question takes', () => {
  test('goes to no command and no other question, if it was typed in a password field', async () => {
    const { ann, verdicts, offered } = await play();
    const answer = vi.fn();
    expect(verdicts({ text: SPOKEN, secret: true })).toEqual(['refused']);
    ann.player.link!.ask({ prompt: 'Well? ', answer });
    expect(verdicts({ text: SPOKEN, secret: true }, 'yes', '!')).toEqual(['refused', 'answer', 'command']);
    expect([offered, answer.mock.calls]).toEqual([[], [['yes']]]);
  });

  test.each(['pasword', 'passw', 'pw'])('is not run when typed behind "%s"', async (word) => {
    const { verdicts, offered } = await play();
    verdicts('alias pw pasword', word);
    offered.length = 0;
    expect(verdicts(ahead(SPOKEN), ahead(SPOKEN), 'starlight')).toEqual(Array(3).fill('refused'));
    expect(verdicts('look', ahead('xyzzy'))).toEqual(['command', 'command']);
    expect(offered).toEqual(['look', 'xyzzy']);
  });

  test('is not run when an unseen question has taken the word "password"', async () => {
    const { ann, verdicts } = await play();
    ann.player.link!.ask({ prompt: 'Well? ', answer() {} });
    expect(verdicts('password', ahead(SPOKEN))).toEqual(['answer', 'refused']);
  });

  test('is not run when typed behind a "delete" that is refused', async () => {
    const { game, ann, verdicts } = await play();
    ann.player.opponent = (await game.login('Bob')).player;
    expect(verdicts('delete', ahead(SPOKEN))).toEqual(['secret', 'refused']);
    ann.player.opponent = undefined;
  });

  test('is not run when it is typed twice at the login, though a command behind it is', async () => {
    const { game, offered } = await play();
    const verdicts = send(game, game.connect(), 'Ann', ...[PASSWORD, PASSWORD, 'look'].map(ahead));
    await eventually(() => expect(verdicts()).toEqual(['answer', 'secret', 'refused', 'command']));
    expect(offered).toEqual(['look']);
  });

  test('is not run when a client logs in by GMCP and by text as well', async () => {
    const { game, offered } = await play();
    const client = game.connect({ structured: true });
    const data = { account: 'Ann', password: PASSWORD };
    game.game.sessions.receive([{ type: 'gmcp', id: client.id, name: 'Char.Login.Credentials', data }]);
    const verdicts = send(game, client, 'Ann', PASSWORD);
    await eventually(() => expect(verdicts()).toEqual(['command', 'refused']));
    expect(offered).toEqual(['ann']);
  });
});

describe('a question', () => {
  test('for a secret comes before one that was asked as its command began', async () => {
    const { game, ann, verdicts } = await play();
    const answer = vi.fn();
    game.world.events.on('commanding', () => void ann.player.link!.ask({ prompt: 'Well? ', answer }));
    expect(verdicts('password', ahead(PASSWORD))).toEqual(['secret', 'secret']);
    expect(answer).not.toHaveBeenCalled();
  });

  test('that nobody expected takes none of the lines that were waiting', async () => {
    const { game, ann } = await play();
    const answer = vi.fn();
    ann.player.busyUntil = game.world.clock.pulse + 1;
    const verdicts = send(game, ann, 'delete', ahead(''), ahead('look'));
    ann.player.link!.ask({ prompt: 'Well? ', answer });
    game.pass(1);
    await eventually(() => expect(verdicts()).toEqual(['secret', 'secret', 'command']));
    ann.type('yes');
    expect(answer.mock.calls).toEqual([['yes']]);
  });
});

describe('a button', () => {
  test('does not become the new password', async () => {
    const { ann, verdicts } = await play();
    verdicts('password', PASSWORD);
    expect(verdicts(clicked('inventory'), clicked('inventory'))).toEqual(['refused', 'refused']);
    expect(ann.prompt).toContain('Choose a new password');
  });

  test.each(['redit description', 'lua'])('does not feed "%s"', async (command) => {
    const game = startGame();
    const ada = await game.login('Ada', { level: 65 });
    expect(send(game, ada, command, clicked('north'))()).toEqual(['command', 'refused']);
  });

  test('means its own word: it is no alias, turns no page, and is not what "!" repeats', async () => {
    const { ann, verdicts, offered } = await play();
    ann.player.update({ pageLength: 5 });
    verdicts('alias look north', 'commands');
    expect(ann.prompt).toContain('more');
    offered.length = 0;
    expect(verdicts(clicked(''), clicked('look'), '!')).toEqual(Array(3).fill('command'));
    expect(offered).toEqual(['look', 'commands']);
  });
});
