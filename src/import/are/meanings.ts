import {
  AFFECT_FLAGS,
  DAMAGE_KINDS,
  EXIT_FLAGS,
  ITEM_TYPES,
  MOB_FLAGS,
  OBJECT_FLAGS,
  ROOM_FLAGS,
  SECTORS,
  WEAR_PLACES,
} from '../../content/vocabulary.ts';
import type { AreFile } from './are-file.ts';

/** Gives our words for a dialect's, and notes those for which we have none. */
type Translation<Word> = (file: AreFile, line: number, words: readonly string[]) => Word[];

/** A word that we spell alike needs no synonym. One whose synonym is `[]` means nothing, or is read elsewhere. */
function translation<Word extends string>(
  kind: string,
  ours: readonly Word[],
  synonyms: Record<string, NoInfer<Word>[]>,
): Translation<Word> {
  const meanings = new Map([
    ...ours.map((word): [string, Word[]] => [word, [word]]),
    ...Object.entries(synonyms),
  ]);
  return (file, line, words) => {
    const found = new Set<Word>();
    for (const word of words) {
      const meaning = meanings.get(word);
      if (!meaning) file.omit(line, kind, word);
      for (const ours of meaning ?? []) found.add(ours);
    }
    return [...found];
  };
}

export const mobFlags = translation('mob flags', MOB_FLAGS, {
  npc: [],
  prototype: [],
  update_always: [],
  nowander: ['sentinel'],
  meta_aggr: ['aggressive'],
  nokill: ['pacifist'],
  gain: ['practice'],
});

export const affects = translation('affects', AFFECT_FLAGS, {
  protect_evil: ['protect'],
  dark_vision: ['infrared'],
});

export const damageKinds = translation('resistances', DAMAGE_KINDS, {
  weapon: ['slash', 'pierce', 'blunt'],
});

export const roomFlags = translation('room flags', ROOM_FLAGS, {
  prototype: [],
  teleport: [],
  teleshowdesc: [],
  clanstoreroom: ['storeroom'],
  imp_only: ['immortal'],
  gods_only: ['immortal'],
});

export const sectors = translation('sectors', SECTORS, {
  indoors: ['inside'],
  oceanfloor: ['underwater'],
  lava: ['mountain'],
  ice: ['field'],
});

export const exitFlags = translation('exit flags', EXIT_FLAGS, {
  isdoor: [],
  closed: [],
  locked: [],
  searchable: [],
});

export const objectFlags = translation('object flags', OBJECT_FLAGS, {
  prototype: [],
  invis: ['invisible'],
  antigood: ['anti_good'],
  antievil: ['anti_evil'],
  antineutral: ['anti_neutral'],
  buried: ['hidden'],
});

export const wearPlaces = translation('wear flags', WEAR_PLACES, {
  take: [],
  missile: ['missile_wield'],
  _dual_: ['wield'],
});

export const itemTypes = translation('item types', ITEM_TYPES, {
  none: [],
  drinkcon: ['drink'],
  cook: ['food'],
  blood: ['fountain'],
  puddle: ['fountain'],
  worn: ['clothing'],
  gem: ['treasure'],
  jewelry: ['treasure'],
  warp_stone: ['treasure'],
  paper: ['note'],
  map: ['note'],
  book: ['note'],
  corpse_pc: ['corpse'],
  npc_corpse: ['corpse'],
  pc_corpse: ['corpse'],
  missileweapon: ['weapon'],
  quiver: ['container'],
  keyring: ['container'],
  room_key: ['key'],
  switch: ['lever'],
  pullchain: ['lever'],
  button: ['lever'],
});
