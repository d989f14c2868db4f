/** Words that players bring from other games. */
import type { CommandSource } from '../command-table.ts';
import type { Command } from '../command.ts';
import { talk } from './asking.ts';
import { map } from './map.ts';
import { auto } from './preferences.ts';
import { go, run, stop } from './running.ts';

function synonym(
  name: string,
  meaning: string,
  traits: Partial<Command> & Pick<Command, 'category'>,
): Command {
  return {
    name,
    position: 'sleeping',
    help: `Another word for "${meaning}".`,
    run: ({ actor, text, interpreter, typed }) =>
      void interpreter.run(actor, `${meaning} ${text}`, { typed }),
    ...traits,
  };
}

export const HABITUAL_COMMANDS: Command[] = [
  run,
  go,
  stop,
  map,
  talk,
  auto,
  synonym('quest', 'task', {
    category: 'quests',
    aliases: ['quests', 'tasks', 'journal'],
    usage: ['[WHAT]'],
  }),
  synonym('equip', 'equipment', {
    category: 'items',
    phrases: { '*': 'wear' },
    usage: ['', 'ITEM'],
    help: 'List what you are using, or wear something.',
  }),
  synonym('out', 'leave', { category: 'movement', moves: 'now' }),
];

const BY_NAME = new Map(
  HABITUAL_COMMANDS.flatMap((command) =>
    [command.name, ...(command.aliases ?? [])].map((name) => [name, command]),
  ),
);

/** These are common words, so they give way to a game's own commands, and take no abbreviation from any other. */
export const habitualWords: CommandSource = () => BY_NAME;
