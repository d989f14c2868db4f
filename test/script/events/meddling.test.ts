import { expect, test } from 'vitest';
import { HOOKS } from '../../../src/script/events/index.ts';
import { Dice } from '../../../src/world/dice.ts';
import { withContents } from '../../../src/world/item.ts';
import { logged, SCRIPT_AREA, scriptedGame } from '../../support/scripts.ts';

/** Now and then, any hook pulls the rug from under the rule that fired it. */
const MEDDLING = `
  local deeds = {
    function() mud.purgemob(10) end,
    function() mud.purgemob(11) end,
    function() mud.damage(10, 999) end,
    function() mud.damage(me, 999) end,
    function() mud.damage("Ann", 999) end,
    function() mud.transfer(me, math.random(4)) end,
    function() mud.transfer("Ann", math.random(4)) end,
    function() mud.transfer(10, math.random(4)) end,
    function() mud.destroy_item(math.random(20, 22), 9) end,
    function() mud.purgeobj(math.random(20, 22)) end,
    function() mud.interpret "drop all" end,
    function() mud.interpret "get all" end,
    function() mud.interpret "give all ann" end,
    function() mud.interpret "follow self" end,
    function() mud.stop_fighting(); if math.random(4) == 1 then mud.interpret "quit" end end,
    function() mud.force("Ann", "quit") end,
    function() me.gold = 0 end,
  }
  for hook in ("${HOOKS.flatMap(({ name, kind }) => (kind === 'character' && name !== 'labelling' ? [name] : [])).join(' ')}"):gmatch "%S+" do
    mud.on(hook, function() if math.random(12) == 1 then pcall(deeds[math.random(#deeds)]) end end)
  end`;

const LINES =
  `north;south;northeast;southwest;look;get all;drop all;wear all;remove all;put all bag;get all bag;eat bread;
  give all rat;give all nick;give 1 coin ann;buy 2 bread;sell bread;kill rat;flee;say hi;get all corpse;follow nick;
  group ann;sacrifice ring;kick rat;cast 'magic missile' rat;score`.split(/;\s*/);

const clerk = { ...SCRIPT_AREA.mobs[11], shop: { buys: ['food'] } };
const resets = [1, 2].flatMap((room) => [
  { mob: 10, room, count: 2 },
  { mob: 11, room, carries: [20] },
  ...[20, 21, 22].map((object) => ({ object, room })),
]);
const SEEDS = Array.from({ length: Number(process.env.FUZZ_RUNS ?? 1) }, (_, index) => index + 1);

test.each(SEEDS)(
  'hooks that kill, move, purge and quit leave the world whole (seed %i)',
  async (seed) => {
    const area = { ...SCRIPT_AREA, mobs: { ...SCRIPT_AREA.mobs, 11: clerk }, resets, reset_minutes: 0.2 };
    const game = scriptedGame(MEDDLING, { area, settings: { seed } });
    const { world } = game;
    const dice = new Dice(seed);
    for (let step = 0; step < 1500; step++) {
      const name = dice.pick(['Nick', 'Ann'])!;
      if (!world.findPlayer(name)) await game.login(name, { class: name === 'Ann' ? 'mage' : 'warrior' });
      const player = world.findPlayer(name);
      if (player) player.gold += 3;
      if (player) game.game.interpreter.run(player, dice.pick(LINES)!);
      game.pass(1);

      const rooms = [...world.rooms.values()];
      const characters = rooms.flatMap((room) => room.characters);
      const items = withContents([...rooms, ...characters].flatMap((holder) => holder.items));
      const faults = [
        ...characters.filter(
          ({ gone, gold, room, opponent }) => gone || gold < 0 || (opponent && opponent.room !== room),
        ),
        ...[...world.players.values()].filter((one) => !characters.includes(one)),
        ...items.filter(({ gone }) => gone),
      ].map((thing) => thing.name);
      for (const { vnum, count } of world.objectPrototypes.values()) {
        if (items.filter((item) => item.vnum === vnum).length !== count) faults.push(`the count of ${vnum}`);
      }
      expect(faults, `step ${step}`).toEqual([]);
    }
    expect(logged(game)).not.toContain('internal error');
  },
  30_000,
);

test('nothing can be dropped, and so lost, before a character is in a room', async () => {
  const game = scriptedGame('function new_player() mud.oinvoke(20); mud.interpret "drop bread" end');
  expect((await game.login('Nick')).type('inventory')).toContain('a loaf');
});
