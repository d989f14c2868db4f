import { capitalise } from '../text/words.ts';
import type { Character } from '../world/character.ts';
import { Player } from '../world/player.ts';
import { narrate } from './narration.ts';
import { refuse } from './refusal.ts';
import { ignores, requireUnsilenced } from './sanctions.ts';
import { canDetect, canSee } from './sight.ts';

export function requireVoice(speaker: Character): void {
  requireUnsilenced(speaker);
  if (speaker.room.is('silence')) refuse('No sound can be made here.');
}

/** The event has one line for all, so it names the speaker only if all can see who that is. */
function announce(
  speaker: Character,
  channel: string,
  verb: string,
  text: string,
  listeners: Character[],
): void {
  const name = listeners.every((listener) => canSee(listener, speaker)) ? speaker.name : 'someone';
  const line = `&C${capitalise(name)} ${verb} '${text}&C'&D`;
  speaker.world.events.emit('spoke', { speaker, channel, text, line, listeners });
}

function earshot(speaker: Character): Character[] {
  return speaker.room.characters.filter((other) => other.awake && !ignores(other, speaker));
}

export function say(speaker: Character, text: string): void {
  requireVoice(speaker);
  narrate(
    { actor: speaker, text, ignorable: true },
    { actor: "&CYou say '$t&C'&D", room: "&C$n says '$t&C'&D" },
  );
  announce(speaker, 'say', 'says', text, earshot(speaker));
}

export function sayTo(speaker: Character, victim: Character, text: string): void {
  requireVoice(speaker);
  narrate(
    { actor: speaker, victim, text, ignorable: true },
    {
      actor: "&CYou say to $N '$t&C'&D",
      victim: "&C$n says to you '$t&C'&D",
      room: "&C$n says to $N '$t&C'&D",
    },
  );
  announce(speaker, 'say', 'says', text, earshot(speaker));
}

function requireHeeded(speaker: Character, listener: Character): void {
  if (ignores(listener, speaker)) refuse(`${listener.name} is ignoring you.`);
}

export function whisper(speaker: Character, victim: Character, text: string): void {
  requireVoice(speaker);
  requireHeeded(speaker, victim);
  if (!victim.awake) refuse(`${victim.name} is asleep.`);
  narrate(
    { actor: speaker, victim, text },
    { actor: "&CYou whisper to $N '$t&C'&D", victim: "&C$n whispers to you '$t&C'&D" },
  );
  narrate({ actor: speaker, victim, ignorable: true }, { room: '$n whispers something to $N.' });
  announce(speaker, 'whisper', 'whispers to you', text, [victim]);
}

/** Darkness hides nobody's name at a distance, but invisibility does. */
function nameKnownTo(observer: Character, character: Character): string {
  return canDetect(observer, character) ? character.name : 'someone';
}

function absence({ name, link, away }: Player): string | undefined {
  if (!link) return `${name} has lost the link, but can read that on coming back.`;
  return away === undefined ? undefined : `${name} is away from the keyboard${away ? `: ${away}` : '.'}`;
}

export function tell(speaker: Character, listener: Character, text: string): void {
  requireVoice(speaker);
  requireHeeded(speaker, listener);
  const line = `&P${capitalise(nameKnownTo(listener, speaker))} tells you '${text}&P'&D`;
  speaker.send(`&PYou tell ${nameKnownTo(speaker, listener)} '${text}&P'&D`);
  listener.send(line);
  if (listener instanceof Player) {
    if (speaker instanceof Player) listener.replyTo = speaker.name;
    const notice = canDetect(speaker, listener) && absence(listener);
    if (notice) speaker.send(notice);
  }
  speaker.world.events.emit('spoke', { speaker, channel: 'tell', text, line, listeners: [listener] });
}

export function emote(actor: Character, text: string): void {
  requireUnsilenced(actor);
  const template = text.startsWith("'") ? '$n$t&D' : '$n $t&D';
  narrate({ actor, text, ignorable: true }, { actor: template, room: template });
}
