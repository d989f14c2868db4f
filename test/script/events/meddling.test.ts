import { expect, test } from 'vitest';
import { HOOKS } from '../../../src/script/events/index.ts';
import { Dice } from '../../../src/world/dice.ts';
import { withContents } from '../../../src/world/item.ts';
import { logged, SCRIPT_AREA, scriptedGame } from '../../support/scripts.ts';

/** Ways to pull the rug from under a rule, each with something that it changes if it works. */
const TRICKS = {
  'mud.purgemob(10)': 'mud.mobinworld(10)',
  'mud.purgemob(11)': 'mud.mobinworld(11)',
  'mud.damage(10, 999)': 'mud.mobinworld(10)',
  'mud.damage(me, 999)': 'mud.room()',
  'mud.damage("Ann", 999)': 'mud.room "Ann"',
  'mud.transfer(me, math.random(4))': 'mud.room()',
  'mud.transfer("Ann", math.random(4))': 'mud.room "Ann"',
  'mud.transfer(10, math.random(4))': 'mud.character(10)',
  'for vnum = 20, 22 do mud.destroy_item(vnum, 9) end': '#mud.inventory()',
  'purged = purged + mud.purgeobj(math.random(20, 22))': 'purged',
  'mud.interpret "drop all"': '#mud.inventory()',
  'mud.interpret "get all"': '#mud.inventory()',
  'mud.interpret "give all ann"': '#mud.inventory()',
  'mud.interpret "follow self"': 'me.master',
  'me.gold = 0': 'me.gold',
};

/** These wait until the script is over, so the test sees for itself that they worked. */
const QUITS = [
  'mud.stop_fighting(); if math.random(4) == 1 then mud.interpret "quit" end',
  'mud.force("Ann", "quit")',
];

const HOOK_NAMES = HOOKS.filter(({ name, kind }) => kind === 'character' && name !== 'labelling').map(
  ({ name }) => name,
);

/** Now and then, any hook plays a trick. One that works is counted in the store, under its own code. */
const MEDDLING = `
  local tricks, purged = {}, 0
  local function add(code, play, watch)
    table.insert(tricks, function()
      local before = watch()
      play()
      if watch() ~= before then mud.store_count(code) end
    end)
  end
  ${[...Object.keys(TRICKS), ...QUITS]
    .map((code) => `add([[${code}]], function() ${code} end, function() return ${TRICKS[code] ?? 'nil'} end)`)
    .join('\n')}
  for hook in ("${HOOK_NAMES.join(' ')}"):gmatch "%S+" do
    mud.on(hook, function() if math.random(12) == 1 then pcall(tricks[math.random(#tricks)]) end end)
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

test.each(SEEDS)('hooks that kill, move, purge and quit leave the world whole (seed %i)', async (seed) => {
  const area = { ...SCRIPT_AREA, mobs: { ...SCRIPT_AREA.mobs, 11: clerk }, resets, reset_minutes: 0.2 };
  const game = scriptedGame(MEDDLING, { area, settings: { seed } });
  const { world } = game;
  const dice = new Dice(seed);
  const quitters = new Set();
  world.events.on('leaving_game', ({ player }) => void quitters.add(player.name));
  const yetToWork = () => Object.keys(TRICKS).filter((code) => !game.game.storage.shared.get(code));
  // Checkpoints go by real time, and their `saving` hooks use up random numbers, so a rare trick may need longer.
  const goesOn = (step) => step < 1500 || (step < 15_000 && (yetToWork().length > 0 || quitters.size < 2));
  for (let step = 0; goesOn(step); step++) {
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
  expect(quitters).toEqual(new Set(['Nick', 'Ann']));
  expect(yetToWork()).toEqual([]);
});

test('nothing can be dropped, and so lost, before a character is in a room', async () => {
  const game = scriptedGame('function new_player() mud.oinvoke(20); mud.interpret "drop bread" end');
  expect((await game.login('Nick')).type('inventory')).toContain('a loaf');
});
