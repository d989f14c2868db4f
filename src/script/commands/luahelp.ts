import type { Command } from '../../commands/command.ts';
import { refuse } from '../../rules/refusal.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { didYouMean } from '../../text/suggest.ts';
import { type ReferenceEntry, referenceSections } from '../reference/entries.ts';
import { SCRIPTING_COMMAND } from './scope.ts';

const plain = (markdown: string) => escapeMarkup(markdown.replaceAll('`', ''));

function describe({ signature, returns, doc }: ReferenceEntry, section: string): string {
  return `&W${plain(signature)}&D${returns ? ` -> ${plain(returns)}` : ''}  &z(${section})&D\n${plain(doc)}`;
}

export const helpCommand: Command = {
  ...SCRIPTING_COMMAND,
  name: 'luahelp',
  usage: ['[NAME]'],
  help: 'List the functions, hooks and properties that scripts can use, or describe those that have NAME in their names.',
  run({ actor, text }) {
    const sections = referenceSections();
    if (text === '') {
      const lines = sections.map(
        ({ title, entries }) => `&W${title}:&D ${entries.map(({ name }) => name).join(', ')}`,
      );
      return actor.send([...lines, 'Type luahelp NAME to read about one.'].join('\n'));
    }
    const wanted = text.toLowerCase().replace(/^(mud|me)\.|\(\)$/g, '');
    const all = sections.flatMap(({ title, entries }) => entries.map((entry) => ({ title, entry })));
    const exact = all.filter(({ entry }) => entry.name.toLowerCase() === wanted);
    const found =
      exact.length > 0 ? exact : all.filter(({ entry }) => entry.name.toLowerCase().includes(wanted));
    const names = all.map(({ entry }) => entry.name);
    if (found.length === 0) refuse(`Scripts have nothing of that name.${didYouMean(wanted, names)}`);
    actor.send(found.map(({ title, entry }) => describe(entry, title)).join('\n\n'));
  },
};
