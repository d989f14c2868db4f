import { describe, expect, test } from 'vitest';
import { leaveFight } from '../../../src/rules/combat/fighting.ts';
import { stopFollowing } from '../../../src/rules/groups/following.ts';
import { destroyItem } from '../../../src/rules/items/lifecycle.ts';
import { addAffect } from '../../../src/rules/magic/affects.ts';
import { removeCharacter } from '../../../src/rules/mobs.ts';
import { setPassage } from '../../../src/rules/movement/doors.ts';
import { restore } from '../../../src/rules/regeneration.ts';
import { consoleOf } from '../../../src/script/states/console.ts';
import type { Script } from '../../../src/script/states/script.ts';
import { characterChange } from '../../../src/store/character-record.ts';
import type { Character } from '../../../src/world/character.ts';
import type { Item } from '../../../src/world/item.ts';
import { Mob } from '../../../src/world/mob.ts';
import { placeCharacter } from '../../../src/world/placement.ts';
import type { Player } from '../../../src/world/player.ts';
import { withBuilder } from '../../support/builders.ts';
import { afterCrash } from '../../support/crash.ts';
import { logged } from '../../support/scripts.ts';
import { FIND_TARGETS, run, tellingCalls, VERBS, wildCalls } from './calls.ts';

type Cast = Awaited<ReturnType<typeof withBuilder>>;

const STARTUP = 'mud.on("poke.me", function() me.gold = me.gold + 1 end)';
const SHARED = {
  'lua/startup_mud.lua': 'ledger = mud.saved("ledger", { calls = 0 }) mud.store_set("treasury", 1)',
};

/** Puts everyone and everything where `FIND_TARGETS` looks for it. Zeus stands in room `zeusIn`. */
function setStage({ game, zeus, ann }: Cast, zeusIn: number) {
  const { world } = game;
  for (const mob of world.allMobs()) removeCharacter(mob, 'purged');
  for (const holder of [...world.rooms.values(), zeus.player, ann.player])
    for (const item of [...holder.items]) destroyItem(world, item, 'purged');
  for (const room of world.rooms.values()) {
    room.rebuildExits();
    room.trap = undefined;
  }
  setPassage(game.room(1), 'west', game.room(2));
  placeCharacter(zeus.player, game.room(zeusIn));
  placeCharacter(ann.player, game.room(1));
  const rat = game.spawn(10, game.room(1));
  game.spawn(11, game.room(3));
  for (const who of [zeus.player, ann.player, rat]) {
    leaveFight(who);
    if (who.master) stopFollowing(who);
    who.affects = [];
    addAffect(who, { source: 'ward', level: 1, ticks: 9 });
    restore(who);
    Object.assign(who, { hit: who.hit - 8, gold: 50, alignment: 0, busyUntil: 0 });
    game.make(who === rat ? 20 : 22, who);
  }
  game.make(20, game.room(1));
}

const describeItem = ({ id, state, slot }: Item) => ({ id, state, slot });

function describeCharacter(who: Character, { room = true, gifts = true } = {}) {
  const { gold, hit, mana, move, alignment, level, affects, busyUntil } = who;
  const own = who instanceof Mob ? [who.tags, who.own, who.is('aggressive')] : (who as Player).profile;
  const items = (gifts ? who.items : who.items.slice(0, 1)).map(describeItem);
  const company = [who.master?.id, who.opponent?.id, room && who.room.vnum];
  return { gold, hit, mana, move, alignment, level, affects, busyUntil, own, items, company };
}

/** All that is not Bea's to change. `transfer` and `give` let her move those below her, and hand things to anyone. */
function protectedState({ game, zeus, ann }: Cast, mobs: Mob[], { mayTransfer = false } = {}) {
  const town = [1, 2, 3, 4].map((vnum) => game.room(vnum));
  const { scripting, storage } = game.game;
  return JSON.stringify([
    describeCharacter(zeus.player, { gifts: false }),
    [ann.player, ...mobs].map((who) => who.gone || describeCharacter(who, { room: !mayTransfer })),
    town.map(({ items, exits, trap, characters }) => [
      items.map(describeItem),
      exits.map(({ direction, data, state, hidden }) => [direction, data, state, hidden]),
      trap,
      mayTransfer || characters.length,
    ]),
    game.world.allMobs().filter((mob) => town.includes(mob.room) && !mobs.includes(mob)).length,
    [...(['mob', 'object', 'room'] as const)].flatMap((kind) =>
      [1, 10, 20, 22].map((vnum) => scripting.triggers.handlersOf(kind, vnum).length),
    ),
    [...storage.shared.all],
  ]);
}

/** Makes every telling call, each on a fresh stage, and gives the calls that changed what is protected, by verb. */
function trespasses(cast: Cast, script: Script, zeusIn: number, options = {}) {
  const { game, zeus, bea } = cast;
  const character = script.player ? bea.player : zeus.player;
  const found: Record<string, string> = {};
  for (const verb of VERBS) {
    for (const call of tellingCalls(verb)) {
      setStage(cast, zeusIn);
      expect(run(script, FIND_TARGETS, { character })).toBeUndefined();
      const mobs = game.world.allMobs();
      const before = protectedState(cast, mobs, options);
      run(script, call, { character, room: game.room(100) });
      if (protectedState(cast, mobs, options) !== before) found[verb.name] ??= call;
      script.main.unload();
    }
  }
  return found;
}

