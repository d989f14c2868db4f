import {
  broadcast,
  CHANNELS,
  channelsOf,
  isTunedTo,
  mayUse,
  requireAudience,
  tune,
} from '../../rules/channels.ts';
import { refuse } from '../../rules/refusal.ts';
import { SpeechHistory } from '../../rules/speech-history.ts';
import { columns } from '../../text/layout.ts';
import { completeWord } from '../../text/words.ts';
import type { Channel } from '../../world/channel.ts';
import type { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { type Command, forPlayers } from '../command.ts';
import { askCommand } from './asking.ts';

const talk = { category: 'communication', position: 'sleeping' } as const;
const PERSONAL_CHANNELS = ['tell', 'say', 'whisper', 'gtell'];

const openTo = (player: Player) => channelsOf(player.world).filter((channel) => mayUse(player, channel));

const channels = forPlayers({
  ...talk,
  name: 'channels',
  verbatim: false,
  usage: ['', 'CHANNEL', '+CHANNEL', '-CHANNEL'],
  help: 'List the channels, or turn one on or off. Speaking on a channel turns it on.',
  run({ actor, text }) {
    const state = (on: boolean) => (on ? '&Gon&D' : '&zoff&D');
    const usable = openTo(actor);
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

export function channelCommand(channel: Channel): Command {
  return {
    ...talk,
    name: channel.name,
    aliases: channel.aliases,
    trust: channel.trust,
    private: channel.audience !== undefined,
    usage: ['TEXT', ''],
    help: `${channel.purpose}. With no text, see what was said lately.`,
    run(call) {
      const { actor, text, interpreter } = call;
      if (text !== '') return broadcast(actor, channel, text);
      requireAudience(actor, channel);
      interpreter.commands.builtIn('history')?.run({ ...call, text: channel.name });
    },
  };
}

export function channelCommands(world: World): Command[] {
  const history = new SpeechHistory(world);
  const showHistory = (player: Player, channel: string) =>
    player.send(history.recall(player, channel).join('\n') || `Nothing has been heard by ${channel} lately.`);
  const recall = forPlayers({
    ...talk,
    name: 'history',
    verbatim: false,
    aliases: ['replay'],
    usage: ['', 'CHANNEL', 'say'],
    help: 'See again your last tells, or the last lines of a channel or of speech around you.',
    run({ actor, text }) {
      const names = [...PERSONAL_CHANNELS, ...openTo(actor).map(({ name }) => name)];
      showHistory(actor, completeWord(text || 'tell', names) ?? refuse(`Choose from: ${names.join(', ')}.`));
    },
  });

  const speaking = CHANNELS.map(channelCommand).map((one) => (one.name === 'ask' ? askCommand(one) : one));
  return [...speaking, channels, recall];
}
