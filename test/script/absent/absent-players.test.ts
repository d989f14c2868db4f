import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../../src/base/package-files.ts';
import { deleteCharacter, withGameDatabase } from '../../../src/store/accounts.ts';
import { backUp } from '../../../src/store/backup.ts';
import { restoreBackup } from '../../../src/store/restore.ts';
import { PULSES } from '../../../src/world/clock.ts';
import { withBuilder } from '../../support/builders.ts';
import { PASSWORD, TestGame } from '../../support/game.ts';
import { ADMIN, logged, lua, scriptedGame, stateFilePath, writeScript } from '../../support/scripts.ts';
import { temporaryFolder } from '../../support/temporary.ts';

const GIFTS = `mud.on("gift.sent", function(coins, _, note)
  me.gold = me.gold + coins
  send("Gift of ", coins, note and note.text or "")
  assert(coins ~= 13, "unlucky")
end)`;

async function withAnnAway(startup = GIFTS, files = {}) {
  const game = scriptedGame(startup, { files });
  const zeus = await game.login('Zeus', ADMIN);
  const ann = await game.login('Ann', { level: 7 });
  ann.player.gold = 0;
  await ann.answer('quit');
  return { game, zeus };
}

/** A game on what has been committed so far. */
function crashed({ folder }: TestGame) {
  const copy = temporaryFolder();
  cpSync(folder, copy, { recursive: true, filter: (path) => !/\.(lock|new)$|-shm$/.test(path) });
  return new TestGame(copy);
}

describe('mud.player', () => {
  test('finds a character by its whole name in any case, online or not', async () => {
    const { zeus } = await withAnnAway();
    const facts = (name: string) =>
      lua(
        zeus,
        `local p = mud.player "${name}" return p and p.name .. p.level .. p.class .. tostring(p.online)`,
      );
    expect(facts('aNN')).toBe('Ann7warriorfalse');
    expect(facts('zeus')).toBe('Zeus65warriortrue');
    expect(['An', 'Nobody', '', '../Ann'].map(facts)).toEqual(['nil', 'nil', 'nil', 'nil']);
  });

  test('tells a builder no more than whois does, and lets her leave nothing', async () => {
    const { bea, zeus } = await withBuilder();
    zeus.type('wizinvis 65');
    expect(lua(bea, 'local p = mud.player "zeus" return p.name, p.online, p.last_seen')).toMatch(
      /Zeus\s+false\s+nil/,
    );
    expect(lua(bea, 'mud.leave_event("Ann", "gift.sent", 5)')).toContain('only the scripts in lua/');
  });
});

describe('an event that is left', () => {
  test('comes at once to one who is playing', async () => {
    const { game, zeus } = await withAnnAway();
    const ann = await game.login('Ann');
    lua(zeus, 'mud.leave_event("ann", "gift.sent", 5, nil, { text = "!" })');
    expect(ann.read()).toContain('Gift of 5!');
  });

  test('comes once at the next login, in order, through a restart and past a handler that fails', async () => {
    const { game, zeus } = await withAnnAway();
    lua(zeus, 'for _, coins in ipairs { 1, 13, 100 } do mud.leave_event("Ann", "gift.sent", coins) end');
    const next = await game.restart();
    const ann = await next.login('Ann');
    expect(ann.player.gold).toBe(114);
    expect(logged(next)).toContain('unlucky');
    expect((await (await next.restart()).login('Ann')).player.gold).toBe(114);
  });

  test('is handled once whether a crash comes before the next save or after', async () => {
    const { game, zeus } = await withAnnAway();
    lua(zeus, 'mud.leave_event("Ann", "gift.sent", 5)');
    await zeus.answer('save');
    const ann = await game.login('Ann');
    const before = crashed(game);
    await ann.answer('save');
    for (const after of [before, crashed(game)]) expect((await after.login('Ann')).player.gold).toBe(5);
  });

  test('waits for a listener, which may be in the MUD-wide state', async () => {
    const plugin = {
      'lua/plugins/gifts/mud.lua': 'mud.on("gift.sent", function() send("For ", mud.self.name) end)',
    };
    const { game, zeus } = await withAnnAway('', plugin);
    zeus.type('plugins unload gifts');
    lua(zeus, 'mud.leave_event("Ann", "gift.sent")');
    const ann = await game.login('Ann');
    zeus.type('plugins load gifts');
    expect(ann.read().match(/For Ann/g)).toHaveLength(1);
  });

  test('waits while the scripts are broken', async () => {
    const { game, zeus } = await withAnnAway();
    lua(zeus, 'mud.leave_event("Zeus", "x.y") mud.leave_event("Ann", "other.thing", 5)');
    const ann = await game.login('Ann');
    writeScript(game, 'startup.lua', 'mud.on("other.thing", send) error("broken")');
    zeus.type('luareload ann');
    expect(ann.read()).not.toMatch(/^5/m);
    writeScript(game, 'startup.lua', 'mud.on("other.thing", send)');
    zeus.type('luareload ann');
    expect(ann.read()).toMatch(/^5/m);
  });

  test('is refused past its limits, and those that wait all come', async () => {
    const { game, zeus } = await withAnnAway();
    const leave = (args: string) => lua(zeus, `mud.leave_event(${args})`);
    expect(leave('"Nobody", "gift.sent"')).toContain("no character called 'Nobody'");
    expect(leave('"Ann", "gift.sent", print')).toMatch(/function/);
    expect(leave('"Ann", "gift.sent", ("x"):rep(9000)')).toContain('at most 8 KiB');
    for (let batch = 0; batch < 10; batch++)
      lua(zeus, 'for _ = 1, 50 do mud.leave_event("Ann", "gift.sent", 1) end');
    expect(leave('"Ann", "gift.sent", 1')).toContain('500 events');
    const ann = await game.login('Ann');
    game.pass(20);
    expect(ann.player.gold).toBe(500);
  });

  test('that leaves another cannot stall the game', async () => {
    const { zeus, game } = await withAnnAway(
      'mud.on("a.b", function() me.gold = me.gold + 1 mud.leave_event(me.name, "a.b") end)',
    );
    zeus.player.gold = 0;
    lua(zeus, 'mud.leave_event("Zeus", "a.b")');
    game.pass(3);
    expect(zeus.player.gold).toBe(4);
  });
});

