/** Speaking to a mob, as players of other games expect to. */
import { refuse } from '../../rules/refusal.ts';
import { visibleCharacters } from '../../rules/sight.ts';
import { address } from '../../rules/speech.ts';
import type { Character } from '../../world/character.ts';
import type { Command } from '../command.ts';
import { leadingName } from '../names.ts';
import { findCharacter, requireCharacter, splitCharacter } from '../targets.ts';

/** `ask porter about work`, but not `ask what about pets?` or `ask I need help about pets`. */
const ASKS_SOMEONE =
  /^(?!(?:what|how|who|why|where|when|any\w*|every\w*|some\w*|question|help|i|is|are|do|does|can|looking)\b)(?:the )?(?:\S+ ){1,2}(?:about|for) /i;

function putTo(actor: Character, listener: Character, words: string): void {
  if (listener === actor) refuse('You have nothing new to tell yourself.');
  address(
    actor,
    listener,
    words.replace(/^about /i, 'Tell me about ').replace(/^for /i, 'I am looking for '),
  );
}

/** `ask` is a channel too, but what is meant for someone here must never reach the whole game. */
export function askCommand(channel: Command): Command {
  return {
    ...channel,
    usage: ['WHO about TOPIC', 'TEXT', ''],
    help: 'Ask someone in the room about something or, with no name, ask the whole game. "question" always asks the whole game.',
    run(call) {
      const { actor, text, word } = call;
      if (word === 'question') return channel.run(call);
      const others = visibleCharacters(actor).filter((other) => other !== actor);
      const [name, words = ''] = leadingName(others, text) ?? [];
      if (name === undefined && !ASKS_SOMEONE.test(text)) return channel.run(call);
      if (!actor.awake) refuse('You are asleep. Type "wake" to get up.');
      const [who, topic] = name === undefined ? text.split(/ (?=(?:about|for) )(.*)/is) : [name, words];
      const listener = findCharacter(actor, who ?? '');
      putTo(
        actor,
        listener ?? refuse('They are not here. To ask the whole game, type "question" in place of "ask".'),
        topic ?? '',
      );
    },
  };
}

export const talk: Command = {
  name: 'talk',
  category: 'communication',
  usage: ['WHO', 'WHO about TOPIC'],
  help: 'Strike up a talk with someone in the room, and hear of any task that they have for you.',
  verbatim: (actor, text) => splitCharacter(actor, withoutTo(text))[1] !== '',
  run({ actor, text }) {
    const [who, words] = splitCharacter(actor, withoutTo(text));
    putTo(actor, requireCharacter(actor, who, 'Talk to whom?'), words);
  },
};

function withoutTo(text: string): string {
  return text.replace(/^(to|with) /i, '');
}
