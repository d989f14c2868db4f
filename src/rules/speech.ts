import type { Character } from '../world/character.ts';
import { nameSeenBy, narrate } from './narration.ts';
import { refuse } from './refusal.ts';
import { capitalise } from '../text/words.ts';

function requireVoice(speaker: Character): void {
  if (speaker.room.is('silence')) refuse('No sound can be made here.');
}

export function say(speaker: Character, text: string): void {
  requireVoice(speaker);
  narrate({ actor: speaker, text }, { actor: "&CYou say '$t&C'&D", room: "&C$n says '$t&C'&D" });
  const listeners = speaker.room.characters.filter((character) => character.awake);
  const line = `${capitalise(speaker.name)} says '${text}'`;
  speaker.world.events.emit('spoke', { speaker, channel: 'say', text, line, listeners });
}

export function tell(speaker: Character, listener: Character, text: string): void {
  requireVoice(speaker);
  const line = `&P${capitalise(nameSeenBy(listener, speaker))} tells you '${text}&P'&D`;
  speaker.send(`&PYou tell ${listener.name} '${text}&P'&D`);
  listener.send(line);
  speaker.world.events.emit('spoke', { speaker, channel: 'tell', text, line, listeners: [listener] });
}

export function emote(actor: Character, text: string): void {
  narrate({ actor, text }, { actor: '$n $t&D', room: '$n $t&D' });
}
