import { capitalise } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { doorName, setDoor } from '../movement/doors.ts';
import { echo, narrate } from '../narration.ts';

/** Anything can be pushed or pulled, since a script may be listening. A lever also swings its door. */
export function operate(actor: Character, item: Item, verb: 'push' | 'pull'): void {
  const { world } = actor;
  const { type, to, direction } = item.data;
  narrate(
    { actor, item },
    { actor: `You ${verb} $p.`, room: `$n ${verb === 'push' ? 'pushes' : 'pulls'} $p.` },
  );

  const room = to === undefined ? actor.room : world.rooms.get(to);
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
