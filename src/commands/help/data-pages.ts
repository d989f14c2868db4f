/** Help that is made from the rulebook, and so is true of a game that has changed it. */
import type { Ability } from '../../content/abilities.ts';
import type { HelpData } from '../../content/areas/schema.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import { describeInfluence } from '../../rules/magic/divination.ts';
import { describeAbility } from '../../rules/skills/cooldowns.ts';
import { capitalise } from '../../text/words.ts';

type Entry<File extends keyof Rulebook> = Rulebook[File] extends Map<string, infer Data> ? Data : never;

const TARGETS: Partial<Record<Ability['target'], string>> = {
  self: 'yourself',
  ally: 'yourself or another',
  group: 'your whole group',
  enemy: 'one enemy',
  enemies: 'every enemy in the room',
  everyone: 'everyone in the room',
  item: 'something that you carry',
  distant: 'someone elsewhere',
  door: 'a door',
};

export function page(keywords: string[], lines: (string | false | undefined)[]): HelpData {
  return { keywords, level: 0, text: lines.filter(Boolean).join('\n') };
}

const listed = (label: string, entries: readonly string[]) =>
  entries.length > 0 && `${label}: ${entries.join(', ')}.`;

export function abilityPages({ skills, spells, classes }: Rulebook): HelpData[] {
  return [...skills, ...spells].map(([name, ability]) => {
    const learners = [...classes].flatMap(([calling, { learns }]) =>
      learns.has(name) ? `${calling} at level ${learns.get(name)}` : [],
    );
    const target = ability.effects.length > 0 && TARGETS[ability.target];
    return page(
      [name, ...ability.aliases],
      [
        `&Y${name}&D${ability.mana > 0 ? ` (${ability.mana} mana)` : ''}`,
        describeAbility(ability),
        target && `Works on ${target}.`,
        listed('Learnt by', learners),
      ],
    );
  });
}

function classPage(name: string, calling: Entry<'classes'>, { skills, spells }: Rulebook): HelpData {
  const lessons = (among: ReadonlyMap<string, Ability>) =>
    [...calling.learns]
      .filter(([lesson]) => among.has(lesson))
      .sort(([, one], [, other]) => one - other)
      .map(([lesson, level]) => `${lesson} (${level})`);
  return page(
    [name],
    [
      `&W${capitalise(name)}&D, a class`,
      calling.description.trimEnd(),
      listed('Begins with', [...describeInfluence(calling), ...calling.outfit.map(({ short }) => short)]),
      `Each level brings about ${calling.hit_per_level} hit points and ${calling.mana_per_level} mana.`,
      listed('Skills, by level', lessons(skills)),
      listed('Spells, by level', lessons(spells)),
    ],
  );
}

function racePage(name: string, race: Entry<'races'>): HelpData {
  return page(
    [name],
    [
      `&W${capitalise(name)}&D, a race`,
      race.description.trimEnd(),
      listed('By nature', describeInfluence(race)),
      listed('Immune to', race.immune),
      listed('Resists', race.resistant),
      listed('Weak against', race.susceptible),
      listed('Born knowing', [...race.knows.keys()]),
      listed('May be', race.classes ?? []),
      'Type "help attributes" for what these mean.',
    ],
  );
}

function indexPage(keywords: string[], entries: ReadonlyMap<string, { description: string }>): HelpData {
  const lines = [...entries].map(([name, { description }]) => `&W${name}&D: ${description.trimEnd()}`);
  return page(keywords, [...lines, 'Each has a page of help.']);
}

export function originPages(rulebook: Rulebook): HelpData[] {
  const { classes, races } = rulebook;
  return [
    indexPage(['classes', 'class'], classes),
    indexPage(['races', 'race'], races),
    ...[...classes].map(([name, calling]) => classPage(name, calling, rulebook)),
    ...[...races].map(([name, race]) => racePage(name, race)),
  ];
}
