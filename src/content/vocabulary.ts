/** The closed lists of words that areas, rules and scripts share. */

/** In SMAUG's order, which is also the number that scripts know each by. */
export const DIRECTIONS = [
  'north',
  'east',
  'south',
  'west',
  'up',
  'down',
  'northeast',
  'northwest',
  'southeast',
  'southwest',
  'somewhere',
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const SHORT_DIRECTION: Record<Direction, string> = {
  north: 'n',
  east: 'e',
  south: 's',
  west: 'w',
  up: 'u',
  down: 'd',
  northeast: 'ne',
  northwest: 'nw',
  southeast: 'se',
  southwest: 'sw',
  somewhere: '?',
};

export const OPPOSITE: Record<Direction, Direction> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
  up: 'down',
  down: 'up',
  northeast: 'southwest',
  northwest: 'southeast',
  southeast: 'northwest',
  southwest: 'northeast',
  somewhere: 'somewhere',
};

/** Where an item sits on a body. In SMAUG's order, which is also the number that scripts know each by. */
export const WEAR_SLOTS = [
  'light',
  'finger1',
  'finger2',
  'neck1',
  'neck2',
  'body',
  'head',
  'legs',
  'feet',
  'hands',
  'arms',
  'shield',
  'about',
  'waist',
  'wrist1',
  'wrist2',
  'wield',
  'hold',
  'dual_wield',
  'ears',
  'eyes',
  'missile_wield',
  'back',
  'face',
  'ankle1',
  'ankle2',
  'float',
] as const;
export type WearSlot = (typeof WEAR_SLOTS)[number];

/** Where an object may be worn. A paired place stands for both of its slots. */
export const WEAR_PLACES = [
  'finger',
  'neck',
  'body',
  'head',
  'legs',
  'feet',
  'hands',
  'arms',
  'shield',
  'about',
  'waist',
  'wrist',
  'wield',
  'hold',
  'ears',
  'eyes',
  'missile_wield',
  'back',
  'face',
  'ankle',
  'float',
] as const;

export const SEXES = ['neutral', 'male', 'female'] as const;
export type Sex = (typeof SEXES)[number];

/** From least to most able. Fighting is not a position: a fighter stands, or has been knocked down. */
export const POSITIONS = ['sleeping', 'resting', 'sitting', 'standing'] as const;
export type Position = (typeof POSITIONS)[number];

