import type { AreFile } from '../are/are-file.ts';
import { layout } from '../are/columns.ts';
import type { Dialect } from '../are/dialect.ts';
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
    mob: layout({
      texts: 'keywords short long description',
      lines: {
        flags: 'act affects alignment letter',
        level: 'level thac0 armor hit damage',
        gold: 'gold experience',
        position: 'position default_position sex',
        // A mob whose letter is not S has these four lines more.
        'attributes?': 'attribute attribute attribute attribute attribute attribute attribute',
        'saves?': 'save save save save save',
        'race?': 'race class height weight speaks speaking attacks',
        'combat?': 'hitroll damroll parts resistant immune susceptible offences defences',
      },
      kinds: { flags: 'act affects shields', letter: 'letter', dice: 'hit damage' },
    }),
    object: layout({
      texts: 'keywords short long action',
      lines: {
        type: 'type flags wear layers? level?',
        values: 'value value value value value? value?',
        cost: 'weight cost rent',
        'spells?': 'spell spell? spell? spell?',
      },
      parts: { A: 'location modifier' },
      kinds: { flags: 'flags wear', quoted: 'spell' },
    }),
    room: layout({
      texts: 'name description',
      lines: { flags: 'area flags sector teleport_delay? teleport_to? tunnel? max_weight?' },
      parts: { D: 'door key to distance? pull_type? pull?' },
      kinds: { flags: 'flags door' },
    }),
    values: { ...MERC.columns.values, weaponDice: [1, 2], armor: [0] },
  },
  quirks: {
    ...MERC.quirks,
    longAreaHeader: false,
    repeatedExit: 'first',
    flagsBeforeKey: false,
    spreadsLevels: true,
    breeds: false,
    floorsAreWorthless: false,
    school: 10300,
    coinsFromCost: true,
  },
  language: { ...MERC.language, name: 'smaug', tables: SMAUG_TABLES, quirks: { dearestBribe: true } },
};
