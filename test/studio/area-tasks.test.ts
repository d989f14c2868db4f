import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logged, lua } from '../support/scripts.ts';
import { gnomeTask, inThePlot, rewrite } from './plot.ts';

const at = (name) => `areas/plot/tasks/${name}.lua`;

test("a task's functions run in its area's state, with no more than that area's authority", async () => {
  const tries = [
    'mud.set_weather("rain")',
    'me:at(1, function() me:purge_room() end)',
    'mud.character("Zeus").gold = 5',
    'mud.signal(me, "task.request", "grant", "prize")',
    'mud.signal(me, "task.finished", "prize")',
    'require("task").start("prize")',
    'mud.call_task("plot/dig", "accept")',
  ];
  const { game, ann, zeus } = await inThePlot(
    {
      'lua/tasks/prize.lua': 'return { name = "Prize", reward = { gold = 900 } }',
      [at('dig')]: `
        pcall(function() mud.store_set("top", 1) end)
        _G.send_gold, string.upper = true, nil
        ${gnomeTask(`reward = { gold = 7 }, objectives = { { id = "a", event = "dug", text = "dig" } },
          accept = function(task)
            ${tries.map((code, index) => `send(${index}, " ", tostring((pcall(function() ${code} end))))`).join('\n')}
            send(task.id, " for ", me.name, " and ", greeting, " ", tostring(mud.saved("tasks").current))
          end,
          complete = function() send("was ", require("task").progress("plot/dig").status) end`)}`,
    },
    { script: 'greeting = "the gnome"' },
  );
  const accepted = ann.type('task accept dig');
  expect(accepted).toContain(tries.map((_, index) => `${index} false\n`).join(''));
  expect(accepted).toContain('plot/dig for Ann and the gnome nil');
  expect(lua(zeus, 'mud.store_get("top"), mud.store_get("top", "plot.yaml")')).toBe('nil  1');
  expect(game.game.scripting.states.of(ann.player)!.state.globals.get('send_gold')).toBeUndefined();

  const { gold } = ann.player;
  lua(zeus, 'mud.signal("Ann", "task.notify", "dug")');
  expect(ann.type('task finish')).toContain('was ready');
  expect(ann.player.gold).toBe(gold + 7);
});

test("a function that runs away is its area's fault, and the player's scripts go on", async () => {
  const { game, ann } = await inThePlot({
    [at('spin')]: gnomeTask('accept = function() while true do end end', 'Spinning'),
    [at('dig')]: gnomeTask(),
  });
  for (let tries = 0; tries < 6; tries++)
    expect(ann.type('task accept spin')).toContain('You cannot take that task');
  expect(logged(game)).toContain('areas/plot/tasks/spin.lua:3: script stopped');
  expect(logged(game)).toContain(
    "'accept of task plot/spin' keeps hitting a limit, and is switched off for plot.yaml",
  );
  expect(logged(game)).not.toContain('for Ann');
  expect(ann.type('task accept dig')).toContain('Task accepted');
});

test("an area's file can neither spoil the reading of others nor take what is theirs", async () => {
  const { game, ann } = await inThePlot({
    [at('aaa')]:
      `getmetatable("").__index.match = nil package.loaded["task.reader.task"] = error ${gnomeTask('', 'First')}`,
    [at('clock')]: gnomeTask('reward = { gold = os.time() > 0 and 999 or 1 }', 'Clock'),
    [at('huge')]:
      'local text, list = ("é"):rep(500000), {} for n = 1, 40000 do list[n] = text end return list',
    [at('heir')]: gnomeTask('formerly = "prize"', 'Heir'),
    [at('twin')]: gnomeTask('', 'Usurper'),
    'lua/tasks/plot/twin.lua': gnomeTask('', 'Rightful'),
  });
  expect(ann.type('task list').match(/\. \w+/g)).toEqual(['. Rightful', '. First', '. Clock']);
  expect(ann.type('task show clock')).toContain('Reward: 1 gold coin');
  expect(logged(game)).toContain('areas/plot/tasks/heir.lua:3: formerly: can name only a task of this area');
  expect(logged(game)).toContain('huge.lua:1: table has more than 100000 characters');
  expect(logged(game)).toContain('lua/tasks/plot/twin.lua has the id "plot/twin" too');
});

test('those who are playing get a changed task at once, with their progress, and lose none if it goes', async () => {
  const saying = (count, more = '') =>
    gnomeTask(`objectives = { { id = "a", say = "heave", count = ${count} } }, ${more}`);
  const { game, ann, zeus } = await inThePlot({ [at('dig')]: saying(3) });
  const put = (name, text) => {
    if (text) writeFileSync(join(game.folder, at(name)), text);
    else rmSync(join(game.folder, at(name)));
    zeus.type('luareload');
  };
  for (const line of ['task accept dig', 'say heave']) ann.type(line);
  put('dig', saying(5));
  expect(ann.type('say heave')).toContain('2 of 5');
  put('dig', undefined);
  expect(ann.type('say heave')).not.toContain(' of 5');
  put('delve', saying(4, 'formerly = "plot/dig"'));
  expect(ann.type('say heave')).toContain('3 of 4');
  expect(logged(game)).not.toContain('Error');
});

test('an area with no script has a state for its tasks, and an automatic one waits for its release', async () => {
  const { game, ann, bea } = await inThePlot({}, { script: '' });
  const text = `return { name = "Census", automatic = true, objectives = { { id = "a", say = "here", complete = function()
    local census = mud.saved("census", { count = 0 })
    census.count = census.count + 1
    send("Number ", census.count)
  end } } }`;
  bea.type('studio new census');
  expect(rewrite(bea, 'census', text)).not.toContain('Task accepted');
  bea.type('task accept census');
  expect(bea.type('say here')).toContain('Number 1');

  mkdirSync(join(game.folder, 'areas/plot/tasks'), { recursive: true });
  writeFileSync(join(game.folder, at('census')), `\ufeff${text.replaceAll('\n', '\r\n')}`);
  bea.type('luareload');
  expect(ann.read()).toContain('Task accepted: Census');
  expect(ann.type('say here')).toContain('Number 2');
});
