import { describe, expect, test } from 'vitest';
import { remodelArea } from '../../../src/rules/remodel.ts';
import { PULSES } from '../../../src/world/clock.ts';
import { startGame } from '../../support/game.ts';
import { ADMIN, logged, SCRIPT_AREA } from '../../support/scripts.ts';

async function play(script: string, character = {}) {
  const game = startGame({ area: SCRIPT_AREA, files: { 'areas/test.lua': script } });
  const clerk = game.spawn(11, game.room(2));
  const nick = await game.login('Nick', character);
  return { game, clerk, nick };
}

describe('triggers', () => {
  test('greet a player, wait, and take no notice of mobs', async () => {
    const { game, nick } = await play(`
      mud.on_mob(11, "greet", function(self, actor, direction)
        self:say("Hello, " .. actor.name .. " of the " .. direction)
        mud.sleep(2)
        self:echo_at(actor, "Later.")
      end)`);
    expect(nick.type('north')).toContain("The clerk says 'Hello, Nick of the south'");
    game.game.interpreter.run(game.spawn(10), 'north');
    expect(nick.read()).not.toContain('Hello');
    game.pass(8);
    expect(nick.read()).toContain('Later.');
  });

  test('end quietly when their mob has gone during a wait', async () => {
    const { game, nick } = await play(
      'mud.on_mob(11, "greet", function(self) self:say("Wait") mud.sleep(1) self:say("Boo") send(self.name) end)',
      ADMIN,
    );
    expect(nick.type('north')).toContain('Wait');
    nick.type('purge clerk');
    game.pass(8);
    expect(nick.read()).toBe('');
    expect(game.game.scripting.totals.errors).toBe(0);
  });

  test('match whole words, and stop at the first that answers', async () => {
    const { nick } = await play(`
      mud.on_room(1, "speech", { words = "no never" }, function(self) self:echo("First.") return true end)
      mud.on_room(1, "speech", function(self) self:echo("Second.") end)`);
    expect(nick.type('say NO!')).toMatch(/First\.\n$/);
    expect(nick.type('say north')).toMatch(/'\nSecond\.\n$/);
  });

  test('refuse a move and stand in for a command, but not for quit', async () => {
    const { nick } = await play(`
      mud.on_room(1, "leave", { direction = "north" }, function() send("No.") return false end)
      mud.on_room(1, "command", { name = "dig quit" }, function(self, actor, name, text) send(text) return false end)`);
    expect(nick.type('north')).toBe('No.\nYou cannot go north.\n');
    expect(nick.type('dig deep')).toBe('deep\n');
    expect(await nick.answer('quit')).toContain('Farewell');
  });

  test('see acts and socials, and are not fooled by an emote', async () => {
    const { game, nick } = await play(`
      mud.on_mob(11, "act", { phrase = "sits down" }, function(self) self:echo("Sat.") end)
      mud.on_mob(11, "social", { name = "bow", aimed = true }, function(self) self:echo("Bowed.") end)`);
    const after = (line) => nick.type(line) + (game.pass(1), nick.read());
    after('north');
    expect(after('emote sits down.') + after('bow')).not.toMatch(/Sat|Bowed/);
    expect(after('bow clerk')).toContain('Bowed.');
    expect(after('sit')).toContain('Sat.');
  });

  test('let an object act after it is eaten, through a body that nobody sees', async () => {
    const { game, nick } = await play(`
      mud.on_object(20, "use", function(self, actor)
        self:load_object(22)
        self:run("give ring " .. actor.name)
        self:load_object(24)
        self:force(actor, "look")
      end)`);
    game.make(20, nick.player);
    nick.player.update({ fed: 1 });
    expect(nick.type('eat bread')).toContain('gives you a ring');
    expect(game.room(1).characters).toEqual([nick.player]);
    game.pass(PULSES.tick);
    expect(game.world.objectPrototypes.get(24)!.count).toBe(0);
  });

  test('take random turns only while a player is in the area', async () => {
    const game = startGame({
      area: { ...SCRIPT_AREA, script: 'mud.on_mob(11, "random", function() print("turn") end)' },
    });
    game.spawn(11);
    game.pass(64);
    expect(logged(game)).not.toContain('turn');
    await game.login('Nick');
    game.pass(64);
    expect(logged(game).match(/turn/g)).toHaveLength(4);
  });

  test('do not multiply when mobs answer one another', async () => {
    const { game, nick } = await play(`
      for vnum = 10, 11 do mud.on_mob(vnum, "act", { anyone = true }, function(self) self:echo("Echo.") end) end`);
    for (const vnum of [10, 10, 11, 11]) game.spawn(vnum);
    nick.type('sit');
    game.pass(12);
    nick.read();
    game.pass(1);
    expect(nick.read().split('\n').length).toBeLessThan(500);
  });
});

describe("an area's state", () => {
  test("has no more than a mortal's authority", async () => {
    const { game, nick } = await play(
      `mud.on_room(1, "speech", function(self, actor)
        self:force(actor, "advance Ann 60") actor:run("advance Ann 60") self:run("advance Ann 60")
        self:slay(actor) self:damage(actor, 5)
        for _ = 1, 60 do self:advance("Ann") end
      end)`,
      ADMIN,
    );
    const ann = await game.login('Ann');
    const { hit } = nick.player;
    nick.type('say go');
    expect([ann.player.trust, nick.player.hit, nick.player.profile.deaths]).toEqual([50, hit, 0]);
  });

  test('restarts when the script changes, unless the new one is broken', async () => {
    const answer = (word) => `mud.on_room(1, "speech", function(self) self:echo("${word}") end)`;
    const { game, nick } = await play(answer('One'), ADMIN);
    const { area } = game.room(1);
    remodelArea(game.world, area, { ...area.data, script: answer('Two') });
    expect(nick.type('say hi')).toMatch(/'\nTwo\n$/);
    remodelArea(game.world, area, {
      ...area.data,
      script: `${answer('Three')}\nmud.on_mob(11, "gret", print)`,
    });
    expect(nick.read()).toMatch(/test\.lua:2: a mob has no trigger 'gret'.*greet/);
    expect(nick.type('say hi')).toMatch(/'\nTwo\n$/);
    expect(nick.type('rstat')).toContain('speech (test.lua:1)');
  });

  test('keeps saved tables and tags across a restart', async () => {
    const { game, nick } = await play(`
      local kept = mud.saved("kept")
      mud.on_room(1, "speech", function(self, actor)
        kept.count = (kept.count or 0) + 1
        send(kept.count .. " " .. tostring(actor:tag("met")))
        actor:set_tag("met", "yes")
      end)`);
    expect(nick.type('say hi')).toContain('1 nil');
    expect((await (await game.restart()).login('Nick')).type('say hi')).toContain('2 yes');
  });
});
