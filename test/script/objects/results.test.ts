import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../../src/base/package-files.ts';
import { eventually } from '../../support/eventually.ts';
import { withBuilder } from '../../support/builders.ts';
import { startGame } from '../../support/game.ts';
import { ADMIN, lua, SCRIPT_AREA, scriptedGame } from '../../support/scripts.ts';
import { onTask, TASK_AREA } from '../../support/tasks.ts';
import { temporaryFolder } from '../../support/temporary.ts';

const area = {
  ...SCRIPT_AREA,
  objects: { ...SCRIPT_AREA.objects, 25: { keywords: 'axe', short: 'an axe', level: 12 } },
};
const admin = (startup = '', setup = {}) => scriptedGame(startup, { area, ...setup }).login('Zeus', ADMIN);

describe('methods and `mud.*` functions agree', () => {
  test('on the level of a new object', async () => {
    const zeus = await admin();
    lua(zeus, 'mud.oinvoke(25) me:load_object(25) mud.oinvoke(25, 3) me:load_object(25, 3)');
    expect(zeus.player.items.slice(-4).map(({ state }) => state.level)).toEqual([12, 12, 3, 3]);
  });

  test.each([
    ['mud.damage(10, 999)', 'me:damage("rat", 999)', ''],
    ['mud.damage(10, 999, "frost")', 'me:damage("rat", 999, "frost")', 'Yours'],
  ])('on whose kill %s is', async (...calls) => {
    const zeus = await admin('function killed_mob() send "Yours" end');
    for (const call of calls.slice(0, 2))
      expect(/Yours/.exec(lua(zeus, `mud.minvoke(10) ${call}`))?.[0] ?? '').toBe(calls[2]);
  });

  test("on a corpse's vnum", async () => {
    const zeus = await admin();
    lua(zeus, 'mud.minvoke(10) mud.damage(10, 999)');
    expect(lua(zeus, 'me:here():items()[1].vnum, mud.room_info().contents[1].vnum')).toBe(
      '2000000000  2000000000',
    );
  });
});

test("a task's reward has its object's level", async () => {
  const objects = { ...TASK_AREA.objects, 23: area.objects[25] };
  const { ann } = await onTask({ job: 'reward = { item = 23 }' }, { area: { ...TASK_AREA, objects } });
  ann.type('task finish job');
  expect(ann.player.items.at(-1)).toMatchObject({ vnum: 23, state: { level: 12 } });
});

test('`set_flag` sets a flag unless it is given false', async () => {
  const code =
    'local axe = me:load_object(25) axe:set_flag "glow" local was = axe:is "glow" axe:set_flag("glow", false) return was, axe:is "glow"';
  expect(lua(await admin(), code)).toBe('true  false');
});

test.each([
  'actor:at(3, function() actor:slay(actor) end)',
  'actor:at(1, function() mud.damage(actor, 999) end)',
])('a player who dies in %s wakes in the start room', async (code) => {
  const script = `mud.on_room(2, "enter", function(self, actor) ${code} end)`;
  const nick = await scriptedGame('', { area: { ...area, script } }).login('Nick');
  nick.type('north');
  expect([nick.player.profile.deaths, nick.player.room.vnum]).toEqual([1, 1]);
});

test('two socials with the same line fire each its own trigger', async () => {
  const social = { alone: 'You move.', alone_room: '$n moves.' };
  const script = 'mud.on_room(1, "social", function(_, _, name) send("saw ", name) end)';
  const nick = await scriptedGame('', {
    area: { ...area, script, socials: { jig: social, reel: social } },
  }).login('Nick');
  expect([nick.type('jig'), nick.type('reel')]).toEqual(['You move.\nsaw jig\n', 'You move.\nsaw reel\n']);
});

test('the `login`, `tell` and `death` triggers fire', async () => {
  const script = `
    mud.on_room(1, "login", function(_, actor) send("login ", actor.name) end)
    mud.on_mob(10, "tell", { words = "cheese" }, function(_, _, text) send("told ", text) end)
    mud.on_mob(10, "death", function(self, actor) self:say("curse you, " .. actor.name) end)
    mud.on_room(1, "death", function(_, actor) mud.msg_game("fell " .. actor.name) end)`;
  const zeus = await scriptedGame('', { area: { ...area, script, resets: [{ mob: 10, room: 1 }] } }).login(
    'Zeus',
    ADMIN,
  );
  expect(zeus.read()).toContain('login Zeus');
  expect(zeus.type('tell rat bread') + zeus.type('whisper rat some cheese')).toMatch(
    /^(?![^]*told bread)[^]*told some cheese/,
  );
  expect(zeus.type('slay rat')).toMatch(/curse you, Zeus[^]*fell a rat/);
});

