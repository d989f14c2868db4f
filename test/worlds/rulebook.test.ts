/** Converts the rules of real games, and uses everything that their classes learn. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MoveReport } from '../../src/import/game/report.ts';
import { ROM_SERVER } from '../../src/import/game/rom/server.ts';
import { convertRulebook } from '../../src/import/game/rulebook/index.ts';
import { SMAUG_SERVER } from '../../src/import/game/smaug/server.ts';
import { OldTree } from '../../src/import/game/tree.ts';
import { createItem } from '../../src/rules/items/lifecycle.ts';
import { disarm } from '../../src/rules/combat/manoeuvres.ts';
import { priceOf } from '../../src/rules/prices.ts';
import { hurt, provoke } from '../../src/rules/combat/attack.ts';
import { leaveFight } from '../../src/rules/combat/fighting.ts';
import { removeCharacter, spawnMob } from '../../src/rules/mobs.ts';
import { placeCharacter, placeItem, setSlot } from '../../src/world/placement.ts';
import { act, mob, rounds, thing, ticks } from '../support/arena.ts';
import { startGame } from '../support/game.ts';

const root = process.env.MOONKEEP_OLD_GAMES;
const games = root ? readdirSync(root).filter((name) => /^(rom|smaug)/.test(name)) : ['a real game'];
const serverOf = (name) => (name.startsWith('rom') ? ROM_SERVER : SMAUG_SERVER);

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

const WEAPONS = [
  ...['hit', 'slash', 'stab', 'whip', 'claw', 'pound', 'arrow'].map((attack) => ({ attack })),
  ...['axe', 'dagger', 'flail', 'mace', 'polearm', 'spear', 'sword', 'whip'].map((skill) => ({ skill })),
];

/** A game with the rules of the real one, and one of each thing that a skill or a spell can act on. */
function proving(name, settings = {}) {
  const report = new MoveReport();
  const { files } = convertRulebook(new OldTree(join(root, name), 'latin1'), serverOf(name), [], report);
  expect(report.hasFailures).toBe(false);
  const named = [...[...files.values()].join('').matchAll(/\b(?:item|mob): (\d+)/g)].map(([, vnum]) => vnum);
  const each = (record) => Object.fromEntries(named.map((vnum) => [vnum, record]));
  const game = startGame({
    settings,
    files: Object.fromEntries(files),
    area: {
      rooms: {
        1: { name: 'Temple' },
        2: {
          name: 'Glade',
          sector: 'forest',
          exits: { north: 3, up: { to: 3, flags: ['climb'] }, east: { to: 3, door: 'locked' } },
        },
        3: { name: 'Field', sector: 'field', exits: { south: 2 } },
      },
      mobs: {
        ...each(mob('servant')),
        9001: mob('dummy', { hit: '1d1+99999', level: 50, gold: 99, flags: ['mountable'] }),
        9002: mob('hermit'),
      },
      objects: {
        ...each(thing('gift', 'trash')),
        9001: thing('sword', 'weapon', { wear: ['wield'] }),
        9002: thing('bread', 'food'),
        9003: thing('cup', 'drink', { capacity: 5, sips: 0 }),
        9004: thing('wand', 'wand', { charges: 3, wear: ['hold'], spells: ['armor'] }),
        9005: thing('mail', 'armor'),
        9006: thing('fire', 'light'),
        9007: thing('bone', 'trash', { flags: ['hidden'] }),
        9008: thing('shield', 'armor', { wear: ['shield'] }),
        9009: thing('staff', 'staff', { charges: 3, spells: ['armor'] }),
        9010: thing('scroll', 'scroll', { spells: ['armor'] }),
        ...Object.fromEntries(WEAPONS.map((fields, index) => [9100 + index, thing('arm', 'weapon', fields)])),
      },
    },
  });
  const { world } = game;
  const { classes, skills, spells } = world.rulebook;
  const lessons = [...classes.values()].flatMap(({ learns }) => [...learns.keys()]);
  const abilityOf = (lesson) => spells.get(lesson) ?? skills.get(lesson);
  // One mortal's class learns them all. Costs and needs have their own tests, and would look like effects.
  const [calling, { learns, training }] = [...classes][0];
  for (const lesson of lessons) {
    learns.set(lesson, 1);
    Object.assign(abilityOf(lesson), { mana: 0, move: 0, lag: 0, needs: undefined });
  }
  training.first_mana = 0;
  async function pupil(called) {
    const connection = await game.login(called, { class: calling });
    const { player } = connection;
    Object.assign(player, { level: 50 }).base.max_hit = 1000;
    player.update({ skills: Object.fromEntries(lessons.map((lesson) => [lesson, 100])) });
    return connection;
  }
  function give(vnum, holder) {
    const item = createItem(world, world.objectPrototypes.get(vnum), 'staff');
    placeItem(item, holder);
    return item;
  }
  return { game, world, lessons, abilityOf, pupil, give };
}

