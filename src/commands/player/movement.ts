import { clickable } from '../../rules/clickable.ts';
import { close, type Closable, doorName, lock, open, unlock } from '../../rules/movement/doors.ts';
import { walk } from '../../rules/movement/walking.ts';
import { refuse } from '../../rules/refusal.ts';
import { hasSight, isDark, isObvious } from '../../rules/sight.ts';
import { capitalise, splitWords } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Exit } from '../../world/room.ts';
import { DIRECTIONS, SHORT_DIRECTION } from '../../content/vocabulary.ts';
import type { Command } from '../command.ts';
import { findExit, findItemNearby, parseDirection } from '../targets.ts';

const directions = DIRECTIONS.filter((direction) => direction !== 'somewhere').map((direction): Command => ({
  name: direction,
  aliases: [SHORT_DIRECTION[direction]],
  category: 'movement',
  help: `Walk ${direction}. Rough ground costs more movement points.`,
  position: 'standing',
  peaceful: true,
  moves: 'now',
  run: ({ actor }) => void walk(actor, direction),
}));

function glimpse(actor: Character, exit: Exit): string {
  if (exit.state !== 'open') return `${capitalise(doorName(exit))}, closed`;
  const to = actor.world.destination(exit);
  if (!to) return 'Nowhere';
  return isDark(actor.world, to) && !actor.affectedBy('infrared') ? 'Darkness' : to.data.name;
}

const exits: Command = {
  name: 'exits',
  category: 'movement',
  help: 'List the ways out of the room, and where each leads.',
  run({ actor }) {
    if (!hasSight(actor)) refuse('You cannot see the way.');
    const lines = actor.room.exits
      .filter(isObvious)
      .map(
        (exit) =>
          `  ${exit.direction.padEnd(10)} ${clickable(actor, { exit: exit.direction, room: actor.room.vnum }, glimpse(actor, exit))}&D`,
      );
    actor.send(lines.length > 0 ? ['Ways out:', ...lines].join('\n') : 'You see no way out.');
  },
};

/** `open door north`, `open north door` and `open north` all mean the way north. */
function requireClosable(actor: Character, text: string, verb: string): Closable {
  if (text === '') refuse(`${verb} what?`);
  const words = splitWords(text.replace(/^the /i, ''));
  const direction =
    parseDirection(words.at(-1) ?? '') ??
    (/^(door|gate|exit)$/i.test(words[1] ?? '') ? parseDirection(words[0] ?? '') : undefined);
  return (
    findExit(actor, words.length > 1 && direction ? direction : text) ??
    findItemNearby(actor, text) ??
    refuse(`You see nothing like that to ${verb}.`)
  );
}

function doorCommand(
  name: string,
  help: string,
  rule: (actor: Character, target: Closable) => void,
): Command {
  return {
    name,
    category: 'movement',
    usage: ['DIRECTION', 'DOOR', 'CONTAINER'],
    help,
    run: ({ actor, text }) => rule(actor, requireClosable(actor, text, name)),
  };
}

export const movementCommands: Command[] = [
  ...directions,
  exits,
  doorCommand('open', 'Open a door or a container.', open),
  doorCommand('close', 'Close a door or a container.', close),
  doorCommand('lock', 'Lock a closed door or container with the key that you carry.', lock),
  doorCommand('unlock', 'Unlock a door or a container with the key that you carry.', unlock),
];