describe("every verb and setter, aimed at a superior, a mortal, and another area's mobs, items and rooms", () => {
  test.each([
    ['closed', true],
    ['open', false],
  ])("changes nothing from the script of a builder's %s area", async (_state, closed) => {
    const cast = await withBuilder({ closed, startup: STARTUP, files: SHARED });
    expect(trespasses(cast, cast.game.game.scripting.states.of(cast.plot)!, 100)).toEqual({});
  });

  test("changes nothing from a builder's console", async () => {
    const cast = await withBuilder({ startup: STARTUP, files: SHARED });
    const { states } = cast.game.game.scripting;
    const { script } = consoleOf(states, states.of(cast.bea.player)!, cast.bea.player);
    expect(trespasses(cast, script, 100, { mayTransfer: true })).toEqual({});
  });

  test("does change them from the operator's scripts, so the calls are no blanks", async () => {
    const cast = await withBuilder({ startup: STARTUP, files: SHARED });
    const changed = Object.keys(trespasses(cast, cast.game.game.scripting.states.mud!, 1));
    const setters = VERBS.filter(({ name }) => name.endsWith('=')).map(({ name }) => name);
    const functions =
      'force transfer gain_gold attack damage cast add_affect remove_affect follow obj_to_room destroy_item purgeobj minvoke purgemob set_exit_state randomize_exits make_trap on_mob on_object on_room store_set store_count take_from_mob summon_follower signal interpret';
    const methods =
      'run at go_to transfer set_door open_passage close_passage load_mob load_object place_object send_object junk purge purge_room force attack hold cast damage heal slay reward advance set_flag set_tag move_to move_gold destroy';
    const expected = [
      ...setters,
      ...functions.split(' ').map((name) => `mud.${name}`),
      ...methods.split(' ').map((name) => `self:${name}`),
    ];
    expect(expected.filter((name) => !changed.includes(name))).toEqual([]);
  });
});

test('whatever any verb changes is on the disk with what the same call wrote in a saved table', async () => {
  const cast = await withBuilder({ startup: STARTUP, files: SHARED });
  const { game, zeus, ann } = cast;
  const { scripting, storage } = game.game;
  const players = [zeus.player, ann.player];
  const kept = () => [
    ...players.map((player) => (characterChange(player) as { record: string }).record),
    storage.shared.get('treasury'),
  ];
  await storage.checkpoints.save();
  let calls = 0;
  for (const verb of VERBS) {
    for (const call of tellingCalls(verb)) {
      setStage(cast, 1);
      run(scripting.states.mud!, FIND_TARGETS, { character: ann.player });
      const before = kept().join();
      // The stage is not the call's doing, so only what the call itself notes may be saved.
      game.world.journal.take();
      run(scripting.states.mud!, `ledger.calls = ${++calls} ${call}`, { character: ann.player });
      const changed = players.filter((player, at) => !before.includes(kept()[at]!));
      if (kept().join() === before) continue;
      await storage.checkpoints.save();
      const disk = afterCrash(game.folder);
      expect(disk.savedTables('mud'), call).toContain(`calls = ${calls}`);
      expect(disk.shared('treasury'), call).toBe(storage.shared.get('treasury'));
      for (const player of changed)
        expect(disk.record(player.name), call).toBe(kept()[players.indexOf(player)]);
      break;
    }
    scripting.states.mud!.main.unload();
  }
  expect(afterCrash(game.folder).savedTables('mud')).toMatch(/calls = \d{3}/);
});

test.each(['character', 'console', 'area', 'mud'] as const)(
  'no arguments to any verb upset the engine or the saves, in a %s state',
  async (kind) => {
    const cast = await withBuilder({ closed: false, files: SHARED });
    const { game, bea, plot } = cast;
    const { states } = game.game.scripting;
    const ends = { done: 0, refused: 0 };
    for (const [seed, verb] of VERBS.entries()) {
      for (const name of ['zeus', 'ann', 'bea'] as const)
        if (!game.world.findPlayer(name)) cast[name] = await game.login(name);
      const own = states.of(cast.bea.player)!;
      const script = {
        character: own,
        console: consoleOf(states, own, cast.bea.player).script,
        area: states.of(plot)!,
        mud: states.mud!,
      }[kind];
      setStage(cast, 100);
      const prepare = `${FIND_TARGETS} cyclic = { bag = 21 } cyclic[1] = cyclic
        gone, timer = mud.minvoke(100, 100), mud.after(9, print) mud.purgemob(gone, true)`;
      expect(run(script, prepare, { character: cast.bea.player })).toBeUndefined();
      for (const call of wildCalls(verb, seed, Number(process.env.FUZZ_RUNS ?? 12))) {
        const error = run(script, call, { character: bea.player });
        expect(error ?? '', call).not.toMatch(/internal error|switched off|left out/);
        ends[error === undefined ? 'done' : 'refused']++;
      }
      script.main.unload();
      game.pass(1);
    }
    expect(Math.min(ends.done, ends.refused)).toBeGreaterThan(VERBS.length);
    expect(logged(game)).not.toContain('internal error');
    expect((await (await game.restart()).login('Ann')).type('score')).toContain('Ann');
  },
);
