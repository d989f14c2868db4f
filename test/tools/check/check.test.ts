import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkFiles } from '../../../src/tools/check/index.ts';
import { readMapTasks } from '../../../src/game/tasks.ts';
import { loadContent } from '../../../src/game/content.ts';
import { packageFile } from '../../../src/base/package-files.ts';
import { settingsSchema } from '../../../src/content/settings/schema.ts';
import { formatProblem } from '../../../src/base/problem.ts';
import { moonkeep } from '../../support/cli.ts';
import { gameFolder } from '../../support/server.ts';
import { taskFile } from '../../support/tasks.ts';
import { SOUND_AREA } from './support.ts';

function problemsOf(folder: string, overrides = {}) {
  const settings = settingsSchema.parse(overrides);
  return checkFiles({ ...loadContent(folder, settings), folder, settings }).map(formatProblem);
}

const problemsWith = (files: Record<string, string>, area = {}) =>
  problemsOf(gameFolder({ area: { ...SOUND_AREA, ...area }, files }));

test('the starter world and the library have no problems', () => {
  expect(problemsOf(packageFile('.'))).toEqual([]);
});

test('the command prints file and line, and exits with 1', () => {
  const folder = gameFolder({ files: { 'lua/startup.lua': '\nmud.gain_xp(5)' } });
  const { status, stdout } = moonkeep(['check', folder]);
  expect(status).toBe(1);
  expect(stdout).toContain('lua/startup.lua:2: there is no function mud.gain_xp. Did you mean "gain_exp"?');
});

test.each([
  ['\nif then', '2: unexpected symbol near'],
  [
    '\nfunction killed_mbo (vnum) end',
    '2: nothing calls the function killed_mbo, and it is not a hook. Did you mean "killed_mob"?',
  ],
  ['entered_rom = function () end', '1: nothing calls the function entered_rom'],
  ['mud.on("entered_gaem", print)', '1: there is no hook \'entered_gaem\'. Did you mean "entered_game"?'],
  ['\n\nmud.oinvoke(999)', '3: mud.oinvoke: there is no object 999'],
  ['x = mud.mobinroom(999)', '1: warning: mud.mobinroom: there is no mob 999'],
])('a script: %s', (code, problem) => {
  expect(problemsWith({ 'lua/deep/down.lua': code })).toEqual([
    expect.stringContaining(`lua/deep/down.lua:${problem}`),
  ]);
});

test('nesting without end is an error like any other', () => {
  const files = { 'lua/tasks/job.lua': `return ${'{'.repeat(50_000)}` };
  expect(problemsWith(files)).toEqual([expect.stringContaining('lua/tasks/job.lua:1: ')]);
});

test('honest scripts raise no alarm', () => {
  const code = `\ufeff-- mud.nonsense(), café\r
    function mud.extra () return mud.self, "mud.nothing \\u{20ac}" end
    function killed_mobs () end
    local function entered_rooms (mud) return mud.whatever() end
    mud.on("my.event", killed_mobs); mud.extra(); goto done; ::done:: return 7 // 2`;
  expect(problemsWith({ 'lua/startup.lua': code })).toEqual([]);
});

test("an area's script is checked at its line in the area's file", () => {
  const area = 'name: Extra\nscript: |\n  local x = 1\n  mud.sned("x")\n';
  expect(problemsWith({ 'areas/extra.yaml': area })).toEqual([
    expect.stringMatching(/^areas\/extra.yaml:4: there is no function mud.sned/),
  ]);
});

