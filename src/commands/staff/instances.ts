import { mayChange } from '../../building/permissions.ts';
import { closeInstance } from '../../rules/instances/lifecycle.ts';
import { relocate } from '../../rules/movement/relocate.ts';
import { refuse } from '../../rules/refusal.ts';
import { abridgedTable } from '../../text/layout.ts';
import { completeWord, parseCount, splitWords } from '../../text/words.ts';
import { PULSES } from '../../world/clock.ts';
import type { Instance } from '../../world/instance.ts';
import type { Player } from '../../world/player.ts';
import { RANK, staffCommand } from './authority.ts';

function occupancy({ trust, world }: Player, { players, emptySince, terms }: Instance): string {
  const seen = [...players].filter(({ profile }) => profile.wizinvis <= trust).map(({ name }) => name);
  const left = Math.max(0, emptySince + terms.emptyPulses - world.clock.pulse);
  return seen.join(', ') || `empty, closes in ${Math.ceil(left / PULSES.second)} s`;
}

function list(actor: Player): void {
  const rows = abridgedTable([...actor.world.instances.values()], (instance) => [
    `${instance.id}`,
    instance.area.file,
    occupancy(actor, instance),
  ]);
  actor.send(rows.join('\n') || 'No instance is open.');
}

function visit(actor: Player, { rooms, area }: Instance, word: string | undefined): void {
  const room = word === undefined ? rooms.values().next().value : rooms.get(parseCount(word) ?? 0);
  relocate(actor, room ?? refuse(`${area.file} has no such room.`), {
    departure: '$n fades like moonlight.',
    arrival: '$n steps out of the moonlight.',
  });
}

export const instancesCommand = staffCommand(RANK.immortal, {
  name: 'instances',
  usage: ['', 'goto NUMBER [VNUM]', 'close NUMBER'],
  help: "List the private copies of areas that are open, go into one, or close one of your own areas'.",
  run({ actor, text }) {
    if (text === '') return list(actor);
    const [word = '', number = '', vnum] = splitWords(text);
    const verb = completeWord(word, ['goto', 'close']) ?? refuse('Type "help instances" to see its forms.');
    const instance =
      actor.world.instances.get(parseCount(number) ?? 0) ??
      refuse('Give the number of an open instance, as "instances" lists them.');
    if (verb === 'goto') return visit(actor, instance, vnum);
    if (!mayChange(actor, instance.area)) refuse('That area is not assigned to you.');
    closeInstance(actor.world, instance);
    actor.send(`Instance ${instance.id} is closed.`);
  },
});
