import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PASSWORD, startGame, type TestGame } from '../support/game.ts';

const area = {
  mobs: { 10: { keywords: 'rat', short: 'a rat', long: 'A rat is here.', level: 30, flags: ['sentinel'] } },
  objects: { 20: { keywords: 'pebble', short: 'a pebble', long: 'A pebble lies here.' } },
};

async function staffed() {
  const game = startGame({ area });
  const admin = await game.login('Ada', { level: 65 });
  const moderator = await game.login('Max', { level: 60 });
  const mortal = await game.login('Bob');
  for (const connection of [admin, moderator, mortal]) connection.read();
  return { game, admin, moderator, mortal };
}

async function tryLogin(game: TestGame, name: string, address?: string) {
  const connection = game.connect({}, address);
  await connection.answer(name);
  const text = await connection.answer(connection.prompt.includes('(y/n)') ? 'y' : PASSWORD);
  return { text, refused: connection.closed };
}

describe('trust', () => {
  test('hides every staff command from mortals', async () => {
    const { game, admin, mortal } = await staffed();
    const { commands } = game.game.interpreter;
    const restricted = commands.available(admin.player).filter(({ trust }) => trust);
    expect(restricted.length).toBeGreaterThan(35);
    for (const command of restricted) expect(commands.find(mortal.player, command.name, 1)).not.toBe(command);
    expect(mortal.type('advance bob 65')).toMatch(/^Huh\?/);
  });

  test.each([
    'force % say hi',
    'transfer % 2',
    'advance % 1',
    'trust % 0',
    'restore %',
    'slay %',
    'freeze %',
    'silence %',
    'unsilence %',
    'snoop %',
    'disconnect %',
    'ban %',
    'mstat %',
    'switch %',
  ])('refuses "%s" on an equal or a superior', async (line) => {
    const { game, admin, moderator } = await staffed();
    await game.login('Eve', { level: 60 });
    admin.read();
    for (const name of ['ada', 'eve']) expect(moderator.type(line.replace('%', name))).toContain('no power');
    expect(admin.read()).toBe('');
  });

  test('grants no more than the giver has', async () => {
    const { moderator, mortal } = await staffed();
    expect(moderator.type('advance bob 61')).toContain('from 1 to 60');
    expect(moderator.type('trust bob 61')).toContain('from 0 to 60');
    moderator.type('trust bob 51');
    expect(mortal.type('goto 2')).toContain('Yard');
    moderator.type('trust bob 0');
    expect(mortal.type('goto 1')).toMatch(/^Huh/);
  });

  test('lends nothing through force, and lets force plant no alias', async () => {
    const { admin, moderator, mortal } = await staffed();
    admin.type('force bob goto 2');
    expect(mortal.read()).toContain('Huh?');
    admin.type('force bob alias look quit');
    expect(mortal.player.profile.aliases).toEqual([]);
    moderator.type('force all north');
    expect([admin, moderator, mortal].map(({ player }) => player.room.vnum)).toEqual([1, 1, 2]);
  });

  test('judges an immortal by the authority of whatever runs the command', async () => {
    const { game, admin, moderator } = await staffed();
    const { interpreter } = game.game;
    interpreter.withAuthority(55, () => interpreter.run(admin.player, 'freeze max'));
    expect(moderator.player.profile.frozen).toBe(false);
    expect(admin.read()).toContain('no power');
  });

  test('unveils an invisible immortal who is demoted', async () => {
    const { admin, moderator, mortal } = await staffed();
    moderator.type('invis');
    expect(mortal.type('who')).not.toContain('Max');
    admin.type('advance max 5');
    expect(mortal.type('who')).toContain('Max');
  });
});

