import type { RecordKind } from '../../content/areas/schema.ts';
import type { AreFile } from '../are/are-file.ts';
import { Row } from '../are/row.ts';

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

const RECORD_KINDS = new Map<string, RecordKind>([
  ['#MOBILE', 'mob'],
  ['#OBJECT', 'object'],
  ['#ROOM', 'room'],
]);
const RECORD_MARKER = /^#(?:END)?(?:AREADATA|MOBILE|OBJECT|ROOM)$/;
/** Texts that hold words and never prose. Some games write a number there instead, with no `~`. */
const WORD_KEYS = new Set(
  `race class position defpos specfun gender actflags affected speaks speaking bodyparts resist immune suscept
   attacks defenses type flags wflags sector direction progtype`.split(/\s+/),
);
/** How many lines ahead their ends are looked for. */
const LONGEST_PRIVATE_TEXT = 60;
const LONGEST_PRIVATE_BLOCK = 500;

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
      file.warn(scanner.line, `passed over the unknown block ${firstWord(text).slice(0, 40)}`);
      skipUnknownBlock(file);
    } else {
      readKey(file, block, kind, text);
    }
  }
  return block;
}

const firstWord = (text: string) => /^[^\s~]*/.exec(text)?.[0] ?? '';

function readKey(file: AreFile, block: Block, kind: BlockKind, text: string): void {
  const { scanner } = file;
  const word = firstWord(text);
  const key = word.toLowerCase();
  const { line } = scanner;
  // A key that comes again is more likely a line of some private text that starts with the same word.
  if (kind.texts.has(key) && !block.texts.has(key)) {
    if (WORD_KEYS.has(key) && key !== text.toLowerCase() && !text.includes('~') && !endsOnNextLine(file)) {
      file.warn(line, `the ${word} of a ${block.marker} has no ~, and is taken to end with its line`);
      block.texts.set(key, { line, text: scanner.readLine().slice(word.length) });
      return;
    }
    scanner.skip(word.length);
    block.texts.set(key, { line: scanner.line, text: scanner.readText() });
  } else if (key !== '' && (kind.rows.has(key) || isForksKey(file, block, key))) {
    block.keyedRows.push([key, Row.parse(line, scanner.readLine().slice(word.length))]);
  } else if (text.startsWith('*')) {
    scanner.readLine();
  } else {
    file.passOver(line, block.marker, text);
    skipLines(file, lengthOfUnknownKey(file, kind));
  }
}

function isForksKey({ dialect }: AreFile, { marker }: Block, key: string): boolean {
  const kind = RECORD_KINDS.get(marker);
  return kind !== undefined && dialect.columns[kind].lines.some(({ name }) => name === key);
}

function endsOnNextLine({ scanner }: AreFile): boolean {
  return [...scanner.linesAhead(2)][1] === '~';
}

/** In lines that are not blank: up to its `~`, or just one if a stock key or a marker comes first. */
function lengthOfUnknownKey({ scanner }: AreFile, kind: BlockKind): number {
  let length = 0;
  for (const text of scanner.linesAhead(LONGEST_PRIVATE_TEXT)) {
    const key = /^[A-Z]/.test(text) ? firstWord(text).toLowerCase() : undefined;
    if (text.startsWith('#') || (length > 0 && key && (kind.texts.has(key) || kind.rows.has(key)))) break;
    if (text !== '') length++;
    if (text.endsWith('~')) return length;
  }
  return 1;
}

/** Passes over `#NAME` with all up to its own `#END...`, or over the one line if it has none. */
export function skipUnknownBlock(file: AreFile): void {
  const ownEnd = `#END${firstWord(file.scanner.peek()).slice(1)}`;
  let length = 0;
  let lengthToFirstEnd: number | undefined;
  let nested = false;
  for (const text of file.scanner.linesAhead(LONGEST_PRIVATE_BLOCK)) {
    if (text !== '') length++;
    if (text === ownEnd) return skipLines(file, length);
    if (RECORD_MARKER.test(text)) break;
    if (MARKERS.has(text)) nested = true;
    else if (text.startsWith('#END') && !nested) lengthToFirstEnd ??= length;
  }
  skipLines(file, lengthToFirstEnd ?? 1);
}

function skipLines({ scanner }: AreFile, count: number): void {
  for (let left = count; left > 0; left--) scanner.readLine();
}
