/** Who plays a task, and on what terms. */
import type { Rulebook } from '../../../content/rulebook.ts';
import type { Sex } from '../../../content/vocabulary.ts';
import type { Adventurer } from './report.ts';

/** What a character is for life, and so through all of a task's prerequisites. */
export interface Who {
  class: string;
  race: string;
  sex: Sex;
}

/** What can differ from one task to the next. */
export interface Terms {
  level: number;
  /** The class of each. */
  companions: readonly string[];
  alignment?: number;
  gold?: number;
}

export interface Candidate {
  who: Who;
  terms: Terms;
}

export const preferring = (usual: string, names: Iterable<string>) =>
  [...names].sort((a, b) => Number(b === usual) - Number(a === usual));

export const classesOf = ({ classes }: Rulebook) => preferring('warrior', classes.keys());

/** Those that a new character of the class may choose. */
export function racesFor({ races }: Rulebook, calling: string): string[] {
  return preferring('human', races.keys()).filter(
    (race) => races.get(race)?.classes?.includes(calling) ?? true,
  );
}

/** Of the same race if that is allowed. */
export function withClass(rulebook: Rulebook, who: Who, calling: string): Who {
  const races = racesFor(rulebook, calling);
  return { ...who, class: calling, race: races.includes(who.race) ? who.race : (races[0] ?? who.race) };
}

/** Enough companions for a party of that size, with as many classes in it as there can be. */
export function companionsFor(rulebook: Rulebook, leader: string, size: number): string[] {
  const classes = [...classesOf(rulebook).filter((calling) => calling !== leader), leader];
  return Array.from({ length: size - 1 }, (_unused, index) => classes[index % classes.length] ?? leader);
}

export function adventurerOf({ who, terms }: Candidate): Adventurer {
  return { ...who, level: terms.level, party: terms.companions.length + 1 };
}

export function describeTerms({ level, companions, alignment, gold }: Terms): string {
  return [
    `at level ${level}`,
    companions.length > 0 && `in a party of ${companions.length + 1}`,
    alignment && `when ${alignment > 0 ? 'good' : 'evil'}`,
    gold && `with ${gold} gold`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeCandidate({ who, terms }: Candidate): string {
  return `${who.sex === 'male' ? '' : `${who.sex} `}${who.race} ${who.class} ${describeTerms(terms)}`;
}