describe('working on the world', () => {
  test('transfers, advances and restores', async () => {
    const { admin, mortal } = await staffed();
    admin.type('goto 2');
    admin.type('transfer bob');
    expect(mortal.read()).toContain('Yard');
    admin.type('advance bob 10');
    mortal.player.hit = 1;
    admin.type('restore bob');
    expect(mortal.player).toMatchObject({ level: 10, hit: mortal.player.stat('max_hit') });
  });

  test('runs a command elsewhere, finds what it made, and purges it', async () => {
    const { game, admin } = await staffed();
    admin.type('at 2 minvoke 10');
    game.make(20, game.room(2));
    expect(admin.player.room.vnum).toBe(1);
    expect(admin.type('mwhere rat')).toMatch(/a rat +Yard \[2\]/);
    expect(admin.type('owhere 20')).toContain('in Yard [2]');
    expect(admin.type('mfind ra')).toMatch(/^10 +a rat +1 alive/);
    admin.type('at rat purge');
    expect([game.room(2).characters, game.room(2).items]).toEqual([[], []]);
  });

  test('spares players and their corpses when it purges a room', async () => {
    const { game, admin, mortal } = await staffed();
    game.make(20, mortal.player);
    admin.type('slay bob');
    admin.type('purge');
    expect(game.room(1).items.map(({ state }) => state.owner)).toEqual(['Bob']);
    expect(admin.type('purge 0.bob')).toContain('Players cannot');
  });

  test('stops fights', async () => {
    const { game, admin } = await staffed();
    const rat = game.spawn(10);
    rat.hit = 10_000;
    admin.type('kill rat');
    expect(rat.opponent).toBe(admin.player);
    admin.type('peace');
    expect([rat.opponent, admin.player.opponent]).toEqual([undefined, undefined]);
  });

  test('lets other features add to the stat commands', async () => {
    const { game, admin } = await staffed();
    game.spawn(10);
    game.make(20);
    game.world.events.on('inspecting', ({ facts }) => facts.push(['mood', 'calm']));
    expect(admin.type('mstat rat')).toMatch(/vnum +10 in test.yaml[^]*mood +calm/);
    expect(admin.type('ostat pebble')).toMatch(/vnum +20[^]*mood +calm/);
    expect(admin.type('rstat')).toMatch(/north +to 2[^]*mood +calm/);
  });
});

describe('keeping order', () => {
  test('freezes and silences across a logout', async () => {
    const { game, admin, mortal } = await staffed();
    admin.type('freeze bob');
    admin.type('silence bob');
    await mortal.answer('quit');
    const back = await game.login('Bob');
    expect(back.type('north')).toContain('frozen');
    admin.type('freeze bob');
    for (const line of ['say hi', 'chat hi', 'tell ada hi', 'emote hi', 'note send all hi'])
      expect(back.type(line)).toContain('silenced');
    admin.type('unsilence bob');
    expect(back.type('say hi')).toContain('You say');
  });

  test('bans names and ranges, across a restart, until they are allowed', async () => {
    const { game, admin, mortal } = await staffed();
    admin.type('ban BOB rudeness');
    await expect.poll(() => mortal.markup).toContain('banned from this game: rudeness');
    admin.type('ban 203.0.113.0/24');
    const next = await game.restart();
    expect(await tryLogin(next, 'bob')).toEqual({ refused: true, text: expect.stringContaining('banned') });
    expect((await tryLogin(next, 'Newt', '203.0.113.9')).refused).toBe(true);
    expect((await tryLogin(next, 'Newt', '203.0.114.9')).refused).toBe(false);
    expect((await next.login('Max')).type('allow bob')).toContain('A superior');
    (await next.login('Ada')).type('allow bob');
    expect((await tryLogin(next, 'bob')).refused).toBe(false);
  });

  test('cannot lock a superior out by address', async () => {
    const { game, admin, moderator } = await staffed();
    await admin.answer('quit');
    moderator.type('ban 127.0.0.1');
    expect([...game.world.players.keys()]).toEqual(['Max']);
    expect((await tryLogin(game, 'ada')).refused).toBe(false);
  });

  test('admits only immortals while wizlocked', async () => {
    const { game, admin, moderator, mortal } = await staffed();
    await mortal.answer('quit');
    await moderator.answer('quit');
    admin.type('wizlock');
    const refusals = [];
    for (const name of ['bob', 'newt', 'max']) refusals.push((await tryLogin(game, name)).refused);
    expect(refusals).toEqual([true, true, false]);
  });

  test('bans someone who is halfway through making a character', async () => {
    const { game, admin } = await staffed();
    const newcomer = game.connect();
    for (const line of ['newt', 'y', PASSWORD, PASSWORD, 'm', 'warrior']) await newcomer.answer(line);
    admin.type('ban newt');
    expect(await newcomer.answer('human')).toContain('banned');
    expect(game.game.storage.roster.has('Newt')).toBe(false);
  });

  test('snoops until the ranks no longer allow it', async () => {
    const { admin, moderator, mortal } = await staffed();
    moderator.type('snoop bob');
    mortal.type('gold');
    expect(moderator.read()).toMatch(/Bob% > gold\nBob% You have \d+ gold/);
    admin.type('trust bob 60');
    mortal.type('gold');
    expect(moderator.read()).toBe('You stop snooping on Bob.\n');
  });

  test('switches into a mob, which has no trust but keeps the rank', async () => {
    const { game, admin, moderator, mortal } = await staffed();
    const rat = game.spawn(10);
    admin.type('switch rat');
    expect(admin.type('say squeak')).toBe("You say 'squeak'\n");
    expect(mortal.read()).toContain("A rat says 'squeak'");
    expect(admin.type('goto 2')).toMatch(/^Huh/);
    expect(moderator.type('force rat north')).toContain('no power');
    admin.type('return');
    expect(rat.link).toBeUndefined();
    expect(admin.type('goto 2')).toContain('Yard');
  });

  test('returns an immortal whose mob dies, or whose link drops', async () => {
    const { game, admin, moderator } = await staffed();
    game.spawn(10);
    moderator.type('switch rat');
    admin.type('slay rat');
    expect(moderator.read()).toContain('your own body');
    const rat = game.spawn(10);
    moderator.type('switch rat');
    moderator.drop();
    expect(rat.link).toBeUndefined();
  });
});

