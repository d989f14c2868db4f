import { refuse } from '../../rules/refusal.ts';
import { emote, say, tell } from '../../rules/speech.ts';
import { splitWord } from '../../text/words.ts';
import type { Command } from '../command.ts';
import { findCharacter, findPlayer } from '../targets.ts';

export const speechCommands: Command[] = [
  {
    name: 'say',
    aliases: ["'"],
    category: 'communication',
    usage: ['TEXT'],
    help: 'Speak to everyone in the room.',
    run: ({ actor, text }) => say(actor, text || refuse('Say what?')),
  },
  {
    name: 'tell',
    category: 'communication',
    usage: ['WHO TEXT'],
    help: 'Speak privately to a player anywhere in the game.',
    position: 'sleeping',
    run({ actor, text }) {
      const [name, message] = splitWord(text);
      if (message === '') refuse('Tell whom what?');
      tell(
        actor,
        findPlayer(actor, name) ?? findCharacter(actor, name) ?? refuse('Nobody of that name is playing.'),
        message,
      );
    },
  },
  {
    name: 'emote',
    aliases: [',', ':'],
    category: 'communication',
    usage: ['TEXT'],
    help: 'Show the room what you do: "emote waves" reads as your name, then "waves".',
    run: ({ actor, text }) => emote(actor, text || refuse('Emote what?')),
  },
];
