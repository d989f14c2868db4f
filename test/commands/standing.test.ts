import { describe, expect, test } from 'vitest';
import { tellOfPartings } from '../../src/game/handover/followers.ts';
import { tellOfHarm } from '../../src/rules/combat/blow-messages.ts';
import { makePet } from '../../src/rules/groups/pets.ts';
import { addAffect } from '../../src/rules/magic/affects.ts';
import { relocate } from '../../src/rules/movement/relocate.ts';
import { resetZone } from '../../src/rules/resets.ts';
import { act, arena, DUMMY, mob, persist, ticks } from '../support/arena.ts';
import { PASSWORD, startGame } from '../support/game.ts';

describe('a fight', () => {
  test("shows the enemy's health after the usual prompt, and answers short questions", async () => {
    const { game, nick } = await arena({ mobs: [DUMMY] });
    expect(nick.type('enemy')).toBe('You are not fighting.\n');
    expect(nick.prompt).toBe('<24/24hp 100/100m 100/100mv> ');
    expect(['hp', 'mana', 'mv', 'xp', 'tnl'].map((line) => nick.type(line)).join('')).toBe(
      '24 of 24 hit points.\n100 of 100 mana.\n100 of 100 movement.\n0 experience.\n300 to level 2.\n',
    );
    game.spawn(1).hit = 49_999;
    act(game, nick, 'kill dummy');
    expect(nick.type('enemy')).toBe('50%, a dummy.\n');
    expect(nick.prompt).toMatch(/^<\d+\/24hp 100\/100m 100\/100mv> \[enemy 50%] $/);
  });

  test('gives a blow the same word whoever takes it, and a harder blow never a milder one', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY, mob('gnat', { hit: '1d1+1' })] });
    const [giant, gnat] = [game.spawn(1), game.spawn(2)];
    const wordFor = (victim, amount: number) => {
      tellOfHarm(nick.player, victim, 'slash', amount);
      return /slash (.*) a /.exec(nick.read())![1];
    };
    const words = Array.from({ length: 300 }, (_, amount) => wordFor(giant, amount + 1));
    expect(words.map((_, amount) => wordFor(gnat, amount + 1))).toEqual(words);
    expect(words.filter((word, index) => word !== words[index - 1])).toEqual([...new Set(words)]);
    expect([words[0], words.at(-1)]).toEqual(['barely marks', 'overwhelms']);
  });

  test('tells of flight before the new room, and of its end by a reboot', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY] });
    const ann = await game.login('Ann');
    game.spawn(1);
    act(game, nick, 'kill dummy');
    tellOfPartings(game.world);
    expect(nick.read()).toBe('A reboot ends your fight with a dummy.\n');
    expect(persist(game, nick, 'flee', (text) => text.includes('Yard'))).toMatch(/You flee north\.\nYard/);
    expect(ann.read()).toContain('Nick flees head over heels! You see him go north.');
  });
});

describe('help', () => {
  test('has a page for each class, race and rule, true to the data', async () => {
    const races = 'gnoll: { description: Laughs., resistant: [fire], modifiers: { str: 2 } }';
    const game = startGame({ files: { 'data/races.yaml': races } });
    const nick = await game.login('Nick', { race: 'gnoll' });
    expect(nick.type('help gnoll')).toMatch(/Laughs\.\nBy nature: str \+2\.\nResists: fire\./);
    expect(nick.type('help mage')).toMatch(
      /7 hit points and 12 mana[^]*Spells, by level: magic missile \(1\)/,
    );
    expect(nick.type('help experience')).toContain('level 2 at 300');
    expect(nick.type('help fireball')).toContain('Learnt by: mage at level 22.');
    for (const [topic, word] of Object.entries({ combat: 'flee', pets: 'pet shop', hunger: 'fountain' }))
      expect(nick.type(`help ${topic}`)).toContain(word);
    expect(nick.type('help topics')).toMatch(/combat.*gnoll/s);
  });

  test('names only commands that exist', async () => {
    const { game, nick } = await arena({});
    const topics = nick.type('help topics').split(/\s+/).slice(2, -1);
    const named = topics.flatMap((topic) => {
      const before = nick.messages.length;
      nick.type(`help ${topic}`);
      return [...JSON.stringify(nick.messages.slice(before)).matchAll(/&Y([a-z]+)[ &]/g)].map(
        ([, word]) => word!,
      );
    });
    expect(named.length).toBeGreaterThan(80);
    const unknown = named.filter((word) => !game.game.interpreter.commands.find(nick.player, word, 0));
    expect(unknown).toEqual([]);
  });

  test("can be read while making a character, but for the staff's pages", async () => {
    const help = 'secrets: { level: 51, text: Hush. }\ncombat: { text: Our own way. }';
    const visitor = startGame({ files: { 'data/help.yaml': help } }).connect();
    expect(await visitor.answer('help')).toContain('3 to 12 letters');
    for (const line of ['Ann', 'y', PASSWORD, PASSWORD]) await visitor.answer(line);
    expect(await visitor.answer('help combat')).toContain('Our own way.');
    expect(await visitor.answer('f')).toContain('help warrior');
    expect(await visitor.answer('HELP Mage')).toContain('magic missile');
    expect(await visitor.answer('help secrets')).toContain('no help');
    expect(visitor.prompt).toBe('Your class? ');
    await visitor.answer('mage');
    expect(await visitor.answer('?')).toMatch(/elf: Quick/);
    expect(await visitor.answer('elf')).toContain('Hall');
  });

  test('lists skills and spells apart', async () => {
    const { game, nick } = await arena({}, { class: 'mage' });
    expect(nick.type('skills')).toMatch(/^(?!.*fireball).*dodge/s);
    expect(nick.type('spells')).toMatch(/^(?!.*dodge).*fireball/s);
    expect(nick.type('slist')).toMatch(/dodge.*fireball/s);
    expect((await game.login('Ann')).type('spells')).toBe('Your class learns no spells.\n');
  });
});

