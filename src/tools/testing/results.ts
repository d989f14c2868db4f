/** Ends a test or a walk. The message is for the builder. */
export class TestFailure extends Error {}

export function fail(message: string): never {
  throw new TestFailure(message);
}

/** A failure that is the game's fault whoever plays, such as an error in a script. */
export class Defect extends TestFailure {}

export function defect(message: string): never {
  throw new Defect(message);
}

/** How one test, or one walk through a task, came out. */
export interface TestResult {
  title: string;
  /** Absent if it passed. */
  failure?: string;
  /** What else the builder should know. */
  notes?: string[];
  /** The last lines that were typed and seen. */
  transcript?: string[];
}

const LINES_KEPT = 40;

/** The end of what was typed and seen. Lines are labelled where more than one player has a part in them. */
export class Transcript {
  private entries: { who?: string; line: string }[] = [];

  get lines(): string[] {
    const names = new Set(this.entries.flatMap(({ who }) => who ?? []));
    const width = Math.max(...Array.from(names, (name) => name.length));
    return this.entries.map(({ who = '', line }) =>
      names.size > 1 ? `${who.padEnd(width)} | ${line}` : line,
    );
  }

  add(who: string | undefined, text: string): void {
    const added = text.split('\n').flatMap((line) => (line.trim() === '' ? [] : { who, line }));
    if (added.length > 0) this.entries = [...this.entries, ...added].slice(-LINES_KEPT);
  }

  clear(): void {
    this.entries = [];
  }

  /** Something that happened without being typed. */
  remark(text: string): void {
    this.add(undefined, `[${text}]`);
  }
}
