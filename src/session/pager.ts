import type { ClientInfo } from '../net/messages.ts';
import { stripMarkup } from '../text/markup.ts';
import { wrapLine } from '../text/wrap.ts';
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
  private rest: string[] = [];
  private length = 0;
  private width = 0;

  get prompt(): string | undefined {
    return this.rest.length > 0 ? `&z[${this.rest.length} more: Enter goes on, q stops]&D ` : undefined;
  }

  /** Returns the first page, and forgets any earlier text. */
  start(text: string, length: number, width = 0): string {
    this.length = length;
    this.width = width;
    this.rest = length > 0 && text !== '' ? text.split(/(?<=\n)/) : [];
    return this.rest.length > 0 ? this.nextPage() : text;
  }

  /** Any other line is a command. */
  takes(line: string): boolean {
    return this.rest.length > 0 && /^\s*q?\s*$/i.test(line);
  }

  turn(line: string): string {
    if (line.trim() !== '') this.rest = [];
    return this.nextPage();
  }

  /** As many whole lines as fit once they are wrapped, and at least one. */
  private nextPage(): string {
    let rows = 0;
    const overflow = this.rest.findIndex((line) => (rows += this.rowsOf(line)) > this.length);
    return this.rest.splice(0, overflow < 0 ? Infinity : Math.max(1, overflow)).join('');
  }

  private rowsOf(line: string): number {
    return this.width === 0 ? 1 : wrapLine(stripMarkup(line.trimEnd()), this.width).split('\n').length;
  }
}
