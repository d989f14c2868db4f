/** The lines of a program, with its `if`, `or`, `and`, `else`, `endif` and `break`, as the body of a Lua function. */
import { clamp } from '../../base/clamp.ts';
import { LineError } from '../../base/text-file.ts';
import { PULSES } from '../../world/clock.ts';
import { command, visitedPlace } from './commands.ts';
import { condition } from './conditions.ts';
import { callWithBlock, comment, indent, numeral } from './lua-text.ts';
import type { Translation } from './translation.ts';

const DEEPEST_IFS = 40;
const MOST_CHECKS_IN_AN_IF = 60;
const LONGEST_LINE = 4000;
const MOST_LINES = 5000;
const SECONDS_PER_STEP = PULSES.mobile / PULSES.second;

interface Line {
  number: number;
  text: string;
  /** The first word, in lower case, and what follows it. */
  word: string;
  rest: string;
}

export interface BodyOptions {
  /** The statement that ends the program. */
  exit: string;
  /** The variables that are never nil. */
  certain: readonly string[];
  /** It takes one command at each of the mob's turns. */
  paced: boolean;
}

function linesOf({ program }: Translation): Line[] {
  return program.body.split('\n').flatMap((raw, index) => {
    const text = raw.trim();
    const [taken = '', word = ''] = /^(\S*)\s*/.exec(text) ?? [];
    return text
      ? { number: program.line + index, text, word: word.toLowerCase(), rest: text.slice(taken.length) }
      : [];
  });
}

class BodyWriter {
  private readonly lines: Line[];
  private next = 0;

  constructor(
    private readonly translation: Translation,
    private readonly options: BodyOptions,
  ) {
    this.lines = linesOf(translation);
  }

  write(): string[] {
    if (this.lines.length > MOST_LINES)
      this.translation.malformed(`a program may have only ${MOST_LINES} lines`);
    const body = this.block(new Set(this.options.certain), 0);
    const stray = this.take('else', 'endif');
    if (stray) this.translation.slip(`this ${stray.word} has no if, so the program ends here`);
    return body;
  }

  /** The next line if it begins with one of the words or, given none, whatever it is. */
  private take(...words: string[]): Line | undefined {
    const line = this.lines[this.next];
    if (!line || (words.length > 0 && !words.includes(line.word))) return undefined;
    this.next++;
    this.translation.line = line.number;
    if (line.text.length > LONGEST_LINE)
      this.translation.malformed(`a line may have only ${LONGEST_LINE} characters`);
    return line;
  }

  /** Nothing, with a warning, if the line cannot be read. The old servers also got over such lines. */
  private attempt<Lua>(outcome: string, write: () => Lua): Lua | undefined {
    try {
      return write();
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      this.translation.slip(`${error.message}, so ${outcome}`);
      return undefined;
    }
  }

  /** Up to an `else`, an `endif` or the end. `present` holds the variables known not to be nil. */
  private block(present: Set<string>, depth: number): string[] {
    const { translation, options } = this;
    if (depth > DEEPEST_IFS) translation.malformed(`ifs may nest only ${DEEPEST_IFS} deep`);
    const lua: string[] = [];
    let broken = false;
    while (!['else', 'endif'].includes(this.lines[this.next]?.word ?? 'endif')) {
      const line = this.take();
      if (line?.word === 'break' || line?.word === 'end') broken = true;
      const statements = line ? this.statement(line, present, depth) : [];
      if (!broken) lua.push(...statements);
    }
    return broken ? [...lua, options.exit] : lua;
  }

  private statement({ text, word, rest }: Line, present: Set<string>, depth: number): string[] {
    const { translation, options } = this;
    if (word === 'break' || word === 'end') return [];
    if (word === 'if') return this.choice(rest, present, depth);
    if (word.startsWith('*')) return [comment(text.replace(/^\*+\s*/, ''))];
    if (word === 'mpsleep') return [`mud.sleep(${clamp(numeral(rest) ?? 4, 1, 1e6) / PULSES.second})`];
    const visited = visitedPlace(translation, text);
    if (visited !== undefined)
      return callWithBlock('self:at', [visited], '', this.block(new Set(present), depth + 2));
    const lua = this.attempt('this line is passed over', () =>
      word === 'or' || word === 'and'
        ? translation.malformed(`this ${word} does not follow an if`)
        : command(translation, text),
    );
    if (!lua) return [comment(`Not carried over: ${text}`)];
    return options.paced ? [...lua, `mud.sleep(${SECONDS_PER_STEP})`] : lua;
  }

  private choice(first: string, present: Set<string>, depth: number): string[] {
    const { guards, test } = this.test(first, present);
    const start = this.translation.line;
    const then = this.block(new Set(present), depth + 1);
    const otherwise = this.take('else') ? this.block(new Set(present), depth + 1) : [];
    while (this.take('else')) {
      this.translation.slip('this is a second else for one if, so what follows it never runs');
      this.block(new Set(present), depth + 1);
    }
    if (!this.take('endif')) {
      this.translation.line = start;
      this.translation.slip('this if has no endif, so it runs to the end of the program');
    }
    if (then.length === 0 && otherwise.length > 0)
      return [...guards, `if not (${test}) then`, ...indent(otherwise), 'end'];
    const [opening = '', ...others] = otherwise;
    const isOneIf = /^if .* then$/.test(opening) && others.indexOf('end') === others.length - 1;
    const ending = isOneIf
      ? [`else${opening}`, ...others]
      : [...(opening ? ['else'] : []), ...indent(otherwise), 'end'];
    return [...guards, `if ${test} then`, ...indent(then), ...ending];
  }

  /** Checks combine from left to right. */
  private test(first: string, present: Set<string>): { guards: string[]; test: string } {
    const { translation, options } = this;
    const guards: string[] = [];
    const read = (source: string) => {
      const known = this.attempt('the program ends here', () => condition(translation, source));
      if (!known) guards.push(`do ${options.exit} end ${comment(`Not carried over: ${source}`)}`);
      const { lua, about } = known ?? { lua: 'false', about: undefined };
      if (!about || present.has(about)) return lua;
      if (translation.language.quirks.missingIsFalse) return `(${about} and ${lua})`;
      guards.push(`if not ${about} then ${options.exit} end`);
      present.add(about);
      return lua;
    };
    let test = read(first);
    let previous = '';
    for (let count = 1, line; (line = this.take('or', 'and')); previous = line.word) {
      if (++count > MOST_CHECKS_IN_AN_IF)
        translation.malformed(`an if may have only ${MOST_CHECKS_IN_AN_IF} checks`);
      test = `${previous === 'or' && line.word === 'and' ? `(${test})` : test} ${line.word} ${read(line.rest)}`;
    }
    return { guards, test };
  }
}

export function translateBody(translation: Translation, options: BodyOptions): string[] {
  return new BodyWriter(translation, options).write();
}
