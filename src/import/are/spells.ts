import type { AreFile } from './are-file.ts';
import type { Row } from './row.ts';

const slots = (list: string) =>
  new Map([...list.matchAll(/(\d+) ([a-z ]+)/g)].map(([, slot, name]) => [Number(slot), name]));

/** The numbers by which items name spells. These are the same in all dialects. */
const SLOTS = slots(`1 armor, 2 teleport, 3 bless, 4 blindness, 5 burning hands, 6 call lightning,
  7 charm person, 8 chill touch, 10 colour spray, 11 control weather, 12 create food, 13 create water,
  14 cure blindness, 15 cure critical, 16 cure light, 17 curse, 18 detect evil, 19 detect invis, 20 detect magic,
  21 detect poison, 22 dispel evil, 23 earthquake, 24 enchant weapon, 25 energy drain, 26 fireball, 27 harm,
  28 heal, 29 invis, 30 lightning bolt, 31 locate object, 32 magic missile, 33 poison, 34 protection,
  35 remove curse, 36 sanctuary, 38 sleep, 39 giant strength, 40 summon, 41 ventriloquate, 42 word of recall,
  43 cure poison, 44 detect hidden, 53 identify, 54 shocking grasp, 56 fly, 57 continual light,
  58 know alignment, 59 dispel magic, 61 cure serious, 62 cause light, 63 cause critical, 64 cause serious,
  65 flamestrike, 66 stone skin, 67 shield, 68 weaken, 69 mass invis, 70 acid blast, 72 faerie fire,
  73 faerie fog, 74 pass door, 77 infravision, 80 create spring, 81 refresh, 82 change sex, 83 gate,
  200 acid breath, 201 fire breath, 202 frost breath, 203 gas breath, 204 lightning breath`);
const SMAUG_SLOTS = slots(`84 restore mana, 85 create fire, 88 fireshield, 89 shockshield, 91 scry,
  131 restore mana, 205 slink, 208 valiance, 212 dragonskin, 213 inner warmth, 226 elven beauty, 227 dragon wit,
  228 sagacity`);
const MERC_SLOTS = slots('205 general purpose, 206 high explosive');

/** One spell goes by different names in different dialects. */
const SYNONYMS = new Map([
  ['invisibility', 'invis'],
  ['protection evil', 'protection'],
  ['kindred strength', 'giant strength'],
  ['color spray', 'colour spray'],
]);

/** The spells in some columns of a row, each given by name or by slot. */
export function spellsIn(file: AreFile, row: Row, columns: number[]): string[] {
  return columns.flatMap((column) => {
    if (row.isNumber(column)) return spellOfSlot(file, row.line, row.number(column));
    const name = row.word(column).toLowerCase();
    return ['', 'none', 'reserved'].includes(name) ? [] : [SYNONYMS.get(name) ?? name];
  });
}

function spellOfSlot(file: AreFile, line: number, slot: number): string[] {
  const name = SLOTS.get(slot) ?? (file.dialect === 'smaug' ? SMAUG_SLOTS : MERC_SLOTS).get(slot);
  if (name === undefined && slot > 0) file.omit(line, 'spells on items', `slot ${slot}`);
  return name === undefined ? [] : [name];
}
