/** The parts of `moonkeep check` that start whole games, or read the whole manual. */
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { formatProblem } from '../../src/base/problem.ts';
import { packagedPlugins } from '../../src/content/settings/plugins.ts';
import { checkFiles, checkGame } from '../../src/tools/check/index.ts';
import { COMPILER, WRITER_THREAD } from '../support/game.ts';
import { luaExamples } from '../support/lua-examples.ts';
import { taskFile } from '../support/tasks.ts';
import { folderWith, gameIn } from '../tools/check/support.ts';

const load = async (folder: string) =>
  (await checkGame(gameIn(folder), { compiler: COMPILER, writerThread: WRITER_THREAD })).map(formatProblem);

test("the packaged plug-ins and the manual's examples name nothing that the API lacks", () => {
  const pages = readdirSync(packageFile('docs')).filter((name) => name.endsWith('.md'));
  const examples = pages.flatMap((page) =>
    luaExamples(page).map((code, at) => [`lua/${page}-${at}.lua`, code]),
  );
  const folder = folderWith(Object.fromEntries(examples));
  for (const name of packagedPlugins())
    cpSync(packageFile(`lua/lib/plugins/${name}`), join(folder, `lua/plugins/${name}`), { recursive: true });
  // They are written for other worlds and settings than this one, and some examples are fragments.
  const elsewhere = /there is no (mob|object|room|area|endpoint) |near |warning: no script defines/;
  const problems = checkFiles(gameIn(folder)).map(formatProblem);
  expect(problems.length).toBeGreaterThan(10);
  expect(problems.filter((problem) => !elsewhere.test(problem))).toEqual([]);
});

test('whatever fails as it loads is an error at its line, and the game folder is left as it was', async () => {
  const folder = folderWith({
    'moonkeep.yaml': `endpoints: { chat: { url: "http://127.0.0.1:9/" } }
plugins:
  crafting:
    recipes:
      cap:
        needs: { 20: 1 }
        makes: 999`,
    'areas/test.lua': `require("machine").define(10, { initial = "calm", states = {
      calm = { transitions = {
        { to = "calm", on = "atacked" } } } } })`,
    'areas/more.yaml': 'name: More\nscript: |\n  local t = {}\n  t.a.b = 1\n',
    'areas/spin.yaml': 'name: Spin\nscript: |\n  while true do end\n',
    'areas/thief.yaml': 'name: Thief\nscript: |\n  mud.on_mob(999, "greet", print)\n',
    'lua/startup.lua':
      'function reconnected()\n  error("not again")\nend\nfunction saving() error("no disk") end',
    'lua/plugins/last/mud.lua': 'function shutting_down()\nerror("not yet") end',
    'lua/startup_mud.lua': 'mud.post("chat", "Hello")\nfunction moonfall() require "later" end',
    'lua/later.lua': '\nrequire "nowhere"',
    'lua/plugins/broken.lua': '\n\nerror { code = 1 }',
    'data/spells.yaml': `${readFileSync(packageFile('data/spells.yaml'), 'utf8')}
Moonfall: { description: x, target: self, effects: [{ do: lua, call: moonfall }] }
Sunfall: { description: x, target: self, effects: [{ do: lua, call: moonfal }] }`,
  });
  const before = readdirSync(folder, { recursive: true });
  expect(await load(folder)).toEqual([
    expect.stringMatching(/^areas\/more.yaml:4: attempt to index a nil value/),
    expect.stringMatching(/^areas\/spin.yaml:3: script stopped/),
    expect.stringMatching(/^areas\/test.lua:3: the machine of mob 10, .* has no trigger 'atacked'/),
    'areas/thief.yaml:3: mud.on_mob: there is no mob 999',
    expect.stringMatching(
      /^data\/spells.yaml:\d{2,}: Sunfall.*no function moonfal,.*Did you mean "moonfall"/,
    ),
    "lua/later.lua:2: module 'nowhere' not found",
    expect.stringMatching(/^lua\/plugins\/broken.lua:3: error raised with/),
    'lua/plugins/last/mud.lua:2: not yet',
    'lua/startup.lua:2: not again',
    'lua/startup.lua:4: no disk',
    'moonkeep.yaml:7: plugins.crafting: the recipe "cap": "makes" should be the vnum of an object that exists. Mend or remove it in moonkeep.yaml',
  ]);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});

test('an objective needs a command that players have', async () => {
  const commands = ['look', 'smile', 'backstab', 'ring', 'pull', 'inv', 'lokk', 'goto'];
  const objectives = commands.map((command) => `{ id = "${command}", command = "${command}" }`).join(', ');
  const folder = folderWith({
    'areas/test.lua': 'mud.command("ring", print)\nmud.on_room(1, "command", { name = "pull tug" }, print)',
    'lua/tasks/job.lua': taskFile('Job', `objectives = { ${objectives} }`),
    'lua/unused.lua': 'error("old")',
    'lua/spare.lua': 'function saving() error("never called") end',
  });
  expect(await load(folder)).toEqual([
    expect.stringMatching(/job.lua:3: warning: objectives\[6\].command: "inv" is short .* Write "inventory"/),
    expect.stringMatching(
      /warning: objectives\[7\].command: players have no command "lokk". Did you mean "lo[oc]k"/,
    ),
    expect.stringMatching(/warning: objectives\[8\].command: players have no command "goto"/),
    'lua/unused.lua:1: warning: old',
  ]);
});

test('the starter world loads with no problem', async () => {
  expect(await load(packageFile('.'))).toEqual([]);
});
