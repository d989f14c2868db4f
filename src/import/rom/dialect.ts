import type { Dialect } from '../are/dialect.ts';
import { shape } from '../are/layout.ts';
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
    mob: {
      flags: shape('flags', 'ffnn', { loose: 'ff.*n' }),
      level: shape('level and dice', 'nnddd.', { loose: 'n[^d]*d' }),
      armor: shape('armour', 'nnnn'),
      resistances: shape('resistances', 'ffff'),
      position: shape('position and wealth', 'fffn'),
      body: shape('form and size', 'ff..', { loose: 'ff.' }),
    },
    object: {
      type: shape('type and flags', 'fff'),
      values: shape('values', '.{5}', { loose: '.{4}' }),
      cost: shape('level, weight and cost', 'nnnf', { loose: 'nnn' }),
    },
    putQuantity: 4,
    values: {
      spells: [1, 2, 3, 4],
      weaponDice: [1, 2],
      // Against piercing, bashing and slashing.
      armor: [0, 1, 2],
      // Silver, which prices are in, and gold.
      coinWorth: [1, 100],
      portalRoom: 3,
    },
  },
  quirks: { ...MERC.quirks, levelsFromResets: false, armorFromLevel: false, endlessLight: 999 },
  // A ROM game that writes its programs in place took them from Merc. ROM's own are numbered: see programs.ts.
  language: MERC.language,
};
