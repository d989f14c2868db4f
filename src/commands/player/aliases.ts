import { refuse } from '../../rules/refusal.ts';
import { columns } from '../../text/layout.ts';
import { forPlayers } from '../command.ts';
import { splitCommand } from '../interpreter.ts';

const MOST_ALIASES = 50;
const LONGEST_ALIAS = 300;
/** An alias runs with its owner's trust, so nobody else may plant one. */
const ownTyping = { category: 'character', position: 'sleeping', typedOnly: true } as const;

const alias = forPlayers({
  ...ownTyping,
  name: 'alias',
  carriesLine: true,
  usage: ['', 'WORD', 'WORD LINE'],
  help: 'List your aliases, see one, or make WORD stand for a command, or for several with ";" between them. What you type after it takes the place of $*, or goes on the end.',
  run({ actor, text, interpreter }) {
    const { profile } = actor;
    const [name, line] = splitCommand(text);
    if (line === '') {
      const shown = profile.aliases.filter((entry) => name === '' || entry.name === name);
      return actor.send(
        columns(shown.map((entry) => [entry.name, entry.line])).join('\n') ||
          'You have no such alias. "help alias" tells how to make one.',
      );
    }
    const others = profile.aliases.filter((entry) => entry.name !== name);
    if (['alias', 'unalias', '!'].includes(name) || interpreter.commands.builtIn(name)?.secret)
      refuse('That word has to keep its meaning.');
    if (text.length > LONGEST_ALIAS) refuse(`An alias may have at most ${LONGEST_ALIAS} characters.`);
    if (others.length >= MOST_ALIASES) refuse(`You can have at most ${MOST_ALIASES} aliases.`);
    actor.update({ aliases: [...others, { name, line }] });
    actor.send(`"${name}" now stands for: ${line}`);
  },
});

const unalias = forPlayers({
  ...ownTyping,
  name: 'unalias',
  usage: ['WORD'],
  help: 'Remove an alias.',
  run({ actor, text }) {
    const { aliases } = actor.profile;
    const index = aliases.findIndex(({ name }) => name === text.toLowerCase());
    if (index < 0) refuse('You have no such alias.');
    actor.update({ aliases: aliases.toSpliced(index, 1) });
    actor.send('Alias removed.');
  },
});

export const aliasCommands = [alias, unalias];
