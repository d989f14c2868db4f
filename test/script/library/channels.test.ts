import { expect, test } from 'vitest';
import { ADMIN, logged, lua, scriptedGame, writeScript } from '../../support/scripts.ts';

const GUILD = `
  local members = { "Ann", "bob", "Dan", 7, "no such name" }
  mud.command("enrol", function(name) table.insert(members, name) end)
  mud.channel("guild", { verb = "confides", colour = "&G" }, function(speaker)
    if speaker.name == "Eve" then return "Spies keep out." end
    for _, name in ipairs(members) do
      if tostring(name):lower() == speaker.name:lower() then return members end
    end
  end)
  mud.channel("trade")
  function said_on_channel(channel, name, text) print("heard " .. channel .. "/" .. name .. "/" .. text) end`;

async function guild(script = GUILD, settings = {}) {
  const game = scriptedGame('', { files: { 'lua/startup_mud.lua': script }, settings });
  const client = { structured: true };
  const [ann, bob, cat] = [
    await game.login('Ann'),
    await game.login('Bob', { client }),
    await game.login('Cat', { client }),
  ];
  return { game, ann, bob, cat };
}

const chatOf = ({ messages }) => JSON.stringify(messages.filter(({ name }) => name === 'Comm.Channel.Text'));

test('only the audience hears a channel, by text, GMCP or history', async () => {
  const { game, ann, bob, cat } = await guild();
  expect(ann.type('guild The &Rplan')).toContain("You guild 'The &Rplan'");
  expect(bob.read()).toContain("Ann confides 'The &Rplan'");
  expect(chatOf(bob)).toContain('plan');
  expect(bob.type('guild')).toContain('plan');
  expect(bob.type('channels')).toMatch(/guild +on/);

  expect(cat.read() + chatOf(cat) + cat.type('channels') + cat.type('history guild')).not.toMatch(
    /plan|guild/,
  );
  for (const line of ['guild', 'guild Hello']) expect(cat.type(line)).toContain('not open to you');
  expect((await game.login('Eve')).type('guild Hello')).toContain('Spies keep out.');

  cat.type('enrol Cat');
  ann.type('guild Welcome');
  expect(cat.type('history guild').trim()).toMatch(/^[^\n]*Welcome'$/);
});

test('a member who was away reads what was said, but not a later character of that name', async () => {
  const { game, ann, bob } = await guild();
  await bob.answer('quit');
  ann.type('guild The plan');
  game.pass(1);
  expect((await game.login('Bob')).type('guild')).toContain('The plan');
  expect((await game.login('Dan')).type('guild')).toContain('Nothing has been heard');
});

test('it keeps to ignore, silence and being turned off', async () => {
  const { ann, bob } = await guild();
  ann.type('guild One');
  bob.type('ignore ann');
  ann.type('guild Two');
  expect(bob.read() + bob.type('guild')).not.toMatch(/One|Two/);
  bob.type('ignore ann');
  bob.type('channels -guild');
  ann.type('guild Three');
  expect(bob.read()).toBe('');
  ann.player.update({ silenced: true });
  expect(ann.type('guild Four')).toContain('silenced');
  expect(bob.type('guild')).toMatch(/Three'\n$/);
});

test('it keeps to the flood limit', async () => {
  const { game, ann, bob } = await guild(GUILD, { limits: {} });
  for (let line = 0; line < 100; line++) {
    ann.type(`guild ${'spam '.repeat(100)}`);
    game.pass(1);
  }
  expect(bob.read().match(/confides/g)!.length).toBeLessThan(50);
});

test('the MUD hears of every channel, and of no tell', async () => {
  const { game, ann, cat } = await guild();
  for (const line of ['chat a', 'yell b', 'guild c', 'trade d', 'tell bob e', 'say f']) ann.type(line);
  ann.player.update({ wizinvis: 60 });
  ann.type('chat g');
  expect(logged(game).match(/(?<=heard ).*/g)).toEqual([
    'chat/Ann/a',
    'yell/Ann/b',
    'guild/Ann/c',
    'trade/Ann/d',
    'chat/Someone/g',
  ]);
  expect(cat.type('trade')).toContain("Ann trades 'd'");
});

test.each(['error "oops"', 'return true', 'speaker:go_to(2) return { "Bob" }'])(
  'nobody hears a channel whose audience does %s',
  async (code) => {
    const { game, ann, bob } = await guild(`mud.channel("guild", {}, function(speaker) ${code} end)`);
    bob.read();
    expect(ann.type('guild Secret')).toContain('out of order');
    expect(bob.read()).toBe('');
    expect(logged(game)).toContain('audience of guild');
  },
);

test('a channel comes and goes with its script, and what was private stays so', async () => {
  const { game, ann, cat } = await guild();
  const zeus = await game.login('Zeus', ADMIN);
  expect(lua(zeus, 'mud.channel "mine"')).toContain('add it in lua/startup_mud.lua');
  ann.type('guild The plan');
  const reload = async (code: string) => {
    writeScript(game, 'startup_mud.lua', code);
    return zeus.answer('luareload mud');
  };
  expect(await reload('mud.channel "chat"')).toContain("called 'chat' already");
  expect(ann.type('guild')).toContain('The plan');
  await reload('mud.channel "guild"');
  expect(cat.type('guild')).toContain('Nothing has been heard');
  expect(cat.type('channels').match(/^(guild|trade)/gm)).toEqual(['guild']);
});
