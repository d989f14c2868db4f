import { expect, test } from 'vitest';
import { formatProblem } from '../../../src/base/problem.ts';
import { AreaChecker } from '../../../src/checks/area.ts';
import { settingsSchema } from '../../../src/content/settings/schema.ts';
import { loadContent } from '../../../src/game/content.ts';
import { describeApi } from '../../../src/script/reference/api.ts';
import { checkFiles } from '../../../src/tools/check/index.ts';
import { startGame } from '../../support/game.ts';
import { taskFile } from '../../support/tasks.ts';
import { folderWith, gameIn, SOUND_AREA } from './support.ts';

const read = (files: Record<string, string>, area = {}) =>
  checkFiles(gameIn(folderWith(files, area))).map(formatProblem);

/** Each line of the script has the one problem that follows its `--`, or none. */
function expectMarked(file: string, script: string, others = {}, area = {}) {
  const wanted = script.split('\n').flatMap((line, index) => {
    const [, problem] = line.split(' -- ');
    return problem ? [expect.stringContaining(`${file}:${index + 1}: ${problem}`)] : [];
  });
  expect(read({ [file]: script, ...others }, area)).toEqual(wanted);
}

test("an area's script is held to the declarations, in functions that have not run", () => {
  expectMarked(
    'areas/test.lua',
    `local RAT, NOBODY = 10, 999
    local IDS = { ghost = 998 }
    local f = function() end
    mud.on_mob(RAT, "gret", f) -- there is no mob trigger 'gret'. Did you mean "greet"?
    mud.on_room(1, "bribe", f) -- there is no room trigger 'bribe'
    mud.on_mob(NOBODY, "greet", f) -- mud.on_mob: there is no mob 999
    mud.on_object(IDS.ghost, "get", f) -- mud.on_object: there is no object 998
    mud.on_mob(RAT, "speech", { wrods = "x" }, f) -- mud.on_mob: there is no filter 'wrods'. Did you mean "words"?
    mud.on_mob(RAT, "greet", { words = "x" }, f) -- mud.on_mob: there is no filter 'words'
    mud.on_mob(RAT, "greet", { direction = "nroth" }, f) -- mud.on_mob: there is no word 'nroth'
    mud.on_mob(RAT, "greet", { chance = "often" }, f) -- mud.on_mob: a number is expected here
    mud.on_mob(RAT, "give", { object = 999 }, f) -- warning: mud.on_mob: there is no object 999
    mud.on_mob(RAT, "social", { name = "smile boww" }, f) -- warning: mud.on_mob: there is no social 'boww'
    mud.on_mob(RAT, "greet") -- mud.on_mob: 'callback' is missing
    mud.on("entered_game", f) -- the hook 'entered_game' is only for a character's scripts
    mud.on("player_deleted", f)
    function reset_area() end -- the hook 'reset_area' is only for the MUD-wide scripts
    mud.on_mob(RAT, "greet", { chance = 50 }, function(self, actor)
      self:load_object(999) -- load_object: there is no object 999
      actor:go_to(999) -- go_to: there is no room 999
      self:cast("magic mis", actor)
      self:cast("fierball") -- cast: there is no spell 'fierball'. Did you mean "fireball"?
      self:set_door("north", "ajar") -- set_door: there is no word 'ajar'. There are: open, closed, locked.
      self:open_passage("sideways", 1) -- open_passage: there is no direction 'sideways'
      self:sya("x") -- a character has no method 'sya'
      self.say("x") -- write :say(), with a colon
      self:say(actor.nmae) -- a character has no property 'nmae'. Did you mean "name"?
      actor.npc = true -- the property 'npc' cannot be set
      for _, item in ipairs(actor:items()) do print(item.hit) end -- an item has no property 'hit'
      me:say("x") -- 'me' is only for a character's scripts
      who:say("x") -- no script defines 'who'
      if self:is("flyng") then return end -- warning: is: there is no flag 'flyng'
      mud.minvoke(RAT, 1, { weild = 20 }) -- mud.minvoke: there is no wear slot 'weild'
      mud.obj_to_room(1, { bag = 20, { bag = 20, 999 } }) -- mud.obj_to_room: there is no object 999
      mud.transfer(RAT, true, 999) -- mud.transfer: there is no room 999
      mud.add_affect(actor, { name = "x", ticks = 1, modifiers = { strr = 1 } }) -- mud.add_affect: there is no word 'strr'
      mud.add_affect(actor, { name = "x" }) -- mud.add_affect: it needs the field 'ticks'
      mud.instance("test.are")
      mud.instance("crypt") -- mud.instance: there is no area 'crypt'
      mud.roll("2d") -- mud.roll: '2d' should be dice
      mud.emit("done") -- mud.emit: 'done' needs a dot
      mud.after(-1, f) -- mud.after: -1 is out of range
      print(string.fromat("x")) -- there is no function string.fromat
      pcall(function() self:load_mob(999) end) -- warning: load_mob: there is no mob 999
    end)
    local machine = require "machine"
    local function enrage(self)
      self:load_mob(999) -- load_mob: there is no mob 999
      self:shout_at("x") -- a character, an item or a room has no method 'shout_at'
      machine.go(self, "angy") -- machine.go: there is no state 'angy'. Did you mean "angry"?
    end
    machine.define(RAT, { initial = "calm", states = {
      calm = { transitions = { { to = "angry", on = "attacked", action = enrage } } },
      angry = { transitions = { { to = "clam", after = 5 } } }, -- machine.define: there is no state 'clam'
    } })`,
  );
});

