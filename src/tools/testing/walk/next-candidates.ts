/** Whom to try next, when a character has failed. */
import type { Rulebook } from '../../../content/rulebook.ts';
import type { Task } from '../../../content/tasks.ts';
import { LEVEL, SEXES } from '../../../content/vocabulary.ts';
import {
  type Candidate,
  classesOf,
  companionsFor,
  preferring,
  racesFor,
  type Terms,
  withClass,
} from './candidate.ts';
import type { Clues } from './clues.ts';
import type { Lacks } from './lacks.ts';
import { grants } from './tactics.ts';

/** A foe is beyond everyone if it cannot be worn down by a party of this size, this many levels above it. */
const USUAL_PARTY = 4;
const LEVELS_ABOVE_A_FOE = 5;
export const LARGEST_PARTY = 10;
const ALIGNMENTS = [1000, -1000];
/** There can be thousands of combinations, and a search tries far fewer than this. */
const MOST_GUESSES = 200;

export const highestLevel = ({ max_level, meant_for }: Task) =>
  meant_for?.level ?? Math.min(max_level, LEVEL.avatar);

/** A task that names its classes or races is for each of them alone, unless it says otherwise. */
const partyOf = ({ meant_for: meant }: Task) =>
  meant?.party ?? ((meant?.class ?? meant?.race) ? 1 : undefined);

type Variation = (candidate: Candidate) => Candidate;

const onTerms =
  (terms: Partial<Terms>): Variation =>
  (candidate) => ({ ...candidate, terms: { ...candidate.terms, ...terms } });