test('audits staff commands, and lets no password reach a log, a snoop, a hook or "!"', async () => {
  const { game, admin, moderator } = await staffed();
  const hooked: string[] = [];
  game.world.events.on('commanding', ({ command, text }) => void hooked.push(`${command} ${text}`));
  admin.type('snoop max');
  moderator.type('goto 2');
  moderator.type(`pasword ${PASSWORD} starlight`);
  expect(moderator.type('!')).toBe('');
  for (const line of [`password ${PASSWORD} starlight`, PASSWORD, 'starlight']) moderator.type(line);
  expect(await moderator.answer('starlight')).toContain('is changed');
  expect(moderator.type('!')).toBe('');

  const audit = readFileSync(join(game.folder, 'players/audit.log'), 'utf8');
  expect(
    audit
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { by: 'Ada', command: 'snoop', text: 'max' },
    { by: 'Max', room: 1, command: 'goto', text: '2' },
  ]);
  const snooped = admin.read();
  expect(snooped).toContain('is changed');
  expect(JSON.stringify([audit, snooped, hooked, game.logs])).not.toMatch(/starlight|moonbeam/);
});

describe('a character whom nobody is playing', () => {
  test('can be loaded by a superior, frozen, and left to go again', async () => {
    const { game, admin, moderator, mortal } = await staffed();
    await mortal.answer('quit');
    await admin.answer('quit');
    expect(moderator.type('loadup ada')).toContain('no power');
    expect(moderator.type('loadup zed')).toContain('No character has that name');
    moderator.type('loadup bob');
    expect(moderator.type('freeze bob')).toContain('Bob is now frozen');
    game.passUntil(() => game.world.players.size === 1);
    expect((await (await game.restart()).login('Bob')).type('look')).toContain('frozen');
  });

  test('can be destroyed, which frees the name', async () => {
    const { game, moderator, mortal } = await staffed();
    await mortal.answer('quit');
    moderator.type('loadup bob');
    expect(await moderator.answer('destroy bob')).toContain('Bob is no more');
    expect(moderator.type('destroy ada')).toContain('no power');
    expect((await game.restart()).game.storage.roster.has('Bob')).toBe(false);
  });
});

test("logs a player's commands, but never a password", async () => {
  const { game, admin, mortal } = await staffed();
  mortal.type('say before');
  admin.type('log bob');
  for (const line of ['say after', `password ${PASSWORD}`, PASSWORD, 'starlight']) mortal.type(line);
  await mortal.answer('starlight');
  const audit = readFileSync(join(game.folder, 'players', 'audit.log'), 'utf8');
  expect(audit).toContain('"by":"Bob","room":1,"command":"say","text":"after"');
  expect(audit).not.toMatch(/before|moonbeam|starlight/);
});

test("sets a player's skills", async () => {
  const { admin, mortal } = await staffed();
  admin.type("sset bob 'second attack' 99");
  expect(admin.type('sset bob fireball 99')).toContain('no such thing');
  expect(mortal.player.profile.skills).toEqual({ 'second attack': 99 });
});
