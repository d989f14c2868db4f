/** The numbers by which scripts written for SMAUG know things. A list gives each word its index, or its bit. */
import type { DoorState, ItemType, Position } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import type { Exit } from '../../world/room.ts';

const words = (list: string) => list.split(' ');

export const POSITION_NUMBERS: Record<Position | 'fighting', number> = {
  sleeping: 4,
  resting: 6,
  sitting: 8,
  fighting: 9,
  standing: 12,
};

export function positionName({ opponent, position }: Character): Position | 'fighting' {
  return opponent ? 'fighting' : position;
}

export const ITEM_TYPE_NUMBERS: Record<ItemType, number> = {
  light: 1,
  scroll: 2,
  wand: 3,
  staff: 4,
  weapon: 5,
  treasure: 8,
  armor: 9,
  potion: 10,
  clothing: 11,
  furniture: 12,
  trash: 13,
  container: 15,
  note: 16,
  drink: 17,
  key: 18,
  food: 19,
  money: 20,
  boat: 22,
  corpse: 23,
  fountain: 25,
  pill: 26,
  lever: 35,
  portal: 50,
};

export const LID_BITS: Record<DoorState, number> = { open: 1, closed: 5, locked: 13 };

export const CLASSES = words('mage cleric thief warrior vampire druid ranger augurer paladin');
export const RACES = words('human elf dwarf halfling pixie vampire half-ogre half-orc half-troll half-elf');
export const SECTORS = words(
  'inside city field forest hills mountain water_swim water_noswim underwater air desert - - underground - swamp',
);
export const ROOM_BITS = words(
  'dark death nomob indoors - - - nomagic tunnel private safe solitary petshop norecall donation - silence - nodrop storeroom nosummon noastral',
);
export const WEAR_BITS = words(
  'take finger neck body head legs feet hands arms shield about waist wrist wield hold - ears eyes missile_wield back face ankle',
);
export const DAMAGE_BITS = words(
  'fire cold electricity energy blunt pierce slash acid poison drain sleep charm - nonmagic - - - - - - magic',
);
const EXIT_BITS = words('- - - secret - pickproof fly climb - - nopassdoor');

/** Nothing for a word that SMAUG has no number for. */
export function numberIn(list: readonly string[], word: string | undefined): number | undefined {
  const index = word === undefined ? -1 : list.indexOf(word);
  return index < 0 ? undefined : index;
}

export function bitsIn(list: readonly string[], flags: readonly string[]): number {
  return flags.reduce((bits, flag) => (list.includes(flag) ? bits | (1 << list.indexOf(flag)) : bits), 0);
}

const DOOR_BITS = { open: 1, closed: 1 | 2, locked: 1 | 2 | 4 };
const HIDDEN_BIT = 1 << 11;

export function exitBits({ data, state, hidden }: Exit): number {
  return (data.door ? DOOR_BITS[state] : 0) | (hidden ? HIDDEN_BIT : 0) | bitsIn(EXIT_BITS, data.flags);
}

/** The colours of `at`, whose numbers are their places here, with their markup. */
export const COLOURS: readonly (readonly [name: string, markup: string])[] = Object.entries({
  black: '&x',
  blood: '&r',
  dgreen: '&g',
  orange: '&O',
  dblue: '&b',
  purple: '&p',
  cyan: '&c',
  grey: '&w',
  dgrey: '&z',
  red: '&R',
  green: '&G',
  yellow: '&Y',
  blue: '&B',
  pink: '&P',
  lblue: '&C',
  white: '&W',
  plain: '&D',
  reset: '&D',
  action: '&w',
  say: '&C',
  gossip: '&C',
  yell: '&W',
  tell: '&P',
  hit: '&W',
  hitme: '&Y',
  immort: '&Y',
  hurt: '&R',
  danger: '&R',
  magic: '&B',
  report: '&w',
  poison: '&G',
  social: '&c',
  dying: '&Y',
  dead: '&R',
  skill: '&G',
  damage: '&W',
  rmname: '&W',
  rmdesc: '&D',
  object: '&g',
  person: '&c',
  list: '&B',
  gold: '&Y',
  note: '&G',
  hungry: '&O',
  thirsty: '&B',
  fire: '&R',
  score: '&C',
  quest: '&Y',
});
