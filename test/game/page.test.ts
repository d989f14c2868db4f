import { describe, expect, test } from 'vitest';
import { addAffect } from '../../src/rules/magic/affects.ts';
import { render } from '../../src/net/render/render.ts';
import { MARK } from '../../src/text/marks.ts';
import { PULSES } from '../../src/world/clock.ts';
import { startGame, type TestConnection } from '../support/game.ts';
import { luaExamples } from '../support/lua-examples.ts';

const client = { transport: 'web', structured: true, requested: ['Group', 'Char.Affects'] } as const;
const area = {
  rooms: {
    1: { name: 'Hall', exits: { north: 2 } },
    2: { name: 'Yard', exits: { south: 1, north: { to: 3, door: 'closed' } } },
    3: { name: 'Pit', flags: ['dark'], exits: { south: { to: 2, door: 'closed' } } },
  },
  objects: { 1: { keywords: 'gem', short: 'a gem', extras: { gem: 'It has nine faces.' } } },
  mobs: { 1: { keywords: 'rat', short: 'a rat', flags: ['sentinel'] } },
};

const received = (connection: TestConnection, prefix: string) =>
  connection.messages.filter(({ name }) => name?.startsWith(prefix)).map(({ name, data }) => [name, data]);

/** A game, with Ann in a browser and Bob on telnet, and what her page does. */
async function play(files = {}) {
  const game = startGame({ area, files });
  const [ann, bob] = [await game.login('Ann', { client }), await game.login('Bob')];
  const send = (message: object) => {
    game.game.sessions.receive([{ id: ann.id, ...message }]);
    game.game.sessions.flush();
  };
  const ask = (name: string, data: unknown) => {
    send({ type: 'gmcp', name, data });
    return received(ann, name).at(-1)?.[1];
  };
  const click = (text: string, room?: number) => (
    send({ type: 'line', text, clicked: true, room }),
    ann.read()
  );
  /** The marks in what Ann is sent during the action. */
  const marksOf = (action: () => unknown) => {
    const from = ann.messages.length;
    action();
    game.game.sessions.flush();
    const text = ann.messages
      .slice(from)
      .map(({ text }) => text ?? '')
      .join('');
    return [...text.matchAll(MARK)].flatMap(([, json]) => (json ? JSON.parse(json) : []));
  };
  const choose = (things: number[], label: string) =>
    click(ask('Page.Choices', things).choices.find((choice) => choice.label === label).command);
  return { game, ann, bob, ask, click, marksOf, choose };
}

describe('a click', () => {
  test('hits what was shown, and nothing else once that has gone', async () => {
    const { game, ann, bob, ask, click, marksOf, choose } = await play();
    const [gems, rats] = [
      [game.make(1), game.make(1)],
      [game.spawn(1), game.spawn(1)],
    ];
    rats[1].position = 'resting';
    const [exit, heap, , , restingRat] = marksOf(() => ann.type('look'));

    expect(choose(heap.things, 'Examine')).toContain('nine faces');
    const { command } = ask('Page.Choices', heap.things).choices[0];
    bob.type('get gem');
    expect(click(command)).toContain('nothing like that');
    choose(heap.things, 'Get');
    expect(gems.map(({ holder }) => holder)).toEqual([bob.player, ann.player]);

    expect(click(exit.exit, exit.room)).toContain('Yard');
    expect(click(exit.exit, exit.room)).toContain('a room that you have left');
    expect(ask('Page.Choices', restingRat.things)).toEqual({ things: restingRat.things, choices: [] });
    click('south');
    ann.player.update({ class: 'mage' });
    ann.player.setProficiency('magic missile', 100);
    rats[1].hit = 1000;
    choose(restingRat.things, 'Cast magic missile');
    expect(ann.player.opponent).toBe(rats[1]);
  });

  test('cannot be made from what a player sends, and is never seen on telnet', async () => {
    const { ann, bob, game, marksOf } = await play({
      'lua/startup.lua': `
        mud.on("received_gmcp", function(_, data) mud.msg_game(data) end)
        mud.command("offer", function() mud.msg_game(mud.link("a bow", "bow") .. mud.button("Bow", "bow")) end)`,
    });
    const forged = '\x01{"command":"drop all"}\x02gold\x03';
    const marks = marksOf(() => {
      for (const line of [`say ${forged}`, `title ${forged}`, 'offer']) bob.type(line);
      game.game.sessions.receive([{ type: 'gmcp', id: bob.id, name: 'Game.Echo', data: `echo ${forged}` }]);
    });
    expect([marks, ann.read()]).toEqual([[], expect.stringMatching(/says 'gold'[^]*a bow\n[^]*echo gold/)]);

    bob.read();
    expect(marksOf(() => ann.type('offer'))).toEqual([{ command: 'bow' }, { command: 'bow', button: true }]);
    expect(render(bob.markup, 0)).toBe('a bowBow\r\n');
    bob.type('look');
    expect(bob.messages.at(-1).text).not.toMatch(MARK);
  });

  test("can be offered by the manual's script, whose line reads well on telnet too", async () => {
    const { ann, bob, marksOf } = await play({ 'lua/startup.lua': luaExamples('browser.md')[0] });
    expect(marksOf(() => ann.type('notice'))).toEqual([{ command: 'who' }, { command: 'who', button: true }]);
    expect(bob.type('notice')).toBe('Nobody has counted the players today.\n');
  });

  test("cannot be offered by an area's script", async () => {
    const script =
      'mud.command("sign", function() send(mud.link("north", "drop all") .. mud.button("Go", "quit")) end)';
    const ann = await startGame({ area: { script } }).login('Ann', { client });
    ann.type('sign');
    expect(ann.messages.at(-1).text).toBe('north\n');
  });

  test('reaches help and practice', async () => {
    const { ann, marksOf } = await play();
    const offered = (line: string) => marksOf(() => ann.type(line)).map(({ command }) => command);
    expect(offered('help')).toEqual(expect.arrayContaining(['commands', 'help topics']));
    expect(offered('help topics')).toContain('help death');
    expect(offered('commands')).toContain('help wear');
    expect([offered('practice'), offered('slist')]).toEqual([
      expect.arrayContaining(['practice kick']),
      expect.arrayContaining(['help kick']),
    ]);
  });

  test('takes a task, and cannot give an old answer to a new question', async () => {
    const choices = [{ id: 'more', text: 'Go on.', says: 'Sure?', choices: [{ id: 'yes', text: 'Yes.' }] }];
    const lua = JSON.stringify(choices)
      .replace(/"(\w+)":/g, '$1=')
      .replaceAll('[', '{')
      .replaceAll(']', '}');
    const { game, ann, click, marksOf } = await play({
      'lua/startup.lua': 'require "task"',
      'lua/tasks/chat.lua': `return { name = "Chat", giver = 1, objectives = { { id = "a", talk = 1, says = "Well?", choices = ${lua} } } }`,
    });
    game.spawn(1);
    const button = (line: string) => marksOf(() => click(line)).findLast((mark) => mark.button).command;
    expect(click(button(button('look')))).toContain('Task accepted');
    const talk = button('look');
    const [first] = marksOf(() => click(talk));
    const [second] = marksOf(() => click(first.command));
    expect(click(first.command)).toContain('moved on');
    expect(click(button(second.command))).toContain('Task complete');
    expect(ann.type('task history')).toContain('Chat');
  });
});

