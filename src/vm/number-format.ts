/** C's ways of writing a float. JS rounds an exact tie upwards where C rounds it to even. */
import { clamp } from '../base/clamp.ts';

const MOST_DIGITS = 100;

function roundToEven(write: (digits: number) => string, digits: number): string {
  const [longer = '', exponent] = write(digits + 1).split('e');
  const isEvenTie =
    /[02468]\.?5$/.test(longer) && write(MOST_DIGITS).split('e')[0]?.replace(/0+$/, '') === longer;
  if (!isEvenTie) return write(digits);
  return longer.replace(/\.?5$/, '') + (exponent === undefined ? '' : `e${exponent}`);
}

/** `%f` of a finite number that is not negative. */
export function fixed(magnitude: number, digits: number): string {
  if (magnitude < 1e21) return roundToEven((count) => magnitude.toFixed(count), digits);
  return BigInt(magnitude).toString() + (digits > 0 ? `.${'0'.repeat(digits)}` : '');
}

/** `%e` of a finite number that is not negative. */
export function exponential(magnitude: number, digits: number): string {
  return roundToEven((count) => magnitude.toExponential(count), digits).replace(/(?<=e.)(?=\d$)/, '0');
}

/** `%g` of a finite number that is not negative. */
export function general(magnitude: number, precision: number, keepZeros = false): string {
  const digits = Math.max(precision, 1);
  const scientific = exponential(magnitude, digits - 1);
  const exponent = Number(scientific.slice(scientific.indexOf('e') + 1));
  const text = exponent < -4 || exponent >= digits ? scientific : fixed(magnitude, digits - 1 - exponent);
  return keepZeros || !text.includes('.') ? text : text.replace(/\.?0*(?=e|$)/, '');
}

/** `%a` of a finite number that is not negative. */
export function hexadecimal(magnitude: number): string {
  if (magnitude === 0) return '0x0p+0';
  let exponent = clamp(Math.floor(Math.log2(magnitude)), -1022, 1023);
  if (exponent > -1022 && 2 ** exponent > magnitude) exponent--;
  return `0x${(magnitude / 2 ** exponent).toString(16)}p${exponent < 0 ? '' : '+'}${exponent}`;
}

export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

export function nonFinite(value: number): string {
  return Number.isNaN(value) ? 'nan' : 'inf';
}

/** What `tostring` gives: every digit of a whole number up to 2^53, and otherwise `%.14g`. */
export function numberToText(value: number): string {
  if (isNegative(value)) return `-${numberToText(-value)}`;
  if (Number.isInteger(value) && value <= 2 ** 53) return String(value);
  if (!Number.isFinite(value)) return nonFinite(value);
  const shortest = String(value);
  return shortest.length <= 15 && value >= 1e-4 && value < 1e14 ? shortest : general(value, 14);
}
