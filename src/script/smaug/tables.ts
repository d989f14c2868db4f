/** The tables that describe characters, mobs, objects and rooms, with SMAUG's names for their fields. */
import type { ObjectData } from '../../content/areas/schema.ts';
import { parseDice } from '../../content/dice-notation.ts';
import {
  ATTRIBUTES,
  DIRECTIONS,
  SEXES,
  SHORT_DIRECTION,
  type Stat,
  WEAR_SLOTS,
} from '../../content/vocabulary.ts';
import { armorForLevel } from '../../rules/combat/prowess.ts';
import type { HostValue } from '../../vm/index.ts';
import type { Area, MobPrototype, ObjectPrototype } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import { type Item, type ItemState, totalWeight } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Exit, Room } from '../../world/room.ts';
import type { Services } from '../door/call.ts';
import { type Readers, shape } from '../door/shape.ts';
import { callingOf } from '../objects/properties.ts';
import * as smaug from './numbers.ts';

const seconds = (milliseconds: number) => Math.floor(milliseconds / 1000);
const ifPlayer =
  <Value extends HostValue>(read: (player: Player, services: Services) => Value) =>
  (who: Character, services: Services) =>
    who instanceof Player ? read(who, services) : undefined;
const mobData = (who: Character) => (who instanceof Mob ? who.data : undefined);
const classNumber = (who: Character) => smaug.numberIn(smaug.CLASSES, callingOf(who, 'class'));
const stat = (name: Stat) => (who: Character) => who.stat(name);

/** Such as `perm_str`, `perm_int` and so on. */
const prefixed = <Name extends string>(
  prefix: string,
  names: readonly Name[],
  read: (who: Character, name: Name) => number,
) => Object.fromEntries(names.map((name) => [`${prefix}_${name}`, (who: Character) => read(who, name)]));
const SAVING_THROWS = ['poison_death', 'wand', 'para_petri', 'breath', 'spell_staff'];

export const CHARACTER_INFO = shape<Character>(
  'CharacterInfo',
  "A player or a mob. A mob's `name` is its keywords. `class` and `race` are SMAUG's numbers, and absent where it has none.",
  {
    string: {
      name: (who) => who.keywords,
      description: (who) => (who instanceof Player ? who.profile : mobData(who))?.description ?? '',
    },
    'string?': { short_descr: (who) => mobData(who)?.short, long_descr: (who) => mobData(who)?.long },
    integer: {
      level: (who) => who.level,
      trust: (who) => who.trust,
      sex: (who) => SEXES.indexOf(who.sex),
      gold: (who) => who.gold,
      hit: (who) => who.hit,
      max_hit: stat('max_hit'),
      mana: (who) => who.mana,
      max_mana: stat('max_mana'),
      move: (who) => who.move,
      max_move: stat('max_move'),
      alignment: (who) => who.alignment,
      position: (who) => smaug.POSITION_NUMBERS[smaug.positionName(who)],
      armor: stat('armor'),
      hitroll: stat('hitroll'),
      damroll: stat('damroll'),
      num_fighting: (who) =>
        who.opponent ? who.room.characters.filter(({ opponent }) => opponent === who).length : 0,
      carry_weight: (who) => totalWeight(who.items),
      carry_number: (who) => who.items.length,
      wait: (who) => Math.max(0, who.busyUntil - who.world.clock.pulse),
      ...prefixed('perm', ATTRIBUTES, (who, name) => who.base[name]),
      ...prefixed('mod', ATTRIBUTES, (who, name) => who.stat(name) - who.base[name]),
      ...prefixed('saving', SAVING_THROWS, stat('saves')),
    },
    'integer?': {
      class: classNumber,
      Class: classNumber,
      race: (who) => smaug.numberIn(smaug.RACES, callingOf(who, 'race')),
      exp: ifPlayer(({ profile }) => profile.experience),
      practice: ifPlayer(({ profile }) => profile.practices),
      wimpy: ifPlayer(({ profile }) => profile.wimpy),
      defposition: (who) => (who instanceof Mob ? smaug.POSITION_NUMBERS[who.data.position] : undefined),
      played: ifPlayer(({ playedMs }) => seconds(playedMs)),
      logon: ifPlayer(({ loggedInAt }) => seconds(loggedInAt)),
    },
    'mud.PlayerInfo?': { pc: ifPlayer((player, services) => PLAYER_INFO.of(player, services)) },
  },
);