test('staff write the news and the message of the day, which wait for those who are away', async () => {
  const game = startGame();
  const [zeus, ann] = [await game.login('Zeus', { level: 60 }), await game.login('Ann')];
  expect(ann.type('news') + ann.type('motd')).toBe('There is no news.\nThere is no message of the day.\n');
  for (const line of ['news add Forged', 'motd set Forged', 'motd clear', 'news remove 1'])
    expect(ann.type(line)).toContain('Only the staff');
  await ann.answer('quit');
  game.pass(1);
  for (const line of [
    'news add A slip',
    'news add The ferry runs; at last',
    'news remove 1',
    'motd set Be kind.',
  ])
    zeus.type(line);

  const again = await game.restart();
  again.pass(4);
  const back = await again.login('Ann');
  expect(back.read()).toMatch(/Be kind\.[^]*1 piece of news/);
  expect(back.type('news')).toMatch(/^2\. .*from Zeus: The ferry runs; at last\n$/);
  await back.answer('quit');
  expect((await again.login('Ann')).read()).not.toContain('news');
});

describe('a pet', () => {
  const rooms = {
    1: { name: 'Bank', exits: { north: 2, up: 3 } },
    2: { name: 'Field', exits: { south: 1 } },
    3: { name: 'Sky', sector: 'air', exits: { down: 1 } },
  };
  async function withDog() {
    const { game, nick } = await arena(
      { rooms, mobs: [mob('dog', { hit: '1d1+99' })] },
      { class: 'mage', level: 30 },
    );
    const dog = game.spawn(1);
    makePet(dog, nick.player);
    return { game, nick, dog };
  }

  test('is missed aloud, however it was left', async () => {
    const { game, nick, dog } = await withDog();
    addAffect(nick.player, { source: 'fly', level: 1, ticks: 9, affects: ['flying'] });
    expect(nick.type('north') + nick.type('south')).not.toContain('behind');
    expect(nick.type('up')).toContain('A dog cannot follow you, and stays behind.');
    expect(nick.type('down')).not.toContain('behind');
    dog.position = 'sleeping';
    relocate(nick.player, game.room(2));
    game.pass(1);
    expect(nick.read()).toContain('A dog is sleeping, and stays behind.');
  });

  test('comes back as hurt and as sick as it was, and then recovers', async () => {
    const { game, nick, dog } = await withDog();
    dog.hit = 20;
    addAffect(dog, { source: 'blindness', level: 1, ticks: 9, affects: ['blind'] });
    await nick.answer('quit');
    const afterLogout = (await game.login('Nick')).player.followers[0]!;
    expect([afterLogout.hit, afterLogout.affectedBy('blind')]).toEqual([20, true]);
    afterLogout.hit = 10;
    const again = await game.restart();
    const afterRestart = (await again.login('Nick')).player.followers[0]!;
    expect(afterRestart.hit).toBe(10);
    again.pass(ticks(1));
    expect(afterRestart.hit).toBeGreaterThan(20);
  });

  test("is no way to turn a spell for oneself on its caster's head", async () => {
    const { game, nick } = await withDog();
    addAffect(nick.player, { source: 'armor', level: 1, ticks: 99 });
    for (const target of ['dog', 'dgo'])
      expect(act(game, nick, `cast cancellation ${target}`)).toContain('only on yourself');
    expect(nick.player.affects).toHaveLength(1);
    expect(
      persist(game, nick, 'cast cancellation self', () => nick.player.affects.length === 0),
    ).not.toContain('only on');
  });
});

test('a reset tells those beside a door, and anyone whom it locks in', async () => {
  const gate = { door: 'locked', keywords: 'gate' };
  const rooms = {
    1: { name: 'Hall', exits: { north: { to: 2, ...gate } } },
    2: { name: 'Vault', exits: { south: { to: 1, ...gate }, north: 3 } },
    3: { name: 'Niche', exits: { south: 2 } },
  };
  const { game, nick } = await arena({ rooms });
  const ann = await game.login('Ann');
  for (const vnum of [1, 2]) game.room(vnum).exits[0]!.state = 'open';
  game.room(2).exit('south')!.state = 'open';
  relocate(ann.player, game.room(3));
  const hear = () => {
    for (const player of [nick, ann]) player.read();
    resetZone(game.world, game.room(1).zone);
    return [nick.read(), ann.read()];
  };
  expect(hear()).toEqual([
    'The gate leading north swings shut, and its lock clicks.\n',
    expect.stringContaining('A lock has turned behind you.'),
  ]);
  expect(hear()).toEqual(['', '']);
});
