import { expect, test } from 'vitest';
import type { Dialect } from '../../src/import/are/dialect.ts';
import { shape } from '../../src/import/are/layout.ts';
import { DIALECTS } from '../../src/import/dialects.ts';
import { MERC } from '../../src/import/merc/dialect.ts';
import { readAreFiles } from '../../src/import/read-world.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { edited, sample } from './samples.ts';

const FORK: Dialect = {
  ...MERC,
  name: 'fork',
  signs: [{ certainty: 100, pattern: /^\* A fork$/m }],
  tables: {
    ...MERC.tables,
    itemTypes: MERC.tables.itemTypes.with(5, 'key'),
    directions: MERC.tables.directions.with(2, 'up'),
    wearSlots: MERC.tables.wearSlots.with(16, 'hold'),
  },
  columns: {
    ...MERC.columns,
    object: { ...MERC.columns.object, type: shape('type and flags', 'nffn?') },
    objectLevel: 3,
  },
};

function read(dialects: readonly Dialect[]) {
  const folder = temporaryFolder({
    'fork.are': `* A fork\n${edited('merc.are', '5 0 1|8192', '5 0 1|8192 7')}`,
    'roper.prg': sample('roper.prg'),
  });
  const { areas, problems } = readAreFiles(folder, ['fork.are'], 'utf-8', dialects);
  const { objects, rooms, resets } = areas[0]!.data;
  return {
    object: [objects[400]!.type, objects[400]!.level],
    exits: Object.keys(rooms[400]!.exits),
    worn: Object.keys(Object(resets[0]).wears),
    complains: problems.some(({ message }) => message.includes('unknown columns')),
  };
}

test("a fork is read by the entries in which it differs from its parent's dialect", () => {
  expect(read(DIALECTS)).toEqual({
    object: ['weapon', 1],
    exits: ['south'],
    worn: ['wield'],
    complains: true,
  });
  expect(read([...DIALECTS, FORK])).toEqual({
    object: ['key', 7],
    exits: ['up'],
    worn: ['hold'],
    complains: false,
  });
});