const PLAYER_INFO = shape<Player>('PlayerInfo', 'What only a player has.', {
  string: {
    title: ({ profile }) => profile.title,
    filename: ({ name }) => name,
    prompt: ({ profile }) => profile.prompt,
    bamfin: ({ profile }) => profile.bamfin,
    bamfout: ({ profile }) => profile.bamfout,
  },
  integer: {
    mkills: ({ profile }) => profile.kills,
    mdeaths: ({ profile }) => profile.deaths,
    wizinvis: ({ profile }) => profile.wizinvis,
  },
  'integer?': { pagerlen: ({ profile }) => profile.pageLength },
});

const dice =
  (field: 'hit' | 'damage', part: 'count' | 'sides' | 'bonus') =>
  ({ data }: MobPrototype) =>
    data[field] ? parseDice(data[field])[part] : undefined;

export const MOB_INFO = shape<MobPrototype>(
  'MobInfo',
  "A mob's prototype. `player_name` is its keywords. What the area leaves to follow the level is absent.",
  {
    string: {
      player_name: ({ data }) => data.keywords,
      short_descr: ({ data }) => data.short,
      long_descr: ({ data }) => data.long,
      description: ({ data }) => data.description,
    },
    'string?': { spec_funname: ({ data }) => data.special && `spec_${data.special}` },
    integer: {
      vnum: ({ vnum }) => vnum,
      count: ({ alive }) => alive.size,
      killed: ({ killed }) => killed,
      level: ({ data }) => data.level,
      sex: ({ data }) => SEXES.indexOf(data.sex),
      alignment: ({ data }) => data.alignment,
      gold: ({ data }) => data.gold,
      ac: ({ data }) => data.armor ?? armorForLevel(data.level),
      hitroll: ({ data }) => data.hitroll,
      immune: ({ data }) => smaug.bitsIn(smaug.DAMAGE_BITS, data.immune),
      resistant: ({ data }) => smaug.bitsIn(smaug.DAMAGE_BITS, data.resistant),
      susceptible: ({ data }) => smaug.bitsIn(smaug.DAMAGE_BITS, data.susceptible),
      position: ({ data }) => smaug.POSITION_NUMBERS[data.position],
      defposition: ({ data }) => smaug.POSITION_NUMBERS[data.position],
    },
    'integer?': {
      race: ({ data }) => smaug.numberIn(smaug.RACES, data.race),
      Class: ({ data }) => smaug.numberIn(smaug.CLASSES, data.class),
      hitnodice: dice('hit', 'count'),
      hitsizedice: dice('hit', 'sides'),
      hitplus: dice('hit', 'bonus'),
      damnodice: dice('damage', 'count'),
      damsizedice: dice('damage', 'sides'),
      damplus: dice('damage', 'bonus'),
      numattacks: ({ data }) => data.attacks,
    },
  },
);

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

function allValues(data: ObjectData, state: Condition): number[] {
  const values = meaningfulValues(data, state);
  return [0, 1, 2, 3, 4, 5].map((index) => values[index] ?? 0);
}

const OBJECT_TEXTS: Readers<Item | ObjectPrototype, string> = {
  name: ({ data }) => data.keywords,
  short_descr: ({ data }) => data.short,
  description: ({ data }) => data.long,
};

const OBJECT_NUMBERS: Readers<Item | ObjectPrototype, number> = {
  item_type: ({ data }) => smaug.ITEM_TYPE_NUMBERS[data.type],
  wear_flags: ({ data }) => smaug.bitsIn(smaug.WEAR_BITS, data.wear) | Number(!data.flags.includes('notake')),
  weight: ({ data }) => data.weight,
  cost: ({ data }) => data.cost,
};

export const OBJECT_INFO = shape<ObjectPrototype>(
  'ObjectInfo',
  "An object's prototype. `name` is its keywords, and `item_type` one of `itype`.",
  {
    string: OBJECT_TEXTS,
    integer: {
      vnum: ({ vnum }) => vnum,
      level: ({ data }) => data.level,
      ...OBJECT_NUMBERS,
      count: ({ count }) => count,
    },
    'integer[]': { value: ({ data }) => allValues(data, data) },
  },
);

