import type { AreFile } from './are-file.ts';
import { Row } from './row.ts';

/** What a kind of block holds. Keys are in lower case. */
interface BlockKind {
  end: string;
  /** Keys whose value ends in `~`. */
  texts: Set<string>;
  /** Keys whose value is the rest of the line. */
  rows: Set<string>;
  children: string[];
}

const kind = (end: string, texts: string, rows = '', children: string[] = []): BlockKind => ({
  end,
  texts: new Set(texts.split(/\s+/)),
  rows: new Set(rows.split(/\s+/)),
  children,
});

const KINDS = new Map(
  Object.entries({
    '#AREADATA': kind(
      '#ENDAREADATA',
      'name author credits resetmsg flags neighbor',
      'version ranges economy resetfreq weatherx weathery climate spelllimit',
    ),
    '#MOBILE': kind(
      '#ENDMOBILE',
      `keywords short long desc race class position defpos specfun gender actflags affected speaks speaking
       bodyparts resist immune suscept attacks defenses`,
      'vnum stats1 stats2 stats3 stats4 attribs saves shopdata repairdata',
      ['#MUDPROG'],
    ),
    '#OBJECT': kind(
      '#ENDOBJECT',
      'keywords type short long action flags wflags',
      'vnum values stats spells affect affectdata',
      ['#EXDESC', '#MUDPROG'],
    ),
    '#ROOM': kind('#ENDROOM', 'name sector flags desc', 'vnum stats reset affect affectdata', [
      '#EXIT',
      '#EXDESC',
      '#MUDPROG',
    ]),
    '#EXIT': kind('#ENDEXIT', 'direction desc keywords flags', 'toroom key distance pull'),
    '#EXDESC': kind('#ENDEXDESC', 'exdesckey exdesc'),
    '#MUDPROG': kind('#ENDPROG', 'progtype arglist comlist'),
  }),
);
const MARKERS = new Set(['#ENDAREA', ...[...KINDS].flatMap(([start, { end }]) => [start, end])]);

/** A block of keyed lines, such as `#ROOM` ... `#ENDROOM`. A key that is not there is empty. */
export class Block {
  readonly texts = new Map<string, { text: string; line: number }>();
  readonly keyedRows: [key: string, row: Row][] = [];
  readonly blocks: Block[] = [];

  constructor(
    readonly marker: string,
    readonly line: number,
  ) {}

  text(key: string): string {
    return this.texts.get(key)?.text ?? '';
  }

  /** A text in lower case, for comparing. */
  name(key: string): string {
    return this.text(key).trim().toLowerCase();
  }

  words(key: string): string[] {
    return this.name(key).match(/\S+/g) ?? [];
  }

  rows(key: string): Row[] {
    return this.keyedRows.filter(([name]) => name === key).map(([, row]) => row);
  }

  row(key: string): Row {
    return this.keyedRows.find(([name]) => name === key)?.[1] ?? new Row(this.line, []);
  }

  children(marker: string): Block[] {
    return this.blocks.filter((block) => block.marker === marker);
  }
}

/** Reads the block whose marker is the next line. */
export function readBlock(file: AreFile): Block {
  const { scanner } = file;
  const { line } = scanner;
  const block = new Block(scanner.readLine(), line);
  const kind = KINDS.get(block.marker);
  while (kind) {
    const text = scanner.peek();
    if (text === kind.end) {
      scanner.readLine();
      break;
    } else if (kind.children.includes(text)) {
      block.blocks.push(readBlock(file));
    } else if (text === '' || MARKERS.has(text)) {
      file.warn(line, `this ${block.marker} has no ${kind.end}`);
      break;
    } else if (text.startsWith('#')) {
      skipUnknownBlock(file);
    } else {
      readKey(file, block, kind, text);
    }
  }
  return block;
}

function readKey(file: AreFile, block: Block, kind: BlockKind, text: string): void {
  const { scanner } = file;
  const word = /^[^\s~]*/.exec(text)?.[0] ?? '';
  const key = word.toLowerCase();
  // A key that comes again is more likely a line of some private text that starts with the same word.
  if (kind.texts.has(key) && !block.texts.has(key)) {
    scanner.skip(word.length);
    block.texts.set(key, { line: scanner.line, text: scanner.readText() });
  } else if (key !== '' && kind.rows.has(key)) {
    block.keyedRows.push([key, Row.parse(scanner.line, scanner.readLine().slice(word.length))]);
  } else if (text.startsWith('*')) {
    scanner.readLine();
  } else {
    file.passOver(scanner.line, block.marker, scanner.readLine());
  }
}

/** Passes over `#NAME` with all up to its own `#END...`, or over the one line if it has none. */
function skipUnknownBlock(file: AreFile): void {
  const { scanner } = file;
  const { line } = scanner;
  const end = scanner.peekMarker();
  const name = scanner.readRow().word(0);
  file.warn(line, `passed over the unknown block ${name.slice(0, 40)}`);
  if (end.startsWith('#END') && !MARKERS.has(end)) while (!scanner.atEnd && scanner.readLine() !== end);
}
