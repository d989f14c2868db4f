import type { Origin } from '../rules/presence.ts';
import { completeWord } from '../text/words.ts';
import type { Link } from '../world/link.ts';
import type { World } from '../world/world.ts';
import { SEXES } from '../content/vocabulary.ts';
import { helpForVisitor } from '../commands/help/topics.ts';
import { askUntil } from './dialogue.ts';

/** Shows the help that a line asks for, if it does. With no topic, that is on `subject`. */
export function offerHelp(link: Link, world: World, line: string, subject: string): boolean {
  const topic = /^(?:help|\?)(?:\s+(.*))?$/i.exec(line);
  if (topic) link.write(`\n${helpForVisitor(world, topic[1] ?? subject)}\n\n`);
  return topic !== null;
}

function askOneOf<Choice extends string>(
  link: Link,
  world: World,
  question: { prompt: string; choices: readonly Choice[]; hint: string; subject: string },
): Promise<Choice> {
  const { prompt, choices, hint, subject } = question;
  const read = (line: string) => completeWord(line, choices);
  return askUntil(link, prompt, read, hint, (line) => offerHelp(link, world, line, subject));
}

function choose(
  link: Link,
  world: World,
  subject: string,
  options: ReadonlyMap<string, { description: string }>,
): Promise<string> {
  const choices = [...options.keys()];
  const width = Math.max(...choices.map((name) => name.length));
  link.write('\n');
  for (const [name, { description }] of options) link.write(`  &W${name.padEnd(width)}&D  ${description}\n`);
  link.write(`To read about one first, type as in: help ${choices[0]}\n`);
  const hint = `Type one of: ${choices.join(', ')}.`;
  return askOneOf(link, world, { prompt: `Your ${subject}? `, choices, hint, subject });
}

export async function askOrigin(link: Link, name: string, world: World): Promise<Origin> {
  const { classes, races } = world.rulebook;
  const sex = await askOneOf(link, world, {
    prompt: 'Your sex (m, f or n)? ',
    choices: SEXES,
    hint: 'Type m for male, f for female or n for neither.',
    subject: 'creation',
  });
  const calling = await choose(link, world, 'class', classes);
  const open = [...races].filter(([, race]) => race.classes?.includes(calling) ?? true);
  const race = await choose(link, world, 'race', open.length > 0 ? new Map(open) : races);
  return { name, sex, class: calling, race };
}
