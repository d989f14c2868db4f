import { type Direction, type DoorState, OPPOSITE } from '../../content/vocabulary.ts';
import { capitalise } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { instanceOf } from '../../world/instance.ts';
import { Item } from '../../world/item.ts';
import { type Exit, newExit, type Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { echo, narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';

/** A door, or the lid of a container. */
export type Closable = Exit | Item;

export function doorName(exit: Exit): string {
  return `the ${exit.data.keywords?.trim().split(' ')[0] || 'door'}`;
}

/** The same door, seen from the room behind it. */
function otherSide(world: World, room: Room, exit: Exit): Exit | undefined {
  const back = world.destination(exit)?.exit(OPPOSITE[exit.direction]);
  return back?.data.door && world.destination(back) === room ? back : undefined;
}

/** Sets both sides of a door. */
function setDoor(world: World, room: Room, exit: Exit, state: DoorState): void {
  const back = otherSide(world, room, exit);
  exit.state = state;
  if (back) back.state = state;
}

export function inspectClosable(target: Closable): {
  name: string;
  state: DoorState;
  key: number | undefined;
  pickproof: boolean;
} {
  if (target instanceof Item) {
    const state = target.state.lid ?? refuse(`${target.name} does not open or close.`);
    return { name: target.name, state, key: target.data.key, pickproof: target.is('pickproof') };
  }
  if (!target.data.door) refuse('There is no door that way.');
  const { key, flags } = target.data;
  return { name: doorName(target), state: target.state, key, pickproof: flags.includes('pickproof') };
}

/** Changes the state with no check, telling the room that the actor `verb`s it. */
export function work(actor: Character, target: Closable, verb: string, state: DoorState): void {
  const { world, room } = actor;
  narrate(
    { actor, text: inspectClosable(target).name },
    { actor: `You ${verb} $t.`, room: `$n ${verb}s $t.` },
  );
  if (target instanceof Item) {
    target.change({ lid: state });
    return;
  }
  const back = otherSide(world, room, target);
  const beyond = world.destination(target);
  const swings = (target.state === 'open') !== (state === 'open');
  setDoor(world, room, target, state);
  if (back && beyond && swings) echo(beyond, `Someone ${verb}s ${doorName(back)} from the other side.`);
}

const holdsKey = (actor: Character, key: number | undefined) => actor.items.some((item) => item.vnum === key);

export const hasKeyTo = (actor: Character, exit: Exit) => holdsKey(actor, exit.data.key);

function requireKey(actor: Character, name: string, key: number | undefined): void {
  if (key === undefined) refuse(`${name} has no keyhole.`);
  if (!holdsKey(actor, key)) refuse(`You do not have the key to ${name}.`);
}

export function open(actor: Character, target: Closable): void {
  const { name, state } = inspectClosable(target);
  if (state === 'open') refuse(`${name} is already open.`);
  if (state === 'locked') refuse(`${name} is locked.`);
  work(actor, target, 'open', 'open');
}

export function close(actor: Character, target: Closable): void {
  const { name, state } = inspectClosable(target);
  if (state !== 'open') refuse(`${name} is already closed.`);
  work(actor, target, 'close', 'closed');
}

export function lock(actor: Character, target: Closable): void {
  const { name, state, key } = inspectClosable(target);
  if (state === 'open') refuse(`You must close ${name} first.`);
  if (state === 'locked') refuse(`${name} is already locked.`);
  requireKey(actor, name, key);
  work(actor, target, 'lock', 'locked');
}

export function unlock(actor: Character, target: Closable): void {
  const { name, state, key } = inspectClosable(target);
  if (state !== 'locked') refuse(`${name} is not locked.`);
  requireKey(actor, name, key);
  work(actor, target, 'unlock', 'closed');
}

/** Makes a one-way exit that is not saved or, with no destination, removes one. The room's own exits are left alone. */
export function setPassage(room: Room, direction: Direction, to: Room | undefined): void {
  if (room.data.exits[direction]) return;
  const others = room.exits.filter((exit) => exit.direction !== direction);
  room.exits = to ? [...others, newExit(direction, { to: to.vnum, flags: [] }, to.zone)] : others;
  if (to) instanceOf(to)?.doorways.add(room);
}

/** Sets both sides of a door, and whether this side has to be searched for. */
export function setExit(world: World, room: Room, exit: Exit, state: DoorState, hidden: boolean): void {
  setDoor(world, room, exit, state);
  exit.hidden = hidden;
}

/** Anything can be pushed or pulled, since a script may be listening. A lever also swings its door. */
export function operate(actor: Character, item: Item, verb: 'push' | 'pull'): void {
  const { world } = actor;
  const { type, to, direction } = item.data;
  narrate(
    { actor, item },
    { actor: `You ${verb} $p.`, room: `$n ${verb === 'push' ? 'pushes' : 'pulls'} $p.` },
  );

  const room = to === undefined ? actor.room : world.findRoom(to, actor.room.zone);
  const exit = type === 'lever' && direction ? room?.exit(direction) : undefined;
  if (room && exit?.data.door) {
    const opens = exit.state !== 'open';
    setDoor(world, room, exit, opens ? 'open' : exit.data.door === 'locked' ? 'locked' : 'closed');
    exit.hidden = false;
    echo(room, `${capitalise(doorName(exit))} swings ${opens ? 'open' : 'shut'}.`);
    if (room !== actor.room) actor.send('Somewhere, something heavy moves.');
  }
  world.events.emit('used', { character: actor, item, verb });
}
