const WORD = /'[^']*'|"[^"]*"|\S+/g;
const NUMBER = /^[+-]?\d+(?:[&|]-?\d+)*$/;
const INTEGER = /^[+-]?\d+$/;
const DICE = /^(\d+)d(\d+)(?:\+?([+-]?\d+))?$/i;

export type WrittenDice = [count: number, sides: number, plus: number];

/** One line of a .are file, as columns. */
export class Row {
  private knownShape: string | undefined;

  constructor(
    readonly line: number,
    readonly words: readonly string[],
  ) {}

  static parse(line: number, text: string): Row {
    return new Row(line, text.match(WORD) ?? []);
  }

  /** A letter for each column: n number, d dice, q quoted, w any other word. */
  get shape(): string {
    return (this.knownShape ??= this.words.map(kindOf).join(''));
  }

  /** A column without its quotes. One that is not there is empty. */
  word(column: number): string {
    const word = this.words[column] ?? '';
    return kindOf(word) === 'q' ? word.slice(1, -1) : word;
  }

  isNumber(column: number): boolean {
    return NUMBER.test(this.words[column] ?? '');
  }

  /** `1|4` is a sum, and ROM may write any number as flag letters. Anything else is 0. */
  number(column: number): number {
    const word = this.words[column] ?? '';
    if (word === '' || INTEGER.test(word)) return Number(word) || 0;
    return Number(BigInt.asIntN(32, this.bits(column)));
  }

  /** Flags in any dialect: `66`, `2|64`, ROM's `BG`, or SMAUG's `66&1` with a number for each 32 bits. */
  bits(column: number): bigint {
    const word = this.words[column] ?? '0';
    if (word === '0') return 0n;
    const groups = word.split('&', 8);
    return groups.reduce((bits, group, index) => bits | (bitsOf(group) << BigInt(32 * index)), 0n);
  }

  /** The dice on the line, wherever they stand. */
  dice(): WrittenDice[] {
    return this.words.flatMap((word): WrittenDice[] => {
      const match = DICE.exec(word);
      return match ? [[Number(match[1]), Number(match[2]), Number(match[3] ?? 0)]] : [];
    });
  }

  /** The columns from `start` on. */
  from(start: number): Row {
    return new Row(this.line, this.words.slice(start));
  }

  /** The columns up to the first that is not a number, which starts a comment. */
  leadingNumbers(): Row {
    const end = this.words.findIndex((word) => !NUMBER.test(word));
    if (end < 0) return this;
    const againstComment = /^-?\d+(?=[;*(])/.exec(this.word(end)) ?? [];
    return new Row(this.line, [...this.words.slice(0, end), ...againstComment]);
  }
}

/** A text that stands among columns, as a column. */
export function asWord(text: string): string {
  const word = text.trim().replace(/\s+/g, ' ');
  return INTEGER.test(word) ? word : `'${word.replace(/^'(.*)'$/, '$1')}'`;
}

function kindOf(word: string): string {
  if (NUMBER.test(word)) return 'n';
  if (DICE.test(word)) return 'd';
  return /^(['"]).*\1$/.test(word) ? 'q' : 'w';
}

function bitsOf(group: string): bigint {
  let bits = 0n;
  for (const term of group.split('|')) {
    if (/^-\d{1,10}$/.test(term)) bits |= BigInt.asUintN(32, BigInt(term));
    else if (/^\d{1,20}$/.test(term)) bits += BigInt(term);
    else if (/^[A-Za-z]+$/.test(term)) for (const letter of term) bits |= 1n << bitOfLetter(letter);
  }
  return bits;
}

function bitOfLetter(letter: string): bigint {
  return BigInt(letter <= 'Z' ? letter.charCodeAt(0) - 65 : letter.charCodeAt(0) - 97 + 26);
}
