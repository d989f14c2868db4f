import { refuse } from '../../rules/refusal.ts';
import { requireUnsilenced } from '../../rules/sanctions.ts';
import { emote, say, sayTo, tell, whisper } from '../../rules/speech.ts';
import { splitWord } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { playerName } from '../../world/player.ts';
import { type Command, forPlayers } from '../command.ts';
import { findCharacter, findPlayer, requireCharacter, splitCharacter } from '../targets.ts';

const MOST_IGNORED = 50;
const LONGEST_AWAY_MESSAGE = 200;
const category = 'communication';

function addressed(
  name: string,
  help: string,
  speak: (actor: Character, to: Character, text: string) => void,
): Command {
  return {
    name,
    category,
    usage: ['WHO TEXT'],
    help,
    run({ actor, text }) {
      const [who, message] = splitCharacter(actor, text);
      if (message === '') refuse(`Type "${name} WHO TEXT".`);
      speak(actor, requireCharacter(actor, who, 'To whom?'), message);
    },
  };
}

const ignore = forPlayers({
  name: 'ignore',
  verbatim: false,
  category,
  usage: ['', 'NAME'],
  help: 'Stop hearing from a player, or start again. With no name, list those you ignore. Staff are always heard.',
  position: 'sleeping',
  run({ actor, text }) {
    const { ignoring } = actor.profile;
    if (text === '') return actor.send(`You are ignoring ${ignoring.join(', ') || 'nobody'}.`);
    const name = playerName(text) ?? refuse("Give a player's whole name.");
    if (ignoring.includes(name)) {
      actor.update({ ignoring: ignoring.filter((ignored) => ignored !== name) });
      return actor.send(`You stop ignoring ${name}.`);
    }
    if (name === actor.name) refuse('You are stuck with yourself.');
    if (ignoring.length >= MOST_IGNORED) refuse(`You can ignore at most ${MOST_IGNORED} players.`);
    actor.update({ ignoring: [...ignoring, name] });
    actor.send(`You now ignore ${name}.`);
  },
});

const afk = forPlayers({
  name: 'afk',
  category,
  usage: ['', 'MESSAGE'],
  help: 'Show that you are away from the keyboard, until you type it again. Those who send you tells see the message.',
  position: 'sleeping',
  run({ actor, text }) {
    if (text.length > LONGEST_AWAY_MESSAGE)
      refuse(`The message may have at most ${LONGEST_AWAY_MESSAGE} characters.`);
    if (text !== '') requireUnsilenced(actor);
    actor.away = text !== '' || actor.away === undefined ? text : undefined;
    actor.send(
      actor.away === undefined
        ? 'You are back. "history tell" shows what you missed.'
        : 'You are away from the keyboard.',
    );
  },
});

export const speechCommands: Command[] = [
  {
    name: 'say',
    aliases: ["'"],
    category,
    usage: ['TEXT'],
    help: 'Speak to everyone in the room.',
    run: ({ actor, text }) => say(actor, text || refuse('Say what?')),
  },
  addressed('sayto', 'Speak to someone, for the whole room to hear.', sayTo),
  { ...addressed('whisper', 'Speak privately to someone in the room.', whisper), private: true },
  {
    name: 'tell',
    private: true,
    category,
    usage: ['WHO TEXT'],
    help: 'Speak privately to a player anywhere in the game.',
    position: 'sleeping',
    run({ actor, text }) {
      const [first, rest] = splitWord(text);
      const [name, message] = actor.world.findPlayer(first) ? [first, rest] : splitCharacter(actor, text);
      if (message === '') refuse('Tell whom what?');
      const listener = findPlayer(actor, name) ?? findCharacter(actor, name);
      tell(
        actor,
        listener ?? refuse('Nobody of that name is playing. A "note" would wait for them.'),
        message,
      );
    },
  },
  forPlayers({
    name: 'reply',
    private: true,
    category,
    usage: ['TEXT'],
    help: 'Answer the latest tell that you have had.',
    position: 'sleeping',
    run({ actor, text }) {
      const name = actor.replyTo ?? refuse('Nobody has sent you a tell.');
      const listener = actor.world.players.get(name) ?? refuse('They have left the game.');
      tell(actor, listener, text || refuse('Reply what?'));
    },
  }),
  {
    name: 'emote',
    aliases: [',', ':'],
    category,
    usage: ['TEXT'],
    help: 'Show the room what you do: "emote waves" reads as your name, then "waves".',
    run: ({ actor, text }) => emote(actor, text || refuse('Emote what?')),
  },
  ignore,
  afk,
];
