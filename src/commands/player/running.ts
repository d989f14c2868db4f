/** Walks of many steps. The session takes the steps, a pulse apart. */
import { corpseRooms } from '../../rules/combat/death.ts';
import type { PathStep } from '../../rules/movement/paths.ts';
import { rememberedRoute, toldRoute } from '../../rules/movement/routes.ts';
import { LONGEST_SPEEDWALK, readSpeedwalk, speedwalk } from '../../rules/movement/speedwalks.ts';
import { refuse } from '../../rules/refusal.ts';
import { stripMarkup } from '../../text/markup.ts';
import type { Character } from '../../world/character.ts';
import type { GameEvents } from '../../world/events.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import { type Command, type CommandCall, forPlayers } from '../command.ts';
import { parseDirection } from '../targets.ts';

const NO_WAY = 'You know no open way there.';

/** Sets off, if the text is a speedwalk. */
export function takeSpeedwalk(actor: Character, text: string): boolean {
  const directions = readSpeedwalk(text);
  if (!directions) return false;
  if (directions.length > LONGEST_SPEEDWALK) refuse(`A walk may have at most ${LONGEST_SPEEDWALK} steps.`);
  (actor.link ?? refuse('Only players can do that.')).walk(directions.map((direction) => ({ direction })));
  return true;
}

function takeRoute(player: Player, route: PathStep[] = refuse(NO_WAY)): void {
  if (route.length === 0) refuse('You are there already.');
  const steps = route.map(({ exit, room }) => ({ direction: exit.direction, to: room.vnum }));
  if (steps.length > 1 && player.position === 'standing')
    player.send(`You set off: ${speedwalk(steps.map(({ direction }) => direction))}.`);
  player.link?.walk(steps);
}

/** The vnums to which `whereis` would send the player, if it knows the name. */
function roomsCalled(player: Player, name: string): number[] | undefined {
  if (name === 'home') return [player.world.startRoom.vnum];
  if (/^(my )?corpse$/.test(name)) {
    const rooms = corpseRooms(player, [...player.world.allRooms()]);
    return rooms.length > 0 ? rooms : refuse('No corpse holds anything of yours.');
  }
  const question: GameEvents['seeking_place'] = { player, name };
  player.world.events.emit('seeking_place', question);
  return question.rooms;
}

function runTo(player: Player, text: string): void {
  const vnum = /^back$/i.test(text) ? player.cameFrom?.vnum : /^#?(\d+)$/.exec(text)?.[1];
  if (vnum)
    return takeRoute(
      player,
      rememberedRoute(player, (room) => room.vnum === Number(vnum)),
    );
  const name = text.toLowerCase().replace(/^(to )?(the )?/, '');
  const rooms = roomsCalled(player, name);
  if (rooms)
    return takeRoute(
      player,
      toldRoute(player, (room) => rooms.includes(room.vnum)),
    );
  if (takeSpeedwalk(player, text)) return;
  const isNamed = (room: Room) =>
    player.visited.has(room.vnum) && ` ${stripMarkup(room.data.name).toLowerCase()}`.includes(` ${name}`);
  takeRoute(
    player,
    rememberedRoute(player, isNamed) ?? refuse('You know the way to no such place. "whereis" lists some.'),
  );
}

function setOff({ actor, text }: CommandCall): void {
  if (actor.opponent) refuse('Not in the middle of a fight! To get away, type "flee".');
  if (text === '')
    refuse('Where to? Give a direction, a speedwalk such as 3n2e, or a place that "whereis" knows.');
  // Letters alone, such as "den", may be the name of a place.
  if ((parseDirection(text) || !/^[a-z]+$/i.test(text)) && takeSpeedwalk(actor, parseDirection(text) ?? text))
    return;
  runTo(actor instanceof Player ? actor : refuse('Only players can do that.'), text);
}

const walking = {
  moves: 'by steps',
  category: 'movement',
  position: 'sleeping',
  usage: ['DIRECTION', 'SPEEDWALK', 'PLACE', 'task', 'corpse', 'back', 'home'],
} as const;

export const run: Command = {
  ...walking,
  name: 'run',
  aliases: ['walk', 'travel'],
  help: 'Walk a route such as "3n2e", or to a place that "whereis" knows, the next step of a task, or a room that you have seen, opening doors on the way. A fight, a refusal or any command stops you.',
  run: setOff,
};

export const go: Command = {
  ...walking,
  name: 'go',
  phrases: {
    upstairs: 'up',
    downstairs: 'down',
    in: 'enter',
    inside: 'enter',
    out: 'leave',
    outside: 'leave',
    'into *': 'enter',
    'in *': 'enter',
    'through *': 'enter',
  },
  help: 'Walk in a direction, or to a place, as "run" does.',
  run(call) {
    const { actor, text, interpreter, typed } = call;
    const direction = parseDirection(text);
    const isStaff = interpreter.commands.builtInFor('go', interpreter.trustOf(actor))?.name === 'goto';
    // Staff have always cut "goto" this short.
    if (isStaff && !readSpeedwalk(text)) interpreter.run(actor, `goto ${text}`, { typed });
    else if (direction && !actor.link) interpreter.run(actor, direction);
    else setOff(call);
  },
};

export const stop = forPlayers({
  name: 'stop',
  aliases: ['~'],
  category: 'movement',
  position: 'sleeping',
  help: 'End a walk, and drop every command that is waiting its turn. It does so at once, however far behind you are.',
  cutsIn: () => true,
  run: ({ actor }) =>
    actor.send(actor.opponent ? 'To get out of the fight, type "flee".' : 'You have stopped.'),
});
