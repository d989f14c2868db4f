/** One player file of SMAUG or ROM. The two spell their keys differently, and mostly mean the same by them. */
import { clamp } from '../../base/clamp.ts';
import { appendTo } from '../../base/grouping.ts';
import { LineError } from '../../base/text-file.ts';
import { ATTRIBUTES, type Position, type Sex, SEXES, STATS } from '../../content/vocabulary.ts';
import { escapeMarkup, sealed } from '../../text/markup.ts';
import { type Affect, ORDINARY_STATS, type Stats } from '../../world/character.ts';
import { playerName } from '../../world/player.ts';
import type { Profile, ProfileRecord } from '../../world/profile.ts';
import { influenceOf, type SavedAffect, savedAffects } from './influences.ts';
import { isItemBlock, ITEM_TEXTS, type ItemReader, type OldItem } from './items.ts';
import { type Block, readBlocks, requireWhole } from './keyed-file.ts';
import type { Topic } from './report.ts';
import { abilityName } from './rulebook/drafts.ts';
import { hasBit, type OldGameSource } from './source.ts';

export interface OldPlayer {
  name: string;
  path: string;
  /** As it was stored, with a character for each byte. */
  password: string;
  trust: number;
  isDenied: boolean;
  isInHell: boolean;
  clan: string | undefined;
  savedAt: number;
  room: number;
  body: Record<'level' | 'alignment' | 'gold' | 'hit' | 'mana' | 'move', number> & {
    sex: Sex;
    position: Position;
    affects: Affect[];
  };
  base: Stats;
  profile: Partial<ProfileRecord> & Pick<Profile, 'class' | 'race'>;
  items: OldItem[];
}

/** The keys of one text that the player files of both have. */
export const COMMON_TEXTS = `${ITEM_TEXTS.single} password pass title titl prompt prom clan bamfin bamfout bin bout`;

const TICKS_FOR_EVER = 1e9;
/** What one of ROM's training sessions is worth here, where training is paid for in practices. */
const PRACTICES_PER_TRAIN = 5;
const WELL_FED = 48;

const NO_PET: Topic = {
  title: 'Pets left out, since no area has their mobs',
  advice: 'Their owners have what they carried. If an area is missing, mend that and import again.',
};

/** Throws a LineError. Its level and trust are still the old game's. */
export function readPlayerFile(source: OldGameSource, reader: ItemReader, path: string): OldPlayer {
  const { tree, server } = source;
  const format = server.players;
  const blocks = readBlocks(tree.read(path), format.texts);
  const [player] = blocks;
  if (player?.kind !== '#player')
    throw new LineError(1, 'it is not a player file: it does not begin with #PLAYER');
  requireWhole(blocks);
  if (!player.ended) throw new LineError(player.line, '#PLAYER has no End');
  const required = <Value>(what: string, value: Value | undefined): Value => {
    if (value === undefined) throw new LineError(player.line, `it has no ${what}`);
    return value;
  };
  const name = tree.decode(required('name', player.phrase('name'))).trim();
  const level = required('level', player.number('level', 'levl', 'lev'));
  const vitals = required('hit points', player.numbers(6, 'hpmanamove', 'hmv'));
  const [hit = 1, , mana = 0, , move = 0] = vitals;
  const origin = originOf(source, player);
  const affects = [...spellsOn(source, savedAffects(player), level), ...format.otherAffects(player)];
  const savedAt = 1000 * (player.number('logo') ?? 0) || tree.changedAt(path);
  const pet = blocks.find(({ kind }) => kind === '#pet' || kind === '#mobile');
  const items = reader.read(
    blocks.filter((block) => isItemBlock(block) && block.line < (pet?.line ?? Infinity)),
  );
  const loads = reader.read(
    blocks.filter((block) => isItemBlock(block) && block.line > (pet?.line ?? Infinity)),
  );
  const position = player.number('position', 'pos') ?? -1;

  return {
    name,
    path,
    password: required('password', player.phrase('password', 'pass')),
    trust: Math.max(0, player.number('trust', 'tru') ?? 0),
    isDenied: hasBit(player.bits('act'), format.deniedBit),
    isInHell: player.field('helled') !== undefined,
    clan: tree.decode(player.phrase('clan', 'guild') ?? '').trim() || undefined,
    savedAt,
    room: player.number('room') ?? 0,
    body: {
      level: Math.max(1, level),
      sex: SEXES[player.number('tsex') ?? player.number('sex') ?? 0] ?? 'neutral',
      alignment: clamp(player.number('alignment', 'alig') ?? 0, -1000, 1000),
      gold: clamp(format.coins(player), 0, Number.MAX_SAFE_INTEGER),
      hit: Math.max(1, hit),
      mana: Math.max(0, mana),
      move: Math.max(0, move),
      position: format.position(source, position) ?? 'standing',
      affects,
    },
    base: baseOf(source, player, vitals, origin.race),
    profile: {
      ...origin,
      ...achievements(source, player),
      ...preferences(source, player),
      ...(pet && petOf(source, pet)),
    },
    items: [...items, ...loads.map((item) => (format.petsHaveItems ? { ...item, slot: undefined } : item))],
  };
}

