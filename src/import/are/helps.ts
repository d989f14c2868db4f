import type { SocialData } from '../../content/areas/schema.ts';
import type { AreFile } from './are-file.ts';
import { endsSection } from './records.ts';
import { Row } from './row.ts';

/** Entries of a level, keywords and a text, up to the keyword `$`. */
export function readHelps(file: AreFile): void {
  const { scanner } = file;
  while (!endsSection(scanner.peek())) {
    const level = /^-?\d{1,9}(?!\d)/.exec(scanner.peek())?.[0];
    if (level === undefined) {
      file.passOver(scanner.line, '#HELPS', scanner.readLine());
      continue;
    }
    scanner.skip(level.length);
    const heading = scanner.readProse();
    if (heading.startsWith('$')) return;
    const topics = Row.parse(0, file.phrase(heading).toLowerCase());
    const keywords = topics.words.map((_word, column) => topics.word(column));
    // A dot keeps the indent of the first line.
    const text = scanner.readProse().replace(/^\./, '');
    const page = keywords.some((keyword) => keyword.startsWith('greeting')) ? withoutQuestion(text) : text;
    file.data.helps.push({ keywords, level: Number(level) || 0, text: file.prose(page) });
  }
}

/** A greeting ends by asking for a name, which the login does in its own words. */
function withoutQuestion(greeting: string): string {
  const lastLine = greeting.trimEnd().lastIndexOf('\n') + 1;
  return /\b(?:name|known)\b.{0,60}[:?]/i.test(greeting.slice(lastLine))
    ? greeting.slice(0, lastLine)
    : greeting;
}

/** In ROM's order. The sixth line, for a target who is not there, is the same for all socials here. */
const SOCIAL_LINES = [
  'alone',
  'alone_room',
  'target',
  'target_room',
  'target_victim',
  undefined,
  'self',
  'self_room',
] as const;

/** A name, then up to eight lines: `$` is an empty one, and `#` ends them early. */
export function readSocials(file: AreFile): void {
  const { scanner } = file;
  while (!endsSection(scanner.peek())) {
    const heading = scanner.readRow();
    const name = heading.word(0).toLowerCase();
    if (name === '#0') return;
    if (name === '#') continue;
    const social: SocialData = { alone: '' };
    for (const field of SOCIAL_LINES) {
      const text = scanner.peek();
      if (text === '#' || text === '#0' || endsSection(text)) break;
      scanner.readLine();
      if (field && text !== '$') social[field] = file.phrase(text);
    }
    if (/^\p{L}/u.test(name)) file.data.socials[name] = social;
    else file.passOver(heading.line, '#SOCIALS', name);
  }
}
