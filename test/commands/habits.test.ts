import { expect, test } from 'vitest';
import { startGame } from '../support/game.ts';

const mob = (keywords: string, short: string, more = {}) => ({
  keywords,
  short,
  flags: ['sentinel'],
  ...more,
});
const AREA = {
  rooms: {
    1: { name: 'Hall', exits: { north: 2 } },
    2: { name: 'Kennels', flags: ['petshop'], exits: { south: 1 } },
    3: { name: 'Pen' },
  },
  mobs: {
    10: mob('porter', 'the old porter'),
    11: mob('rabbit white', 'a white rabbit'),
    12: mob('smith', 'the smith', { shop: { buys: ['weapon'] } }),
    13: mob('wolfhound grey', 'a grey wolfhound'),
  },
  objects: {
    20: { keywords: 'cap felt', short: 'a felt cap', type: 'armor', wear: ['head'], armor: 2, cost: 5 },
    21: { keywords: 'boots felt', short: 'felt boots', type: 'armor', wear: ['feet'] },
    22: { keywords: 'bag', short: 'a leather bag', type: 'container', capacity: 50 },
    23: {
      keywords: 'sword long',
      short: 'a long sword',
      type: 'weapon',
      wear: ['wield'],
      damage: '4d5',
      cost: 9,
    },
  },
};

async function play(files = {}) {
  const game = startGame({ area: AREA, files });
  for (const vnum of [10, 11]) game.spawn(vnum);
  return { game, ann: await game.login('Ann') };
}

test('a name may have several words, wherever one is taken', async () => {
  const { game, ann } = await play();
  for (const vnum of [21, 20, 20, 22]) game.make(vnum);
  const exchanges = [
    ['get felt cap', /^You get a felt cap.\n$/],
    ['pick up the felt cap', /^You get a felt cap.\n$/],
    ['get felt cap', /nothing like that|no such/],
    ['put 2.felt cap leather bag', /^You put a felt cap in a leather bag/],
    ["put 'felt cap' into the bag", /^You put a felt cap/],
    ['look in leather bag', /felt cap \(2\)/],
    ['get leather bag', /^You get a leather bag/],
    ['get felt cap from bag', /^You get a felt cap[^\n]*\n$/],
    ["take all.'felt cap' out of leather bag", /^You get a felt cap/],
    ['put on felt cap', /^You wear a felt cap/],
    ['take off felt cap', /^You stop using/],
    ['wear cap on head', /^You wear a felt cap/],
    ['give felt cap old porter', /^You give a felt cap to the old porter/],
    ['get all from the floor', /^You get felt boots/],
    ['drop 2 leather bags', /^You drop a leather bag/],
    ['drop boots', /^You drop/],
    ['get all.felt', /^You get felt boots/],
    ['drop felt cap', /^You are not carrying that/],
    ['drop all felt boots', /^You drop felt boots.\n$/],
    ['examine felt boots', /is worn on your feet/],
    ['kill white wolf', /^They are not here/],
    ['consider white rabbit now', /^A white rabbit/],
    ['smile at old porter', /the old porter/],
    ['sayto old porter old news', /^You say to the old porter 'old news'/],
    ['whisper porter old news', /'old news'/],
  ] as const;
  for (const [line, answer] of exchanges) expect(ann.type(line), line).toMatch(answer);
  const cap = game.make(20);
  game.make(20);
  ann.type(`get cap#${cap.id}`);
  expect(cap.holder).toBe(ann.player);
});

test('asking or talking to someone addresses them, and never the whole game', async () => {
  const { game, ann } = await play({
    'lua/startup.lua': 'require "task"',
    'lua/startup_mud.lua':
      'mud.on_mob(10, "speech", { words = "gate" }, function(self) self:say("It is shut.") end)',
    'lua/tasks/errand.lua':
      'return { name = "An errand", giver = 10, objectives = { { id = "go", visit = 2 } } }',
  });
  const bea = await game.login('Bea');
  bea.type('north');
  expect(ann.type('ask old porter about the gate')).toMatch(/It is shut.'\n$/);
  expect(ann.type('ask porter about work')).toMatch(/has work for you[^]*An errand/);
  expect(ann.type('talk to porter')).toContain('An errand');
  expect(ann.type('talk rabbit')).toContain('has no ready answer');
  expect(ann.type('ask baker about bread')).toContain('They are not here');
  expect(bea.read()).toBe('');
  ann.type('ask what about pets?');
  ann.type('question porter about?');
  expect(bea.read()).toMatch(/pets[^]*porter/);
});

test("a shop's stock can be listed by name, examined and compared, and a pet keeps its name", async () => {
  const { game, ann } = await play();
  const smith = game.spawn(12);
  for (const vnum of [20, 23]) game.make(vnum, smith);
  expect(ann.type('list long sword')).toMatch(/level\n +2 .*a long sword\n$/);
  expect(ann.type('list armour')).toMatch(/level\n +1 .*a felt cap\n$/);
  expect(ann.type('list axe')).toContain('not for sale');
  expect(ann.type('examine long sword')).toContain('does 12 damage on average (4d5)');
  expect(ann.type('look 1')).toContain('gives 2 protection');
  expect(ann.type('compare long sword')).toMatch(/^A long sword looks better than/);

  game.spawn(13, game.room(3));
  ann.player.gold = 100;
  ann.type('north');
  expect(ann.type('buy wolfhound &RBis cuit')).toContain('one word');
  expect(ann.type('buy grey wolfhound Biscuit')).toContain('You buy Biscuit the grey wolfhound');
  await ann.answer('quit');
  expect((await game.login('Ann')).type('order biscuit sit')).toContain('Biscuit the grey wolfhound sits');
});

test("other games' words work or point the way, and take nothing from this game's own", async () => {
  const { game, ann } = await play({
    'lua/startup.lua': `function task(text) send("task " .. text) end
      mud.command("talk", function() send("mine") end)
      mud.command("mark", function() send("marked") end)`,
  });
  expect(ann.type('quest list') + ann.type('que list')).toBe('task list\ntask list\n');
  expect(ann.type('talk porter') + ann.type('ma')).toBe('mine\nmarked\n');
  expect(ann.type('auto')).toMatch(/autoloot +off/);
  expect(ann.type('config auto')).toContain('several');
  expect(ann.player.profile.autoloot).toBe(false);
  expect(ann.type('attack rabbit')).toBe('Huh? Try "kill".\n');
  for (const word of ['lok', 'loko', 'loik']) expect(ann.type(word)).toBe('Huh? Did you mean "look"?\n');
  for (const word of ['cook', 'tap', 'news', 'sew', 'best', 'swim'])
    expect(ann.type(word)).not.toMatch(/Did you|cannot go/);
  expect(ann.type('go north')).toContain('Kennels');
  expect((await game.login('Zed', { level: 65 })).type('go 3')).toContain('Pen');
});