test('the page is told of doors, of darkness, and only of rooms that have been seen', async () => {
  const { ann, ask } = await play();
  const here = () => received(ann, 'Page.Here').at(-1)[1];
  for (const line of ['remove all', 'north']) ann.type(line);
  expect(here().room.exits).toEqual([
    { direction: 'north', to: 3, door: 'shut' },
    { direction: 'south', to: 1, visited: true },
  ]);
  for (const line of ['open north', 'north']) ann.type(line);
  expect(here()).toEqual({ back: 'south' });
  ann.type('south');
  expect(ask('Page.Map', null).map(({ name }) => name)).toEqual(['Yard', 'Hall']);
});

test('a tell that a page has not shown comes again at the next login, once', async () => {
  const { game, ann, bob, ask } = await play();
  bob.type('tell ann seen');
  ask('Page.Heard', received(ann, 'Comm.Channel.Text')[0][1].receipt);
  bob.type('tell ann while the link was down');
  ann.drop();
  bob.type('tell ann after the session');
  const later = await game.restart();

  expect((await later.login('Ann')).read()).toMatch(
    /missed 2 tells:\n.*link was down'\n.*after the session'/,
  );
  expect((await later.login('Ann')).read()).not.toContain('missed');
});

test('the group and affects go as changes, and only to a client that has asked', async () => {
  const { game, ann, bob } = await play();
  const cat = await game.login('Cat', { client: { structured: true } });
  for (const member of [bob, cat]) member.type('follow ann');
  ann.type('group all');
  expect(received(ann, 'Group').map(([name, data]) => [name, data.name])).toEqual([
    ['Group.Set', undefined],
    ...['Ann', 'Bob', 'Cat'].map((name) => ['Group.Add', name]),
  ]);
  bob.player.hit = 3;
  game.pass(PULSES.second);
  const [name, member] = received(ann, 'Group').at(-1);
  expect([name, member]).toMatchObject(['Group.Update', { name: 'Bob', hp: bob.player.hit, here: true }]);
  bob.type('follow self');
  expect(received(ann, 'Group').at(-1)).toEqual(['Group.Remove', member.id]);

  for (const { player } of [ann, cat])
    addAffect(player, { source: 'armor', level: 1, ticks: 2, modifiers: { armor: -20 } });
  game.passUntil(() => received(ann, 'Char.Affects.Remove').length > 0);
  const affect = { name: 'armor', modifiers: { armor: -20 }, flags: [] };
  expect(received(ann, 'Char.Affects')).toEqual([
    ['Char.Affects.List', []],
    ['Char.Affects.Add', { ...affect, ticks: 2 }],
    ['Char.Affects.Update', { ...affect, ticks: 1 }],
    ['Char.Affects.Remove', 'armor'],
  ]);
  expect([...received(cat, 'Group'), ...received(cat, 'Char.Affects')]).toEqual([]);
});
