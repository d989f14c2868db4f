/** The tables that describe characters, mobs, objects and rooms, with SMAUG's names for their fields. */
import type { ObjectData } from '../../content/areas/schema.ts';
import { parseDice } from '../../content/dice-notation.ts';
import { DIRECTIONS, SEXES, SHORT_DIRECTION, WEAR_SLOTS } from '../../content/vocabulary.ts';
import { armorForLevel } from '../../rules/combat/prowess.ts';
import type { HostValue } from '../../vm/index.ts';
import type { MobPrototype, ObjectPrototype } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import { type Item, type ItemState, totalWeight } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Exit, Room } from '../../world/room.ts';
import type { Zone } from '../../world/zone.ts';
import type { ImprovisedVnums } from '../objects/improvised-vnums.ts';
import { callingOf } from '../objects/properties.ts';
import * as smaug from './numbers.ts';

type Fields = Record<string, HostValue>;

const seconds = (milliseconds: number) => Math.floor(milliseconds / 1000);

function playerFields({ name, profile }: Player): Fields {
  return {
    title: profile.title,
    filename: name,
    mkills: profile.kills,
    mdeaths: profile.deaths,
    wizinvis: profile.wizinvis,
    prompt: profile.prompt,
    bamfin: profile.bamfin,
    bamfout: profile.bamfout,
    pagerlen: profile.pageLength,
  };
}

export function characterInfo(character: Character): Fields {
  const { base, world } = character;
  const player = character instanceof Player ? character : undefined;
  const data = character instanceof Mob ? character.data : undefined;
  const calling = smaug.numberIn(smaug.CLASSES, callingOf(character, 'class'));
  const modifier = (stat: keyof typeof base) => character.stat(stat) - base[stat];
  const saves = character.stat('saves');
  return {
    name: character.keywords,
    short_descr: data?.short,
    long_descr: data?.long,
    description: data?.description ?? player?.profile.description,
    level: character.level,
    trust: character.trust,
    sex: SEXES.indexOf(character.sex),
    class: calling,
    Class: calling,
    race: smaug.numberIn(smaug.RACES, callingOf(character, 'race')),
    exp: player?.profile.experience,
    practice: player?.profile.practices,
    wimpy: player?.profile.wimpy,
    gold: character.gold,
    hit: character.hit,
    max_hit: character.stat('max_hit'),
    mana: character.mana,
    max_mana: character.stat('max_mana'),
    move: character.move,
    max_move: character.stat('max_move'),
    alignment: character.alignment,
    position: smaug.POSITION_NUMBERS[smaug.positionName(character)],
    defposition: data && smaug.POSITION_NUMBERS[data.position],
    armor: character.stat('armor'),
    hitroll: character.stat('hitroll'),
    damroll: character.stat('damroll'),
    num_fighting: character.opponent
      ? character.room.characters.filter(({ opponent }) => opponent === character).length
      : 0,
    carry_weight: totalWeight(character.items),
    carry_number: character.items.length,
    wait: Math.max(0, character.busyUntil - world.clock.pulse),
    played: player && seconds(player.playedMs),
    logon: player && seconds(player.loggedInAt),
    perm_str: base.str,
    perm_int: base.int,
    perm_wis: base.wis,
    perm_dex: base.dex,
    perm_con: base.con,
    perm_cha: base.cha,
    perm_lck: base.lck,
    mod_str: modifier('str'),
    mod_int: modifier('int'),
    mod_wis: modifier('wis'),
    mod_dex: modifier('dex'),
    mod_con: modifier('con'),
    mod_cha: modifier('cha'),
    mod_lck: modifier('lck'),
    saving_poison_death: saves,
    saving_wand: saves,
    saving_para_petri: saves,
    saving_breath: saves,
    saving_spell_staff: saves,
    pc: player && playerFields(player),
  };
}

export function mobInfo({ vnum, data, alive, killed }: MobPrototype): Fields {
  const hit = data.hit ? parseDice(data.hit) : undefined;
  const damage = data.damage ? parseDice(data.damage) : undefined;
  return {
    vnum,
    player_name: data.keywords,
    short_descr: data.short,
    long_descr: data.long,
    description: data.description,
    spec_funname: data.special && `spec_${data.special}`,
    count: alive.size,
    killed,
    level: data.level,
    sex: SEXES.indexOf(data.sex),
    race: smaug.numberIn(smaug.RACES, data.race),
    Class: smaug.numberIn(smaug.CLASSES, data.class),
    alignment: data.alignment,
    gold: data.gold,
    ac: data.armor ?? armorForLevel(data.level),
    hitroll: data.hitroll,
    hitnodice: hit?.count,
    hitsizedice: hit?.sides,
    hitplus: hit?.bonus,
    damnodice: damage?.count,
    damsizedice: damage?.sides,
    damplus: damage?.bonus,
    numattacks: data.attacks,
    immune: smaug.bitsIn(smaug.DAMAGE_BITS, data.immune),
    resistant: smaug.bitsIn(smaug.DAMAGE_BITS, data.resistant),
    susceptible: smaug.bitsIn(smaug.DAMAGE_BITS, data.susceptible),
    position: smaug.POSITION_NUMBERS[data.position],
    defposition: smaug.POSITION_NUMBERS[data.position],
  };
}