function originOf(source: OldGameSource, player: Block): Pick<Profile, 'class' | 'race' | 'experienceBase'> {
  const number = player.number('class', 'cla') ?? 0;
  const calling = source.numbering.classes.get(number) ?? `class ${number}`;
  return { class: calling, ...source.server.players.race(source, player, number) };
}

function spellsOn(source: OldGameSource, lines: SavedAffect[], ownLevel: number): Affect[] {
  const bySpell = new Map<string, SavedAffect[]>();
  for (const line of lines) appendTo(bySpell, line.spell ?? 'old magic', line);
  return [...bySpell].flatMap(([spell, parts]) => {
    const { modifiers, affects } = influenceOf(source, parts);
    const { duration = 0, level = ownLevel } = parts[0] ?? {};
    const ticks = Math.ceil(duration / source.server.players.durationPerTick);
    // Whoever charmed them is not saved.
    if (affects.includes('charm')) return [];
    return {
      source: spell,
      level,
      ticks: duration < 0 ? TICKS_FOR_EVER : Math.max(1, ticks),
      modifiers,
      affects,
    };
  });
}

/** What the character is without equipment, spells and race, all of which this game adds for itself. */
function baseOf(source: OldGameSource, player: Block, vitals: number[], race: string): Stats {
  const format = source.server.players;
  const [, max_hit = 1, , max_mana = 0, , max_move = 0] = vitals;
  const base = { ...ORDINARY_STATS, ...format.ownStats(source, player, { max_hit, max_mana, max_move }) };
  const attributes = player.numbers(5, 'attrperm', 'attr') && player.row('attrperm', 'attr');
  for (const [column, attribute] of ATTRIBUTES.slice(0, format.attributes).entries())
    if (attributes?.isNumber(column)) base[attribute] = attributes.number(column);
  const inborn = source.rulebook.races.get(race)?.modifiers;
  for (const stat of STATS) base[stat] -= inborn?.[stat] ?? 0;
  return base;
}

function achievements({ server }: OldGameSource, player: Block): Partial<Profile> {
  const count = (...keys: string[]) => Math.max(0, player.number(...keys) ?? 0);
  const conditions = player.row('condition', 'cnd', 'cond');
  // The servers give -1 to those who never hunger.
  const condition = (column: number) => {
    const value = conditions?.number(column) ?? -1;
    return value < 0 ? WELL_FED : Math.min(value, WELL_FED);
  };
  const skills = player
    .rows('skill', 'sk', 'spell', 'weapon', 'tongue', 'ability')
    .map((row) => [abilityName(row.word(1)), clamp(row.number(0), 0, 100)] as const);
  return {
    experience: count('exp'),
    rules: server.dialect.family,
    createdAt: server.players.createdAt(player),
    playedMs: 1000 * count('played', 'plyd'),
    kills: count('mkills') + count('pkills'),
    deaths: count('mdeaths') + count('pdeaths'),
    practices: count('practice', 'prac') + PRACTICES_PER_TRAIN * count('trai'),
    wimpy: count('wimpy', 'wimp'),
    skills: Object.fromEntries(skills.filter(([name, percent]) => name !== '' && percent > 0)),
    fed: condition(server.players.hungerColumn),
    watered: condition(2),
  };
}

function preferences({ server, markup, tree }: OldGameSource, player: Block): Partial<Profile> {
  const flags = player.bits('act');
  const line = (...keys: string[]) => sealed(markup(player.phrase(...keys) ?? '').trim());
  const aliases = player.all('alias').flatMap(({ texts }) => {
    const [, name, words] = /^\s*(\S+)\s+(\S.*)/.exec(escapeMarkup(tree.decode(texts.join(' ')))) ?? [];
    if (!name || !words || ['alias', 'unalias', '!', 'password'].includes(name.toLowerCase())) return [];
    return { name: name.toLowerCase(), line: words.replace(/\p{Cc}/gu, '').trim() };
  });
  return {
    ...Object.fromEntries(
      Object.entries(server.players.optionBits).map(([name, bit]) => [name, hasBit(flags, bit)]),
    ),
    ...server.players.preferences(player),
    title: line('title', 'titl'),
    description: sealed(markup(player.text('description', 'desc') ?? '').trimEnd()),
    bamfin: line('bamfin', 'bin'),
    bamfout: line('bamfout', 'bout'),
    ignoring: player.all('ignored').flatMap(({ texts: [name = ''] }) => playerName(name) ?? []),
    aliases,
  };
}

function petOf({ mobs, markup, report }: OldGameSource, pet: Block): Partial<Profile> {
  const vnum = pet.number('vnum') ?? 0;
  const mob = mobs.get(vnum);
  if (!mob) {
    report.note(NO_PET, `mob ${vnum}`);
    return {};
  }
  const text = (...keys: string[]) => markup(pet.text(...keys) ?? '').trim();
  const hit = pet.numbers(2, 'hmv')?.[1] ?? 0;
  const traits = Object.entries({
    keywords: text('name'),
    short: text('short', 'shd'),
    long: text('long', 'lnd'),
    description: text('description', 'desc'),
    level: Math.max(0, pet.number('levl') ?? 0),
    hit: hit > 0 && `0d0+${Math.min(hit, 999_999_999)}`,
  }).flatMap(([trait, value]) => (value ? [[trait, value] as const] : []));
  return { pet: vnum, petKeywords: mob.keywords, petTraits: Object.fromEntries(traits) };
}
