import type { ClientInfo } from '../net/messages.ts';
import { stripMarkup } from '../text/markup.ts';
import { surelyFits, wrapLine } from '../text/wrap.ts';
import type { Player } from '../world/player.ts';

const SHORTEST_PAGE = 5;
/** For the line that was typed, and for the prompt. */
const SPARE_ROWS = 2;

/** 0 means no paging. A client that reports no height is likely a program, or scrolls by itself. */
export function pageLength({ profile }: Player, { height }: ClientInfo): number {
  return profile.pageLength ?? (height ? Math.max(SHORTEST_PAGE, height - SPARE_ROWS) : 0);
}

/** Holds the part of a long answer that has not been shown. */
export class Pager {
  /** Set while there is more. */
  prompt: string | undefined;
  private rest = '';
  private length = 0;
  private width = 0;

  /** Returns the first page, and forgets any earlier text. */
  start(text: string, length: number, width = 0): string {
    this.length = length;
    this.width = width;
    return this.split(text, length > 0 ? this.endOfPage(text) : text.length);
  }

  /** Any other line is a command. */
  takes(line: string): boolean {
    return this.rest !== '' && /^\s*q?\s*$/i.test(line);
  }

  turn(line: string): string {
    return this.start(line.trim() === '' ? this.rest : '', this.length, this.width);
  }

  private split(text: string, end: number): string {
    this.rest = end < text.length ? text.slice(end) : '';
    this.prompt =
      this.rest === '' ? undefined : `&z[${countLines(this.rest)} more: Enter goes on, q stops]&D `;
    return this.rest === '' ? text : text.slice(0, end);
  }

  /** After as many whole lines as fit once they are wrapped, and at least one. */
  private endOfPage(text: string): number {
    let end = 0;
    for (let rows = 0; end < text.length;) {
      const next = endOfLine(text, end);
      rows += this.rowsOf(text.slice(end, next).trimEnd());
      if (rows > this.length && end > 0) break;
      end = next;
    }
    return end;
  }

  private rowsOf(line: string): number {
    return surelyFits(line, this.width) ? 1 : wrapLine(stripMarkup(line), this.width).split('\n').length;
  }
}

const endOfLine = (text: string, from: number) => text.indexOf('\n', from) + 1 || text.length;

function countLines(text: string): number {
  let lines = 0;
  for (let end = 0; end < text.length; end = endOfLine(text, end)) lines++;
  return lines;
}
