import { splitCommand } from '../../commands/interpreter.ts';
import { leaveFight } from '../../rules/combat/fighting.ts';
import { gainExperience } from '../../rules/experience.ts';
import { changeGold } from '../../rules/items/lifecycle.ts';
import { relocate } from '../../rules/movement/relocate.ts';
import type { Character } from '../../world/character.ts';
import { isImmortal } from '../../world/player.ts';
import { tie } from '../objects/properties.ts';
import { type Call, declare, type Topic } from '../door/declare.ts';
import { integer, text } from '../door/parameters.ts';
import { requireReach } from '../door/authority.ts';
import { leadingWho, requiredRoom, requiredWho } from './targets.ts';

const LONGEST_LINE = 1024;
/** Short of the interpreter's own limit, which would refuse without saying which script is at fault. */
const DEEPEST_COMMANDS = 16;
/** A command does about this much, and tells each one present. */
const WORK_PER_COMMAND = 3000;
const WORK_PER_BYSTANDER = 150;
const WORK_PER_CHARACTER_SHOWN = 8;
/** For `help`, and for what an unknown word might have meant. */
const WORK_PER_SEARCH = 20_000;

/** Pays for doing something to a character, which its room may be told of, and has it saved with the script's own. */
export function actOn({ lua, script }: Call, character: Character): void {
  const { characters, items } = character.room;
  lua.charge(WORK_PER_COMMAND + (characters.length + items.length) * WORK_PER_BYSTANDER);
  tie(script, character);
}

/** Staff obey their own scripts, their superiors', and a MUD-wide command that they have typed. */
function obeys({ script, host }: Call, character: Character): boolean {
  if (!isImmortal(character)) return true;
  if (character === script.activity.character) return script.subject.kind !== 'area';
  return script.player !== undefined && character.trust < host.interpreter.trustOf(script.player);
}

export function command(call: Call, character: Character, line: string): void {
  actOn(call, character);
  if (!obeys(call, character)) return;
  const { interpreter } = call.host;
  if (interpreter.nesting >= DEEPEST_COMMANDS)
    call.lua.stop(`hooks set each other off more than ${DEEPEST_COMMANDS} commands deep`);
  const { link } = character;
  const written = link?.written ?? 0;
  const typed = line.slice(0, LONGEST_LINE).replace(/[\r\n]+/g, ' ');
  const known = interpreter.commands.find(character, splitCommand(typed)[0], character.trust);
  if (known ? known.name === 'help' : link) call.lua.charge(WORK_PER_SEARCH);
  interpreter.run(character, typed);
  // A mob is told nothing, but what it says is passed on.
  const shown = link ? link.written - written : Math.min(line.length, LONGEST_LINE);
  call.lua.chargeOutput(shown);
  call.lua.charge(shown * WORK_PER_CHARACTER_SHOWN);
}

export const actions: Topic = {
  title: 'Acting',
  functions: [
    declare({
      name: 'interpret',
      params: { line: text },
      doc: `Runs a command at once, as if the character had typed it. The line is cut at ${LONGEST_LINE} characters. \`quit\` waits until the script is over.`,
      run: (call, { line }) => command(call, call.me, line),
    }),
    declare({
      name: 'force',
      params: { who: leadingWho, line: text },
      doc: "Makes someone run a command, with no more trust than the script's own character has. Staff of equal or higher trust are left alone.",
      run: (call, { who, line }) => command(call, who, line),
    }),
    declare({
      name: 'transfer',
      params: { who: leadingWho, room: requiredRoom },
      doc: 'Puts someone in a room, by default this one, whatever stands in the way.',
      run(call, { who, room }) {
        actOn(call, who);
        relocate(who, room, { departure: '$n is whisked away.', arrival: '$n appears from nowhere.' });
      },
    }),
    declare({
      name: 'stop_fighting',
      params: { who: requiredWho },
      doc: "Ends someone's fight, on both sides.",
      run(call, { who }) {
        actOn(call, who);
        leaveFight(who);
      },
    }),
    declare({
      name: 'gain_exp',
      params: { amount: integer },
      returns: 'integer',
      doc: 'Gives or takes experience, and returns the new total. A loss never takes a level away.',
      run({ script, player }, { amount }) {
        requireReach(script, player);
        gainExperience(player, amount);
        return player.profile.experience;
      },
    }),
    declare({
      name: 'gain_gold',
      params: { amount: integer },
      returns: 'integer',
      doc: 'Gives or takes gold, and returns the new total, which is never less than 0.',
      run({ script, me }, { amount }) {
        requireReach(script, me);
        changeGold(me, amount, 'script');
        return me.gold;
      },
    }),
  ],
};
