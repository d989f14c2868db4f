import type { Column } from './columns.ts';
import { Row, type WrittenDice } from './row.ts';

/** The texts and columns of one record, by name. One that is not there is empty, or 0. */
export class Fields {
  private readonly texts = new Map<string, string>();
  private readonly columns = new Map<string, { line: number; words: string[] }>();

  constructor(private readonly line: number) {}

  static of(columns: readonly Column[], row: Row): Fields {
    const fields = new Fields(row.line);
    fields.add(columns, row);
    return fields;
  }

  addText(name: string, text: string): void {
    this.texts.set(name, text);
  }

  add(columns: readonly Column[], { line, words }: Row): void {
    columns.forEach(({ name }, index) => {
      const word = words[index];
      if (word === undefined) return;
      const known = this.columns.get(name);
      if (known) known.words.push(word);
      else this.columns.set(name, { line, words: [word] });
    });
  }

  has(name: string): boolean {
    return this.columns.has(name);
  }

  text(name: string): string {
    return this.texts.get(name) ?? '';
  }

  /** All the columns of one name, such as an object's values. */
  row(name: string): Row {
    const { line = this.line, words = [] } = this.columns.get(name) ?? {};
    return new Row(line, words);
  }

  word(name: string): string {
    return this.row(name).word(0);
  }

  number(name: string): number {
    return this.row(name).number(0);
  }

  numbers(name: string): number[] {
    const row = this.row(name);
    return row.words.map((_word, column) => row.number(column));
  }

  bits(name: string): bigint {
    return this.row(name).bits(0);
  }

  dice(name: string): WrittenDice | undefined {
    return this.row(name).dice()[0];
  }
}
