import { cannotGo, directionOf, hasMapper } from '../commands/mappers.ts';
import type { Line } from '../net/messages.ts';
import { counted } from '../text/words.ts';
import type { Link } from '../world/link.ts';
import type { Player } from '../world/player.ts';
import type { Agenda } from './agenda.ts';

/** What a new line does to those that wait ahead of it. Takes out of `lines`, and returns, those that will not run. */
export function makeWayFor(line: Line, player: Player, link: Link, agenda: Agenda, lines: Line[]): Line[] {
  const command = agenda.commandOf(player, line);
  // A client that cuts "3n;kill rat" up itself means the two to be done in turn, and TCP may hold back the second.
  const endsWalk = agenda.walk !== undefined && (line.clicked || !(line.ahead || agenda.walk.isFresh));
  if (!endsWalk && !command?.cutsIn?.(link.puppet ?? player)) return [];

  if (agenda.walk && !line.clicked) link.write('You stop walking.\n');
  agenda.giveUp(player);
  const dropped: Line[] = [];
  for (const waiting of lines.splice(0)) {
    const other = agenda.commandOf(player, waiting);
    // To type "flee" three times is to ask for three tries.
    (other?.cutsIn && other === command ? lines : dropped).push(waiting);
    if (other && directionOf(other) && hasMapper(link)) link.write(`${cannotGo(other)}\n`);
  }
  if (dropped.length > 0) link.write(`You drop ${counted(dropped.length, 'waiting command')}.\n`);
  return dropped;
}
