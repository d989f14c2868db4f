/** Values as text: `tostring`, and `string.format`, which gives what C's printf would. */
import { type Bytes, encodeText, fromBuffer, substring } from '../bytes.ts';
import { type Native, Tag, type Thread, type TValue } from '../fengari-types.ts';
import { lauxlib, llimits } from '../fengari.ts';
import { Handle } from '../handles.ts';
import { literal, workToWrite } from '../literals.ts';
import { exponential, fixed, general, hexadecimal, isNegative, nonFinite } from '../number-format.ts';
import {
  argument,
  argumentCount,
  asBytes,
  badArgument,
  checkBytes,
  pop,
  push,
  pushBytes,
  raise,
} from '../stack.ts';

const WORK_TO_NAME_OBJECT = 350;
const WORK_PER_FLOAT = 150;
const WORK_PER_DECIMAL = 10;
const WORK_PER_HUGE_FLOAT = 500;
const WORK_PER_SPECIFIER = 50;

/** What `tostring` gives. */
export function toText(L: Thread, value: TValue): Bytes {
  if (value.type === Tag.nil) return 'nil';
  if (value.type === Tag.boolean) return String(value.value);
  if (value.value instanceof Handle) return encodeText(value.value.name);
  const bytes = asBytes(L, value);
  if (bytes !== undefined) return bytes;

  llimits.luai_charge(L, WORK_TO_NAME_OBJECT);
  push(L, value);
  const text = fromBuffer(lauxlib.luaL_tolstring(L, -1));
  pop(L);
  pop(L);
  return text;
}

const SPECIFIER = /%([-+ #0]{0,5})(\d{0,2})(?:\.(\d{0,2}))?(.?)/sy;

interface Specifier {
  flags: string;
  width: number;
  precision: number | undefined;
  conversion: string;
}

function padText(text: Bytes, { flags, width }: Specifier): Bytes {
  return flags.includes('-') ? text.padEnd(width) : text.padStart(width);
}

function padNumber(prefix: string, digits: string, specifier: Specifier, mayUseZeros: boolean): string {
  const { flags, width } = specifier;
  const useZeros = mayUseZeros && flags.includes('0') && !flags.includes('-');
  return padText(prefix + (useZeros ? digits.padStart(width - prefix.length, '0') : digits), specifier);
}

function sign(negative: boolean, { flags }: Specifier): string {
  if (negative) return '-';
  return flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
}

function formatInteger(L: Thread, index: number, specifier: Specifier): string {
  const { flags, precision, conversion } = specifier;
  const value = Math.trunc(lauxlib.luaL_checknumber(L, index));
  if (!(Math.abs(value) <= 2 ** 63)) badArgument(L, index, 'number has no integer representation');
  const signed = conversion === 'd' || conversion === 'i';
  const magnitude = signed ? BigInt(Math.abs(value)) : BigInt.asUintN(64, BigInt(value));
  const radix = conversion === 'o' ? 8 : 'xX'.includes(conversion) ? 16 : 10;
  let digits = (precision === 0 && value === 0 ? '' : magnitude.toString(radix)).padStart(
    precision ?? 0,
    '0',
  );
  if (flags.includes('#') && radix === 8 && !digits.startsWith('0')) digits = `0${digits}`;
  const hexPrefix = flags.includes('#') && radix === 16 && value !== 0 ? '0x' : '';
  const text = padNumber(
    signed ? sign(value < 0, specifier) : hexPrefix,
    digits,
    specifier,
    precision === undefined,
  );
  return conversion === 'X' ? text.toUpperCase() : text;
}

function floatDigits(magnitude: number, { flags, precision = 6, conversion }: Specifier): string {
  const alternate = flags.includes('#');
  const writers = {
    a: () => hexadecimal(magnitude),
    e: () => exponential(magnitude, precision),
    f: () => fixed(magnitude, precision),
    g: () => general(magnitude, Math.min(precision, 95), alternate),
  };
  const letter = conversion.toLowerCase();
  const digits = (letter === 'a' || letter === 'e' || letter === 'f' ? writers[letter] : writers.g)();
  return alternate && !digits.includes('.') ? digits.replace(/(?=[ep][+-])|$/, '.') : digits;
}

function formatFloat(L: Thread, index: number, specifier: Specifier): string {
  const value = lauxlib.luaL_checknumber(L, index);
  llimits.luai_charge(
    L,
    WORK_PER_FLOAT +
      WORK_PER_DECIMAL * (specifier.precision ?? 0) +
      (Math.abs(value) < 1e21 ? 0 : WORK_PER_HUGE_FLOAT),
  );
  const finite = Number.isFinite(value);
  const digits = finite ? floatDigits(Math.abs(value), specifier) : nonFinite(value);
  const text = padNumber(sign(isNegative(value), specifier), digits, specifier, finite);
  return /[A-Z]/.test(specifier.conversion) ? text.toUpperCase() : text;
}

function formatArgument(L: Thread, index: number, specifier: Specifier): Bytes {
  const { conversion } = specifier;
  const value = argument(L, index);
  if (conversion === '' || !'sqcdiouxXaAeEfFgG'.includes(conversion)) {
    raise(L, `invalid option '%${conversion}' to 'format'`);
  }
  if (index > argumentCount(L)) badArgument(L, index, 'no value');
  if (conversion === 's')
    return padText(substring(toText(L, value), 0, specifier.precision ?? Infinity), specifier);
  if (conversion === 'c')
    return padText(String.fromCharCode(lauxlib.luaL_checkinteger(L, index) & 255), specifier);
  if (conversion === 'q') {
    llimits.luai_charge(L, workToWrite(value));
    return literal(value) ?? badArgument(L, index, 'value has no literal form');
  }
  return 'diouxX'.includes(conversion)
    ? formatInteger(L, index, specifier)
    : formatFloat(L, index, specifier);
}

export const format: Native = (L) => {
  const template = checkBytes(L, 1);
  let result = '';
  let offset = 0;
  let index = 1;
  for (let percent = template.indexOf('%'); percent >= 0; percent = template.indexOf('%', offset)) {
    llimits.luai_charge(L, WORK_PER_SPECIFIER);
    SPECIFIER.lastIndex = percent;
    const [whole = '%', flags = '', width, precision, conversion = ''] = SPECIFIER.exec(template) ?? [];
    const specifier = {
      flags,
      width: Number(width),
      precision: precision === undefined ? undefined : Number(precision),
      conversion,
    };
    result +=
      template.slice(offset, percent) + (whole === '%%' ? '%' : formatArgument(L, ++index, specifier));
    offset = percent + whole.length;
    if (result.length > L.l_G.meter.maxstring) L.l_G.meter.toolong(L);
  }
  return pushBytes(L, result + template.slice(offset));
};
