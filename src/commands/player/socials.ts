import type { SocialData } from '../../content/areas/schema.ts';
import { narrate } from '../../rules/narration.ts';
import { refuse } from '../../rules/refusal.ts';
import { wordList } from '../../text/layout.ts';
import { splitWord } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { World } from '../../world/world.ts';
import type { CommandSource } from '../command-table.ts';
import type { Command } from '../command.ts';
import { requireCharacter } from '../targets.ts';

function perform(name: string, social: SocialData, actor: Character, text: string): void {
  const word = text.replace(/^(at|to) /i, '');
  const victim = word !== '' && social.target ? requireCharacter(actor, word, '') : undefined;
  const scene = { actor, victim, deliberate: true };
  if (victim && victim !== actor)
    narrate(scene, { actor: social.target, victim: social.target_victim, room: social.target_room });
  else if (victim && social.self) narrate(scene, { actor: social.self, room: social.self_room });
  else narrate(scene, { actor: social.alone, room: social.alone_room });
  actor.world.events.postpone('gestured', { actor, name, victim, room: actor.room });
}

/** Socials give way to every other command, in full and as abbreviations. */
export function socialSource({ rulebook }: World): CommandSource {
  const commands = new Map<string, Command>();
  for (const [name, social] of rulebook.socials) {
    commands.set(name, {
      name,
      category: 'socials',
      usage: social.target ? ['', 'WHO'] : [''],
      help: 'A social: a gesture for the room to see. "socials" lists them all.',
      run: ({ actor, text }) => perform(name, social, actor, text),
    });
  }
  return () => commands;
}

export const socialsCommand: Command = {
  name: 'socials',
  category: 'communication',
  usage: ['', 'SOCIAL [WHO]'],
  help: 'List the gestures, such as "smile" and "bow". Most can be aimed at someone: "bow guard". If a command has the name of one, put "social" before it.',
  position: 'sleeping',
  run({ actor, text }) {
    const { socials } = actor.world.rulebook;
    const [word, rest] = splitWord(text);
    if (word === '') return actor.send(`Socials:\n${wordList([...socials.keys()].sort())}`);
    const name = word.toLowerCase();
    const social = socials.get(name) ?? refuse('There is no such social. Type "socials" for a list.');
    if (!actor.awake) refuse('You must wake first.');
    perform(name, social, actor, rest);
  },
};