test('a hook or a function in the wrong kind of state is an error, in a module too', () => {
  const others = {
    'lua/startup.lua': 'require "mine"',
    'lua/startup_mud.lua': 'mud.on("reset_area", print)',
  };
  expectMarked(
    'lua/mine.lua',
    `function reset_area() end -- the hook 'reset_area' is only for the MUD-wide scripts
    mud.on("starting_up", print) -- the hook 'starting_up' is only for the MUD-wide scripts
    mud.on_mob(10, "greet", print) -- mud.on_mob is only for
    function entered_game() sned("x") end -- no script defines 'sned'. Did you mean "send"?
    function looking() mud.post("chat", "x") end -- mud.post: there is no endpoint 'chat'`,
    others,
  );
  expectMarked(
    'lua/plugins/mine/mud.lua',
    `function reconnected() end -- the hook 'reconnected' is only for a character's`,
  );
});

test("tasks' callbacks are checked, whoever owns them", () => {
  const fields = 'accept = function() me:load_object(999) end -- load_object: there is no object 999\n';
  expectMarked('lua/tasks/job.lua', taskFile('Job', fields));
  expectMarked('areas/test/tasks/job.lua', taskFile('Job', fields));
});

test('in part of a larger world, a missing vnum is only a warning', () => {
  const script = 'mud.on_mob(999, "greet", print) -- warning: mud.on_mob: there is no mob 999';
  expectMarked('areas/test.lua', script, {}, { partial: true });
});

test("a script's own objects and variables raise no alarm", () => {
  expectMarked(
    'areas/test.lua',
    `local Door = { at = function(self, n) self.count = n end }
    function Door:cast(what) self.last = what end
    Door:at(999); Door:cast("bronze"); Door.constructor = Door.toString
    local vnum = 999
    vnum = 10
    mud.on_mob(vnum, "speech", function(self, actor, text)
      if text:find("x") and (optional_library or {}).x then actor = { name = 1 }; print(actor.anything) end
      mud.command("x", print, "Help"); mud.oinvoke(table.unpack { 20 }); self:say(5); mud.after("5", print)
    end)`,
  );
});

