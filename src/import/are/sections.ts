import { clamp } from '../../base/clamp.ts';
import { type AreFile, excerpt, optionalVnum } from './are-file.ts';
import type { Sections } from './dialect.ts';
import { readHelps, readSocials } from './helps.ts';
import { readResets, readShops, readSpecials } from './lists.ts';
import { programSection } from './programs.ts';
import { endsSection } from './records.ts';
import { Row } from './row.ts';

export const COMMON_SECTIONS: Sections = {
  AREA: readAreaLine,
  AREADATA: readAreaData,
  HELPS: readHelps,
  SOCIALS: readSocials,
  RESETS: readResets,
  SHOPS: readShops,
  SPECIALS: readSpecials,
  MOBPROGS: programSection('mob'),
  MUDPROGS: programSection('mob'),
  OBJPROGS: programSection('object'),
  ROOMPROGS: programSection('room'),
};
const HEADER = /^#([A-Za-z]\w{0,40}|\$)/;
/** A game that changed a section may have renamed it, as in `#NEW_MOBILES`. */
const RENAMED = /^(?:NEW|OLD)_?(MOBILES|OBJECTS|ROOMS|RESETS|SHOPS)$/;

/** Reads a file of `#SECTION`s, as classic SMAUG, ROM and Merc write. */
export function readSections(file: AreFile): void {
  const { scanner } = file;
  const sections = new Map(Object.entries(file.dialect.sections));
  while (!scanner.atEnd) {
    const { line, position } = scanner;
    const name = HEADER.exec(scanner.peek())?.[1];
    if (name === '$') return;
    const stockName = sections.has(name ?? '') ? undefined : RENAMED.exec(name ?? '')?.[1];
    const read = sections.get(name === 'ROOMDATA' ? 'ROOMS' : (stockName ?? name ?? ''));
    if (name && read) {
      if (stockName) file.warn(line, `the unknown section #${name} is read as #${stockName}`);
      scanner.skip(name.length + 1);
      if (!file.attempt(`the rest of #${name}`, () => read(file))) skipToHeader(file);
      continue;
    }
    const text = scanner.readLine();
    if (text.startsWith('*')) continue;
    const vnums = skipToHeader(file);
    if (name && file.dialect.fork?.skipped.includes(name)) continue;
    if (name) file.evidence.passedOver.push({ section: name, line, size: scanner.position - position });
    const first = /^#([1-9]\d*)$/.exec(text);
    if (first) vnums.unshift(Number(first[1]));
    const records = vnums.length;
    if (records > 0) file.evidence.unread.push({ section: name, line, vnums });
    const what = name ? `the unknown section #${name}` : `text between sections, from ${excerpt(text)}`;
    file.warn(line, `passed over ${what}${records > 0 ? `, with its numbered records (${records})` : ''}`);
  }
  file.warn(scanner.line, 'the file ends without #$, so it may have been cut short');
}

/** Gives the vnums of the records on the way. */
function skipToHeader({ scanner }: AreFile): number[] {
  const vnums: number[] = [];
  while (!scanner.atEnd && !HEADER.test(scanner.peek())) {
    const text = scanner.readLine();
    const vnum = /^(?:#|vnum\s+)([1-9]\d*)$/i.exec(text)?.[1];
    if (vnum) vnums.push(Number(vnum));
  }
  return vnums;
}

/** One text in Merc and SMAUG. In ROM: the file's name, the area's, credits, and two vnums. */
function readAreaLine(file: AreFile): void {
  const { scanner, data } = file;
  const first = scanner.readText();
  if (!/^[^#].*~$|^~$/.test(scanner.peek()) || !file.dialect.quirks.longAreaHeader) {
    data.name = file.phrase(first);
    readCredits(file, first, { withAuthor: false });
    return;
  }
  data.name = file.phrase(scanner.readText());
  if (scanner.peek().endsWith('~')) readCredits(file, scanner.readText(), { withAuthor: true });
  if (/^\d/.test(scanner.peek())) setVnums(file, scanner.readRow());
}

/** Keyed lines up to `End`, as online editors save them. */
function readAreaData(file: AreFile): void {
  const { scanner, data } = file;
  while (!endsSection(scanner.peek())) {
    const { line } = scanner;
    const text = scanner.readLine();
    const key = text.split(/\s/, 1).join('');
    const value = text.slice(key.length).trim().replace(/~$/, '');
    switch (key.toLowerCase()) {
      case 'end':
        return;
      case 'name':
        data.name = file.phrase(value);
        break;
      case 'author':
        data.author = file.phrase(value);
        break;
      case 'credits':
        readCredits(file, value, { withAuthor: true });
        break;
      case 'levels':
        setLevels(file, Row.parse(line, value));
        break;
      case 'vnums':
        setVnums(file, Row.parse(line, value));
        break;
      case 'builders':
      case 'security':
        break;
      default:
        file.passOver(line, '#AREADATA', text);
    }
  }
}

/** From "{ 5 10} Author  Title". */
function readCredits(file: AreFile, credits: string, { withAuthor }: { withAuthor: boolean }): void {
  const [, levels = '', author] = /^[{[]([^}\]]{0,12})[}\]]\s*(\S+)?/.exec(credits) ?? [];
  setLevels(file, Row.parse(0, levels));
  if (withAuthor && author) file.data.author ??= file.phrase(author);
}

function setVnums(file: AreFile, row: Row): void {
  const [low, high] = [optionalVnum(row.number(0)), optionalVnum(row.number(1))];
  if (low && high) file.data.vnums = [low, high];
}

/** From the levels that an area suits, which come before those that it admits. */
export function setLevels(file: AreFile, row: Row): void {
  const level = (column: number) => clamp(row.number(column), 0, 1000);
  if (row.isNumber(1)) file.data.levels = [level(0), level(1)];
}

export function setResetMinutes(file: AreFile, minutes: number): void {
  if (minutes > 0 && Number.isFinite(minutes)) file.data.reset_minutes = minutes;
}
