import { splitCommand } from '../../commands/interpreter.ts';
import * as act from '../door/actions.ts';
import { declare, type Topic } from '../door/declare.ts';
import { expecting } from '../door/expectations.ts';
import { integer, text } from '../door/parameters.ts';
import { leadingWho, requiredRoom, requiredWho } from './targets.ts';

export const acting: Topic = {
  title: 'Acting',
  functions: [
    declare({
      name: 'interpret',
      params: { line: text },
      doc: `Runs a command at once, as if the character had typed it. The line is cut at ${act.LONGEST_LINE} characters. \`quit\` waits until the script is over.`,
      run(call, { line }) {
        const [word] = splitCommand(line);
        const isWrapped = word === call.activity.routine.name && call.script.commands.has(word);
        (isWrapped ? act.runWrapped : act.runCommand)(call, call.me, line);
      },
    }),
    declare({
      name: 'force',
      params: { who: leadingWho, line: text },
      doc: "Makes someone run a command, with no more trust than the script's own character has. Staff of equal or higher trust are left alone.",
      run: (call, { who, line }) => act.runCommand(call, who, line),
    }),
    declare({
      name: 'transfer',
      params: { who: leadingWho, room: expecting(requiredRoom, { brings: true }) },
      doc: 'Puts someone in a room, by default this one, whatever stands in the way.',
      run: (call, { who, room }) =>
        void act.move(call, who, room, {
          departure: '$n is whisked away.',
          arrival: '$n appears from nowhere.',
        }),
    }),
    declare({
      name: 'stop_fighting',
      params: { who: requiredWho },
      doc: "Ends someone's fight, on both sides.",
      run: (call, { who }) => act.pacify(call, who),
    }),
    declare({
      name: 'gain_exp',
      params: { amount: integer },
      returns: 'integer',
      doc: 'Gives or takes experience, and returns the new total. A loss never takes a level away.',
      run(call, { amount }) {
        const { player } = call;
        act.addExperience(call, player, amount);
        return player.profile.experience;
      },
    }),
    declare({
      name: 'gain_gold',
      params: { amount: integer },
      returns: 'integer',
      doc: 'Gives or takes gold, and returns the new total, which is never less than 0.',
      run(call, { amount }) {
        const { me } = call;
        act.addGold(call, me, amount);
        return me.gold;
      },
    }),
  ],
};
