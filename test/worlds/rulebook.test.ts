/** Converts the rules of real games, and uses everything that their classes learn. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MoveReport } from '../../src/import/game/report.ts';
import { convertRulebook } from '../../src/import/game/rulebook/index.ts';
import { OldTree } from '../../src/import/game/tree.ts';
import { createItem } from '../../src/rules/items/lifecycle.ts';
import { provoke } from '../../src/rules/combat/attack.ts';
import { leaveFight } from '../../src/rules/combat/fighting.ts';
import { removeCharacter, spawnMob } from '../../src/rules/mobs.ts';
import { placeCharacter, placeItem, setSlot } from '../../src/world/placement.ts';
import { mob, thing } from '../support/arena.ts';
import { startGame } from '../support/game.ts';

const root = process.env.MOONKEEP_OLD_GAMES;
const games = root ? readdirSync(root).filter((name) => /^(rom|smaug)/.test(name)) : ['a real game'];

/** Those that act on something in particular: the words that aim them, and what shows that they worked. */
const TRIALS = {
  alter: ['bread', /A change comes over/],
  cook: ['bread', /You cook/],
  transmute: ['bread', /turns into/],
  deliver: ['bread hermit', /bound for/],
  fill: ['cup', /fills with/],
  recharge: ['wand', /fresh power|to pieces/],
  locate: ['bread', /carried by/],
  weather: ['worse', /sky bends/],
  unlock: ['east', /You (unlock|force)/],
  unearth: ['', /You dig up/],
  throw_voice: ['dummy hello', /says 'hello/],
  dream: ['hermit hello', /dreams of/],
  portal: ['hermit', /portal opens/],
  scry: ['hermit', /A vision/],
  scan: ['', /hermit/],
  stance: ['', /You take up/],
  mount: ['dummy', /You climb onto/],
  create: ['', /appears before/],
  conjure: ['', /rises to serve/],
  calm: ['', /will to fight|anger drains/],
  rescue: ['bea', /step in front/],
};

test.skipIf(!root).each(games)('nine tenths of what the classes of %s learn works', async (name) => {
  const report = new MoveReport();
  const { files } = convertRulebook(
    new OldTree(join(root, name), 'latin1'),
    name.startsWith('rom') ? 'rom' : 'smaug',
    [],
    report,
  );
  expect(report.hasFailures).toBe(false);
  const named = [...[...files.values()].join('').matchAll(/\b(?:item|mob): (\d+)/g)].map(([, vnum]) => vnum);
  const each = (record) => Object.fromEntries(named.map((vnum) => [vnum, record]));
  const game = startGame({
    files: Object.fromEntries(files),
    area: {
      rooms: {
        1: { name: 'Temple' },
        2: { name: 'Glade', sector: 'forest', exits: { north: 3, east: { to: 3, door: 'locked' } } },
        3: { name: 'Field', sector: 'field', exits: { south: 2 } },
      },
      mobs: {
        ...each(mob('servant')),
        9001: mob('dummy', { hit: '1d1+99999', flags: ['mountable'] }),
        9002: mob('hermit'),
      },
      objects: {
        ...each(thing('gift', 'trash')),
        9001: thing('sword', 'weapon', { wear: ['wield'] }),
        9002: thing('bread', 'food'),
        9003: thing('cup', 'drink', { capacity: 5, sips: 0 }),
        9004: thing('wand', 'wand', { charges: 3 }),
        9005: thing('mail', 'armor'),
        9006: thing('fire', 'light'),
        9007: thing('bone', 'trash', { flags: ['hidden'] }),
      },
    },
  });
  const { world } = game;
  const { classes, skills, spells } = world.rulebook;
  const [nick, bea] = [await game.login('Nick'), await game.login('Bea')];
  const actor = nick.player;
  // An immortal knows everything, and is spared the needs, which have their own tests.
  Object.assign(actor, { level: 51 }).base.max_hit = 1000;
  const [glade, field] = [world.rooms.get(2), world.rooms.get(3)];
  const give = (vnum, holder) => {
    const item = createItem(world, world.objectPrototypes.get(vnum), 'staff');
    placeItem(item, holder);
    return item;
  };

  function takesEffect(lesson) {
    const { effects, target } = spells.get(lesson) ?? skills.get(lesson);
    const main =
      effects.findLast((effect) => effect.do === 'affect' && target === 'anything') ??
      effects.find((effect) => !['tell', 'resist'].includes(effect.do));
    for (const other of world.allMobs()) removeCharacter(other, 'purged');
    for (const holder of [actor, glade]) for (const item of [...holder.items]) placeItem(item, undefined);
    for (const { player } of [nick, bea]) {
      leaveFight(player);
      placeCharacter(player, glade);
      Object.assign(player, { affects: [], hit: 500, mana: 50, move: 50 }).recalculate();
    }
    const dummy = spawnMob(world, world.mobPrototypes.get(9001), glade, 'staff');
    const hermit = spawnMob(world, world.mobPrototypes.get(9002), field, 'staff');
    if (main.do === 'dream') hermit.position = 'sleeping';
    dummy.alignment = main.only === 'good' ? 1000 : -1000;
    for (const holder of [actor, dummy]) setSlot(give(9001, holder), 'wield');
    for (const vnum of [9002, 9003, 9005]) give(vnum, actor);
    give(9004, actor).change({ charges: 1 });
    for (const vnum of [9006, 9007]) give(vnum, glade);
    glade.exit('east').state = 'locked';
    world.sky.weather = 'clear';
    if (main.from_corpse) nick.type('slay dummy');
    if (main.do === 'restore') hermit.hit = 1;
    if (main.do === 'knock_down') provoke(actor, dummy);
    if (main.do === 'calm') dummy.opponent = bea.player;
    if (main.do === 'rescue') dummy.opponent = bea.player;
    if (main.do === 'cure' || main.do === 'dispel') {
      const affect = {
        source: main.spells?.[0] ?? 'armor',
        level: 1,
        ticks: 9,
        affects: main.affects?.filter((flag) => flag !== 'blind'),
      };
      for (const sufferer of [actor, dummy])
        sufferer.affects = [
          { ...affect, affects: main.affects?.includes('blind') ? ['blind'] : affect.affects },
        ];
    }
    const state = () =>
      JSON.stringify(
        [actor, dummy, hermit].map((who) => [
          who.hit,
          who.mana,
          who.move,
          who.room.vnum,
          who.position,
          who.affects.map(({ source }) => source),
          who.equipment.length,
        ]),
      );
    const aims = {
      enemy: 'dummy',
      distant: 'hermit',
      item: main.type === 'weapon' ? 'sword' : main.type === 'armor' ? 'mail' : 'bread',
      anything: 'nick',
    };
    const [aim, sign] = TRIALS[main.do] ?? [
      aims[target] ?? '',
      { enchant: /Silver light/, identify: /at heart|poison/ }[main.do],
    ];
    const before = state();
    nick.read();
    const text = nick.type(`${spells.has(lesson) ? `cast '${lesson}'` : lesson.replaceAll(' ', '')} ${aim}`);
    actor.recalculate();
    return sign ? sign.test(text) : state() !== before;
  }

  const lessons = [...classes.values()].flatMap(({ learns }) => [...learns.keys()]);
  const abilityOf = (lesson) => spells.get(lesson) ?? skills.get(lesson);
  const working = lessons.filter((lesson) => !abilityOf(lesson).unfinished);
  const active = [...new Set(working)].filter((lesson) => abilityOf(lesson).effects.length > 0);
  // A builder's "dig" takes the word from an immortal.
  const idle = active.filter(
    (lesson) => lesson !== 'dig' && !Array.from({ length: 12 }).some(() => takesEffect(lesson)),
  );
  console.log(
    `${name}: ${working.length} of ${lessons.length} lessons, ${new Set(working).size} of ${new Set(lessons).size} names, ${active.length} with effects\n${report.text()}`,
  );
  expect(idle).toEqual([]);
  expect(working.length / lessons.length).toBeGreaterThan(0.9);
});
