import { describe, expect, test } from 'vitest';
import { afterCrash } from '../../support/crash.ts';
import { luaExamples } from '../../support/lua-examples.ts';
import { ADMIN, logged, lua, readStateFile, scriptedGame, writeScript } from '../../support/scripts.ts';

const FIRST = 'purse = mud.saved("purse", { coins = 3 })';
const second = (body = 'data.pence, data.coins = data.coins * 100, nil') =>
  `purse = mud.saved("purse", { pence = 0 }, 2, function(data, from) print("from " .. from) ${body} end)`;

async function atFirstVersion(file = 'startup.lua') {
  const game = scriptedGame('', { files: { [`lua/${file}`]: FIRST } });
  const zeus = await game.login('Zeus', ADMIN);
  const change = (code: string, command = 'luareload') => {
    writeScript(game, file, code);
    return zeus.type(command);
  };
  return { game, zeus, change };
}

describe('a saved table with a version', () => {
  test('is upgraded once, and then keeps its version', async () => {
    const { game, zeus, change } = await atFirstVersion();
    change(second());
    zeus.type('luareload');
    expect(logged(game).match(/from \d/g)).toEqual(['from 1']);
    const next = await game.restart();
    expect(lua(await next.login('Zeus'), 'purse.pence, purse.coins')).toMatch(/300\s+nil/);
    expect(logged(next)).not.toContain('from');
    expect(readStateFile(game, 'Zeus')).toContain('-- mud.saved "purse" version 2\n');
  });

  test('is saved together with whatever else its upgrade does', async () => {
    const { game } = await atFirstVersion('startup_mud.lua');
    writeScript(
      game,
      'startup_mud.lua',
      'mud.saved("purse", nil, 2, function() mud.store_count "moved" end)',
    );
    await (await game.restart()).game.storage.checkpoints.save();
    expect(afterCrash(game.folder).shared('moved')).toBe('value = 1');
    expect(afterCrash(game.folder).savedTables('mud')).toContain('version 2');
  });

  test('is upgraded as the manual shows', async () => {
    const { zeus, change } = await atFirstVersion();
    change('mud.saved("tally").rats = 2');
    change(luaExamples('scripting.md').find((code) => code.includes('function(data, from)'))!);
    expect(lua(zeus, 'mud.saved("tally").kills.rat')).toBe('2');
  });

  test('is not upgraded when it is new', async () => {
    const game = scriptedGame(second());
    await game.login('Zeus', ADMIN);
    const next = await game.restart();
    expect(lua(await next.login('Zeus'), 'purse.pence')).toBe('0');
    expect(logged(game) + logged(next)).not.toContain('from');
  });

  test.each([
    [
      'fails half way',
      second('data.coins = nil error("oops")'),
      /from version 1, so it is left as it is: .*oops/,
    ],
    ['runs away', second('data.coins = nil while true do end'), /script stopped/],
    ['returns no table', second('data.coins = nil return true'), /returned a boolean/],
    ['is missing', 'mud.saved("purse", {}, 2)', /no function to upgrade it/],
  ])('loses nothing if the upgrade %s', async (_how, code, complaint) => {
    const { zeus, change } = await atFirstVersion('plugins/purse.lua');
    expect(change(code, 'plugins load purse')).toMatch(complaint);
    expect(lua(zeus, 'mud.saved("purse").coins')).toBe('3');
    change(second('return { pence = data.coins }'), 'plugins load purse');
    expect(lua(zeus, 'mud.saved("purse").pence, mud.saved("purse").coins')).toMatch(/3\s+nil/);
  });

  test('is kept from older code', async () => {
    const { game, change } = await atFirstVersion('startup_mud.lua');
    change(second(), 'luareload mud');
    writeScript(game, 'startup_mud.lua', `${FIRST} purse.pence = 0`);
    const older = await game.restart();
    expect(logged(older)).toContain('of version 2, not 1, and is newer than this code');
    writeScript(game, 'startup_mud.lua', `${second()} print(purse.pence .. " pence")`);
    expect(logged(await older.restart())).toContain('300 pence');
  });

  test('stays as it was for the old code, when a reload upgrades it and then fails', async () => {
    const { zeus, change } = await atFirstVersion();
    change(`${second()} me.gold = 1 error("late")`);
    expect(lua(zeus, 'purse.coins, purse.pence')).toMatch(/3\s+nil/);
  });
});

test('a failed reload hands back what it wrote under boolean keys', async () => {
  const { zeus, change } = await atFirstVersion();
  lua(zeus, 'purse[false] = "old"');
  change(`${FIRST} purse[true], purse[false] = "paid", nil me.gold = 1 error("late")`);
  expect(lua(zeus, 'purse[true], purse[false]')).toMatch(/paid\s+nil/);
});

test('a saving hook that fails before it has ever written is reported as a failed save', async () => {
  const game = scriptedGame('function saving() error("no ink") end');
  await (await game.login('Ann')).answer('save');
  expect(logged(game)).toMatch(
    /In saving the scripts of Ann: 'saving' failed, and has never written.*no ink/,
  );
});
