import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTypes } from '../../../src/cli/types.ts';
import { eventually } from '../../support/eventually.ts';
import { ADMIN, lua, scriptedGame, writeScript } from '../../support/scripts.ts';
import { temporaryFolder } from '../../support/temporary.ts';

test('the console prints values as they are, takes more lines, and is for staff alone', async () => {
  const game = scriptedGame();
  const zeus = await game.login('Zeus', ADMIN);
  expect(lua(zeus, '{ 1, a = { b = "&R" } }, 6 &3')).toBe('{ 1, a = { b = "&R" } }  2');
  zeus.type('lua for i = 1, 2 do');
  expect(zeus.prompt).toBe('lua>> ');
  zeus.type('send(i) -- a comment');
  expect(zeus.type('end')).toBe('1\n2\n');
  zeus.type('lua');
  zeus.type('x = 20');
  expect(zeus.type('x + 1')).toBe('21\n');
  zeus.type('.');
  expect(zeus.prompt).toMatch(/hp/);
  for (let time = 0; time < 4; time++) expect(lua(zeus, 'while true do end')).toContain('too much work');
  expect((await game.login('Nick')).type('lua 1')).toContain('Huh?');
});

test('luatrace shows hooks as they fire, and luastat counts them', async () => {
  const game = scriptedGame('function entered_room() end\nmud.on("speech", function() error "x" end)');
  const zeus = await game.login('Zeus', ADMIN);
  zeus.type('luatrace');
  expect(zeus.type('north')).toContain('[Zeus] entered_room(2)');
  expect(zeus.type('say a')).toContain('speech("a") at ../lua/startup.lua:2');
  zeus.type('luatrace');
  expect(zeus.type('south')).not.toContain('entered_room');
  const stat = zeus.type('luastat');
  expect(stat).toMatch(/Zeus +\d+ +[\d.]+ +1 +\d+ KiB/);
  expect(stat).toMatch(/entered_room +3 +[\d.]+ +0\n/);
});

test('luahelp lists, describes and suggests', async () => {
  const zeus = await scriptedGame().login('Zeus', ADMIN);
  expect(zeus.type('luahelp')).toMatch(/Objects: .*oinvoke/);
  expect(zeus.type('luahelp mud.oinvoke')).toContain('mud.oinvoke(vnum, [level]) -> boolean');
  expect(zeus.type('luahelp killed_mob')).toMatch(/killed_mob\(vnum\)[^]*killed_mob\(name, vnum\)/);
  expect(zeus.type('luahelp serialize')).toContain('serialize.save(name');
  expect(zeus.type('luahelp oinvkoe')).toContain('Did you mean "oinvoke"?');
});

test('watching reloads immortals, and nobody else, when a script is saved', async () => {
  const game = scriptedGame('function task() send "old" end', { settings: { watch: true } });
  const [zeus, nick] = [await game.login('Zeus', ADMIN), await game.login('Nick')];
  // The watcher takes a moment to start, so the file is saved again until it is seen.
  const saveAndCheck = () => {
    writeScript(game, 'startup.lua', 'function task() send "new" end');
    expect(zeus.type('task')).toBe('new\n');
  };
  await eventually(saveAndCheck, 400);
  expect(nick.type('task')).toBe('old\n');
});

test("the editor's definitions are valid Lua, and its settings are never overwritten", async () => {
  const folder = temporaryFolder();
  writeTypes(folder);
  const definitions = readFileSync(join(folder, '.types/mud.lua'), 'utf8');
  expect(definitions).toContain(
    '---@param level? integer\n---@return boolean\nfunction mud.oinvoke(vnum, level) end',
  );
  const { runtime } = scriptedGame().game.scripting;
  expect(runtime.syntaxError({ name: 'mud.lua', content: Buffer.from(definitions) })).toBeUndefined();
  expect(JSON.parse(readFileSync(join(folder, '.luarc.json'), 'utf8'))['workspace.library']).toEqual([
    '.types',
  ]);
  writeFileSync(join(folder, '.luarc.json'), '{}');
  writeTypes(folder);
  expect(readFileSync(join(folder, '.luarc.json'), 'utf8')).toBe('{}');
});
