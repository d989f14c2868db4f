/** Dates and times by the game's clock. Nothing else of `os` is available. */
import { type Native, Tag, type Thread } from '../fengari-types.ts';
import { lauxlib, llimits, lvm } from '../fengari.ts';
import { booleanValue, NIL, numberValue, setField, stringValue, tableOf, tableValue } from '../raw.ts';
import * as stack from '../stack.ts';
import { type CalendarTime, calendarTime, strftime } from './strftime.ts';

const WORK_PER_DATE = 400;
const WORK_PER_FORMAT_BYTE = 60;

function dateFields({ year, month, day, hour, min, sec, wday, yday, isdst }: CalendarTime) {
  const numbers = Object.entries({ year, month, day, hour, min, sec, wday, yday });
  return {
    ...Object.fromEntries(numbers.map(([name, n]) => [name, numberValue(n)])),
    isdst: booleanValue(isdst),
  };
}

function timeFromTable(L: Thread): number {
  const table = stack.checkTable(L, 1);
  const field = (name: string, fallback?: number) => {
    const value = stack.index(L, tableValue(table), stringValue(name));
    if (value.type === Tag.nil) return fallback ?? stack.raise(L, `field '${name}' missing in date table`);
    const number = lvm.tonumber(value);
    return number === false ? stack.raise(L, `field '${name}' is not an integer`) : number;
  };
  const date = new Date(2000, 0, 1, 12);
  date.setFullYear(field('year'), field('month') - 1, field('day'));
  const seconds = date.setHours(field('hour', 12), field('min', 0), field('sec', 0)) / 1000;
  if (Number.isNaN(seconds)) stack.raise(L, 'time result cannot be represented');
  for (const [name, value] of Object.entries(dateFields(calendarTime(seconds, false))))
    setField(table, name, value);
  return seconds;
}

export function osLibrary(now: () => number): Record<string, Native> {
  const started = now();
  const seconds = () => Math.floor(now() / 1000);
  return {
    clock: (L) => stack.pushNumber(L, (now() - started) / 1000),
    difftime: (L) => stack.pushNumber(L, lauxlib.luaL_checknumber(L, 1) - lauxlib.luaL_optinteger(L, 2, 0)),

    time(L) {
      if (stack.isAbsent(L, 1)) return stack.pushNumber(L, seconds());
      llimits.luai_charge(L, 2 * WORK_PER_DATE);
      return stack.pushNumber(L, timeFromTable(L));
    },

    date(L) {
      const given = stack.optionalBytes(L, 1, '%c');
      llimits.luai_charge(L, WORK_PER_DATE + given.length * WORK_PER_FORMAT_BYTE);
      const utc = given.startsWith('!');
      const format = utc ? given.slice(1) : given;
      const time = calendarTime(lauxlib.luaL_optinteger(L, 2, seconds()), utc);
      if (Number.isNaN(time.year)) stack.raise(L, 'time result cannot be represented');
      if (format.startsWith('*t')) return stack.push(L, tableValue(tableOf(L, dateFields(time))));
      const refuse = (specifier: string) =>
        stack.badArgument(L, 1, `invalid conversion specifier '${specifier}'`);
      return stack.pushBytes(L, strftime(format, time, refuse));
    },

    setlocale(L) {
      const known = ['', 'C', 'POSIX'].includes(stack.optionalBytes(L, 1, ''));
      return known ? stack.pushBytes(L, 'C') : stack.push(L, NIL);
    },
  };
}
