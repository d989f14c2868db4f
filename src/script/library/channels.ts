/** `mud.channel`: a channel like the game's own, whose audience a script decides. */
import * as z from 'zod';
import { channelCommand } from '../../commands/player/channels.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import { stripMarkup } from '../../text/markup.ts';
import { type LuaFunction, LuaTable } from '../../vm/index.ts';
import type { Channel } from '../../world/channel.ts';
import { Player, playerName } from '../../world/player.ts';
import { type Call, raise } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import { callback, optional, record, refine, text } from '../door/parameters.ts';
import { characterOf, handleOf, REGISTRATIONS } from '../objects/handles.ts';
import { Registration } from '../states/owner.ts';
import { payToListen, VERB } from './listening.ts';

const MOST_CHANNELS = 100;

const options = record(
  'mud.ChannelOptions',
  z.strictObject({
    purpose: z.string().max(200).optional(),
    verb: z.string().max(60).optional(),
    colour: z
      .string()
      .max(60)
      .refine((codes) => stripMarkup(codes) === '', 'a colour code such as "&G" expected')
      .optional(),
    trust: z.int().min(0).max(LEVEL.maximum).optional(),
  }),
);

const freeWord = refine(text, (given, args) => {
  const { script, services } = args.call;
  const name = given.toLowerCase();
  if (!VERB.test(name)) args.reject('one word of letters and digits expected');
  const isTaken = services.interpreter.commands.builtIn(name) ?? script.commands.get(name);
  return isTaken ? raise(`there is a command or a channel called '${name}' already`) : name;
});

function namesIn(list: LuaTable): Set<string> {
  const names = list.list().flatMap((member) => {
    const character = characterOf(member);
    if (character instanceof Player) return character.name;
    return (typeof member === 'string' && playerName(member)) || [];
  });
  return new Set(names);
}

/** A function that fails lets nobody speak, since what is said may be private. */
function audienceFrom({ script, owner }: Call, name: string, decide: LuaFunction): Channel['audience'] {
  const routine = owner.routine(`audience of ${name}`, decide);
  return (speaker) => {
    let names: Set<string> | undefined;
    const outcome = script.runner.asking(`the audience of ${name}`, () =>
      script.enter({ routine, character: speaker }, () => {
        const called = script.state.call(decide, [handleOf(speaker)]);
        if (called.ok && called.values[0] instanceof LuaTable) names = namesIn(called.values[0]);
        return called;
      }),
    );
    const answer = outcome?.ok ? (outcome.values[0] ?? false) : undefined;
    if (names) return names;
    if (!answer && outcome?.ok) return `The ${name} channel is not open to you.`;
    if (typeof answer === 'string') return answer;
    if (answer !== undefined) script.runner.reports.badResult(routine, answer, 'a list of players or names');
    return `The ${name} channel is out of order.`;
  };
}

export const channels: Topic = {
  title: 'Channels',
  functions: [
    declare({
      name: 'channel',
      params: {
        name: freeWord,
        options: optional(options),
        audience: optional({ ...callback, type: 'fun(speaker: mud.Character): (table|string)?' }),
      },
      returns: 'mud.Registration',
      doc: 'Adds a channel, with its command and history. Options are `purpose`, `verb`, `colour` and `trust`. `audience` returns a list of the players, or names, who are to hear a speaker; or nil or a reason, if the speaker may not use it. It cannot change the game. Without it, the channel is for everyone. Only in the MUD-wide state.',
      run(call, { name, options = {}, audience }) {
        const { script, owner, world } = call;
        if (script.subject.kind !== 'mud')
          raise("a channel is for everyone, so add it in lua/startup_mud.lua or a plug-in's mud.lua");
        if (world.addedChannels.size >= MOST_CHANNELS)
          raise(`a game may add at most ${MOST_CHANNELS} channels`);
        payToListen(call);
        const channel: Channel = {
          name,
          purpose: `Talk on the ${name} channel`,
          verb: `${name}s`,
          colour: '&Y',
          ...options,
          audience: audience && audienceFrom(call, name, audience),
        };
        const command = script.addCommand(owner, channelCommand(channel), audience);
        world.addedChannels.add(channel);
        const remove = () => {
          command.cancel();
          world.addedChannels.delete(channel);
        };
        return REGISTRATIONS.wrap(new Registration(owner, remove));
      },
    }),
  ],
};
