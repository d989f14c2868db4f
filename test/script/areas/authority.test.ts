import { expect, test } from 'vitest';
import { ADMIN, lua, SCRIPT_AREA, scriptedGame } from '../../support/scripts.ts';

/** Zeus is in room 100, of a closed area that has a builder, whose script runs `code` when he speaks. */
async function inBuildersArea(code: string) {
  const plot = {
    name: 'Plot',
    builders: ['Bea'],
    closed: true,
    rooms: { 100: { name: 'Plot' } },
    script: `mud.on_room(100, "speech", function(self, actor) ${code} end)`,
  };
  const game = scriptedGame('', { files: { 'areas/plot.yaml': JSON.stringify(plot) } });
  const zeus = await game.login('Zeus', ADMIN);
  zeus.type('goto 100');
  return { game, zeus };
}

test.each([
  'mud.transfer(actor, 1) mud.summon_follower(10)',
  'mud.transfer(actor, 1) mud.take_from_mob(11, 20)',
  'self:send_object(self:place_object(20), 1)',
  'local loaf = actor:load_object(20) mud.transfer(actor, 1) self:junk(loaf)',
])("a builder's script cannot change another area by %s", async (code) => {
  const { zeus } = await inBuildersArea(code);
  expect(zeus.type('say now')).toContain('cannot act in room 1, outside that area');
});

test("an area's script cannot damage an immortal, though the immortal's own can", async () => {
  const script = 'mud.on_room(1, "speech", function(_, actor) send("took ", mud.damage(actor, 5)) end)';
  const zeus = await scriptedGame('', { area: { ...SCRIPT_AREA, script } }).login('Zeus', ADMIN);
  const { hit } = zeus.player;
  expect(zeus.type('say now')).toContain('took 0');
  expect(lua(zeus, 'mud.damage(me, 5)')).toBe('5');
  expect(zeus.player.hit).toBe(hit - 5);
});