export const itemsInfo = (items: readonly Item[], services: Services): HostValue[] =>
  items.map((item) => ITEM_INFO.of(item, services));

const ITEM_INFO = shape<Item>(
  'ItemInfo',
  'One object. Objects do not stack, so `count` is 1. `wear_loc` is -1 unless it is worn.',
  {
    string: OBJECT_TEXTS,
    integer: {
      vnum: (item, { vnums }) => vnums.of(item),
      level: ({ state }) => state.level,
      ...OBJECT_NUMBERS,
      count: () => 1,
      serial: ({ id }) => id,
      wear_loc: ({ slot }) => (slot ? WEAR_SLOTS.indexOf(slot) : -1),
    },
    'integer[]': { value: ({ data, state }) => allValues(data, state) },
    'mud.ItemInfo[]?': {
      contents: ({ items }, services) => (items.length > 0 ? itemsInfo(items, services) : undefined),
    },
  },
);

export const ROOM_INFO = shape<Room>(
  'RoomInfo',
  'A room. `exits` is keyed by `"n"`, `"ne"` and so on, and can be indexed by direction number too.',
  {
    string: {
      name: ({ data }) => data.name,
      description: ({ data }) => data.description,
      area: ({ area }) => area.file,
    },
    integer: {
      vnum: ({ vnum }) => vnum,
      room_flags: ({ data }) => smaug.bitsIn(smaug.ROOM_BITS, data.flags),
      sector_type: ({ data }) => smaug.SECTORS.indexOf(data.sector),
      light: ({ characters }) => characters.filter((character) => character.worn('light')).length,
      tele_vnum: ({ data }) => data.teleport?.to ?? 0,
      tele_delay: ({ data }) => data.teleport?.seconds ?? 0,
      tunnel: ({ data }) => data.capacity ?? 0,
    },
    'table<string|integer, mud.ExitInfo>': {
      exits: (room, services) =>
        new Map(
          room.exits.map((exit) => [SHORT_DIRECTION[exit.direction], EXIT_INFO.of({ room, exit }, services)]),
        ),
    },
    'mud.ItemInfo[]': { contents: ({ items }, services) => itemsInfo(items, services) },
  },
);

const EXIT_INFO = shape<{ room: Room; exit: Exit }>(
  'ExitInfo',
  'An exit. `vnum` is where it leads, `key` is -1 if there is none, and `exit_info` has the bits of `mud.room_exits`.',
  {
    'string?': {
      keyword: ({ exit }) => exit.data.keywords,
      description: ({ exit }) => exit.data.description,
    },
    integer: {
      rvnum: ({ room }) => room.vnum,
      direction: ({ exit }) => DIRECTIONS.indexOf(exit.direction),
      exit_info: ({ exit }) => smaug.exitBits(exit),
      key: ({ exit }) => exit.data.key ?? -1,
    },
    'integer?': { vnum: ({ exit }) => exit.data.to },
  },
);

/** Keys that are whole numbers are listed in order, so the first is the lowest. */
const vnumAt =
  (records: 'rooms' | 'mobs' | 'objects', index: number) =>
  ({ data }: Area) =>
    Number(Object.keys(data[records]).at(index)) || undefined;

export const AREA_INFO = shape<Area>('AreaInfo', 'An area.', {
  string: { name: ({ data }) => data.name, filename: ({ file }) => file },
  'string?': { author: ({ data }) => data.author, resetmsg: ({ data }) => data.reset_message },
  number: { reset_frequency: ({ data }) => data.reset_minutes, nplayer: ({ players }) => players.size },
  'integer?': {
    low_soft_range: ({ data }) => data.levels?.[0],
    hi_soft_range: ({ data }) => data.levels?.[1],
    low_r_vnum: vnumAt('rooms', 0),
    hi_r_vnum: vnumAt('rooms', -1),
    low_m_vnum: vnumAt('mobs', 0),
    hi_m_vnum: vnumAt('mobs', -1),
    low_o_vnum: vnumAt('objects', 0),
    hi_o_vnum: vnumAt('objects', -1),
  },
});

export const SMAUG_SHAPES = [
  CHARACTER_INFO,
  PLAYER_INFO,
  MOB_INFO,
  OBJECT_INFO,
  ITEM_INFO,
  ROOM_INFO,
  EXIT_INFO,
  AREA_INFO,
];