describe('a character who is deleted', () => {
  const FORGETFUL = {
    'lua/plugins/ledger/mud.lua': 'function player_deleted(name) print("ledger forgets " .. name) end',
    'areas/test.lua': 'mud.on("player_deleted", function(name) print("area forgets " .. name) end)',
  };
  const told = (game: TestGame) =>
    logged(game)
      .match(/\w+ forgets \w+/g)
      ?.sort() ?? [];
  const BOTH = ['area forgets Ann', 'ledger forgets Ann'];
  const fromOutside = ({ folder }: TestGame) => withGameDatabase(folder, (db) => deleteCharacter(db, 'Ann'));

  async function withGiftWaiting() {
    const { game, zeus } = await withAnnAway(`${GIFTS} mud.saved("mine").made = true`, FORGETFUL);
    lua(zeus, 'mud.leave_event("Ann", "gift.sent", 100000) mud.leave_event("Ann", "not.heard")');
    await zeus.answer('save');
    return { game, zeus };
  }

  async function expectFreshStart(game: TestGame) {
    const { player } = await game.login('Ann');
    expect(told(game)).toEqual(BOTH);
    expect([player.level, player.gold < 100000]).toEqual([1, true]);
  }

  test('by her own hand is forgotten', async () => {
    const { game } = await withGiftWaiting();
    const ann = await game.login('Ann');
    ann.type('delete');
    await ann.answer(PASSWORD);
    await expectFreshStart(game);
  });

  test('by staff is forgotten', async () => {
    const { game, zeus } = await withGiftWaiting();
    zeus.type('loadup ann');
    await zeus.answer('destroy ann');
    await expectFreshStart(game);
  });

  test('from the command line is forgotten, even if the name is taken at once', async () => {
    const { game } = await withGiftWaiting();
    fromOutside(game);
    await expectFreshStart(game);
  });

  test('from the command line while the game is down is forgotten as it starts', async () => {
    const { game } = await withGiftWaiting();
    await game.stop();
    fromOutside(game);
    const next = await game.restart();
    expect(told(next)).toEqual(BOTH);
    await expectFreshStart(next);
    expect(told(await next.restart())).toEqual([]);
  });

  test('from the command line while playing is put out, and stays deleted', async () => {
    const { game, zeus } = await withGiftWaiting();
    const ann = await game.login('Ann');
    fromOutside(game);
    await ann.answer('save');
    game.pass(2 * PULSES.second);
    await zeus.answer('save');
    expect([game.world.players.has('Ann'), existsSync(stateFilePath(game, 'Ann'))]).toEqual([false, false]);
    await expectFreshStart(game);
  });

  test('by the restoring of an earlier bearer of the name is forgotten', async () => {
    const { game, zeus } = await withGiftWaiting();
    const backup = join(game.folder, 'old.db');
    backUp(game.folder, backup);
    fromOutside(game);
    game.pass(2 * PULSES.second);
    await game.login('Ann');
    await zeus.answer('save');
    await game.stop();
    restoreBackup(game.folder, backup, 'Ann');
    expect(told(await game.restart())).toEqual(BOTH);
  });

  test('while a plug-in is unloaded is forgotten by it as it loads', async () => {
    const { game, zeus } = await withGiftWaiting();
    zeus.type('plugins unload ledger');
    zeus.type('loadup ann');
    await zeus.answer('destroy ann');
    expect(told(game)).toEqual(['area forgets Ann']);
    const next = await game.restart();
    const admin = await next.login('Zeus');
    admin.type('plugins load ledger');
    admin.type('plugins load ledger');
    expect(told(next)).toEqual(['ledger forgets Ann']);
  });

  test('leaves the leaderboard', async () => {
    const { game, zeus } = await withAnnAway();
    cpSync(packageFile('lua/plugins/leaderboard'), join(game.folder, 'lua/plugins/leaderboard'), {
      recursive: true,
    });
    zeus.type('plugins load leaderboard');
    zeus.type('loadup ann');
    expect(zeus.type('leaderboard')).toContain('Ann');
    await zeus.answer('destroy ann');
    expect(zeus.type('leaderboard')).not.toContain('Ann');
  });
});