test('a chain without end is read in no time, or not at all', () => {
  const problems = read({
    'lua/sum.lua': `a = 1\nx = 1${'+a'.repeat(20_000)}`,
    'lua/other.lua': 'mud.sned()',
  });
  expect(problems).toEqual([expect.stringContaining('lua/other.lua:1: there is no function mud.sned')]);
});

test("a running game checks an area's script again when a vnum that it names comes to exist", () => {
  const { world, folder } = startGame({
    area: SOUND_AREA,
    files: { 'areas/test.lua': 'function f() mud.oinvoke(20) end' },
  });
  const { areas } = loadContent(folder, settingsSchema.parse({}));
  const checker = new AreaChecker(world);
  const prototype = world.objectPrototypes.get(20);
  world.objectPrototypes.delete(20);
  expect(checker.check(areas, areas[0]).map(formatProblem)).toEqual([
    'test.lua:1: mud.oinvoke: there is no object 20',
  ]);
  world.objectPrototypes.set(20, prototype);
  expect(checker.check(areas, areas[0])).toEqual([]);
});

test('every parameter that is named for a vnum, a spell or an area says so', () => {
  const { functions, methods } = describeApi();
  const callables = [functions, ...Object.values(methods)].flatMap((group) => Object.values(group));
  const named = callables.flatMap(({ title, params }) =>
    params
      .filter(({ label }) => /^(vnum|mob|object|room|place|spell|ability|area_file|direction)$/.test(label))
      .map((param) => ({ title, ...param })),
  );
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter(({ vnum, name, words }) => !vnum && !name && !words)).toEqual([]);
});

const thing = (fields: object) => ({ keywords: 'thing', short: 'a thing', ...fields });
const ODD_AREA = {
  rooms: {
    ...SOUND_AREA.rooms,
    50: {
      name: 'Porch',
      flags: ['immortal'],
      exits: { north: { to: 51, door: 'closed' }, up: { to: 51, door: 'locked' } },
    },
    51: { name: 'Loft', flags: ['immortal'], exits: { south: 50, down: { to: 50, door: 'closed' } } },
  },
  objects: {
    ...SOUND_AREA.objects,
    60: thing({ type: 'wand', spells: ['armor'] }),
    61: thing({ type: 'wand', spells: ['armor'], wear: ['hold'] }),
    62: thing({ type: 'potion' }),
    63: thing({ type: 'weapon', wear: ['wield'], level: 2, damage: '20d6' }),
    64: thing({
      type: 'weapon',
      wear: ['wield'],
      level: 2,
      damage: '2d6',
      modifiers: { hitroll: 2, str: -9 },
    }),
  },
  resets: [...SOUND_AREA.resets, { mob: 10, room: 1, wears: { wield: 61, hold: 61, dual_wield: 64 } }],
};

test('records that will not work as meant, or are far out of line, get a warning', () => {
  const files = {
    'lua/tasks/job.lua': taskFile('Job', 'reward = { exp = 20000, gold = 50, item = { 63, 64 } }'),
  };
  expect(read(files, ODD_AREA).map((problem) => problem.replace(/.*?warning: /, ''))).toEqual([
    'objects.60.wear: this wand cannot be held, so it cannot be used. Add "hold"',
    'objects.62.spells: this potion has no spell',
    'rooms.50.exits.north: this door is on one side only: the way back from room 51 has none',
    'rooms.50.exits.up: this door is locked from here, and closed from room 51',
    expect.stringMatching(/wears.wield: object 61 has no wear place "wield"/),
    'objects.63.damage: an average blow of 70 is far out of line for level 2, where about 4 is usual',
    'reward.exp: experience of 20000 is far out of line for level 1, where about 300 is usual',
    expect.stringMatching(/^reward.item: object 63: an average blow of 70/),
  ]);
});

test('an imported area is spared the warnings that its old server made common', () => {
  expect(read({}, { ...ODD_AREA, family: 'merc' })).toEqual([
    expect.stringContaining('cannot be held'),
    expect.stringContaining('one side only'),
    expect.stringContaining('no wear place'),
  ]);
});