export const ATTRIBUTES = ['str', 'int', 'wis', 'dex', 'con', 'cha', 'lck'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** What items and affects can add to. As in Diku, lower `armor` and `saves` are better. */
export const STATS = [
  ...ATTRIBUTES,
  'max_hit',
  'max_mana',
  'max_move',
  'armor',
  'hitroll',
  'damroll',
  'saves',
] as const;
export type Stat = (typeof STATS)[number];

export const AFFECT_FLAGS = [
  'blind',
  'invisible',
  'detect_evil',
  'detect_invis',
  'detect_magic',
  'detect_hidden',
  'sanctuary',
  'faerie_fire',
  'infrared',
  'curse',
  'poison',
  'protect',
  'sneak',
  'hide',
  'sleep',
  'charm',
  'flying',
  'floating',
  'pass_door',
  'aqua_breath',
  'truesight',
  'haste',
  'slow',
  'fireshield',
  'shockshield',
  'iceshield',
  'detect_good',
  'scrying',
] as const;
export type AffectFlag = (typeof AFFECT_FLAGS)[number];

export const DAMAGE_KINDS = [
  'slash',
  'pierce',
  'blunt',
  'fire',
  'cold',
  'electricity',
  'acid',
  'poison',
  'energy',
  'drain',
  'holy',
  'charm',
  'sleep',
  'magic',
  'nonmagic',
] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

/** How a creature may stand towards a kind of harm. */
export const RESISTANCES = ['immune', 'resistant', 'susceptible'] as const;
export type Resistance = (typeof RESISTANCES)[number];

export const SECTORS = [
  'inside',
  'city',
  'field',
  'forest',
  'hills',
  'mountain',
  'water_swim',
  'water_noswim',
  'underwater',
  'air',
  'desert',
  'underground',
  'swamp',
] as const;
export type Sector = (typeof SECTORS)[number];

export const ROOM_FLAGS = [
  'indoors',
  'dark',
  'nosummon',
  'nomob',
  'noastral',
  'norecall',
  'safe',
  'private',
  'solitary',
  'tunnel',
  'donation',
  'storeroom',
  'nodrop',
  'silence',
  'nomagic',
  'death',
  'petshop',
  'immortal',
] as const;
export type RoomFlag = (typeof ROOM_FLAGS)[number];

/** A `secret` exit is unlisted while closed, and a `hidden` one until it is found by searching. */
export const EXIT_FLAGS = [
  'pickproof',
  'nopassdoor',
  'nomob',
  'secret',
  'hidden',
  'climb',
  'fly',
  'can_climb',
  'can_enter',
  'can_leave',
  'auto',
  'window',
] as const;
export type ExitFlag = (typeof EXIT_FLAGS)[number];

export const DOOR_STATES = ['open', 'closed', 'locked'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

export const MOB_FLAGS = [
  'sentinel',
  'stayarea',
  'aggressive',
  'scavenger',
  'wimpy',
  'immortal',
  'practice',
  'train',
  'pet',
  'pacifist',
  'noassist',
  'secretive',
  'mobinvis',
  'nopurge',
  'noalign',
  'indoors',
  'outdoors',
  'warrior',
  'mage',
  'cleric',
  'thief',
  'healer',
  'mountable',
  'mounted',
] as const;
export type MobFlag = (typeof MOB_FLAGS)[number];

/** In the order of ROM's bits. */
export const WEAPON_FLAGS = [
  'flaming',
  'frost',
  'vampiric',
  'sharp',
  'vorpal',
  'two_handed',
  'shocking',
  'venomous',
] as const;
export type WeaponFlag = (typeof WEAPON_FLAGS)[number];

export const OBJECT_FLAGS = [
  'notake',
  'glow',
  'hum',
  'magic',
  'invisible',
  'evil',
  'bless',
  'nodrop',
  'noremove',
  'anti_good',
  'anti_evil',
  'anti_neutral',
  'inventory',
  'hidden',
  'nopurge',
  'pickproof',
  ...WEAPON_FLAGS,
] as const;
export type ObjectFlag = (typeof OBJECT_FLAGS)[number];

export const ITEM_TYPES = [
  'trash',
  'light',
  'scroll',
  'wand',
  'staff',
  'weapon',
  'treasure',
  'armor',
  'clothing',
  'potion',
  'furniture',
  'container',
  'note',
  'drink',
  'key',
  'food',
  'money',
  'boat',
  'corpse',
  'fountain',
  'pill',
  'portal',
  'lever',
] as const;
export type ItemType = (typeof ITEM_TYPES)[number];
export const TYPES_WITH_SPELLS: readonly ItemType[] = ['potion', 'pill', 'scroll', 'wand', 'staff'];

/** The servers whose numbers and rules an area or a game can follow. */
export const FAMILIES = ['moonkeep', 'smaug', 'rom', 'merc'] as const;
export type FamilyName = (typeof FAMILIES)[number];

/** What a mob does in a fight besides striking, under the rules of SMAUG or ROM. */
export const TACTICS = [
  'parry',
  'dodge',
  'fast',
  'area_attack',
  'bash',
  'berserk',
  'disarm',
  'trip',
  'kick',
  'punch',
  'bite',
  'claw',
  'tail',
  'sting',
] as const;
export type Tactic = (typeof TACTICS)[number];

export const LEVEL = { avatar: 50, immortal: 51, maximum: 65 } as const;
export const MAX_VNUM = 2_000_000_000;

export function outlook(alignment: number): 'good' | 'neutral' | 'evil' {
  return alignment >= 350 ? 'good' : alignment <= -350 ? 'evil' : 'neutral';
}
