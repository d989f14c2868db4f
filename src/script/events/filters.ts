/** The conditions that may stand between a trigger's name and its function. */
import * as z from 'zod';
import { type Direction, DIRECTIONS } from '../../content/vocabulary.ts';
import { stripMarkup } from '../../text/markup.ts';
import { gameTime } from '../../world/calendar.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Authority } from '../door/authority.ts';
import { type Confidential, toArgument } from './declare.ts';

const wording = z.string().max(1000);

export const filterSchema = z
  .strictObject({
    chance: z.number().describe('Fires this many times in a hundred.'),
    hour: z
      .int()
      .describe('Only in this hour of game time, from 0 to 23.')
      .meta({ expects: { range: [0, 23], isLookup: true } }),
    anyone: z.boolean().describe('Mobs set it off too, unless they have its own vnum.'),
    unseen: z.boolean().describe('Also for one whom the mob cannot see.'),
    direction: z.enum(DIRECTIONS).describe('Only for this exit.'),
    words: wording.describe('The text holds one of these words, in any case.'),
    phrase: wording.describe('The text holds this phrase, in any case.'),
    name: wording.describe('The social or command is one of these.'),
    aimed: z.boolean().describe('The social is aimed at this mob or, if false, at nobody.'),
    object: z
      .union([z.int(), wording])
      .describe('The object has this vnum, or all these keywords.')
      .meta({ expects: { vnum: 'object', isLookup: true } }),
    gold: z.number().describe('At least this many coins.'),
    below: z.number().describe('The mob has less than this percentage of its hit points.'),
  })
  .partial();

export type Filter = z.output<typeof filterSchema>;
export type FilterName = keyof Filter;

/** What happened, as far as filters ask. */
export interface Facts {
  actor?: Character;
  unseen?: boolean;
  direction?: Direction;
  text?: string | Confidential;
  name?: string;
  /** Absent when it is aimed at someone else. */
  aimed?: boolean;
  item?: Item;
  /** The item's, as scripts know it. */
  vnum?: number;
  gold?: number;
  health?: number;
  /** The hour that has begun. The clock may have moved on by the time that the trigger has its turn. */
  hour?: number;
  /** `name` is a word that the game does not know. */
  isUnknown?: boolean;
  /** It tells a mob of its own end. */
  isEnd?: boolean;
}

const LETTER = /[\p{L}\p{N}]/u;
const plain = (markup: string) => stripMarkup(markup).toLowerCase().replace(/\s+/g, ' ').trim();
const wordsOf = (markup: string) => plain(markup).split(' ');

/** "no" is not in "north", but "north." is in "leaves north." */
function holds(text: string, phrase: string): boolean {
  const joins = (at: number) => LETTER.test(text.charAt(at - 1)) && LETTER.test(text.charAt(at));
  for (let at = text.indexOf(phrase); at >= 0 && at < text.length; at = text.indexOf(phrase, at + 1)) {
    if (!joins(at) && !joins(at + phrase.length)) return true;
  }
  return false;
}

function isObject({ item, vnum }: Facts, wanted: number | string): boolean {
  if (typeof wanted === 'number') return vnum === wanted;
  const keywords = wordsOf(item?.keywords ?? '');
  return wordsOf(wanted).every((word) => keywords.includes(word));
}

function fitsText({ words, phrase }: Filter, text: string): boolean {
  if (words === undefined && phrase === undefined) return true;
  const heard = plain(text);
  return (
    (words === undefined || wordsOf(words).some((word) => holds(heard, word))) &&
    (phrase === undefined || holds(heard, plain(phrase)))
  );
}

/** The dice are rolled last, and only if all else fits. */
export function passes(filter: Filter, facts: Facts, authority: Authority, world: World): boolean {
  const { chance, hour, anyone, unseen, direction, name, aimed, object, gold, below } = filter;
  return (
    (anyone !== false || facts.actor instanceof Player) &&
    (!facts.isUnknown || name !== undefined || !facts.actor || authority.hearsUnknownWords(facts.actor)) &&
    (unseen === true || !facts.unseen) &&
    (hour === undefined || hour === (facts.hour ?? gameTime(world.clock).hour)) &&
    (direction === undefined || direction === facts.direction) &&
    (name === undefined || wordsOf(name).includes(facts.name ?? '')) &&
    (aimed === undefined || aimed === facts.aimed) &&
    (object === undefined || isObject(facts, object)) &&
    (gold === undefined || (facts.gold ?? 0) >= gold) &&
    (below === undefined || (facts.health ?? 100) < below) &&
    fitsText(filter, String(toArgument(facts.text ?? '', authority))) &&
    (chance === undefined || world.dice.chance(chance))
  );
}
