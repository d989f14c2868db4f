import { LEVEL } from '../content/vocabulary.ts';
import { capitalise } from '../text/words.ts';
import type { Channel } from '../world/channel.ts';
import type { Character } from '../world/character.ts';
import { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { refuse } from './refusal.ts';
import { ignores } from './sanctions.ts';
import { requireFarVoice, requireVoice } from './speech.ts';

export const CHANNELS: readonly Channel[] = [
  {
    name: 'chat',
    aliases: ['.', 'gossip', 'ooc'],
    purpose: 'Talk with everyone in the game',
    colour: '&Y',
    verb: 'chats',
  },
  {
    name: 'ask',
    aliases: ['question'],
    purpose: 'Ask everyone a question about the game',
    colour: '&G',
    verb: 'asks',
  },
  { name: 'answer', purpose: 'Answer a question, for everyone to hear', colour: '&G', verb: 'answers' },
  { name: 'shout', purpose: 'Shout to the whole world', colour: '&R', verb: 'shouts' },
  { name: 'yell', purpose: 'Yell to everyone in the area', colour: '&O', verb: 'yells', local: true },
  { name: 'immtalk', purpose: 'Talk with the staff', colour: '&c', verb: 'immtalks', trust: LEVEL.immortal },
];

/** The game's own, then those of scripts. */
export function channelsOf({ addedChannels }: World): Channel[] {
  return [...CHANNELS, ...addedChannels];
}

const hasTrustFor = (character: Character, { trust = 0 }: Channel) => character.trust >= trust;

export function mayUse(character: Character, channel: Channel): boolean {
  return hasTrustFor(character, channel) && typeof channel.audience?.(character) !== 'string';
}

/** Nothing for a channel that is open to all. */
export function requireAudience(speaker: Character, channel: Channel): ReadonlySet<string> | undefined {
  const audience = channel.audience?.(speaker);
  return typeof audience === 'string' ? refuse(audience) : audience;
}

export function tune(player: Player, channel: Channel, on: boolean): void {
  const others = player.profile.channelsOff.filter((name) => name !== channel.name);
  player.update({ channelsOff: on ? others : [...others, channel.name] });
}

export function isTunedTo(player: Player, channel: Channel): boolean {
  return hasTrustFor(player, channel) && !player.profile.channelsOff.includes(channel.name);
}

/** Everyone gets the same line, so that it is made, and later rendered, only once. */
export function broadcast(speaker: Character, channel: Channel, text: string): void {
  (channel.local ? requireVoice : requireFarVoice)(speaker);
  const { world, room } = speaker;
  const { name, colour, verb, trust = 0 } = channel;
  const audience = requireAudience(speaker, channel);
  if (speaker instanceof Player) tune(speaker, channel, true);
  const unseen = speaker instanceof Player && speaker.profile.wizinvis > 0 && trust < LEVEL.immortal;
  const signature = unseen ? 'Someone' : capitalise(speaker.name);
  const line = `${colour}${signature} ${verb} '${text}${colour}'&D`;
  const own = `${colour}You ${name} '${text}${colour}'&D`;
  const output = `${line}\n`;
  const listeners: Player[] = [];
  speaker.send(own);
  for (const player of channel.local ? room.zone.players : world.players.values()) {
    if (audience && player !== speaker && !audience.has(player.name)) continue;
    if (!isTunedTo(player, channel) || ignores(player, speaker)) continue;
    listeners.push(player);
    if (player !== speaker) player.link?.write(output);
  }
  const lineFor = (hearer?: Character) => (hearer === speaker ? own : line);
  world.events.emit('spoke', {
    speaker,
    channel: name,
    text,
    listeners,
    lineFor,
    broadcast: { channel, signature, audience },
  });
}
