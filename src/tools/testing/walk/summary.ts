/** A verdict in words. */
import { appendTo } from '../../../base/grouping.ts';
import type { Rulebook } from '../../../content/rulebook.ts';
import { columns } from '../../../text/layout.ts';
import type { WhoCanFinish } from './candidate-search.ts';
import { type Candidate, describeCandidate, describeTerms, racesFor } from './candidate.ts';
import type { DifficultyRow } from './report.ts';

const MOST_NAMED = 6;

const listed = (names: string[]) => [...new Set(names)].join(', ');

function tried({ cannot }: WhoCanFinish): string[] {
  const named = cannot.slice(0, MOST_NAMED).map(({ candidate }) => describeCandidate(candidate));
  const more = cannot.length - named.length;
  return cannot.length > 1
    ? [`Nobody can. Tried: ${named.join('; ')}${more > 0 ? `; and ${more} more` : ''}.`]
    : [];
}

export function summarise(verdict: WhoCanFinish, rulebook: Rulebook): string[] {
  const { can, cannot } = verdict;
  const [first] = can;
  if (!first) return tried(verdict);
  const terms = describeTerms(first.terms);
  const isAlike = ({ who, terms: own }: Candidate) =>
    who.sex === first.who.sex && describeTerms(own) === terms;
  const classes = new Set(can.map(({ who }) => who.class));
  const alike = cannot.filter(({ candidate }) => isAlike(candidate));
  const raceMatters =
    alike.some(({ candidate }) => classes.has(candidate.who.class)) ||
    first.who.race !== racesFor(rulebook, first.who.class)[0];
  const nameOf = ({ who }: Candidate) =>
    [who.sex !== 'male' && who.sex, raceMatters && who.race, who.class].filter(Boolean).join(' ');

  const byTerms = new Map<string, string[]>();
  for (const candidate of can) appendTo(byTerms, describeTerms(candidate.terms), nameOf(candidate));
  const byCause = new Map<string, string[]>();
  for (const { candidate, setback } of cannot) {
    const [cause = ''] = setback.cause.split('\n');
    if (isAlike(candidate)) appendTo(byCause, cause, nameOf(candidate));
    else if (!byCause.has(cause)) appendTo(byCause, cause, describeCandidate(candidate));
  }

  const isForAll =
    can.every((candidate) => isAlike(candidate) && nameOf(candidate) === candidate.who.class) &&
    classes.size === rulebook.classes.size;
  return [
    ...(isForAll
      ? [`Every class can, ${terms}.`]
      : Array.from(byTerms, ([own, names]) => `Can, ${own}: ${listed(names)}.`)),
    ...Array.from(byCause, ([cause, names]) => `Cannot: ${listed(names)}. ${cause}`),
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
