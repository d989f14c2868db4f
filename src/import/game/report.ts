import { LineError } from '../../base/text-file.ts';

/** A kind of thing that did not come, or needs a look, and what to do about it. */
export interface Topic {
  title: string;
  advice: string;
  /** Something that should have come has not. */
  isFailure?: boolean;
}

const DAMAGED: Topic = {
  title: 'Damaged files, which were passed over',
  advice: 'Mend each, or put a backup of it in its place, and import again.',
  isFailure: true,
};

/** What came of a move, and what did not. */
export class MoveReport {
  readonly came: string[] = [];
  /** How often each entry was noted. */
  private readonly topics = new Map<Topic, Map<string, number>>();

  get hasFailures(): boolean {
    return [...this.topics.keys()].some(({ isFailure }) => isFailure);
  }

  get hasDamage(): boolean {
    return this.topics.has(DAMAGED);
  }

  note(topic: Topic, entry: string): void {
    const entries = this.topics.get(topic) ?? new Map<string, number>();
    this.topics.set(topic, entries.set(entry, (entries.get(entry) ?? 0) + 1));
  }

  /** Runs `read`, so that the file fails alone. */
  attempt<Result>(path: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      this.note(DAMAGED, `${path}:${error.line}: ${error.message}`);
      return undefined;
    }
  }

  /** Failures come last, where they are seen. */
  text(mostEntries = Infinity): string {
    const topics = [...this.topics].sort(([a], [b]) => Number(a.isFailure ?? 0) - Number(b.isFailure ?? 0));
    const sections = topics.map(([{ title, advice }, entries]) => {
      const lines = [...entries].map(([entry, times]) => (times > 1 ? `${entry} (${times} times)` : entry));
      const more = lines.length > mostEntries ? [`and ${lines.length - mostEntries} more`] : [];
      return section(title, [...lines.slice(0, mostEntries), ...more, `-> ${advice}`]);
    });
    return [section('What came', this.came), ...sections].join('\n');
  }
}

/** Entries quote old files, whose control codes must not reach a terminal. */
const section = (title: string, lines: string[]) =>
  `${title}:\n${lines.map((line) => `  ${line.replace(/\p{Cc}/gu, '?')}\n`).join('')}`;
