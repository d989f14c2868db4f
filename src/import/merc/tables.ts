/** The `DIKU_` lists are those that Merc's descendants kept and added to. */
import { DIRECTIONS, WEAR_SLOTS } from '../../content/vocabulary.ts';
import { names, numbered, type Tables } from '../are/tables.ts';

export const DIKU_WEAR_FLAGS =
  'take finger neck body head legs feet hands arms shield about waist wrist wield hold';
export const DIKU_ITEM_TYPES = `none light scroll wand staff weapon fireweapon missile treasure armor potion worn furniture
  trash oldtrap container note drinkcon key food money pen boat corpse corpse_pc fountain pill`;
export const DIKU_APPLIES = `none str dex int wis con sex class level age height weight max_mana max_hit max_move gold
  experience armor hitroll damroll saves saves saves saves saves`;
export const DIKU_OBJECT_FLAGS =
  'evil invis magic nodrop bless antigood antievil antineutral noremove inventory';
export const DIKU_MOB_FLAGS = 'npc sentinel scavenger - - aggressive stayarea wimpy pet train practice';
export const DIKU_SECTORS = 'inside city field forest hills mountain water_swim water_noswim';

export const DIKU_SPELLS =
  numbered(`1 armor, 2 teleport, 3 bless, 4 blindness, 5 burning hands, 6 call lightning,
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

export const MERC_TABLES: Tables = {
  mobFlags: names(DIKU_MOB_FLAGS),
  affects:
    names(`blind invisible detect_evil detect_invis detect_magic detect_hidden hold sanctuary faerie_fire
    infrared curse _flaming poison protect _paralysis sneak hide sleep charm flying pass_door`),
  damageKinds: [],
  roomFlags: names('dark - nomob indoors - - - - - private safe solitary petshop norecall'),
  sectors: names(`${DIKU_SECTORS} underwater air desert`),
  // Values past 2 are Envy's.
  doors: [
    '',
    'isdoor',
    'isdoor pickproof',
    'isdoor bashproof',
    'isdoor pickproof bashproof',
    'isdoor nopassdoor',
    'isdoor pickproof nopassdoor',
    'isdoor bashproof nopassdoor',
    'isdoor pickproof bashproof nopassdoor',
  ],
  exitFlags: names('isdoor closed locked - - pickproof nopassdoor'),
  objectFlags: names(`glow hum dark lock ${DIKU_OBJECT_FLAGS}`),
  wearFlags: names(DIKU_WEAR_FLAGS),
  itemTypes: names(DIKU_ITEM_TYPES),
  applies: names(DIKU_APPLIES),
  directions: DIRECTIONS,
  wearSlots: WEAR_SLOTS.slice(0, 18),
  attacks: names(`hit slice stab slash whip claw blast pound crush grep bite pierce suction bolt arrow dart
  stone pea`),
  liquids: `water, beer, wine, ale, dark ale, whisky, lemonade, firebreather, local specialty,
  slime mold juice, milk, tea, coffee, blood, salt water, cola`.split(/,\s+/),
  spells: new Map([...DIKU_SPELLS, ...numbered('205 general purpose, 206 high explosive')]),
  races: [],
  classes: [],
  positions: new Map(),
  raceFlags: new Map(),
  words: new Map(),
};
