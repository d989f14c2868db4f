import { layout } from '../are/columns.ts';
import type { Dialect } from '../are/dialect.ts';
import { recordSection } from '../are/records.ts';
import { COMMON_SECTIONS, readSections } from '../are/sections.ts';
import { MERC } from '../merc/dialect.ts';
import { readMercMob, readMercObject } from '../merc/records.ts';
import { readRomMob, readRomObject, readRomRoom } from './records.ts';
import { ROM_TABLES } from './tables.ts';

export const ROM: Dialect = {
  name: 'rom',
  family: 'rom',
  signs: [
    { certainty: 80, pattern: /^-?\d+ +-?\d+(?: +\d+d\d+[+-]+\d+){3}/m },
    { certainty: 70, pattern: /~\n[a-z_]+(?: +\S+){2,5} *\n.+\n-?\d+ +-?\d+ +-?\d+ +[A-Z]\b/ },
    { certainty: 50, pattern: /^#(?:MOBOLD|OBJOLD|SOCIALS)\b|^#AREA\s+\S+\.are~/m },
    { certainty: 10, pattern: /^#MOBPROGS\s+#|^Credits\s.*~$/m },
  ],
  read: readSections,
  sections: {
    ...COMMON_SECTIONS,
    MOBILES: recordSection('mob', readRomMob),
    OBJECTS: recordSection('object', readRomObject),
    MOBOLD: recordSection('mob', (file, place) => readMercMob(file, place, MERC.columns.mob)),
    OBJOLD: recordSection('object', (file, place) => readMercObject(file, place, MERC.columns.object)),
    ROOMS: recordSection('room', readRomRoom),
  },
  tables: ROM_TABLES,
  columns: {
    ...MERC.columns,
    mob: layout({
      texts: 'keywords short long description race',
      lines: {
        flags: 'act affects alignment group',
        level: 'level hitroll hit mana damage attack',
        armor: 'armor armor armor exotic_armor',
        resistances: 'offences immune resistant susceptible',
        position: 'position default_position sex gold',
        body: 'form parts size material',
      },
      kinds: {
        flags: 'act affects shields offences immune resistant susceptible form parts',
        name: 'position default_position sex',
        dice: 'hit mana damage',
        word: 'attack size material',
      },
    }),
    object: layout({
      texts: 'keywords short long material',
      lines: {
        type: 'type flags wear',
        values: 'value value value value value',
        cost: 'level weight cost condition',
      },
      parts: { A: 'location modifier' },
      kinds: { flags: 'flags wear condition', name: 'type', word: 'value' },
    }),
    putQuantity: 4,
    values: {
      spells: [1, 2, 3, 4],
      weaponDice: [1, 2],
      weaponFlags: 4,
      // Against piercing, bashing and slashing.
      armor: [0, 1, 2],
      // Silver, which prices are in, and gold.
      coinWorth: [1, 100],
      portalRoom: 3,
    },
  },
  quirks: {
    ...MERC.quirks,
    levelsFromResets: false,
    limitsObjects: true,
    coinsFromCost: true,
    wieldsAnything: true,
    armorFromLevel: false,
    endlessLight: 999,
  },
  // A ROM game that writes its programs in place took them from Merc. ROM's own are numbered: see programs.ts.
  language: MERC.language,
};
