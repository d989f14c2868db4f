import type { AreFile } from '../are/are-file.ts';
import type { Dialect } from '../are/dialect.ts';
import { shape } from '../are/layout.ts';
import { recordSection } from '../are/records.ts';
import { COMMON_SECTIONS, readSections, setLevels, setResetMinutes } from '../are/sections.ts';
import { MERC } from '../merc/dialect.ts';
import { readMercObject } from '../merc/records.ts';
import { readRepairs, readSmaugMob, readSmaugRoom } from './records.ts';
import { SMAUG_TABLES } from './tables.ts';

/** A stock header section that means nothing here. */
function skipHeader({ scanner }: AreFile): void {
  while (!scanner.atEnd && !scanner.peek().startsWith('#')) scanner.readLine();
}

export const SMAUG: Dialect = {
  name: 'smaug',
  family: 'smaug',
  signs: [
    { certainty: 60, pattern: /^#(?:RANGES|ECONOMY|CLIMATE|REPAIRS)\b|^[\d&-]+ [\d&-]+ -?\d+ C$/m },
    { certainty: 30, pattern: /^#(?:AUTHOR|VERSION|RESETMSG)\b/m },
  ],
  colours: 'smaug',
  read: readSections,
  sections: {
    ...COMMON_SECTIONS,
    AUTHOR: (file) => (file.data.author = file.phrase(file.scanner.readText()) || undefined),
    RESETMSG: (file) => (file.data.reset_message = file.phrase(file.scanner.readText()) || undefined),
    RANGES: (file) => {
      setLevels(file, file.scanner.readRow());
      skipHeader(file);
    },
    FLAGS: (file) => setResetMinutes(file, file.scanner.readRow().number(1)),
    VERSION: skipHeader,
    ECONOMY: skipHeader,
    CLIMATE: skipHeader,
    NEIGHBOR: skipHeader,
    SPELLLIMIT: skipHeader,
    MOBILES: recordSection('mob', readSmaugMob),
    OBJECTS: recordSection('object', readMercObject),
    ROOMS: recordSection('room', readSmaugRoom),
    REPAIRS: readRepairs,
  },
  tables: SMAUG_TABLES,
  columns: {
    mob: {
      ...MERC.columns.mob,
      // A mob whose letter is not S has these four lines more.
      attributes: shape('attributes', 'n{7}', { loose: 'n{5}', optional: true }),
      saves: shape('saves', 'n{5}', { optional: true }),
      race: shape('race and class', 'n{7}', { optional: true }),
      combat: shape('hitroll and resistances', 'n{8}', { optional: true }),
    },
    object: {
      ...MERC.columns.object,
      type: shape('type and flags', 'nffn{0,2}'),
      values: shape('values', 'n{4,6}'),
    },
    room: { main: shape('flags and sector', 'nfnn{0,4}') },
    // It goes on with a distance and a current.
    exitWidth: 6,
    // After the layers, from #VERSION 2.
    objectLevel: 4,
    roomStats: 3,
    values: { ...MERC.columns.values, weaponDice: [1, 2], armor: [0] },
  },
  quirks: { ...MERC.quirks, longAreaHeader: false, repeatedExit: 'first', flagsBeforeKey: false },
  language: { ...MERC.language, name: 'smaug', tables: SMAUG_TABLES, quirks: { dearestBribe: true } },
};
