import { type AreFile, excerpt } from '../are/are-file.ts';
import { layout } from '../are/columns.ts';
import type { Dialect } from '../are/dialect.ts';
import { readHelps } from '../are/helps.ts';
import { SMAUG } from '../smaug/dialect.ts';
import { skipUnknownBlock } from './blocks.ts';
import { readFussHeader, recordBlock, storeFussMob, storeFussObject, storeFussRoom } from './records.ts';

/** Unlike a classic section, a block is given to its reader with its marker still unread. */
function readBlocks(file: AreFile): void {
  const { scanner } = file;
  const readers = new Map(Object.entries(file.dialect.sections).map(([name, read]) => [`#${name}`, read]));
  const skipToBlock = () => {
    while (!scanner.atEnd && scanner.peek() !== '#ENDAREA' && !readers.has(scanner.peek()))
      scanner.readLine();
  };
  while (!scanner.atEnd) {
    const { line, position } = scanner;
    const marker = scanner.peek();
    const read = readers.get(marker);
    if (marker === '#ENDAREA') return;
    if (
      marker === '#FUSSAREA' ||
      file.dialect.fork?.skipped.includes(marker.slice(1)) ||
      marker.startsWith('*')
    ) {
      scanner.readLine();
    } else if (!read) {
      file.warn(line, `passed over the unknown section ${excerpt(marker)}`);
      skipUnknownBlock(file);
      skipToBlock();
      const section = /^#(\w{1,40})/.exec(marker)?.[1];
      if (section) file.evidence.passedOver.push({ section, line, size: scanner.position - position });
    } else if (!file.attempt(`the ${marker} of line ${line}`, () => read(file))) {
      skipToBlock();
    }
  }
  file.warn(scanner.line, 'the file ends without #ENDAREA, so it may have been cut short');
}

/** SmaugFUSS writes SMAUG's facts as blocks of keyed lines. */
export const FUSS: Dialect = {
  ...SMAUG,
  name: 'fuss',
  // Its descendants may rename the first line, and keep the blocks.
  signs: [{ certainty: 90, pattern: /^[ \t]*#(?:FUSSAREA|ENDAREADATA)\b/m }],
  unsigned: SMAUG,
  read: readBlocks,
  sections: {
    AREADATA: readFussHeader,
    HELPS(file) {
      file.scanner.readLine();
      readHelps(file);
    },
    MOBILE: recordBlock('mob', storeFussMob),
    OBJECT: recordBlock('object', storeFussObject),
    ROOM: recordBlock('room', storeFussRoom),
  },
  columns: {
    ...SMAUG.columns,
    mob: layout({
      lines: {
        stats1: 'alignment level thac0 armor gold experience?',
        'stats2?': 'hit_dice hit_sides hit_plus',
        'stats3?': 'damage_dice damage_sides damage_plus',
        'stats4?': 'height weight attacks hitroll damroll',
        'attribs?': 'attribute attribute attribute attribute attribute attribute attribute skip?',
      },
      kinds: { word: 'attacks all_attacks' },
    }),
    object: layout({
      lines: {
        'values?': 'value value value value value? value?',
        'stats?': 'weight cost rent? level? layers?',
        'affect?': 'spell duration modifier location bits?',
        'affectdata?': 'spell duration modifier location bits?',
      },
      kinds: { word: 'spell modifier location' },
    }),
    room: layout({ lines: { 'stats?': 'teleport_delay teleport_to tunnel max_weight?' } }),
  },
};
