import type { Dialect } from '../are/dialect.ts';
import { shape } from '../are/layout.ts';
import { programParts } from '../are/programs.ts';
import { recordSection } from '../are/records.ts';
import { readRoom } from '../are/rooms.ts';
import { COMMON_SECTIONS, readSections } from '../are/sections.ts';
import { MP_COMMANDS } from '../programs/mp-commands.ts';
import { readMercMob, readMercObject } from './records.ts';
import { MERC_TABLES } from './tables.ts';

export const MERC: Dialect = {
  name: 'merc',
  family: 'merc',
  signs: [
    { certainty: 40, pattern: /^#AREA\s+[{[]/m },
    { certainty: 20, pattern: /^\S+ +\S+ +-?\d+ +S *$|^#OBJECTS\s+#[1-9](?:[^~]*~){4}\s+\d+ \S+ \S+\s/m },
  ],
  read: readSections,
  sections: {
    ...COMMON_SECTIONS,
    MOBILES: recordSection('mob', readMercMob),
    OBJECTS: recordSection('object', readMercObject),
    ROOMS: recordSection('room', (file, place) => readRoom(file, place, programParts(file, place))),
  },
  tables: MERC_TABLES,
  columns: {
    mob: {
      flags: shape('flags', 'ffnw', { loose: 'ffn' }),
      level: shape('level and dice', 'nnndd', { loose: 'n[^d]*d' }),
      gold: shape('gold', 'nn'),
      position: shape('position and sex', 'n.n'),
    },
    object: {
      type: shape('type and flags', 'nff'),
      values: shape('values', '[nq]{4}'),
      cost: shape('weight and cost', 'nnn'),
      spells: shape('spells', 'q{1,4}', { optional: true }),
    },
    room: { main: shape('flags and sector', 'nfn', { loose: 'nfw*n' }) },
    exitWidth: 3,
    values: { spells: [1, 2, 3], armor: [], coinWorth: [1] },
  },
  quirks: {
    longAreaHeader: true,
    repeatedExit: 'last',
    flagsBeforeKey: true,
    levelsFromResets: true,
    armorFromLevel: true,
  },
  language: {
    name: 'merc',
    tables: MERC_TABLES,
    commands: MP_COMMANDS,
    commandPrefix: 'mp',
    splitCommand: (word, rest) => (/^mp./.test(word) ? [word.slice(2), rest] : undefined),
    quirks: {},
  },
};