test('a trigger ends quietly when its actor has left, and loudly for any error that only sounds like that', async () => {
  const script = `mud.on_room(1, "speech", function(_, actor, text)
    mud.sleep(1)
    if text == "lie" then error "the key is no longer in the game" end
    send(actor.name) end)`;
  const game = scriptedGame('', { area: { ...area, script } });
  const nick = await game.login('Nick');
  for (const line of ['say true', 'say lie', 'quit']) await nick.answer(line);
  game.pass(5);
  expect(game.game.scripting.totals.errors).toBe(1);
});

test("a plug-in supplies a spell's function for as long as it is loaded", async () => {
  const files = {
    'data/spells.yaml': JSON.stringify({
      glimmer: {
        description: 'A light.',
        target: 'self',
        mana: 1,
        effects: [{ do: 'lua', call: 'glimmer' }],
      },
    }),
    'lua/plugins/lights/mud.lua': 'function glimmer(spell) send("Glimmer at ", spell.level) end',
  };
  const zeus = await admin('', { files });
  expect(lua(zeus, 'mud.cast("glimmer", 7)')).toContain('Glimmer at 7');
  zeus.type('plugins unload lights');
  expect(lua(zeus, 'mud.cast("glimmer", 7)')).not.toContain('Glimmer at 7');
});

describe("an area's script is read again", () => {
  const saying = (word: string) => `mud.command("word", function() send "${word}" end)`;

  test('by `luareload`, after which the area can still be saved', async () => {
    const { game, bea } = await withBuilder({ script: saying('old') });
    bea.type('redit name Garden');
    writeFileSync(join(game.folder, 'areas', 'plot.lua'), saying('new'));
    expect(bea.type('luareload plot.yaml')).toBe('Restarted the script of plot.yaml.\n');
    expect([bea.type('word'), bea.player.room.data.name, bea.type('savearea')]).toEqual([
      'new\n',
      'Garden',
      'Saved plot.yaml.\n',
    ]);
    writeFileSync(join(game.folder, 'areas', 'plot.lua'), 'error "oops"');
    expect(bea.type('luareload plot.yaml')).toMatch(/plot\.lua:1: oops[^]*not reloaded/);
    expect(bea.type('word')).toBe('new\n');
  });

  test('beside a .are file, whose programs stay', async () => {
    const folder = temporaryFolder({ 'areas/merc.lua': saying('old') });
    cpSync(packageFile('test/fixtures/areas/merc.are'), join(folder, 'areas', 'merc.are'));
    const game = startGame({ folder });
    const zeus = await game.login('Zeus', ADMIN);
    const script = () => game.world.areas.get('merc.are')!.data.script!;
    const before = script();
    writeFileSync(join(folder, 'areas', 'merc.lua'), saying('new'));
    zeus.type('luareload merc.are');
    expect([zeus.type('word'), script()]).toEqual(['new\n', before.replace('"old"', '"new"')]);
  });

  test('under `--watch`', async () => {
    const { game, bea } = await withBuilder({ script: saying('old'), settings: { watch: true } });
    await eventually(() => {
      if (bea.type('word').includes('old'))
        writeFileSync(join(game.folder, 'areas', 'plot.lua'), saying('new'));
      expect(bea.type('word')).toBe('new\n');
    }, 400);
  });
});

test.each(['redit name Garden', 'redit exit east key 100', 'loadarea'])(
  '`%s` leaves exits as play has left them',
  async (line) => {
    const { game, bea } = await withBuilder();
    for (const setUp of ['redit exit east flags hidden', 'savearea']) bea.type(setUp);
    expect(game.room(100).exit('east')?.hidden).toBe(true);
    lua(bea, 'me:set_door("east", "open") me:open_passage("up", 101)');
    bea.type(line);
    expect(game.room(100).exits).toMatchObject([
      { direction: 'east', state: 'open', hidden: false },
      { direction: 'up' },
    ]);
  },
);