test.each([
  ['rewrad = {}', '3: rewrad: is not a known field. Did you mean "reward"?'],
  [
    'objectives = {\n{ id = "a", kil = 10 } }',
    '4: objectives[1].kil: is not a kind of objective. Did you mean "kill"?',
  ],
  [
    'objectives = { { id = "a", kill = 10,\ncuont = 2 } }',
    '4: objectives[1].cuont: is not a known field. Did you mean "count"?',
  ],
  ['objectives = { { kill = 10 } }', '3: objectives[1]: needs the field "id"'],
  ['objectives = { id = "a", kill = 10 }', '3: objectives: should be a list'],
  ['objectives = { { id = "a", kill = "10" } }', '3: objectives[1].kill: should be the vnum of a mob'],
  [
    'objectives = { { id = "a", kill = 10 },\n{ id = "a", kill = 12 } }',
    '4: objectives[2].id: "a" is used twice',
  ],
  ['objectives = { { id = "a", kill = { 10,\n999 } } }', '4: objectives[1].kill[2]: there is no mob 999'],
  [
    'objectives = { { id = "a", kill = 11 } }',
    '3: objectives[1].kill: no reset, task or script spawns mob 11',
  ],
  ['reward = { item = 999 }', '3: reward.item: there is no object 999'],
  [
    'stages = { { id = "a", next = "bb" }, { id = "b" } }',
    '3: stages[1].next: there is no stage "bb". Did you mean "b"?',
  ],
  ['stages = { { id = "a" },\n{ id = "b", next = "a" } }', '4: stages[2].next: leads back to "a"'],
  ['requires = "jbo"', '3: requires: there is no task "jbo"'],
  ['requires = "job"', '3: requires: a cycle in prerequisites, so none can be taken: job -> job'],
  ['min_level = 5, max_level = 4', '3: max_level: is below min_level'],
  ['name = = 1', '3: unexpected symbol'],
])('a task: %s', (fields, problem) => {
  expect(problemsWith({ 'lua/tasks/job.lua': taskFile('Job', fields) })).toEqual([
    expect.stringContaining(`lua/tasks/job.lua:${problem}`),
  ]);
});

test('a longer cycle is reported once, and so is an ending that cannot happen', () => {
  const requiring = (ids: string) => taskFile('Job', `requires = { ${ids} }`);
  const files = {
    'lua/tasks/a.lua': requiring('"b"'),
    'lua/tasks/b.lua': requiring('"c"'),
    'lua/tasks/c.lua': requiring('"a"'),
    'lua/tasks/d.lua': requiring('"a", "b:happy"'),
  };
  expect(problemsWith(files)).toEqual([
    expect.stringMatching(/^lua\/tasks\/c.lua:3: .*c -> a -> b -> c$/),
    'lua/tasks/d.lua:3: requires[2]: "b" has no ending "happy". It has: main',
  ]);
});

test('a sequel may ask by former ids, and one that clashes is reported', () => {
  const task = (fields: string) => taskFile('Job', fields);
  const files = {
    'lua/tasks/a.lua': task('formerly = "old", stages = { { id = "glad", formerly = "happy" } }'),
    'lua/tasks/b.lua': task('requires = "old:happy", formerly = { "a", "gone" }'),
    'lua/tasks/c.lua': task('formerly = "gone"'),
    'lua/tasks/d.lua': task('stages = { { id = "one", formerly = "two" }, { id = "two" } }'),
    'lua/tasks/e.lua': task('formerly = "e"'),
  };
  expect(problemsWith(files)).toEqual([
    expect.stringMatching(/^lua\/tasks\/b.lua:3: formerly: there is still a task "a"/),
    expect.stringMatching(/^lua\/tasks\/b.lua:3: formerly: the task "c" also says that it was "gone"/),
    expect.stringMatching(/^lua\/tasks\/c.lua:3: formerly: the task "b" also says/),
    expect.stringMatching(/^lua\/tasks\/d.lua:3: stages\[1\].formerly: "two" is used twice/),
    expect.stringMatching(/^lua\/tasks\/e.lua:3: formerly: "e" is used twice/),
  ]);
});

