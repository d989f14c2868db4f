import fc from 'fast-check';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { render } from '../../src/net/render/render.ts';
import { stripMarkup } from '../../src/text/markup.ts';
import { splitWords } from '../../src/text/words.ts';
import { runVerb } from '../support/cli.ts';
import { startGame } from '../support/game.ts';
import { startNetwork } from '../support/network.ts';
import { OPTION, telnet } from '../support/telnet-client.ts';
import { temporaryFolder } from '../support/temporary.ts';

// For a longer search: SEED=7 EFFORT=20 npx vitest run test/faults/fuzz.test.ts
const seed = Number(process.env.SEED ?? 1);
const effort = Number(process.env.EFFORT ?? 1);
const runs = (count: number) => ({ seed, numRuns: count * effort });
const patience = { timeout: 180_000 * effort };

const oneOf = (words: string) => fc.constantFrom(...words.split(' '));
const joined = (part: fc.Arbitrary<string>, maxLength: number, between = '') =>
  fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(between));

async function starterGame() {
  const folder = join(temporaryFolder(), 'game');
  await runVerb(['init', folder]);
  return startGame({ folder });
}

test('takes any telnet options, and then still hears a clean line', patience, async () => {
  const byte = fc.integer({ min: 0, max: 255 }).map((code) => String.fromCharCode(code));
  const piece = fc.oneof(
    byte,
    oneOf('\0 \x01 \x02 \x03 \x04 \x05 \x06 \xff\xff \r \n \b'),
    fc.constantFrom('MTTS 271', 'Core.Supports.Set ', 'Core.Supports.Remove ', 'Core.Ping', '["Char 1"]'),
    oneOf('LIST LISTS REPORT SEND HEALTH ROOM_EXITS UTF-8 ISO-8859-1 US-ASCII __proto__ constructor'),
    fc.json({ maxDepth: 2 }),
  );
  const option = fc.constantFrom(...Object.values(OPTION), 3, 255);
  const verb = fc.constantFrom(telnet.will, telnet.wont, telnet.do, telnet.dont);
  const message = fc.oneof(
    fc.tuple(verb, option).map(([say, code]) => say(code)),
    fc.tuple(option, joined(piece, 5)).map(([code, payload]) => telnet.sub(code, payload)),
    piece,
  );
  const agreeToAll = Object.values(OPTION).map((code) => telnet.do(code) + telnet.will(code));
  const network = await startNetwork({ limits: { commands_per_second: 100_000 } });

  for (const bytes of fc.sample(joined(message, 200), runs(30))) {
    const { client, send, settle } = await network.join();
    client.send(`${agreeToAll.join('')}${bytes}  \xff\xf0  \xff\xf0\r\nlook\r\n`);
    const lines = await settle();
    send({ type: 'output', text: '&Yé漢 '.repeat(40), prompt: '>' });
    send({ type: 'gmcp', name: 'Room.Info', data: { num: 1, exits: { n: 2 } } });
    expect(lines.at(-1)).toBe('look');
    expect(lines.join('')).not.toMatch(/\p{Cc}/u);
    client.socket.resetAndDestroy();
  }
});

