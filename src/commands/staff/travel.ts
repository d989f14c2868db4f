import { relocate, whileIn } from '../../rules/movement/relocate.ts';
import { narrate } from '../../rules/narration.ts';
import { refuse } from '../../rules/refusal.ts';
import { parseCount, splitWord } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import type { Room } from '../../world/room.ts';
import type { Command } from '../command.ts';
import { findAnywhere, splitCharacter } from '../targets.ts';
import { RANK, requireSubordinates, staffCommand } from './authority.ts';
import { instancesCommand } from './instances.ts';

/** By vnum, or by someone who is there. */
export function requirePlace(actor: Character, word: string): Room {
  if (word === '') refuse('Give the vnum of a room, or the name of someone in it.');
  const vnum = parseCount(word);
  if (vnum !== undefined)
    return actor.world.findRoom(vnum, actor.room.zone) ?? refuse('No room has that vnum.');
  return findAnywhere(actor, word)?.room ?? refuse('There is no such place.');
}

/** It joins the game with the building commands, which let it make rooms. */
export const goto = staffCommand(RANK.immortal, {
  name: 'goto',
  usage: ['VNUM', 'WHO'],
  help: 'Go straight to a room, or to wherever someone is.',
  run({ actor, text }) {
    const room = requirePlace(actor, text);
    const { bamfin, bamfout } = actor.profile;
    narrate({ actor, text: bamfout || 'fades like moonlight.' }, { room: '$n $t&D' });
    relocate(actor, room, { arrival: '$n $t&D', details: { text: bamfin || 'steps out of the moonlight.' } });
  },
});

const at = staffCommand(RANK.immortal, {
  name: 'at',
  carriesLine: true,
  usage: ['VNUM LINE', 'WHO LINE'],
  help: 'Run one command as if you were somewhere else.',
  peaceful: true,
  run({ actor, text, interpreter, typed }) {
    const [place, line] = splitWord(text);
    if (line === '') refuse('At where, do what?');
    whileIn(actor, requirePlace(actor, place), () => interpreter.run(actor, line, { typed }));
  },
});

const transfer = staffCommand(RANK.immortal, {
  name: 'transfer',
  usage: ['WHO [PLACE]', 'all [PLACE]'],
  help: 'Bring someone here, or send them to a room. A mob that a reset made goes home after a minute.',
  run(call) {
    const { actor, text } = call;
    const [who, place] = splitCharacter(actor, text);
    const room = place === '' ? actor.room : requirePlace(actor, place);
    for (const victim of requireSubordinates(call, who)) {
      narrate({ actor, victim }, { actor: 'You transfer $N.', victim: '$n has transferred you.' });
      const cause = victim instanceof Mob && victim.fromReset ? 'forced' : undefined;
      relocate(victim, room, { departure: '$n is whisked away.', arrival: '$n is set down here.', cause });
    }
  },
});

function bamf(name: 'bamfin' | 'bamfout', when: string): Command {
  return staffCommand(RANK.immortal, {
    name,
    usage: ['TEXT', ''],
    verbatim: true,
    help: `Set the words that follow your name when you ${when} by "goto", or go back to the usual ones.`,
    run({ actor, text }) {
      actor.update({ [name]: text });
      actor.send(text ? `Others will see: ${actor.name} ${text}` : 'Others will see the usual words.');
    },
  });
}

export const staffTravelCommands = [
  at,
  transfer,
  instancesCommand,
  bamf('bamfin', 'arrive'),
  bamf('bamfout', 'leave'),
];
