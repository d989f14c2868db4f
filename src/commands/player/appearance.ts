import { refuse } from '../../rules/refusal.ts';
import { requireUnsilenced } from '../../rules/sanctions.ts';
import { stripMarkup, withColours } from '../../text/markup.ts';
import { forPlayers } from '../command.ts';
import { titledName } from './score.ts';

const LONGEST_TITLE = { shown: 50, withCodes: 150 };
const LONGEST_DESCRIPTION = 2000;
const setting = { category: 'character', position: 'sleeping' } as const;

const title = forPlayers({
  ...setting,
  name: 'title',
  verbatim: true,
  usage: ['', 'TEXT', 'clear'],
  help: 'See or set the words that follow your name. They may hold colours: see "help colours".',
  run({ actor, text }) {
    if (text !== '') {
      requireUnsilenced(actor);
      const markup = text.toLowerCase() === 'clear' ? '' : withColours(text);
      if (stripMarkup(markup).length > LONGEST_TITLE.shown || markup.length > LONGEST_TITLE.withCodes)
        refuse(`A title may have at most ${LONGEST_TITLE.shown} characters.`);
      actor.update({ title: markup });
    }
    actor.send(`You are ${titledName(actor)}.`);
  },
});

function rewrite(description: string, text: string): string {
  if (text.toLowerCase() === 'clear') return '';
  if (text === '-') return description.split('\n').slice(0, -1).join('\n');
  if (!text.startsWith('+')) return withColours(text);
  return `${description}\n${withColours(text.slice(1).trim())}`.trimStart();
}

const description = forPlayers({
  ...setting,
  name: 'description',
  verbatim: true,
  usage: ['', 'TEXT', '+ TEXT', '-', 'clear'],
  help: 'See or set what others read when they look at you. "+" adds a line, and "-" takes the last one away.',
  run({ actor, text }) {
    const { profile } = actor;
    if (text !== '') {
      requireUnsilenced(actor);
      const markup = rewrite(profile.description, text);
      if (markup.length > LONGEST_DESCRIPTION)
        refuse(`A description may have at most ${LONGEST_DESCRIPTION} characters.`);
      actor.update({ description: markup });
    }
    actor.send(
      profile.description ? `Your description:\n${profile.description}&D` : 'You have no description.',
    );
  },
});

export const appearanceCommands = [title, description];
