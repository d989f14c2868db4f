import { layout } from '../are/columns.ts';
import type { Dialect } from '../are/dialect.ts';
import { programParts } from '../are/programs.ts';
import { recordSection } from '../are/records.ts';
import { readRoom } from '../are/rooms.ts';
import { COMMON_SECTIONS, readSections } from '../are/sections.ts';
import { MP_COMMANDS } from '../programs/mp-commands.ts';
import { readMercMob, readMercObject } from './records.ts';
import { MERC_TABLES } from './tables.ts';

const MERC_MOB = layout({
  texts: 'keywords short long description',
  lines: {
    flags: 'act affects alignment letter',
    level: 'level hitroll armor hit damage',
    gold: 'gold experience',
    position: 'position default_position sex',
  },
  kinds: {
    flags: 'act affects shields',
    letter: 'letter',
    dice: 'hit damage',
    word: 'default_position race',
  },
});

const MERC_OBJECT = layout({
  texts: 'keywords short long action',
  lines: {
    type: 'type flags wear',
    values: 'value value value value',
    cost: 'weight cost rent',
    'spells?': 'spell spell? spell? spell?',
  },
  parts: { A: 'location modifier' },
  kinds: { number: 'level', flags: 'flags wear', value: 'value', quoted: 'spell' },
});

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
    mob: MERC_MOB,
    object: MERC_OBJECT,
    room: layout({
      texts: 'name description',
      lines: { flags: 'area flags sector' },
      parts: { D: 'door key to' },
      kinds: { flags: 'flags door' },
    }),
    values: { spells: [1, 2, 3], armor: [], coinWorth: [1] },
  },
  quirks: {
    longAreaHeader: true,
    repeatedExit: 'last',
    flagsBeforeKey: true,
    levelsFromResets: true,
    spreadsLevels: false,
    breeds: true,
    limitsObjects: false,
    floorsAreWorthless: true,
    school: 3700,
    coinsFromCost: false,
    wieldsAnything: false,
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
