/** C's `strftime` in the C locale. */

const DAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const DAY_MS = 86_400_000;

/** The fields of Lua's date table, which count from 1, and two more. */
export interface CalendarTime {
  year: number;
  month: number;
  day: number;
  hour: number;
  min: number;
  sec: number;
  wday: number;
  yday: number;
  isdst: boolean;
  minutesEast: number;
  epochSeconds: number;
}

export function calendarTime(epochSeconds: number, utc: boolean): CalendarTime {
  const instant = new Date(epochSeconds * 1000);
  const minutesEast = utc ? 0 : -instant.getTimezoneOffset();
  const shifted = new Date(instant.getTime() + minutesEast * 60_000);
  const year = shifted.getUTCFullYear();
  const eastIn = (month: number) => -new Date(year, month).getTimezoneOffset();
  return {
    year,
    month: shifted.getUTCMonth() + 1,
    day: shifted.getUTCDate(),
    hour: shifted.getUTCHours(),
    min: shifted.getUTCMinutes(),
    sec: shifted.getUTCSeconds(),
    wday: shifted.getUTCDay() + 1,
    yday: Math.floor((shifted.getTime() - new Date(0).setUTCFullYear(year)) / DAY_MS) + 1,
    isdst: !utc && minutesEast > Math.min(eastIn(0), eastIn(6)),
    minutesEast,
    epochSeconds,
  };
}

const pad = (value: number, filler = '0', width = 2) => String(value).padStart(width, filler);
const weekday = (time: CalendarTime) => DAYS[time.wday - 1] ?? '';
const monthName = (time: CalendarTime) => MONTHS[time.month - 1] ?? '';
const hour12 = (time: CalendarTime) => ((time.hour + 11) % 12) + 1;
const daysSinceMonday = (time: CalendarTime) => (time.wday + 5) % 7;

/** An ISO week belongs to the year of its Thursday. */
function thursday(time: CalendarTime): CalendarTime {
  return calendarTime(time.epochSeconds + time.minutesEast * 60 + (3 - daysSinceMonday(time)) * 86_400, true);
}

function zoneOffset({ minutesEast }: CalendarTime): string {
  const minutes = Math.abs(minutesEast);
  return (minutesEast < 0 ? '-' : '+') + pad(Math.floor(minutes / 60)) + pad(Math.floor(minutes % 60));
}

/** A string stands for another format. */
const CONVERSIONS: Record<string, string | ((time: CalendarTime) => string | number)> = {
  a: (time) => weekday(time).slice(0, 3),
  A: weekday,
  b: (time) => monthName(time).slice(0, 3),
  B: monthName,
  c: '%a %b %e %T %Y',
  C: (time) => pad(Math.floor(time.year / 100)),
  d: (time) => pad(time.day),
  D: '%m/%d/%y',
  e: (time) => pad(time.day, ' '),
  F: '%Y-%m-%d',
  g: (time) => pad(thursday(time).year % 100),
  G: (time) => thursday(time).year,
  h: '%b',
  H: (time) => pad(time.hour),
  I: (time) => pad(hour12(time)),
  j: (time) => pad(time.yday, '0', 3),
  k: (time) => pad(time.hour, ' '),
  l: (time) => pad(hour12(time), ' '),
  m: (time) => pad(time.month),
  M: (time) => pad(time.min),
  n: '\n',
  p: (time) => (time.hour < 12 ? 'AM' : 'PM'),
  P: (time) => (time.hour < 12 ? 'am' : 'pm'),
  r: '%I:%M:%S %p',
  R: '%H:%M',
  s: (time) => time.epochSeconds,
  S: (time) => pad(time.sec),
  t: '\t',
  T: '%H:%M:%S',
  u: (time) => daysSinceMonday(time) + 1,
  U: (time) => pad(Math.floor((time.yday + 7 - time.wday) / 7)),
  V: (time) => pad(Math.ceil(thursday(time).yday / 7)),
  w: (time) => time.wday - 1,
  W: (time) => pad(Math.floor((time.yday + 6 - daysSinceMonday(time)) / 7)),
  x: '%D',
  X: '%T',
  y: (time) => pad(time.year % 100),
  Y: (time) => time.year,
  z: zoneOffset,
  Z: (time) => (time.minutesEast === 0 ? 'UTC' : zoneOffset(time)),
  '%': () => '%',
};

export function strftime(format: string, time: CalendarTime, refuse: (specifier: string) => never): string {
  // E and O choose a locale's other spellings, and Windows scripts use # to drop a leading zero.
  return format.replace(/%([EO#]?)(.?)/gs, (specifier, modifier: string, letter: string) => {
    const conversion = CONVERSIONS[letter] ?? refuse(specifier);
    if (typeof conversion === 'string') return strftime(conversion, time, refuse);
    const text = String(conversion(time));
    return modifier === '#' ? text.replace(/^0+(?=\d)/, '') : text;
  });
}