test('takes any GMCP, from a stranger, a player or a builder', patience, async () => {
  const game = await starterGame();
  const client = { structured: true };
  const [ann, bea] = [await game.login('Ann', { client }), await game.login('Bea', { client, level: 65 })];
  const [area] = game.world.areas.keys();
  const key = fc.oneof(
    oneOf('rooms mobs objects resets exits north name flags length __proto__ constructor'),
    fc.constantFrom(-1, 0, 10300, 10306, 21021, 2 ** 31),
  );
  const value = fc.oneof(key, fc.jsonValue({ maxDepth: 2 }));
  const action = fc.record({
    do: oneOf('open set set set delete delete dig link undo'),
    area: fc.constant(area),
    path: fc.array(key, { maxLength: 4 }),
    value,
    room: key,
    to: key,
    direction: oneOf('north up'),
    back: fc.boolean(),
  });
  const message = fc.oneof(
    fc.tuple(
      oneOf('Core.Hello Core.Supports.Set Char.Login.Credentials Char.Items.Inv Build.Request __proto__'),
      fc.option(value, { nil: undefined }),
    ),
    fc.tuple(fc.constant('Char.Login.Credentials'), fc.record({ account: value, password: value })),
    fc.tuple(fc.constant('Build.Request'), fc.record({ id: fc.nat(), action })),
  );
  const stranger = game.connect(client);

  for (const [name, data] of fc.sample(message, runs(500))) {
    game.game.sessions.receive([stranger, ann, bea].map(({ id }) => ({ type: 'gmcp', id, name, data })));
  }
  expect(ann.type('say hello')).toContain("You say 'hello'");
  expect([...game.world.players.keys()]).toEqual(['Ann', 'Bea']);
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test('shows any markup as its plain text with nothing added but colour', patience, () => {
  const markup = joined(
    oneOf('& & &[ [ ] # on blink Y D x 00ff88 ff \n \x1b \x9b é').chain((piece) =>
      fc.constantFrom(piece, `${piece} `),
    ),
    20,
  );
  const holds = fc.property(markup, fc.constantFrom(0, 4, 8, 24), (text, depth) => {
    const plain = stripMarkup(text.replace(/[^\P{Cc}\n]/gu, '')).replaceAll('\n', '\r\n');
    // eslint-disable-next-line no-control-regex
    expect(render(text, depth).replace(/\x1b\[\d+(;\d+)*m/g, '')).toBe(plain);
  });
  fc.assert(holds, runs(2000));
});

test('splits any line into words, losing only quotes and spaces', patience, () => {
  const line = fc.string({ unit: fc.constantFrom(...'\'" \t\u00a0ab.2') });
  const bare = (text: string) => text.replace(/['"\s]/g, '');
  fc.assert(
    fc.property(line, (text) => bare(splitWords(text).join('')) === bare(text)),
    runs(2000),
  );
});

test.each([
  ['a mortal', 10],
  ['an administrator', 65],
])('answers any words after any command, from %s', patience, async (_, level) => {
  const game = await starterGame();
  await game.login('Bob');
  const ann = await game.login('Ann', { level });
  const endsTheTest = ['quit', 'shutdown', 'save', 'delete', 'password', 'lua'];
  const commands = game.game.interpreter.commands.available(ann.player).map(({ name }) => name);
  const word = fc.oneof(
    oneOf('all all. all.a 2.a 0.a -1 0 1 1e9 99999999999999999999 1.5 NaN 10300 10306 21021'),
    oneOf('self ann bob naga bread coins north list name level accept on from in to'),
    oneOf("__proto__ constructor toString ' \" '' $n %s &R ../x ( [ * \\ é 漢 ."),
    fc.constant('a'.repeat(1000)),
  );
  const line = fc.tuple(
    fc.constantFrom(...commands.filter((name) => !endsTheTest.includes(name))),
    joined(word, 4, ' '),
  );

  const answers = new Set();
  for (const [command, words] of fc.sample(line, runs(2000))) {
    const typed = `${command} ${words}`;
    game.game.sessions.byId.get(ann.id)!.router.forgetQuestions();
    if (!ann.player.awake) ann.player.position = 'standing';
    expect(() => game.game.interpreter.run(ann.player, typed.replaceAll('&', '&&')), typed).not.toThrow();
    game.pass(1);
    const answer = ann.read();
    expect(answer, typed).not.toMatch(/\[object \w+\]|native code|\bundefined\b/);
    answers.add(answer);
  }
  expect(answers.size).toBeGreaterThan(300);
  expect(ann.closed).toBe(false);
  expect(game.logs.filter((record) => record.level >= 50)).toEqual([]);
});
