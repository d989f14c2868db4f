/** What the fighting numbers of a mob mean, in the families that write them. */
import type { MobData } from '../../content/areas/schema.ts';
import { ATTRIBUTES, type Attribute, TACTICS } from '../../content/vocabulary.ts';
import type { AreFile } from './are-file.ts';
import { diceText, exactDice } from './mobs.ts';
import type { WrittenDice } from './row.ts';
import { names, namesOfBits } from './tables.ts';

const ORDINARY = 13;

export const SMAUG_ATTACKS = names(`bite claws tail sting punch kick trip bash stun gouge backstab feed drain
  firebreath frostbreath acidbreath lightnbreath gasbreath poison nastypoison gaze blindness causeserious earthquake
  causecritical curse flamestrike harm fireball colorspray weaken spiralblast`);
export const SMAUG_DEFENCES =
  names(`parry dodge heal curelight cureserious curecritical dispelmagic dispelevil
  sanctuary fireshield shockshield shield bless stoneskin teleport monsum1 monsum2 monsum3 monsum4 disarm iceshield
  grip truesight acidmist venomshield`);
const ROM_OFFENCES =
  names(`area_attack backstab bash berserk disarm dodge fade fast kick dirt parry rescue tail
  trip crush assist_all assist_align assist_race assist_players assist_guard assist_vnum`);

/** Those that the servers themselves never act on. */
const IDLE = {
  smaug: names('backstab nastypoison gaze shield bless stoneskin monsum1 monsum2 monsum3 monsum4'),
  rom: names('backstab dirt fade rescue tail crush assist_guard'),
};

const spells = (list: string) => new Map(list.split(/,\s*/).map((name) => [name.replace(' ', ''), name]));
const ATTACK_SPELLS = new Map([
  ...spells(`fire breath, frost breath, acid breath, gas breath, poison, blindness, cause serious, earthquake,
    cause critical, curse, flamestrike, harm, fireball, weaken, spiral blast, dispel magic, dispel evil`),
  ['drain', 'energy drain'],
  ['lightnbreath', 'lightning breath'],
  ['colorspray', 'colour spray'],
]);
const DEFENCE_SPELLS = spells(
  'heal, cure light, cure serious, cure critical, sanctuary, fireshield, shockshield, iceshield',
);

const unlessEmpty = <Entry>(list: Entry[]) => (list.length > 0 ? list : undefined);

function tacticsOf(file: AreFile, line: number, written: string[], idle: string[]): Partial<MobData> {
  const words = written.filter((word) => !idle.includes(word)).map((word) => word.replace('claws', 'claw'));
  const tactics = TACTICS.filter((tactic) => words.includes(tactic));
  for (const word of words) {
    if (!tactics.some((tactic) => tactic === word) && !ATTACK_SPELLS.has(word) && !DEFENCE_SPELLS.has(word))
      file.omit(line, 'attacks and defences of mobs', word);
  }
  return {
    tactics: unlessEmpty(tactics),
    attack_spells: unlessEmpty(words.flatMap((word) => ATTACK_SPELLS.get(word) ?? [])),
    defence_spells: unlessEmpty(words.flatMap((word) => DEFENCE_SPELLS.get(word) ?? [])),
  };
}

function unusual(valueOf: (attribute: Attribute, index: number) => number): MobData['attributes'] {
  const values = ATTRIBUTES.map((attribute, index) => [attribute, valueOf(attribute, index)] as const);
  const entries = unlessEmpty(values.filter(([, value]) => value !== ORDINARY));
  return entries && Object.fromEntries(entries);
}

interface SmaugNumbers {
  level: number;
  thac0: number;
  armor: number;
  gold: number;
  hit?: WrittenDice;
  damage?: WrittenDice;
  /** Blows after the first. */
  attacks: number;
  hitroll: number;
  damroll: number;
  /** In our order. A simple mob has none. */
  attributes: number[];
  /** Its attacks and defences. */
  tactics: string[];
}

/** An armour or a number of hit dice of 0 leaves it to the level. Damage dice of 0 mean just that. */
export function smaugProwess(file: AreFile, line: number, written: SmaugNumbers): Partial<MobData> {
  const { damage = [0, 0, 0], attacks } = written;
  return {
    level: Math.max(0, written.level),
    thac0: written.thac0 || undefined,
    armor: written.armor || undefined,
    gold: Math.max(0, written.gold),
    hit: diceText(written.hit),
    damage: exactDice(damage),
    damroll: written.damroll || undefined,
    attacks: attacks > 0 ? attacks + 1 : undefined,
    hitroll: written.hitroll,
    attributes: unusual((_attribute, index) => written.attributes[index] ?? ORDINARY),
    ...tacticsOf(file, line, written.tactics, IDLE.smaug),
  };
}

const ROM_SIZES = names('tiny small medium large huge giant');
const ROM_CALLINGS: Record<string, MobData['attributes']> = {
  warrior: { str: 3, int: -1, con: 2 },
  thief: { dex: 3, int: 1, wis: -1 },
  cleric: { wis: 3, dex: -1, str: 1 },
  mage: { int: 3, str: -1, dex: 1 },
};
const ROM_RACE_TACTICS = new Map(
  Object.entries({
    'dodge fast': ['bat', 'cat', 'fox', 'rabbit', 'song bird', 'wolf'],
    'disarm berserk': ['bear'],
    fast: ['dog'],
    dodge: ['fido'],
    berserk: ['troll'],
    'bash fast dodge': ['wyvern'],
  }).flatMap(([tactics, races]) => races.map((race) => [race, names(tactics)] as const)),
);

interface RomNumbers {
  level: number;
  damage?: WrittenDice;
  race: string;
  size: string;
  flags: readonly string[];
  offences: bigint;
  /** Those that an `F off` line takes away. */
  removed: bigint;
}

/** Attributes follow from the level, the class flags and the size. */
export function romProwess(file: AreFile, line: number, written: RomNumbers): Partial<MobData> {
  const { level, flags } = written;
  const removed = namesOfBits(written.removed, ROM_OFFENCES);
  const offences = [
    ...namesOfBits(written.offences, ROM_OFFENCES),
    ...(ROM_RACE_TACTICS.get(written.race) ?? []),
  ].filter((word) => !removed.includes(word));
  const size = ROM_SIZES.indexOf(written.size.toLowerCase());
  const bulk = size < 0 ? 0 : size - ROM_SIZES.indexOf('medium');
  const build: MobData['attributes'] = {
    str: bulk,
    con: Math.trunc(bulk / 2),
    dex: offences.includes('fast') ? 2 : 0,
  };
  const bonuses = [build, ...flags.map((flag) => ROM_CALLINGS[flag])];
  return {
    damage: written.damage && exactDice(written.damage),
    attributes: unusual((attribute) =>
      attribute === 'cha' || attribute === 'lck'
        ? ORDINARY
        : bonuses.reduce((sum, bonus) => sum + (bonus?.[attribute] ?? 0), Math.min(25, 11 + (level >> 2))),
    ),
    ...tacticsOf(file, line, offences, IDLE.rom),
  };
}