test("whom a task is meant for must exist, and an area's task that is not loaded is reported", () => {
  const files = {
    'lua/tasks/a.lua': taskFile(
      'Job',
      'meant_for = { class = { "Mage", "theif" }, race = "elff", party = 11 }',
    ),
    'areas/gone/tasks/a.lua': taskFile('Job', ''),
    'areas/test/tasks/b.LUA': taskFile('Job', ''),
    'areas/test/tasks/new.lua': taskFile('Job', 'formerly = "test/old"'),
    'areas/test/tasks/old.lua': taskFile('Job', ''),
  };
  expect(problemsWith(files)).toEqual([
    expect.stringMatching(/^areas\/gone\/tasks\/a.lua:1: warning: .* no area has the name of its folder/),
    expect.stringMatching(/^areas\/test\/tasks\/b.LUA:1: warning: .* does not end in ".lua"/),
    expect.stringContaining('there is still a task "test/old". Withdraw that'),
    'lua/tasks/a.lua:3: meant_for.class: There is no class "theif". Did you mean "thief"?',
    'lua/tasks/a.lua:3: meant_for.race: There is no race "elff". Did you mean "elf"?',
    'lua/tasks/a.lua:3: meant_for.party: A party of bots holds at most 10.',
  ]);
});

test('what a task or a script makes needs no reset', () => {
  const files = {
    'lua/tasks/job.lua': taskFile('Job', 'supplies = 23, objectives = { { id = "a", give = 23, to = 11 } }'),
    'lua/startup_mud.lua': 'local RAT = 11\nfunction starting_up () mud.minvoke(RAT, 1) end',
  };
  expect(problemsWith(files)).toEqual([]);
});

test('rooms out of reach make one warning for the area, and one for a task that needs them', () => {
  const rooms = {
    ...SOUND_AREA.rooms,
    7: { name: 'Isle', exits: { north: 1 } },
    8: { name: 'Moon' },
    9: { name: 'Cave' },
  };
  const objects = { ...SOUND_AREA.objects, 30: { keywords: 'gate', short: 'a gate', type: 'portal', to: 9 } };
  const resets = [...SOUND_AREA.resets, { object: 30, room: 4 }];
  const files = { 'lua/tasks/job.lua': taskFile('Job', 'objectives = { { id = "a", visit = 8 } }') };
  expect(problemsWith(files, { rooms, objects, resets })).toEqual([
    'areas/test.yaml:1: warning: 2 rooms cannot be reached from the start room (1): 7, 8',
    'lua/tasks/job.lua:3: warning: objectives[1].visit: room 8 cannot be reached from the start room',
  ]);
});

test('named places and the start room must exist', () => {
  const folder = gameFolder({ files: { 'lua/places.lua': 'return { { places = {\ninn = 99 } } }' } });
  expect(problemsOf(folder, { start_room: 98 })).toEqual([
    'lua/places.lua:2: [1].places.inn: there is no room 99',
    'moonkeep.yaml:1: start_room: there is no room 98',
  ]);
});

test("the starter world's tasks, left in another world, are only a warning", () => {
  const files = { 'lua/tasks/killnaga.lua': readFileSync(packageFile('lua/tasks/killnaga.lua'), 'utf8') };
  expect(problemsWith(files)).toEqual([expect.stringMatching(/warning: .*written for the starter world/)]);
});

test("so are an earlier release's, but not once they have a mistake of their own", () => {
  const task = (giver: number) => ({
    'lua/tasks/killnaga.lua': `return { name = "Naga", giver = ${giver} }`,
  });
  expect(problemsWith(task(10300))).toEqual([
    expect.stringMatching(/warning: .*written for the starter world/),
  ]);
  expect(problemsWith(task(999))).toEqual(['lua/tasks/killnaga.lua:1: giver: there is no mob 999']);
});

test('tools read tasks with no game running', () => {
  const fields = 'requires = "x", reward = { item = 23 }, objectives = { { id = "a", give = 20, to = 12 } }';
  const folder = gameFolder({
    files: { 'lua/tasks/job.lua': taskFile('Job', fields), 'lua/tasks/bad.lua': '=' },
  });
  expect(readMapTasks(folder, settingsSchema.parse({}))).toEqual([
    {
      id: 'job',
      name: 'Job',
      giver: 10,
      receiver: 10,
      requires: ['x'],
      targets: { mobs: [12], objects: [20], rooms: [] },
    },
  ]);
});

test('a task file that Notepad has renamed is not passed over in silence', () => {
  expect(problemsWith({ 'lua/tasks/rats.lua.txt': taskFile('Rats') })).toEqual([
    expect.stringContaining('lua/tasks/rats.lua.txt:1: warning: this file is not loaded'),
  ]);
});
