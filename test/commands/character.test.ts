import { describe, expect, test } from 'vitest';
import { PASSWORD, startGame } from '../support/game.ts';

describe('help', () => {
  test('has a page for every command, and lists each', async () => {
    const game = startGame();
    const ada = await game.login('Ada', { level: 65 });
    const listed = ['commands', 'wizhelp', 'socials'].flatMap((line) => ada.type(line).split(/\s+/));
    for (const { name } of game.game.interpreter.commands.available(ada.player)) {
      expect(ada.type(`help ${name}`).split(/\s/)[0]).toBe(name);
      expect(listed).toContain(name);
    }
  });

  test("shows an area's pages to those who may read them, and offers near matches", async () => {
    const helps = [
      { keywords: ['moon lore'], text: 'It waxes.' },
      { keywords: ['secrets'], level: 51, text: 'It is cheese.' },
    ];
    const ann = await startGame({ area: { helps } }).login('Ann');
    expect(ann.type('help Moon')).toBe('It waxes.\n');
    expect(ann.type('help secrets')).toContain('no help');
    expect(ann.type('help force')).toContain('no help');
    expect(ann.type('help inventroy')).toContain('Try: inventory');
  });

  test('tells a newcomer what to try, once', async () => {
    const game = startGame();
    const ann = await game.login('Ann');
    expect(ann.read()).toContain('New here?');
    await ann.answer('quit');
    expect((await game.login('Ann')).read()).not.toContain('New here');
  });
});

test('shows players in score, who, whois and where', async () => {
  const game = startGame();
  const ann = await game.login('Ann', { class: 'mage', level: 5 });
  const bob = await game.login('Bob');
  ann.type('title the &RRed&');
  ann.type('description Tall.');
  ann.type('description + Stern.');
  expect(ann.type('score')).toMatch(/^Ann the Red&\nLevel 5 human mage/);
  expect(bob.type('who')).toMatch(/Ann the Red&\n.*Bob\n2 players/);
  expect(bob.type('who mage')).not.toContain('Bob');
  expect(bob.type('who 1 3')).not.toContain('Ann');
  expect(bob.type('whois ann')).toContain('Tall.\nStern.');
  ann.type('north');
  expect(bob.type('where ann')).toMatch(/Ann +Yard/);
});

describe('shorthand', () => {
  test('expands an alias once, with its arguments as plain text, and repeats with "!"', async () => {
    const ann = await startGame().login('Ann');
    ann.type('alias say say [$*]');
    expect(ann.type("say $& $' &R")).toBe("You say '[$& $' &R]'\n");
    ann.type('alias constructor emote hums');
    ann.type('constructor loudly');
    expect(ann.type('!')).toBe('Ann hums loudly\n');
    ann.type('unalias say');
    expect(ann.type('say hi')).toBe("You say 'hi'\n");
  });
});

describe('the pager', () => {
  test('stays out of the way of a client with no height', async () => {
    const ann = await startGame().login('Ann');
    expect(ann.type('commands').split('\n').length).toBeGreaterThan(15);
    expect(ann.prompt).toMatch(/^<\d+/);
  });

  test('shows everything, a window at a time', async () => {
    const game = startGame();
    const whole = (await game.login('Bob')).type('commands');
    const ann = await game.login('Ann', { client: { height: 8 } });
    const pages = [ann.type('commands')];
    while (ann.prompt.includes('more')) pages.push(ann.type(''));
    expect(pages[0]!.match(/\n/g)).toHaveLength(6);
    expect(pages.join('')).toBe(whole);
  });

  test('counts the rows that a line takes once it is wrapped', async () => {
    const helps = [{ keywords: ['saga'], text: `${'&Yword&D '.repeat(12)}\n`.repeat(5) }];
    const ann = await startGame({ area: { helps } }).login('Ann', { client: { height: 8, width: 20 } });
    expect(ann.type('help saga').match(/word/g)).toHaveLength(24);
    expect(ann.prompt).toContain('3 more');
  });

  test('is left by q, or by a command, which runs', async () => {
    const ann = await startGame().login('Ann');
    ann.type('pager 5');
    ann.type('commands');
    expect(ann.type('q')).toBe('');
    expect(ann.prompt).toMatch(/^</);
    ann.type('commands');
    expect(ann.type('say hi')).toBe("You say 'hi'\n");
    expect(ann.prompt).toMatch(/^</);
  });
});

test('keeps the prompt, options and aliases across a restart', async () => {
  const game = startGame();
  const ann = await game.login('Ann');
  for (const line of [
    'prompt %e %z 100%%>',
    'config +autoloot',
    'config brief on',
    'color off',
    'alias hi say hi',
  ])
    ann.type(line);
  const back = await (await game.restart()).login('Ann');
  expect(back.prompt).toBe('n %z 100%> ');
  expect(back.messages).toContainEqual(expect.objectContaining({ type: 'preferences', colour: false }));
  expect(back.type('config')).toMatch(/brief +on[^]*autoloot +on/);
  expect(back.type('hi')).toContain("You say 'hi'");
});

describe('password', () => {
  test('changes behind one hidden stage', async () => {
    const game = startGame();
    const ann = await game.login('Ann');
    ann.messages.length = 0;
    for (const line of ['password', PASSWORD, 'new &R one']) ann.type(line);
    expect(await ann.answer('new &R one')).toContain('is changed');
    expect(ann.messages.flatMap((message) => (message.type === 'secret' ? message.hidden : []))).toEqual([
      true,
      false,
    ]);
    const back = (await game.restart()).connect();
    await back.answer('ann');
    expect(await back.answer(PASSWORD)).toContain('not right');
    expect(await back.answer('new &R one')).toContain('Hall');
  });

  test.each([
    ['wrong', 'starlight', 'starlight'],
    [PASSWORD, 'starlight', 'starlite'],
    [PASSWORD, 'abc', 'abc'],
  ])('stays as it was after %s, %s, %s', async (present, chosen, repeated) => {
    const game = startGame();
    const ann = await game.login('Ann');
    for (const line of ['password', present, chosen]) ann.type(line);
    expect(await ann.answer(repeated)).toContain('unchanged');
    expect(await game.game.storage.roster.checkPassword('Ann', PASSWORD, { address: '', open: true })).toBe(
      true,
    );
  });
});

test('deletes a character for its password, and leaves its notes to nobody', async () => {
  const game = startGame();
  const ann = await game.login('Ann', { level: 7 });
  (await game.login('Bob')).type('note send ann private');
  ann.type('delete');
  expect(await ann.answer('wrong')).toContain('Nothing is deleted');
  game.pass(20);
  ann.type('delete');
  expect(await ann.answer(PASSWORD)).toContain('is no more');
  const namesake = await game.login('Ann');
  expect(namesake.player.level).toBe(1);
  expect(namesake.type('note list')).toContain('no notes');
});

test('tells of players who are away, and lists the staff', async () => {
  const game = startGame();
  await (await game.login('Ada', { level: 60 })).answer('quit');
  const bob = await game.login('Bob');
  expect(bob.type('whois ada')).toMatch(/Ada.*level 60/);
  expect(bob.type('wizlist')).toMatch(/60 +Ada/);
});

test("an area's social can be typed, whatever the case of its name", async () => {
  const game = startGame({ area: { socials: { Knead: { alone: 'You knead the air.' } } } });
  expect((await game.login('Ann')).type('knead')).toBe('You knead the air.\n');
});
