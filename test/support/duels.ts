import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { PULSES } from '../../src/world/clock.ts';
import { attack } from '../../src/rules/combat/attack.ts';
import { leaveFight } from '../../src/rules/combat/fighting.ts';
import { experienceForLevel } from '../../src/rules/experience.ts';
import { createItem, destroyItem, improvise } from '../../src/rules/items/lifecycle.ts';
import { removeCharacter, spawnMob } from '../../src/rules/mobs.ts';
import { relocate } from '../../src/rules/movement/relocate.ts';
import { outfit } from '../../src/rules/resets.ts';
import { areaSchema } from '../../src/content/areas/schema.ts';
import { placeItem, setSlot } from '../../src/world/placement.ts';
import type { TestGame } from './game.ts';

/** One line of what a real server gave. test/rules/families/real-fights.yaml has the method. */
export type Figures = [
  level: number,
  vnum: number,
  kit: string,
  rounds: number,
  lost: number,
  experience: number,
];

export const REAL_FIGHTS = load(
  readFileSync(new URL('../rules/families/real-fights.yaml', import.meta.url), 'utf8'),
) as Record<'smaug' | 'rom', Record<'own' | 'stock', Figures[]>>;

/** Within a quarter of the real figure, or so near that a player could not tell. */
export const isNear = (ours: number, real: number, slack: number) =>
  Math.abs(ours - real) <= Math.max(real / 4, slack);

const RING = 1_999_999;
const HEALTH = 30_000;
const MOST_ROUNDS = 300;

function skillsAt(level: number) {
  const later = { 'second attack': 10, 'enhanced damage': 10, dodge: 25, 'third attack': 25 };
  const known = Object.entries({ parry: 1, sword: 1, 'long blades': 1, ...later });
  const learnt = known.map(([name, from]) => [name, level >= from ? 75 : 0]);
  return { 'hand to hand': 0, ...Object.fromEntries(learnt) };
}

/** Empties the world, and gives a function that repeats on it what was done on the real server. */
export async function duelling(game: TestGame) {
  const { world } = game;
  const resets = [...world.areas.values()].flatMap(({ data }) => data.resets);
  world.events.on('resetting', () => false);
  for (const mob of world.allMobs()) removeCharacter(mob, 'purged');
  world.addArea('ring', areaSchema.parse({ name: 'Ring', rooms: { [RING]: { name: 'Ring' } } }));
  const ring = world.rooms.get(RING)!;
  const connection = await game.login('Simulant');
  const { player } = connection;
  const warrior = world.rulebook.classes.get('warrior')!;
  const learns = new Map(Object.keys(skillsAt(1)).map((name) => [name, 1]));
  Object.assign(world, {
    rulebook: { ...world.rulebook, classes: new Map([['warrior', { ...warrior, learns }]]) },
  });

  function prepare(level: number, kit: string) {
    const isArmed = kit === 'armed';
    const bonus = isArmed ? Math.floor((2 * level) / 3) : 0;
    for (const item of [...player.items]) destroyItem(world, item, 'purged');
    Object.assign(player, { level, affects: [], alignment: 0, hit: HEALTH, position: 'standing' });
    Object.assign(player.base, { str: 16, int: 13, wis: 13, dex: 13, con: 13, cha: 13, lck: 13 });
    Object.assign(player.base, {
      max_hit: HEALTH,
      armor: isArmed ? 100 - 4 * level : 100,
      hitroll: bonus,
      damroll: bonus,
    });
    player.update({ fed: 48, watered: 48, playedMs: 0, autogold: false });
    player.update({ experience: experienceForLevel(player, level) });
    player.recalculate();
    if (player.room !== ring) relocate(player, ring);
  }

  function arm(level: number) {
    const damage = `${2 + Math.floor(level / 10)}d6`;
    const names = { keywords: 'sword', short: 'a sword', long: '' };
    const prototype = improvise({ ...names, type: 'weapon', attack: 'slash', skill: 'sword', damage });
    const sword = createItem(world, prototype, 'staff');
    placeItem(sword, player);
    setSlot(sword, 'wield');
  }

  function duel(level: number, vnum: number, kit: string) {
    prepare(level, kit);
    const reset = resets.find((line) => 'mob' in line && line.mob === vnum);
    const mob = spawnMob(world, world.mobPrototypes.get(vnum)!, ring, 'staff', (made) => {
      if (reset && 'mob' in reset) outfit(made, reset);
    });
    const before = player.profile.experience;
    let [rounds, lost] = [0, 0];
    const stopCounting = world.events.on(
      'harming',
      ({ victim, amount }) => void (lost += victim === player ? amount : 0),
    );
    do {
      player.update({ skills: skillsAt(level) });
      player.hit = HEALTH;
      if (kit === 'armed' && !player.worn('wield')) arm(level);
      if (!player.opponent) attack(player, mob);
      game.pass(PULSES.round);
      connection.read();
    } while (++rounds < MOST_ROUNDS && mob.room === ring && player.room === ring);
    stopCounting();
    leaveFight(player);
    for (const other of ring.characters.filter((one) => one !== player)) removeCharacter(other, 'purged');
    for (const item of [...ring.items]) destroyItem(world, item, 'purged');
    return { rounds, lost, experience: player.profile.experience - before };
  }

  /** The means of so many fights. */
  return ([level, vnum, kit]: Figures, fights: number) => {
    const results = Array.from({ length: fights }, () => duel(level, vnum, kit));
    const mean = (key: keyof (typeof results)[0]) =>
      results.reduce((sum, result) => sum + result[key], 0) / fights;
    return { rounds: mean('rounds'), lost: mean('lost'), experience: mean('experience') };
  };
}
