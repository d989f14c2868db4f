/** Lua's patterns: a backtracking matcher that pays the meter for every step. */
import { type Bytes, substring } from '../bytes.ts';
import type { Thread, TValue } from '../fengari-types.ts';
import { llimits } from '../fengari.ts';
import { numberValue, stringValue } from '../raw.ts';
import { raise } from '../stack.ts';

const WORK_PER_CAPTURE = 8;
const WORK_TO_COPY_CAPTURE = 16;
const WORK_PER_STEP = 3;

export const NO_MATCH = -1;
const UNFINISHED = -1;
const POSITION = -2;
const MOST_CAPTURES = 32;
const DEEPEST = 200;

const [PERCENT, DOT, DASH, CARET, OPEN_SET, CLOSE_SET] = [...'%.-^[]'].map((symbol) => symbol.charCodeAt(0));

/** For the code of each class letter, which bytes belong to the class. */
const CLASSES: (boolean[] | undefined)[] = Array.from({ length: 256 }, (_, code) => {
  const letter = String.fromCharCode(code);
  const members = Object.entries({
    a: /[A-Za-z]/,
    c: /[^ -~\x80-\xff]/,
    d: /\d/,
    g: /[!-~]/,
    l: /[a-z]/,
    p: /[!-/:-@[-`{-~]/,
    s: /[ \t-\r]/,
    u: /[A-Z]/,
    w: /[A-Za-z\d]/,
    x: /[A-Fa-f\d]/,
    z: /\0/,
  }).find(([name]) => name === letter.toLowerCase())?.[1];
  const wanted = letter === letter.toLowerCase();
  return (
    members && Array.from({ length: 256 }, (_, byte) => members.test(String.fromCharCode(byte)) === wanted)
  );
});

function inClass(byte: number, classCode: number): boolean {
  return CLASSES[classCode]?.[byte] ?? byte === classCode;
}

/** Throughout, `at` is an offset in the subject and `item` is one in the pattern. */
export class Matcher {
  private captures: { start: number; length: number }[] = [];

  constructor(
    private readonly L: Thread,
    private readonly subject: Bytes,
    private readonly pattern: Bytes,
  ) {}

  /** Where a match that starts at `at` ends, or NO_MATCH. */
  matchAt(at: number, item: number): number {
    if (this.captures.length > 0) this.captures = [];
    return this.match(at, item, 0);
  }

  /** Capture 0 is the whole match when the pattern has no captures. */
  capture(index: number, start: number, end: number): TValue {
    const capture = this.captures[index] ?? (index === 0 ? { start, length: end - start } : undefined);
    if (!capture) raise(this.L, `invalid capture index %${index + 1} in replacement string`);
    if (capture.length === UNFINISHED) raise(this.L, 'unfinished capture');
    if (capture.length === POSITION) return numberValue(capture.start + 1);
    llimits.luai_charge(
      this.L,
      WORK_PER_CAPTURE + (capture.length > 12 ? WORK_TO_COPY_CAPTURE + (capture.length >> 5) : 0),
    );
    return stringValue(substring(this.subject, capture.start, capture.start + capture.length), this.L);
  }

  explicitCaptures(): TValue[] {
    return this.captures.map((_, index) => this.capture(index, 0, 0));
  }

  capturesOrWhole(start: number, end: number): TValue[] {
    return this.captures.length > 0 ? this.explicitCaptures() : [this.capture(0, start, end)];
  }

  private match(start: number, firstItem: number, depth: number): number {
    if (depth > DEEPEST) raise(this.L, 'pattern too complex');
    const { pattern, subject } = this;
    let at = start;
    let item = firstItem;
    while (item < pattern.length && at !== NO_MATCH) {
      llimits.luai_charge(this.L, WORK_PER_STEP);
      const symbol = pattern[item];
      const escaped = symbol === '%' ? pattern.charAt(item + 1) : '';
      if (symbol === '(') return this.openCapture(at, item + 1, depth);
      if (symbol === ')') return this.closeCapture(at, item + 1, depth);
      if (symbol === '$' && item === pattern.length - 1) return at === subject.length ? at : NO_MATCH;
      if (escaped === 'b') {
        at = this.matchBalanced(at, item + 2);
        item += 4;
      } else if (escaped === 'f') {
        if (pattern[item + 2] !== '[') raise(this.L, "missing '[' after '%f' in pattern");
        const end = this.endOfItem(item + 2);
        if (!this.isFrontier(at, item + 2, end)) return NO_MATCH;
        item = end;
      } else if (escaped >= '0' && escaped <= '9') {
        at = this.matchEarlierCapture(at, Number(escaped));
        item += 2;
      } else {
        const end = this.endOfItem(item);
        const suffix = pattern.charAt(end);
        const matches = this.matchesOne(at, item, end);
        if (suffix !== '*' && suffix !== '-' && suffix !== '?') {
          if (!matches) return NO_MATCH;
          if (suffix === '+') return this.matchLongest(at + 1, item, end, depth);
          at++;
          item = end;
          continue;
        }
        if (matches && suffix === '*') return this.matchLongest(at, item, end, depth);
        if (matches && suffix === '-') return this.matchShortest(at, item, end, depth);
        const withIt = matches ? this.match(at + 1, end + 1, depth + 1) : NO_MATCH;
        if (withIt !== NO_MATCH) return withIt;
        item = end + 1;
      }
    }
    return at;
  }

  /** The offset after a single character, class or set. */
  private endOfItem(item: number): number {
    const { pattern } = this;
    const first = pattern.charCodeAt(item);
    if (first === PERCENT) {
      return item + 1 < pattern.length ? item + 2 : raise(this.L, "malformed pattern (ends with '%')");
    }
    if (first !== OPEN_SET) return item + 1;
    let end = pattern.charCodeAt(item + 1) === CARET ? item + 2 : item + 1;
    do {
      if (end >= pattern.length) raise(this.L, "malformed pattern (missing ']')");
      end += pattern.charCodeAt(end) === PERCENT ? 2 : 1;
    } while (pattern.charCodeAt(end) !== CLOSE_SET);
    llimits.luai_charge(this.L, (end - item) >> 1);
    return end + 1;
  }

  private matchesOne(at: number, item: number, end: number): boolean {
    if (at >= this.subject.length) return false;
    const byte = this.subject.charCodeAt(at);
    const first = this.pattern.charCodeAt(item);
    if (first === PERCENT) return inClass(byte, this.pattern.charCodeAt(item + 1));
    return first === OPEN_SET ? this.inSet(byte, item, end) : first === DOT || first === byte;
  }

  private inSet(byte: number, item: number, end: number): boolean {
    const { pattern } = this;
    llimits.luai_charge(this.L, (end - item) >> 1);
    const negated = pattern.charCodeAt(item + 1) === CARET;
    for (let member = item + (negated ? 2 : 1); member < end - 1; member++) {
      const code = pattern.charCodeAt(member);
      if (code === PERCENT) {
        if (inClass(byte, pattern.charCodeAt(++member))) return !negated;
      } else if (pattern.charCodeAt(member + 1) === DASH && member + 2 < end - 1) {
        member += 2;
        if (code <= byte && byte <= pattern.charCodeAt(member)) return !negated;
      } else if (code === byte) {
        return !negated;
      }
    }
    return negated;
  }

  private isFrontier(at: number, item: number, end: number): boolean {
    const byteAt = (offset: number) => this.subject.charCodeAt(offset) || 0;
    return !this.inSet(byteAt(at - 1), item, end) && this.inSet(byteAt(at), item, end);
  }

  private matchLongest(start: number, item: number, end: number, depth: number): number {
    let at = start;
    while (this.matchesOne(at, item, end)) at++;
    llimits.luai_charge(this.L, at - start);
    for (; at >= start; at--) {
      const result = this.match(at, end + 1, depth + 1);
      if (result !== NO_MATCH) return result;
    }
    return NO_MATCH;
  }

  private matchShortest(start: number, item: number, end: number, depth: number): number {
    for (let at = start; ; at++) {
      const result = this.match(at, end + 1, depth + 1);
      if (result !== NO_MATCH || !this.matchesOne(at, item, end)) return result;
    }
  }

  private openCapture(at: number, item: number, depth: number): number {
    if (this.captures.length >= MOST_CAPTURES) raise(this.L, 'too many captures');
    const isPosition = this.pattern[item] === ')';
    this.captures.push({ start: at, length: isPosition ? POSITION : UNFINISHED });
    const result = this.match(at, isPosition ? item + 1 : item, depth + 1);
    if (result === NO_MATCH) this.captures.pop();
    return result;
  }

  private closeCapture(at: number, item: number, depth: number): number {
    const capture = this.captures.findLast(({ length }) => length === UNFINISHED);
    if (!capture) raise(this.L, 'invalid pattern capture');
    capture.length = at - capture.start;
    const result = this.match(at, item, depth + 1);
    if (result === NO_MATCH) capture.length = UNFINISHED;
    return result;
  }

  private matchBalanced(start: number, item: number): number {
    const { pattern, subject } = this;
    if (item + 1 >= pattern.length) raise(this.L, "malformed pattern (missing arguments to '%b')");
    if (subject[start] !== pattern[item]) return NO_MATCH;
    let open = 1;
    let at = start + 1;
    for (; open > 0 && at < subject.length; at++) {
      if (subject[at] === pattern[item + 1]) open--;
      else if (subject[at] === pattern[item]) open++;
    }
    llimits.luai_charge(this.L, at - start);
    return open === 0 ? at : NO_MATCH;
  }

  private matchEarlierCapture(at: number, number: number): number {
    const capture = this.captures[number - 1];
    if (!capture || capture.length === UNFINISHED) raise(this.L, `invalid capture index %${number}`);
    if (capture.length === POSITION) return NO_MATCH;
    llimits.luai_charge(this.L, capture.length >> 2);
    const text = this.subject.slice(capture.start, capture.start + capture.length);
    return this.subject.startsWith(text, at) ? at + text.length : NO_MATCH;
  }
}
