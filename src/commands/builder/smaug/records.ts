import type { AreaData, MobData, ObjectData } from '../../../content/areas/schema.ts';
import { refuse } from '../../../rules/refusal.ts';
import { completeWord, parseCount, splitWord, splitWords } from '../../../text/words.ts';
import { AFFECT_FLAGS, type ItemType, SEXES } from '../../../content/vocabulary.ts';
import { dicePart, renamed, respell, ed, rmed, type Spellings, withWords } from './spelling.ts';

const mobFlags = withWords('flags', { npc: '', prototype: '', nowander: 'sentinel' });
const position = withWords('position', { 4: 'sleeping', 6: 'resting', 8: 'sitting', 12: 'standing' });

export const MOB_SPELLINGS: Spellings<MobData> = {
  name: renamed('keywords'),
  flags: mobFlags,
  act: mobFlags,
  affected: renamed('affects'),
  sex: withWords('sex', SEXES),
  pos: position,
  defpos: position,
  ac: renamed('armor'),
  hp: (value) => `hit ${parseCount(value) === undefined ? value : `0d0+${value}`}`,
  hitnumdie: dicePart('hit', 'count'),
  hitsizedie: dicePart('hit', 'sides'),
  hitplus: dicePart('hit', 'bonus'),
  damnumdie: dicePart('damage', 'count'),
  damsizedie: dicePart('damage', 'sides'),
  damplus: dicePart('damage', 'bonus'),
  damroll: dicePart('damage', 'bonus'),
  numattacks: renamed('attacks'),
  spec: (value) => `special ${value.replace(/^spec_/i, '')}`,
};

const STAT_NAMES = {
  strength: 'str',
  intelligence: 'int',
  wisdom: 'wis',
  dexterity: 'dex',
  constitution: 'con',
  charisma: 'cha',
  luck: 'lck',
  hit: 'max_hit',
  mana: 'max_mana',
  move: 'max_move',
  ac: 'armor',
  save_spell: 'saves',
};

function affect(value: string): string {
  const [location, rest] = splitWord(value);
  if (location.toLowerCase() === 'affected') return `affects ${rest}`;
  const isAffect = parseCount(rest.replace(/^-/, '')) === undefined && completeWord(location, AFFECT_FLAGS);
  return isAffect ? `affects ${value}` : withWords('modifiers', STAT_NAMES)(value);
}

function rmaffect(value: string, { modifiers }: ObjectData): string {
  const stats = Object.keys(modifiers);
  const stat =
    stats[Number(value) - 1] ??
    refuse(`Give the number of a modifier: ${stats.join(', ') || 'it has none'}.`);
  return `modifiers ${stat} none`;
}

/** What SMAUG's numbered values mean, where they are plain numbers. */
const VALUES: Partial<Record<ItemType, Record<number, string>>> = {
  armor: { 0: 'armor' },
  container: { 0: 'capacity', 2: 'key' },
  drink: { 0: 'capacity', 1: 'sips' },
  food: { 0: 'hours' },
  light: { 2: 'hours' },
  money: { 0: 'coins' },
  pill: { 0: 'spell_level' },
  potion: { 0: 'spell_level' },
  scroll: { 0: 'spell_level' },
  staff: { 0: 'spell_level', 1: 'charges', 2: 'charges' },
  wand: { 0: 'spell_level', 1: 'charges', 2: 'charges' },
  weapon: { 1: 'numdamdie', 2: 'sizedamdie' },
};

function numberedValue(number: number) {
  return (value: string, object: ObjectData): string => {
    const field =
      VALUES[object.type]?.[number] ??
      refuse(
        `Values have names here, and value${number} of type ${object.type} has none. Leave the field out to list them.`,
      );
    return respell(OBJECT_SPELLINGS, `${field} ${value}`, object);
  };
}

export const OBJECT_SPELLINGS: Spellings<ObjectData> = {
  name: renamed('keywords'),
  actiondesc: renamed('description'),
  ed,
  rmed,
  type: withWords('type', { drinkcon: 'drink', worn: 'clothing', paper: 'note', missileweapon: 'weapon' }),
  flags: withWords('flags', {
    prototype: '',
    invis: 'invisible',
    antigood: 'anti_good',
    antievil: 'anti_evil',
    antineutral: 'anti_neutral',
  }),
  wear: withWords('wear', { take: '', missile: 'missile_wield' }),
  affect,
  rmaffect,
  ac: renamed('armor'),
  weapontype: renamed('attack'),
  numdamdie: dicePart('damage', 'count'),
  sizedamdie: dicePart('damage', 'sides'),
  slevel: renamed('spell_level'),
  spell: (value) => `spells '${splitWords(value).join(' ')}'`,
  maxcharges: renamed('charges'),
  ...Object.fromEntries(
    [0, 1, 2, 3, 4, 5].flatMap((number) =>
      [`value${number}`, `v${number}`].map((name) => [name, numberedValue(number)]),
    ),
  ),
};

function bound(field: 'vnums' | 'levels', end: 'low' | 'high') {
  return (value: string, area: AreaData) => {
    const [low, high] = area[field] ?? [value, value];
    return end === 'low' ? `${field} ${value} ${high}` : `${field} ${low} ${value}`;
  };
}

export const AREA_SPELLINGS: Spellings<AreaData> = {
  resetmsg: renamed('reset_message'),
  resetfreq: renamed('reset_minutes'),
  low_soft: bound('levels', 'low'),
  hi_soft: bound('levels', 'high'),
  ...Object.fromEntries(
    ['vnum', 'room', 'mob', 'obj'].flatMap((kind) => [
      [`low_${kind}`, bound('vnums', 'low')],
      [`hi_${kind}`, bound('vnums', 'high')],
    ]),
  ),
};
