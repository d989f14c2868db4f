import type { Origin } from '../rules/presence.ts';
import { completeWord } from '../text/words.ts';
import type { Link } from '../world/link.ts';
import type { Rulebook } from '../content/rulebook.ts';
import { SEXES } from '../content/vocabulary.ts';
import { askUntil } from './dialogue.ts';

function choose(
  link: Link,
  what: string,
  choices: ReadonlyMap<string, { description: string }>,
): Promise<string> {
  const names = [...choices.keys()];
  const width = Math.max(...names.map((name) => name.length));
  link.write('\n');
  for (const [name, { description }] of choices) link.write(`  &W${name.padEnd(width)}&D  ${description}\n`);
  return askUntil(
    link,
    `Your ${what}? `,
    (line) => completeWord(line, names),
    `Type one of: ${names.join(', ')}.`,
  );
}

export async function askOrigin(link: Link, name: string, rulebook: Rulebook): Promise<Origin> {
  const origin = {
    name,
    sex: await askUntil(
      link,
      'Your sex (m, f or n)? ',
      (line) => completeWord(line, SEXES),
      'Type m for male, f for female or n for neither.',
    ),
    class: await choose(link, 'class', rulebook.classes),
  };
  const open = [...rulebook.races].filter(([, { classes }]) => classes?.includes(origin.class) ?? true);
  return { ...origin, race: await choose(link, 'race', open.length > 0 ? new Map(open) : rulebook.races) };
}
