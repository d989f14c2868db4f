/** The functions of `string` that take a pattern. */
import { type Bytes, detach } from '../bytes.ts';
import { type Native, Tag, type Thread, type TValue } from '../fengari-types.ts';
import { lauxlib, llimits } from '../fengari.ts';
import { isFunction, isTruthy, nativeClosure, NIL, numberValue, stringValue, typeNameOf } from '../raw.ts';
import * as stack from '../stack.ts';
import { Matcher, NO_MATCH } from './pattern.ts';

const SPECIALS = /[$%(*+\-.?[^]/;
const WORK_PER_CALL = 10;
const WORK_PER_SCAN = 2;
const WORK_PER_REPLACEMENT = 10;
const WORK_PER_TEMPLATE_BYTE = 4;

/** Up to this length, what V8's own search can cost at worst is too little to matter. */
const SHORT_NEEDLE = 32;

function findPlain(L: Thread, subject: Bytes, needle: Bytes, from: number): number {
  const head = needle.slice(0, SHORT_NEEDLE);
  for (let start = from; ;) {
    const found = subject.indexOf(head, start);
    llimits.luai_charge(
      L,
      WORK_PER_SCAN + (((found < 0 ? subject.length : found) - start + needle.length) >> 1),
    );
    if (found < 0 || subject.startsWith(needle, found)) return found;
    start = found + 1;
  }
}

function search(L: Thread, wantsPosition: boolean): number {
  const subject = stack.checkBytes(L, 1);
  const pattern = stack.checkBytes(L, 2);
  const initial = lauxlib.luaL_optinteger(L, 3, 1);
  const from = Math.max(0, initial < 0 ? subject.length + initial : initial - 1);
  llimits.luai_charge(L, WORK_PER_CALL + (pattern.length >> 3));
  if (from > subject.length) return stack.push(L, NIL);

  if (wantsPosition && (isTruthy(stack.argument(L, 4)) || !SPECIALS.test(pattern))) {
    const start = findPlain(L, subject, pattern, from);
    if (start < 0) return stack.push(L, NIL);
    return stack.pushNumber(L, start + 1) + stack.pushNumber(L, start + pattern.length);
  }
  const matcher = new Matcher(L, subject, pattern);
  const anchored = pattern.startsWith('^');
  for (let start = from; start <= (anchored ? from : subject.length); start++) {
    const end = matcher.matchAt(start, anchored ? 1 : 0);
    if (end === NO_MATCH) continue;
    if (!wantsPosition) return stack.pushAll(L, matcher.capturesOrWhole(start, end));
    return stack.pushAll(L, [numberValue(start + 1), numberValue(end), ...matcher.explicitCaptures()]);
  }
  return stack.push(L, NIL);
}

const gmatch: Native = (L) => {
  const subject = stack.checkBytes(L, 1);
  const pattern = stack.checkBytes(L, 2);
  let start = 0;
  let previousEnd = NO_MATCH;
  const next: Native = (thread) => {
    llimits.luai_charge(thread, WORK_PER_CALL);
    const matcher = new Matcher(thread, subject, pattern);
    for (; start <= subject.length; start++) {
      const end = matcher.matchAt(start, 0);
      if (end === NO_MATCH || end === previousEnd) continue;
      const captures = matcher.capturesOrWhole(start, end);
      start = previousEnd = end;
      return stack.pushAll(thread, captures);
    }
    return 0;
  };
  llimits.luai_charge(L, 2 * WORK_PER_CALL);
  return stack.push(L, nativeClosure(L, next, [stringValue(subject), stringValue(pattern)]));
};

/** Gives the text for a match, or nothing to keep it as it is. */
type Replacer = (start: number, end: number) => Bytes | undefined;

function templateReplacer(L: Thread, matcher: Matcher, subject: Bytes, template: Bytes): Replacer {
  if (!template.includes('%')) return () => template;
  return (start, end) => {
    llimits.luai_charge(L, WORK_PER_REPLACEMENT + WORK_PER_TEMPLATE_BYTE * template.length);
    let length = 0;
    return template.replace(/%(.?)/gs, (_, symbol: string) => {
      // As in Lua 5.1, % before anything but a digit stands for that thing.
      if (!(symbol >= '0' && symbol <= '9')) return symbol;
      const capture = symbol === '0' ? undefined : matcher.capture(Number(symbol) - 1, start, end);
      const text = (capture && stack.asBytes(L, capture)) ?? subject.slice(start, end);
      if ((length += text.length) > L.l_G.meter.maxstring) L.l_G.meter.toolong(L);
      return text;
    });
  };
}

function chooseReplacer(L: Thread, matcher: Matcher, subject: Bytes): Replacer {
  const replacement = stack.argument(L, 3);
  const asText = (value: TValue) => {
    if (!isTruthy(value)) return undefined;
    return stack.asBytes(L, value) ?? stack.raise(L, `invalid replacement value (a ${typeNameOf(value)})`);
  };
  if (isFunction(replacement)) {
    return (start, end) => asText(stack.callValue(L, replacement, ...matcher.capturesOrWhole(start, end)));
  }
  if (replacement.type === Tag.table) {
    return (start, end) => asText(stack.index(L, replacement, matcher.capture(0, start, end)));
  }
  const template = stack.asBytes(L, replacement) ?? stack.wrongType(L, 3, 'string/function/table');
  llimits.luai_charge(L, template.length >> 6);
  return templateReplacer(L, matcher, subject, template);
}

const gsub: Native = (L) => {
  const subject = stack.checkBytes(L, 1);
  const pattern = stack.checkBytes(L, 2);
  const most = lauxlib.luaL_optinteger(L, 4, Infinity);
  const matcher = new Matcher(L, subject, pattern);
  const replace = chooseReplacer(L, matcher, subject);
  const anchored = pattern.startsWith('^');
  const pieces: Bytes[] = [];
  let [count, copied, length, start, previousEnd] = [0, 0, 0, 0, NO_MATCH];
  llimits.luai_charge(L, 2 * WORK_PER_CALL);
  while (count < most && start <= subject.length) {
    const end = matcher.matchAt(start, anchored ? 1 : 0);
    if (end === NO_MATCH || end === previousEnd) {
      start++;
    } else {
      llimits.luai_charge(L, WORK_PER_REPLACEMENT);
      const text = replace(start, end) ?? subject.slice(start, end);
      pieces.push(subject.slice(copied, start), text);
      length += start - copied + text.length;
      if (length > L.l_G.meter.maxstring) L.l_G.meter.toolong(L);
      count++;
      start = copied = previousEnd = end;
    }
    if (anchored) break;
  }
  pieces.push(subject.slice(copied));
  return stack.pushBytes(L, detach(pieces.join(''), subject)) + stack.pushNumber(L, count);
};

export const SEARCHING: Record<string, Native> = {
  find: (L) => search(L, true),
  match: (L) => search(L, false),
  gmatch,
  gfind: gmatch,
  gsub,
};
