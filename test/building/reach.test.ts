import { describe, expect, test } from 'vitest';
import { startGame } from '../support/game.ts';

/** Runs Lua in a trigger of Bea's room, and returns what she was told. Zed and Ann are in another area. */
async function attempt(lua: string, { open = false } = {}) {
  const game = startGame({ area: { objects: { 1: { keywords: 'cup', short: 'a cup' } } } });
  const zed = await game.login('Zed', { level: 65 });
  const ann = await game.login('Ann');
  const bea = await game.login('Bea', { level: 51 });
  zed.type('vassign bea 100 119');
  if (open) zed.type('installarea bea');
  const lines = ['aassign', 'mpedit', 'mud.on_room(100, "speech", function(self, actor)', lua, 'end)', '/s'];
  for (const line of lines) bea.type(line);
  return { game, ann, bea, told: bea.type('say now') };
}

describe("the script of a builder's area", () => {
  test.each([
    'mud.character("Ann").gold = 1e9',
    'mud.transfer("Zed", 100)',
    'mud.add_affect("Zed", { name = "nap", ticks = 9, flags = { "sleep" } })',
    'mud.signal("Ann", "task.request", "grant", "prize")',
    'mud.obj_to_room(1, 1)',
    'mud.character("Zed"):junk("all")',
    'self:at(1, function() self:purge_room() end)',
    'mud.on_room(1, "command", function() return false end)',
    'mud.make_trap(1, 9, 1, 50, 4)',
    'mud.character("Ann"):load_object(1)',
    'self:at(1, function() self:reward("ann", 1e6) end)',
  ])('cannot reach outside it with %s', async (lua) => {
    for (const open of [false, true])
      expect((await attempt(lua, { open })).told).toContain('outside that area');
  });

  test('acts freely inside it, and may send people out of it', async () => {
    const { bea } = await attempt('actor:load_object(1) actor.gold = 7 mud.transfer(actor, 2)');
    expect(bea.player).toMatchObject({ gold: 7, room: { vnum: 2 } });
    expect(bea.type('inventory')).toContain('a cup');
  });
});
