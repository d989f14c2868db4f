import type { Problem } from '../../base/problem.ts';

const LINES_SHOWN = 8;

/** The warnings of one file. Those on one topic become a single problem, so that a report can be read. */
export class Warnings {
  private readonly topics = new Map<string, { line: number; message: string; others: number[] }>();

  constructor(private readonly file: string) {}

  add(line: number, topic: string, message = topic): void {
    const known = this.topics.get(topic);
    if (known) known.others.push(line);
    else this.topics.set(topic, { line, message, others: [] });
  }

  problems(): Problem[] {
    return [...this.topics.values()].map(({ line, message, others }) => ({
      severity: 'warning',
      file: this.file,
      line,
      message: message + describeOthers(others),
    }));
  }
}

function describeOthers(lines: number[]): string {
  if (lines.length === 0) return '';
  const shown = lines.slice(0, LINES_SHOWN).join(', ') + (lines.length > LINES_SHOWN ? ', ...' : '');
  return ` (and ${lines.length} more like it, at ${lines.length === 1 ? 'line' : 'lines'} ${shown})`;
}
