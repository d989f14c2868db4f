import { describe, expect, test } from 'vitest';
import { startGame } from '../support/game.ts';

async function company(setup = {}) {
  const game = startGame(setup);
  const ann = await game.login('Ann', { sex: 'f' });
  const bob = await game.login('Bob');
  const cat = await game.login('Cat');
  for (const connection of [ann, bob, cat]) connection.read();
  return { game, ann, bob, cat };
}

describe('speech', () => {
  test('whispers to one, and says to one before all', async () => {
    const { ann, bob, cat } = await company();
    ann.type('whisper bob psst');
    ann.type('sayto bob well?');
    expect(bob.read()).toBe("Ann whispers to you 'psst'\nAnn says to you 'well?'\n");
    expect(cat.read()).toBe("Ann whispers something to Bob.\nAnn says to Bob 'well?'\n");
    expect(cat.type('history whisper')).not.toContain('psst');
  });

  test('names an unseen speaker to nobody, not even in history', async () => {
    const { game, bob } = await company();
    const staff = await game.login('Ada', { level: 51 });
    staff.type('invis');
    bob.read();
    for (const line of ['say boo', 'tell bob boo', 'chat boo']) staff.type(line);
    const seen = [
      bob.read(),
      ...['say', 'tell', 'chat'].map((channel) => bob.type(`history ${channel}`)),
    ].join('');
    expect(seen.match(/Someone/g)).toHaveLength(6);
    expect(seen).not.toContain('Ada');
  });

  test('replies, reports absence, and keeps tells for the link-dead', async () => {
    const { game, ann, bob } = await company();
    ann.type('afk tea');
    expect(bob.type('tell ann hello')).toContain('away from the keyboard: tea');
    bob.drop();
    expect(ann.type('reply back soon')).toContain('lost the link');
    const back = await game.login('Bob');
    expect(back.read()).toContain('You missed 1 tell');
    expect(back.type('history')).toContain("Ann tells you 'back soon'");
  });

  test('lets a player ignore another in every way of talking, but not the staff', async () => {
    const { game, ann, bob, cat } = await company();
    bob.type('ignore ANN');
    for (const line of [
      'say a',
      'sayto bob a',
      'whisper bob a',
      'tell bob a',
      'chat a',
      'yell a',
      'emote a',
      'poke bob',
      'note send bob a',
    ])
      ann.type(line);
    expect(bob.read()).toBe('');
    expect(bob.type('chat')).not.toContain('Ann');
    expect(cat.read()).toContain('Ann chats');
    game.world.findPlayer('Ann')!.update({ trust: 51 });
    ann.type('tell bob listen');
    expect(bob.read()).toContain('listen');
  });
});

describe('channels', () => {
  test('reach those who are tuned in, and tell listeners of the event who they were', async () => {
    const { game, ann, bob, cat } = await company();
    const heard: string[][] = [];
    game.world.events.on('spoke', ({ channel, listeners }) =>
      heard.push([channel, ...listeners.map(({ name }) => name)]),
    );
    cat.type('channels -chat');
    expect(ann.type('.hello')).toBe("You chat 'hello'\n");
    expect([bob.read(), cat.read()]).toEqual(["Ann chats 'hello'\n", '']);
    expect(heard).toEqual([['chat', 'Ann', 'Bob']]);
  });

  test('keep the last twenty lines for latecomers', async () => {
    const { game, ann } = await company();
    for (let line = 1; line <= 25; line++) ann.type(`chat line ${line}`);
    const lines = (await game.login('Dan')).type('chat').trim().split('\n');
    expect(lines).toHaveLength(20);
    expect(lines[0]).toContain("Ann chats 'line 6'");
  });

  test('keep a yell in its area, and immtalk among the staff', async () => {
    const { game, ann, bob } = await company({
      files: { 'areas/far.yaml': 'name: Far\nrooms: { 9: { name: Far } }' },
      settings: { start_room: 1 },
    });
    const staff = await game.login('Ada', { level: 51 });
    staff.type('goto 9');
    ann.type('yell help');
    expect(staff.read()).toBe('');
    staff.type('immtalk hush');
    expect(bob.read()).toMatch(/Ann yells 'help'\n$/);
    expect(bob.type('history immtalk')).toContain('Choose from');
  });
});

describe('socials', () => {
  test('speak to each party', async () => {
    const { ann, bob, cat } = await company();
    expect(ann.type('snarl bob')).toBe('You bare your teeth at Bob.\n');
    expect([bob.read(), cat.read()]).toEqual([
      'Ann bares her teeth at you.\n',
      'Ann bares her teeth at Bob.\n',
    ]);
    ann.type('smil self');
    expect(bob.read()).toBe('Ann smiles warmly at herself.\n');
    expect(ann.type('bow nobody')).toContain('not here');
  });

  test("number at least sixty, are hidden by no command, and include an area's own", async () => {
    const { game, ann } = await company({ area: { socials: { juggle: { alone: 'You juggle.' } } } });
    const names = [...game.world.rulebook.socials.keys()];
    expect(names.length).toBeGreaterThan(60);
    expect(names.filter((name) => game.game.interpreter.commands.builtIn(name))).toEqual([]);
    expect(ann.type('juggle')).toBe('You juggle.\n');
  });
});

describe('notes', () => {
  test('wait across a restart for their recipient alone', async () => {
    const { game, ann, bob } = await company();
    await bob.answer('quit');
    for (const line of ['to BOB', 'subject Rent', '+ Pay &Rup.', '+', '+ Or else.', '-', '+ Please.'])
      ann.type(`note ${line}`);
    expect(ann.type('note post')).toContain('posted');
    const next = await game.restart();
    const back = await next.login('Bob');
    expect(back.read()).toContain('1 unread note');
    expect(back.type('note read')).toMatch(/From: Ann[^]*Subject: Rent\nPay &Rup.\n\nPlease.\n$/);
    expect(back.type('note read')).toContain('no unread');
    expect((await next.login('Cat')).type('note list')).toContain('no notes');
  });

  test('refuse a name that nobody has, and removal by a bystander', async () => {
    const { ann, bob, cat } = await company();
    expect(ann.type('note send zed hi')).toContain('No character is called zed');
    ann.type('note send all party');
    expect(bob.type('note remove 1')).toContain('Only its author');
    ann.type('note remove 1');
    ann.type('note send bob,cat supper');
    bob.type('note remove 1');
    expect([bob.type('note'), cat.type('note read')]).toEqual([
      expect.stringContaining('no notes'),
      expect.stringContaining('supper'),
    ]);
  });
});

test('keeps bugs, ideas and typos for the staff', async () => {
  const { game, ann } = await company();
  ann.type('typo teh hall');
  ann.type('idea boats');
  const staff = await (await game.restart()).login('Ada', { level: 51 });
  expect(staff.type('reports typo')).toMatch(/^1. typo from Ann in room 1.*teh hall\n$/);
  staff.type('reports done 1');
  expect(staff.type('reports')).toMatch(/^2. idea.*boats\n$/);
});
