/** A verdict in words. */
import { appendTo } from '../../../base/grouping.ts';
import { columns } from '../../../text/layout.ts';
import type { Verdict } from './audition.ts';
import { type Cast, describeCast, describeTerms } from './cast.ts';
import type { DifficultyRow } from './report.ts';

const MOST_NAMED = 6;

function tried({ cannot }: Verdict): string[] {
  const named = cannot.slice(0, MOST_NAMED).map(({ cast }) => describeCast(cast));
  const more = cannot.length - named.length;
  return cannot.length > 1
    ? [`Nobody can. Tried: ${named.join('; ')}${more > 0 ? `; and ${more} more` : ''}.`]
    : [];
}

export function summarise(verdict: Verdict, classCount: number): string[] {
  const { can, cannot } = verdict;
  const [first] = can;
  if (!first) return tried(verdict);
  const everyone = [...can, ...cannot.map(({ cast }) => cast)];
  const racesDiffer = everyone.some(({ who }) => who.race !== first.who.race);
  const nameOf = ({ who }: Cast) =>
    [who.sex !== 'male' && who.sex, racesDiffer && who.race, who.class].filter(Boolean).join(' ');

  const byTerms = new Map<string, string[]>();
  for (const cast of can) appendTo(byTerms, describeTerms(cast.terms), nameOf(cast));
  const byCause = new Map<string, string[]>();
  for (const { cast, setback } of cannot) appendTo(byCause, setback.cause.split('\n')[0] ?? '', nameOf(cast));

  const classes = new Set(can.map(({ who }) => who.class));
  if (cannot.length === 0 && byTerms.size === 1 && classes.size === classCount && first.who.sex === 'male')
    return [`Every class can, ${describeTerms(first.terms)}.`];
  return [
    ...Array.from(byTerms, ([terms, names]) => `Can, ${terms}: ${names.join(', ')}.`),
    ...Array.from(byCause, ([cause, names]) => `Cannot: ${names.join(', ')}. ${cause}`),
  ];
}

export function tabulate(rows: DifficultyRow[]): string[] {
  const percent = (count: number, tries: number) => `${Math.round((100 * count) / tries)}%`;
  const cells = rows.map(({ class: calling, level, tries, wins, finishes, deaths, minutes }) => [
    calling,
    String(level),
    String(tries),
    percent(wins, tries),
    percent(finishes, tries),
    deaths.toFixed(2),
    minutes?.toFixed(1) ?? '-',
  ]);
  return columns([['Class', 'Level', 'Tries', 'Wins', 'Finishes', 'Deaths', 'Minutes'], ...cells]);
}
