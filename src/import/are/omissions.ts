import type { Problem } from '../../base/problem.ts';

const WORDS_SHOWN = 30;

/** What a world uses and this game has no counterpart for. Each kind of thing is one warning for the world. */
export class Omissions {
  private readonly kinds = new Map<string, { file: string; line: number; uses: Map<string, number> }>();

  /** `kind` is a plural, such as "mob flags". */
  add(file: string, line: number, kind: string, word: string): void {
    const entry = this.kinds.get(kind) ?? { file, line, uses: new Map<string, number>() };
    entry.uses.set(word, (entry.uses.get(word) ?? 0) + 1);
    this.kinds.set(kind, entry);
  }

  problems(): Problem[] {
    return [...this.kinds].map(([kind, { file, line, uses }]) => {
      const words = [...uses].sort((a, b) => b[1] - a[1]).map(([word, count]) => `${word} (${count})`);
      const shown = words.length > WORDS_SHOWN ? [...words.slice(0, WORDS_SHOWN), '...'] : words;
      const message = `${kind} that have no effect in this game, counted over all files: ${shown.join(', ')}`;
      return { severity: 'warning', file, line, message };
    });
  }
}