export class NextCandidates {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly task: Task,
    private readonly clues: Clues,
  ) {}

  /** The likeliest first. */
  after(failed: Candidate, lacks: Lacks): Candidate[] {
    const sources = lacks.permission ? [this.clues.nearest, this.clues] : [];
    // Almost any foe falls to a character of the highest level, which would show nothing.
    const topLevel = lacks.foeLevel === undefined ? [highestLevel(this.task)] : [];
    const guesses = sources.flatMap((clues) => this.guesses(failed, this.optionsIn(failed, clues, topLevel)));
    return [...this.remedies(failed, lacks), ...guesses].filter((candidate) => this.isAllowed(candidate));
  }

  private isAllowed({ who, terms }: Candidate): boolean {
    const { class: classes, race: races } = this.task.meant_for ?? {};
    const party = partyOf(this.task);
    const size = terms.companions.length + 1;
    return (
      terms.level <= highestLevel(this.task) &&
      racesFor(this.rulebook, who.class).includes(who.race) &&
      (classes?.includes(who.class) ?? true) &&
      (races?.includes(who.race) ?? true) &&
      (party === undefined ? size <= LARGEST_PARTY : size === party)
    );
  }

  private asClass(calling: string): Variation {
    return (candidate) => ({ ...candidate, who: withClass(this.rulebook, candidate.who, calling) });
  }

  private asRace(race: string): Variation {
    return (candidate) => ({ ...candidate, who: { ...candidate.who, race } });
  }

  private inParty(size: number): Variation {
    return (candidate) =>
      onTerms({ companions: companionsFor(this.rulebook, candidate.who.class, size) })(candidate);
  }

  private remedies(failed: Candidate, lacks: Lacks): Candidate[] {
    const { rulebook } = this;
    const atLeast = (level: number) =>
      onTerms({ level: Math.max(failed.terms.level, Math.min(level, highestLevel(this.task))) })(failed);
    const everyClass = (candidate: Candidate) =>
      classesOf(rulebook).map((calling) => this.asClass(calling)(candidate));
    const gifted = [...rulebook.races].filter(([, { affects }]) =>
      affects.some((flag) => lacks.affects.has(flag)),
    );
    const mighty = atLeast((lacks.foeLevel ?? 0) + LEVELS_ABOVE_A_FOE);
    // A party has every class in it already, so it matters little who leads.
    const mightier =
      failed.terms.companions.length >= USUAL_PARTY - 1
        ? [mighty]
        : [...everyClass(mighty), ...everyClass(mighty).slice(0, 1).map(this.inParty(USUAL_PARTY))];
    return [
      atLeast(lacks.level),
      ...gifted.map(([race]) => this.asRace(race)(failed)),
      ...(lacks.otherClass ? everyClass(failed) : []),
      ...(lacks.otherAlignment ? ALIGNMENTS.map((alignment) => onTerms({ alignment })(failed)) : []),
      ...this.learners(failed, lacks),
      ...(lacks.foeLevel === undefined ? [] : mightier),
    ];
  }

  /** Each class that comes to know something that was lacking: in the bot's place, or else at its side. */
  private learners(failed: Candidate, { abilities, affects }: Lacks): Candidate[] {
    const { skills, spells, classes } = this.rulebook;
    const helps = (name: string) => {
      const ability = spells.get(name) ?? skills.get(name);
      return abilities.has(name) || (ability && grants(ability, [...affects]));
    };
    const lessons = [...classes]
      .flatMap(([calling, { learns }]) =>
        [...learns].filter(([name]) => helps(name)).map(([, level]) => ({ calling, level })),
      )
      .sort((a, b) => a.level - b.level)
      .filter(({ calling }, index, all) => all.findIndex((other) => other.calling === calling) === index);
    const ready = lessons.map(({ calling, level }) => ({
      calling,
      candidate: onTerms({ level: Math.max(level, failed.terms.level) })(failed),
    }));
    const room = (partyOf(this.task) ?? LARGEST_PARTY) - 1;
    const { companions } = failed.terms;
    return [
      ...ready.map(({ calling, candidate }) => this.asClass(calling)(candidate)),
      ...ready
        .filter(({ calling }) => calling !== failed.who.class && !companions.includes(calling))
        .map(({ calling, candidate }) =>
          onTerms({ companions: [calling, ...companions].slice(0, room) })(candidate),
        ),
    ];
  }

  /** Every combination of what the scripts may be asking for, with the fewest changes first. */
  private guesses(failed: Candidate, traits: Variation[][]): Candidate[] {
    let guesses = [{ candidate: failed, changes: 0 }];
    for (const options of traits) {
      const changed = guesses.flatMap(({ candidate, changes }) =>
        options.map((change) => ({ candidate: change(candidate), changes: changes + 1 })),
      );
      guesses = [...guesses, ...changed].sort((a, b) => a.changes - b.changes).slice(0, MOST_GUESSES);
    }
    return guesses.map(({ candidate }) => candidate);
  }

  /** A list for each trait. */
  private optionsIn({ who, terms }: Candidate, clues: Clues, moreLevels: number[]): Variation[][] {
    const { rulebook } = this;
    // One that no script names stands for all the rest.
    const others = (own: string, names: string[]) =>
      [
        ...names.filter((name) => clues.name(name)),
        ...names.filter((name) => !clues.name(name)).slice(0, 1),
      ].filter((name) => name !== own);
    const classes = others(who.class, classesOf(rulebook));
    const races = others(who.race, preferring('human', rulebook.races.keys()));
    const levels = [...clues.numbersFor('level'), ...moreLevels].filter((level) => level > terms.level);
    const sizes = [2, ...clues.numbersFor('party'), USUAL_PARTY].filter(
      (size) => size > terms.companions.length + 1,
    );
    const options = {
      class: classes.map((calling) => this.asClass(calling)),
      race: races.map((race) => this.asRace(race)),
      party: [...new Set(sizes)].sort((a, b) => a - b).map((size) => this.inParty(size)),
      sex: SEXES.filter((sex) => sex !== who.sex).map((sex): Variation => (candidate) => ({
        ...candidate,
        who: { ...candidate.who, sex },
      })),
      level: [...new Set(levels)].map((level) => onTerms({ level })),
      alignment: ALIGNMENTS.map((alignment) => onTerms({ alignment })),
      gold: clues
        .numbersFor('gold')
        .slice(-1)
        .map((gold) => onTerms({ gold })),
    };
    const traits = ['class', 'race', 'party', 'sex', 'level', 'alignment', 'gold'] as const;
    return traits.filter((trait) => clues.mention(trait)).map((trait) => options[trait]);
  }
}
