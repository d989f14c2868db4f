import { describe, expect, test } from 'vitest';
import { afterCrash } from '../../support/crash.ts';
import type { TestGame } from '../../support/game.ts';
import { ADMIN, logged, SCRIPT_AREA, scriptedGame, writeScript } from '../../support/scripts.ts';

const goldOnDisk = (game: TestGame, name: string) =>
  JSON.parse(afterCrash(game.folder).record(name)!).body.gold;

describe("another player's `save` leaves no call half on the disk", () => {
  const PAY = 'pot.gold = pot.gold - 400 mud.character("Ann").gold = 400';

  test.each([
    ['a MUD-wide command', 'mud', `mud.command("payout", function() ${PAY} end)`],
    ['a MUD-wide timer', 'mud', `mud.command("payout", function() mud.after(0, function() ${PAY} end) end)`],
    ["an area's trigger", 'test', `mud.on_room(1, "command", { name = "payout" }, function() ${PAY} end)`],
  ])('by %s', async (_what, key, code) => {
    const script = `pot = mud.saved("bank", { pot = { gold = 500 } }).pot ${code}`;
    const game = scriptedGame(
      '',
      key === 'mud' ? { files: { 'lua/startup_mud.lua': script } } : { area: { ...SCRIPT_AREA, script } },
    );
    const [nick, ann] = [await game.login('Nick'), await game.login('Ann')];
    await nick.answer('save');
    nick.type('payout');
    game.pass(1);
    await ann.answer('save');
    expect(goldOnDisk(game, 'Ann')).toBe(400);
    expect(afterCrash(game.folder).savedTables(key)).toContain('pot.gold = 100');
  });
});

describe('a withdrawal is saved with its record', () => {
  const WITHDRAW = `
    mud.command("withdraw", function() bank.gold = bank.gold - 300 mud.gain_gold(300) end)
    mud.command("balance", function() send(bank.gold + me.gold, " ", bank.gold) end)`;
  const SAVED = `bank = mud.saved("bank", { gold = 2500 }) ${WITHDRAW}`;
  const BY_HAND = `require "serialize" bank = { gold = 2500 } ${WITHDRAW}
    function reconnected() dofile(get_file_name()) end
    function saving()
      local file = io.open(get_file_name(), "w")
      file:write((serialize.save "bank"))
      file:close()
    end`;
  const OVERSPEND = 'for _ = 1, 20 do mud.on("before_move", function() for _ = 1, 200000 do end end) end';

  test.each([
    ['a listener of `saving` raises', SAVED, 'mud.on("saving", function() error "oops" end)', 'oops'],
    [
      'a listener of `saving` runs away',
      SAVED,
      'mud.on("saving", function() while true do end end)',
      'too much work',
    ],
    ['the table holds a character', SAVED, 'bank.owner = me', 'bank.owner was left out'],
    [
      'the table has grown too large',
      SAVED,
      'bank.a, bank.b = ("x"):rep(1.5e6), ("y"):rep(1e6)',
      'bank.a was left out',
    ],
    [
      'a hand-written `saving` raises',
      BY_HAND,
      'function saving() error "oops" end',
      'written as they now are',
    ],
    ['it fails with the file half written', BY_HAND, 'bank.owner = me', 'bank.owner was left out'],
    ['the script has been switched off', BY_HAND, OVERSPEND, 'the script is switched off'],
  ])('when %s', async (_what, script, fault, report) => {
    const game = scriptedGame(script);
    await (await game.login('Nick')).answer('quit');
    writeScript(game, 'startup.lua', `${script} function entered_game() ${fault} end`);
    const nick = await game.login('Nick');
    nick.type('withdraw');
    for (const way of ['north', 'south', 'north', 'south', 'north']) nick.type(way);
    expect(await nick.answer('save')).toContain('Saved.');
    expect(logged(game)).toContain(report);
    writeScript(game, 'startup.lua', script);
    const back = await (await game.restart()).login('Nick');
    back.read();
    expect(back.type('balance')).toBe('2500 2200\n');
  });

  test('but a failing `saving` never empties a file whose data is not in globals', async () => {
    const script = `local data = {}
      function reconnected() setfenv(assert(loadfile(get_file_name())), data)() end
      function saving()
        assert(not data.kills, "oops")
        local file = io.open(get_file_name(), "w") file:write "kills = 2" file:close()
      end
      mud.command("kills", function() send(data.kills) end)`;
    const game = scriptedGame(script);
    for (let visit = 0; visit < 2; visit++) await (await game.login('Nick')).answer('quit');
    expect((await game.login('Nick')).type('kills')).toBe('2\n');
    expect(logged(game)).toContain('its last file stands');
  });
});

test.each([
  ['a saved table', 'steps = mud.saved("steps", { done = 0 })'],
  [
    'a global that `saving` writes',
    'steps = { done = 0 } function saving() io.open(get_file_name(), "w"):write("steps = { done = ", steps.done, " }") end',
  ],
])('a change to %s is saved without being asked for', async (_what, script) => {
  const game = scriptedGame(`${script} function speech() steps.done = steps.done + 1 end`);
  const zeus = await game.login('Zeus', ADMIN);
  await zeus.answer('save');
  zeus.type('look');
  expect(game.world.journal.take().size).toBe(0);
  zeus.type('say a');
  expect([...game.world.journal.take()]).toEqual([zeus.player]);
});

describe('what a load pays before it fails is paid once', () => {
  const GIFT = `local gifts = mud.saved("gifts", { had = {} }).had
    function give() if not gifts.purse then gifts.purse = true mud.gain_gold(100) end end
    mud.command("gift", give)`;

  test('over logins', async () => {
    const game = scriptedGame(GIFT);
    await (await game.login('Zeus', ADMIN)).answer('quit');
    writeScript(game, 'startup.lua', `${GIFT} function reconnected() give() error "oops" end`);
    await (await game.login('Zeus')).answer('quit');
    expect((await game.login('Zeus')).player.gold).toBe(100);
  });

  test('over reloads, in the old state too', async () => {
    const game = scriptedGame(GIFT);
    const zeus = await game.login('Zeus', ADMIN);
    writeScript(game, 'startup.lua', `${GIFT} function entered_game() give() error "oops" end`);
    for (const line of ['luareload', 'luareload']) expect(zeus.type(line)).toContain('not reloaded');
    zeus.type('gift');
    expect(zeus.player.gold).toBe(100);
  });
});