/** Of the lessons that have effects, those that are seen to do something. */
async function seenToAct({ world, lessons, abilityOf, pupil, give }) {
  const { spells } = world.rulebook;
  const [nick, bea] = [await pupil('Nick'), await pupil('Bea')];
  const actor = nick.player;
  const [glade, field] = [world.rooms.get(2), world.rooms.get(3)];

  function takesEffect(lesson) {
    const { effects, target } = abilityOf(lesson);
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
    dummy.level = 1;
    dummy.alignment = main.only === 'good' ? 1000 : -1000;
    for (const holder of [actor, dummy]) setSlot(give(9001, holder), 'wield');
    for (const vnum of [9002, 9003, 9005]) give(vnum, actor);
    give(9004, actor).change({ charges: 1 });
    for (const vnum of [9006, 9007]) give(vnum, glade);
    glade.exit('east').state = 'locked';
    world.sky.weather = 'clear';
    if (main.from_corpse) hurt(dummy, 999_999, { noun: 'trial', kind: 'energy' });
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

  const active = [...new Set(lessons)].filter((lesson) => abilityOf(lesson).effects.length > 0);
  return active.filter((lesson) => Array.from({ length: 12 }).some(() => takesEffect(lesson)));
}

/** Of those that have none, the ones whose percentages the rules ask for in the course of some play. */
async function seenToCount({ game, world, abilityOf, pupil, give }) {
  const [nick, bea] = [await pupil('Nick'), await pupil('Bea')];
  const { player } = nick;
  const asked = new Set();
  const glade = world.rooms.get(2);
  for (const one of [player, bea.player]) placeCharacter(one, glade);
  for (const item of [...player.items]) placeItem(item, undefined);
  const dummy = spawnMob(world, world.mobPrototypes.get(9001), glade, 'staff');
  spawnMob(world, world.mobPrototypes.get(9002), world.rooms.get(3), 'staff');
  const known = player.profile.skills;
  player.update({ skills: new Proxy(known, { get: (_, name) => asked.add(name) && known[name] }) });

  for (const vnum of [9004, 9009, 9010]) {
    const item = give(vnum, player);
    if (item.data.type !== 'scroll') setSlot(item, 'hold');
    for (const line of ['zap nick', 'brandish', 'recite scroll']) act(game, nick, line);
    placeItem(item, undefined);
  }
  priceOf(100, { trade: 'buy', customer: player });
  Object.assign(player, { hit: 1, mana: 1 });
  game.pass(ticks(1));
  const languages = Object.keys(known).filter((lesson) => abilityOf(lesson).language);
  for (const line of [
    ...languages.flatMap((language) => [`speak ${language}`, 'say hello']),
    ...['look dummy', 'search', 'scan', 'track hermit', 'pick east', 'up', 'south', 'steal gold dummy'],
  ])
    act(game, nick, line);
  function fight() {
    Object.assign(player, { hit: 1000, position: 'standing' });
    provoke(player, dummy);
    act(game, nick, 'kill dummy');
    game.pass(rounds(3));
  }
  placeCharacter(player, glade);
  fight();
  setSlot(give(9008, player), 'shield');
  setSlot(give(9001, player), 'dual_wield');
  for (const index of WEAPONS.keys()) {
    const weapon = give(9100 + index, player);
    setSlot(weapon, 'wield');
    fight();
    disarm({ actor: dummy, victim: player, name: 'disarm', level: 50 });
    placeItem(weapon, undefined);
  }
  return [...asked].filter((lesson) => abilityOf(lesson)?.effects.length === 0);
}

test.skipIf(!root).each(games)('nine tenths of what the classes of %s learn works', async (name) => {
  const trial = proving(name);
  const { lessons, abilityOf } = trial;
  const seen = new Set([
    ...(await seenToAct(trial)),
    ...(await seenToCount(proving(name, { rules: serverOf(name).dialect.family }))),
  ]);
  const names = [...new Set(lessons)];
  const working = lessons.filter((lesson) => seen.has(lesson));
  console.log(
    `${name}: ${working.length} of ${lessons.length} lessons, ${seen.size} of ${names.length} names. ` +
      `Not: ${names.filter((lesson) => !seen.has(lesson)).join(', ')}`,
  );
  const idle = names.filter((lesson) => !seen.has(lesson) && !abilityOf(lesson).unfinished);
  // Anyone can recall. In ROM the percentage counts only in a fight, and the report says that this is lacking.
  expect(idle.filter((lesson) => lesson !== 'recall')).toEqual([]);
  expect(working.length / lessons.length).toBeGreaterThan(0.9);
  expect(seen.size / names.length).toBeGreaterThan(0.9);
});
