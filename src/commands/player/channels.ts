import { broadcast, CHANNELS, isTunedTo, mayUse, tune } from '../../rules/channels.ts';
import { refuse } from '../../rules/refusal.ts';
import { SpeechHistory } from '../../rules/speech-history.ts';
import { columns } from '../../text/layout.ts';
import { completeWord } from '../../text/words.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { type Command, forPlayers } from '../command.ts';

const talk = { category: 'communication', position: 'sleeping' } as const;
const PERSONAL_CHANNELS = ['tell', 'say', 'whisper', 'gtell'];

const channelsOf = (player: Player) => CHANNELS.filter((channel) => mayUse(player, channel));

const channels = forPlayers({
  ...talk,
  name: 'channels',
  usage: ['', 'CHANNEL', '+CHANNEL', '-CHANNEL'],
  help: 'List the channels, or turn one on or off. Speaking on a channel turns it on.',
  run({ actor, text }) {
    const state = (on: boolean) => (on ? '&Gon&D' : '&zoff&D');
    const usable = channelsOf(actor);
    if (text === '') {
      const rows = usable.map((channel) => [channel.name, state(isTunedTo(actor, channel)), channel.purpose]);
      return actor.send(columns(rows).join('\n'));
    }
    const wanted = text.replace(/^[+-]/, '').toLowerCase();
    const channel =
      usable.find(({ name }) => name === wanted) ?? refuse('Type "channels" to see their names.');
    const on = /^[+-]/.test(text) ? text.startsWith('+') : !isTunedTo(actor, channel);
    tune(actor, channel, on);
    actor.send(`The ${channel.name} channel is ${state(on)}.`);
  },
});

export function channelCommands(world: World): Command[] {
  const history = new SpeechHistory(world);
  const showHistory = (player: Player, channel: string) =>
    player.send(history.recall(player, channel).join('\n') || `Nothing has been heard by ${channel} lately.`);

  const speaking = CHANNELS.map((channel): Command => ({
    ...talk,
    name: channel.name,
    aliases: channel.aliases,
    trust: channel.trust,
    usage: ['TEXT', ''],
    help: `${channel.purpose}. With no text, see what was said lately.`,
    run({ actor, text }) {
      if (text !== '') broadcast(actor, channel, text);
      else if (actor instanceof Player) showHistory(actor, channel.name);
    },
  }));

  const recall = forPlayers({
    ...talk,
    name: 'history',
    aliases: ['replay'],
    usage: ['', 'CHANNEL', 'say'],
    help: 'See again your last tells, or the last lines of a channel or of speech around you.',
    run({ actor, text }) {
      const names = [...PERSONAL_CHANNELS, ...channelsOf(actor).map(({ name }) => name)];
      showHistory(actor, completeWord(text || 'tell', names) ?? refuse(`Choose from: ${names.join(', ')}.`));
    },
  });

  return [...speaking, channels, recall];
}
