/** Text with `$` codes in it, as Lua expressions. */
import { toMarkup } from '../are/colour.ts';
import { call, numeral, quote } from './lua-text.ts';
import type { Role, Translation } from './translation.ts';

/** Lua cannot compile a much longer chain of joins. */
const MOST_CODES_IN_A_LINE = 40;

/** Each role's codes: for its keyword, its full name, he, him and his. */
const CODES: [Role, string][] = [
  ['self', 'iIjkl'],
  ['actor', 'nNems'],
  ['victim', 'tTEMS'],
  ['someone', 'rRJKL'],
  ['target', 'qQXYZ'],
  ['item', 'oO'],
  ['other_item', 'pP'],
];
const WORDINGS = ['prog.name', 'prog.full_name', 'prog.he', 'prog.him', 'prog.his'];

/** SMAUG's `_red` and `*red`, in the order of the sixteen colours. */
const TINTS = 'bla red dgr bro dbl pur cya cha dch ora gre yel blu pin lbl whi'.split(' ');
const TINT_CODES = 'xrgObpcwzRGYBPCW';

/** The variable that a word such as `$n` stands for. */
export function roleOf(translation: Translation, word: string): string | undefined {
  const letter = /^\$([a-z])$/i.exec(word)?.[1]?.toLowerCase();
  const [role] = CODES.find(([, codes]) => codes.charAt(0) === letter) ?? [];
  return role && translation.role(role);
}

function expand(translation: Translation, code: string): string | undefined {
  if (code === 'a') return call('prog.article', translation.role('item'));
  if (code === 'A') return call('prog.article', translation.role('other_item'));
  const [role, codes = ''] = CODES.find(([, codes]) => codes.includes(code)) ?? [];
  return role && call(WORDINGS[codes.indexOf(code)] ?? '', translation.role(role));
}

export function text(translation: Translation, source: string): string {
  const pieces: string[] = [];
  let literal = '';
  for (const [index, piece] of toMarkup(source, translation.program.colours)
    .split(/(\$[a-z$])/i)
    .entries()) {
    const expression = index % 2 === 1 ? expand(translation, piece.charAt(1)) : undefined;
    if (expression) pieces.push(...(literal ? [quote(literal)] : []), expression);
    literal = expression ? '' : literal + (piece === '$$' ? '$' : piece);
  }
  if (literal || pieces.length === 0) pieces.push(quote(literal));
  if (pieces.length > 2 * MOST_CODES_IN_A_LINE)
    translation.malformed(`a line may have only ${MOST_CODES_IN_A_LINE} $ codes`);
  return pieces.join(' .. ');
}

/** Text that may begin with a colour's name. */
export function message(translation: Translation, source: string): string {
  const [taken = '', mark, name = ''] = /^([_*])([a-z]{3})(?:\s+|$)/i.exec(source) ?? [];
  const code = TINT_CODES[TINTS.indexOf(name.toLowerCase())];
  if (!code || translation.program.colours !== 'smaug') return text(translation, source);
  return text(translation, `${mark === '*' ? '}' : '&'}${code}${source.slice(taken.length)}`);
}

/** A character or an object, given by a code or by name. `0.` means only a player. */
export function who(translation: Translation, word: string): string {
  if (word === '') translation.malformed('it does not say who or what');
  const player = word.startsWith('0.') ? roleOf(translation, word.slice(2)) : undefined;
  return player ? call('prog.player', player) : (roleOf(translation, word) ?? text(translation, word));
}

export function place(translation: Translation, word: string): string | number {
  return numeral(word) ?? who(translation, word);
}

export function amount(translation: Translation, word: string): number {
  return (
    numeral(word) ?? translation.malformed(word ? `"${word}" should be a number` : 'a number is missing')
  );
}
