import { capitalise } from '../text/words.ts';
import type { Character } from '../world/character.ts';
import type { GameEvents } from '../world/events.ts';
import { Mob } from '../world/mob.ts';
import { Player } from '../world/player.ts';
import { narrate } from './narration.ts';
import { refuse } from './refusal.ts';
import { ignores, requireUnsilenced } from './sanctions.ts';
import { canDetect, canSee } from './sight.ts';
import { asHeard, foreignTongue } from './skills/tongues.ts';

/** For speech that carries beyond the room. */
export function requireFarVoice(speaker: Character): void {
  requireVoice(speaker);
  if (!speaker.link && speaker.room.area.data.closed) refuse('Nothing is heard outside a closed area.');
}

export function requireVoice(speaker: Character): void {
  requireUnsilenced(speaker);
  if (speaker.room.is('silence')) refuse('No sound can be made here.');
}

/** `verbs` are as the speaker and as others read them. */
function announce(
  speaker: Character,
  channel: string,
  verbs: [string, string],
  text: string,
  listeners: Character[],
): void {
  const quote = (opening: string, words = text) => `&C${opening} '${words}&C'&D`;
  const own = quote(`You ${verbs[0]}`);
  const named = quote(`${capitalise(speaker.name)} ${verbs[1]}`);
  const unnamed = quote(`Someone ${verbs[1]}`);
  const isForeign = foreignTongue(speaker) !== undefined;
  const lineFor = (hearer?: Character) => {
    if (hearer === speaker) return own;
    const isSeen = hearer && canSee(hearer, speaker);
    if (!isForeign) return isSeen ? named : unnamed;
    return quote(
      `${isSeen ? capitalise(speaker.name) : 'Someone'} ${verbs[1]}`,
      asHeard(text, speaker, hearer),
    );
  };
  // Each makes something different of a foreign tongue, so it has not been narrated.
  if (isForeign) for (const hearer of new Set([speaker, ...listeners])) hearer.send(lineFor(hearer));
  speaker.world.events.emit('spoke', { speaker, channel, text, listeners, lineFor });
}

function earshot(speaker: Character): Character[] {
  return speaker.room.characters.filter((other) => other.awake && !ignores(other, speaker));
}

export function say(speaker: Character, text: string): void {
  requireVoice(speaker);
  if (!foreignTongue(speaker))
    narrate(
      { actor: speaker, text, deliberate: true },
      { actor: "&CYou say '$t&C'&D", room: "&C$n says '$t&C'&D" },
    );
  announce(speaker, 'say', ['say', 'says'], text, earshot(speaker));
}

export function sayTo(speaker: Character, victim: Character, text: string): void {
  requireVoice(speaker);
  if (!foreignTongue(speaker))
    narrate(
      { actor: speaker, victim, text, deliberate: true },
      {
        actor: "&CYou say to $N '$t&C'&D",
        victim: "&C$n says to you '$t&C'&D",
        room: "&C$n says to $N '$t&C'&D",
      },
    );
  announce(speaker, 'say', ['say', 'says'], text, earshot(speaker));
}

/** Speech that expects an answer. If no script gives one, a mob still shows that it has heard. */
export function address(speaker: Character, listener: Character, text: string): void {
  const { link, world } = speaker;
  const start = link?.written ?? 0;
  sayTo(speaker, listener, text || 'Hello.');
  if (!link || !(listener instanceof Mob) || listener.link) return;
  // The first line is the speaker's own.
  const isAnswered = () =>
    link.writtenSince(start).trimEnd().includes('\n') || listener.room !== speaker.room;
  if (listener.awake && (text === '' || !isAnswered()))
    world.events.emit('addressed', { speaker, mob: listener, text });
  if (isAnswered()) return;
  const trade = listener.data.shop ? 'points to the wares. Type "list" to see them' : 'has no ready answer';
  speaker.send(`${capitalise(listener.name)} ${listener.awake ? trade : 'is asleep'}.`);
}

function requireHeeded(speaker: Character, listener: Character): void {
  if (ignores(listener, speaker)) refuse(`${listener.name} is ignoring you.`);
}

export function whisper(speaker: Character, victim: Character, text: string): void {
  requireVoice(speaker);
  requireHeeded(speaker, victim);
  if (!victim.awake) refuse(`${victim.name} is asleep.`);
  if (!foreignTongue(speaker))
    narrate(
      { actor: speaker, victim, text, confided: true },
      { actor: "&CYou whisper to $N '$t&C'&D", victim: "&C$n whispers to you '$t&C'&D" },
    );
  narrate({ actor: speaker, victim, deliberate: true }, { room: '$n whispers something to $N.' });
  announce(speaker, 'whisper', [`whisper to ${victim.name}`, 'whispers to you'], text, [victim]);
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
  (listener.room.zone === speaker.room.zone ? requireVoice : requireFarVoice)(speaker);
  requireHeeded(speaker, listener);
  const line = `&P${capitalise(nameKnownTo(listener, speaker))} tells you '${asHeard(text, speaker, listener)}&P'&D`;
  const own = `&PYou tell ${nameKnownTo(speaker, listener)} '${text}&P'&D`;
  speaker.send(own);
  listener.send(line);
  if (listener instanceof Player) {
    if (speaker instanceof Player) listener.replyTo = speaker.name;
    const notice = canDetect(speaker, listener) && absence(listener);
    if (notice) speaker.send(notice);
  }
  const lineFor = (hearer?: Character) => (hearer === speaker ? own : line);
  speaker.world.events.emit('spoke', { speaker, channel: 'tell', text, listeners: [listener], lineFor });
}

export function emote(actor: Character, text: string): void {
  requireUnsilenced(actor);
  const template = text.startsWith("'") ? '$n$t&D' : '$n $t&D';
  narrate({ actor, text, deliberate: true }, { actor: template, room: template });
}

/** Everyone who was sent a line of some speech. */
export function hearersOf({ speaker, listeners }: GameEvents['spoke']): readonly Character[] {
  return listeners.includes(speaker) ? listeners : [speaker, ...listeners];
}
