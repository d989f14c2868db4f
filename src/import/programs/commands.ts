/** One line of a program that is not `if` or its kin. */
import { completeWord, splitWord } from '../../text/words.ts';
import { call, callWithBlock, comment } from './lua-text.ts';
import { cast } from './mp-commands.ts';
import type { MpCommand, Translation } from './translation.ts';
import { place, text, who } from './variables.ts';

const DEEPEST_NESTING = 8;
const SHORT_FORMS = new Map([
  ['mea', 'mpechoat'],
  ['mer', 'mpechoaround'],
  ['mez', 'mpechozone'],
]);
const NESTING = ['at', 'force', 'gforce', 'vforce'];

/** The name of a program's own command, without `mp` or `mob`, and what follows it. */
function specialCommand({ language }: Translation, line: string): [name: string, rest: string] | undefined {
  const [word, rest] = splitWord(line);
  const typed = SHORT_FORMS.get(word.toLowerCase()) ?? word.toLowerCase();
  const found = language.splitCommand(typed, rest);
  if (!found) return undefined;
  const name = found[0].toLowerCase();
  return [completeWord(name, [...language.commands.keys(), ...NESTING]) ?? name, found[1]];
}

const isCast = (line: string) => /^c(?:a|as|ast)?\s/i.test(line);

function noteCommand(translation: Translation, line: string): void {
  const [word = ''] = /^(?:[^\s\w]|\S+)/.exec(line) ?? translation.malformed('a command is missing');
  if (!word.includes('$')) translation.need('command', word.toLowerCase());
  const option = /^config\s+[+-](\w+)/i.exec(line)?.[1];
  if (option) translation.need('option', option.toLowerCase());
}

function ordinary({ translation, performer, rest: line }: MpCommand): string {
  const [word, rest] = splitWord(line);
  const verb = word.toLowerCase();
  if (rest && (verb === 'say' || verb === 'emote'))
    return call(`${performer}:${verb}`, text(translation, rest));
  noteCommand(translation, line);
  return call(`${performer}:run`, text(translation, line));
}

function force(order: MpCommand, name: string, depth: number): string[] {
  const { translation, performer } = order;
  const [word, line] = splitWord(order.rest);
  const [callee, ...args] =
    name === 'force'
      ? [`${performer}:force`, who(translation, word)]
      : [`prog.${name}`, performer, place(translation, word)];
  const namesMob = !word.includes('$') && word !== 'all';
  if (specialCommand(translation, line) || (namesMob && isCast(line)))
    return callWithBlock(callee, args, 'mob', command(translation, line, 'mob', depth + 1));
  noteCommand(translation, line);
  return [call(callee, ...args, text(translation, line))];
}

export function command(translation: Translation, line: string, performer = 'self', depth = 0): string[] {
  if (depth > DEEPEST_NESTING) translation.malformed(`commands may nest only ${DEEPEST_NESTING} deep`);
  const [first, others] = splitWord(line);
  if (first.toLowerCase() === 'silent' && others)
    return callWithBlock(
      'prog.silently',
      [performer],
      '',
      command(translation, others, performer, depth + 1),
    );
  if (isCast(line)) return [cast({ translation, performer, rest: splitWord(line)[1] })];
  const [name, rest] = specialCommand(translation, line) ?? [undefined, line];
  const order = { translation, performer, rest };
  if (name === undefined) return [ordinary(order)];
  if (name === 'at') {
    const [word, inner] = splitWord(rest);
    return callWithBlock(
      `${performer}:at`,
      [place(translation, word)],
      '',
      command(translation, inner, performer, depth + 1),
    );
  }
  if (NESTING.includes(name)) return force(order, name, depth);

  const { commands, commandPrefix } = translation.language;
  const lua = commands.get(name)?.(order);
  if (lua !== undefined) return [lua];
  translation.need(
    'feature',
    `the command ${commandPrefix}${name}${/^[mo]set$/.test(name) ? ` ${splitWord(splitWord(rest)[1])[0]}` : ''}`,
  );
  return [comment(`Not carried over: ${line}`)];
}

/** Where an object's or a room's program says to go, which it can only visit. */
export function visitedPlace(translation: Translation, line: string): string | number | undefined {
  const [name, rest = ''] = specialCommand(translation, line) ?? [];
  return name === 'goto' && translation.program.owner !== 'mob'
    ? place(translation, splitWord(rest)[0])
    : undefined;
}