/** What an item has of its own, and a prototype has as its starting values. */
type Condition = Omit<ItemState, 'wear' | 'flags'>;

/** The leading values that mean something for the type, in SMAUG's order. */
export function meaningfulValues(data: ObjectData, state: Condition): (number | undefined)[] {
  const damage = parseDice(data.damage ?? '');
  switch (data.type) {
    case 'light':
      return [0, 0, state.hours ?? -1];
    case 'weapon':
      return [0, damage.count, damage.sides];
    case 'armor':
      return [data.armor, data.armor];
    case 'container':
      return [data.capacity, state.lid && smaug.LID_BITS[state.lid], data.key];
    case 'drink':
    case 'fountain':
      return [data.capacity, state.sips ?? data.capacity, 0, Number(state.poisoned ?? 0)];
    case 'food':
      return [data.hours, 0, 0, Number(state.poisoned ?? 0)];
    case 'money':
      return [state.coins];
    default:
      return [data.spell_level, data.charges, state.charges];
  }
}

function objectFields(vnum: number, data: ObjectData, state: Condition): Fields {
  const values = meaningfulValues(data, state);
  return {
    vnum,
    name: data.keywords,
    short_descr: data.short,
    description: data.long,
    level: state.level,
    item_type: smaug.ITEM_TYPE_NUMBERS[data.type],
    wear_flags: smaug.bitsIn(smaug.WEAR_BITS, data.wear) | Number(!data.flags.includes('notake')),
    weight: data.weight,
    cost: data.cost,
    value: [0, 1, 2, 3, 4, 5].map((index) => values[index] ?? 0),
  };
}

export function objectInfo({ vnum, data, count }: ObjectPrototype): Fields {
  return Object.assign(objectFields(vnum, data, data), { count });
}

export function itemsInfo(items: readonly Item[], vnums: ImprovisedVnums): Fields[] {
  return items.map((item) => itemInfo(item, vnums));
}

function itemInfo(item: Item, vnums: ImprovisedVnums): Fields {
  return Object.assign(objectFields(vnums.of(item), item.data, item.state), {
    count: 1,
    serial: item.id,
    wear_loc: item.slot ? WEAR_SLOTS.indexOf(item.slot) : -1,
    contents: item.items.length > 0 ? itemsInfo(item.items, vnums) : undefined,
  });
}

function exitInfo(room: Room, exit: Exit): Fields {
  const { to, keywords, description, key } = exit.data;
  return {
    vnum: to,
    rvnum: room.vnum,
    direction: DIRECTIONS.indexOf(exit.direction),
    keyword: keywords,
    description,
    exit_info: smaug.exitBits(exit),
    key: key ?? -1,
  };
}

export function roomInfo(room: Room, vnums: ImprovisedVnums): Fields {
  const { data } = room;
  return {
    vnum: room.vnum,
    name: data.name,
    description: data.description,
    area: room.area.file,
    room_flags: smaug.bitsIn(smaug.ROOM_BITS, data.flags),
    sector_type: smaug.numberIn(smaug.SECTORS, data.sector),
    light: room.characters.filter((character) => character.worn('light')).length,
    tele_vnum: data.teleport?.to ?? 0,
    tele_delay: data.teleport?.seconds ?? 0,
    tunnel: data.capacity ?? 0,
    exits: new Map(room.exits.map((exit) => [SHORT_DIRECTION[exit.direction], exitInfo(room, exit)])),
    contents: itemsInfo(room.items, vnums),
  };
}

function vnumRange(records: object): [low?: number, high?: number] {
  // Keys that are whole numbers are listed in order.
  const vnums = Object.keys(records);
  return vnums.length > 0 ? [Number(vnums[0]), Number(vnums.at(-1))] : [];
}

export function areaInfo({ area: { file, data }, players }: Zone): Fields {
  const [low_r_vnum, hi_r_vnum] = vnumRange(data.rooms);
  const [low_m_vnum, hi_m_vnum] = vnumRange(data.mobs);
  const [low_o_vnum, hi_o_vnum] = vnumRange(data.objects);
  return {
    name: data.name,
    filename: file,
    author: data.author,
    resetmsg: data.reset_message,
    reset_frequency: data.reset_minutes,
    nplayer: players.size,
    low_soft_range: data.levels?.[0],
    hi_soft_range: data.levels?.[1],
    ...{ low_r_vnum, hi_r_vnum, low_m_vnum, hi_m_vnum, low_o_vnum, hi_o_vnum },
  };
}
