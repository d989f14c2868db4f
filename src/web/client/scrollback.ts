export interface ScrollbackEntry {
  id: number;
  markup: string;
  /** `echo` is a prompt and what was typed at it. A `note`, and the news that a line is `unsent`, are the page's own. */
  kind: 'output' | 'echo' | 'note' | 'unsent';
}

const MAX_ENTRIES = 1000;

export class Scrollback {
  readonly entries: ScrollbackEntry[] = [];
  private added = 0;

  add(markup: string, kind: ScrollbackEntry['kind'] = 'output'): void {
    this.entries.push({ id: this.added++, markup: markup.replace(/\n$/, ''), kind });
    if (this.entries.length > MAX_ENTRIES) this.entries.shift();
  }
}
