import { refuse } from '../../rules/refusal.ts';
import { parseCount } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { instanceOf } from '../../world/instance.ts';
import { type Item, outermostHolder, withContents } from '../../world/item.ts';
import { Room } from '../../world/room.ts';
import type { Command } from '../command.ts';
import { abridgedTable } from '../../text/layout.ts';
import { RANK, staffCommand } from './authority.ts';

type Matcher = (thing: { vnum: number; data: { keywords: string } }) => boolean;

function matcher(text: string): Matcher {
  const vnum = parseCount(text);
  if (vnum !== undefined) return (thing) => thing.vnum === vnum;
  const words = [...new Set(text.toLowerCase().split(/\s+/))];
  return ({ data }) => words.every((word) => data.keywords.toLowerCase().includes(word));
}

function finder<Found extends Parameters<Matcher>[0]>(
  name: string,
  help: string,
  candidates: (actor: Character) => Found[],
  cellsOf: (found: Found) => string[],
): Command {
  return staffCommand(RANK.immortal, {
    name,
    usage: ['WORDS', 'VNUM'],
    help,
    run({ actor, text }) {
      const found = candidates(actor).filter(
        matcher(text || refuse('Give a keyword or a vnum to look for.')),
      );
      actor.send(abridgedTable(found, cellsOf).join('\n') || 'Nothing matches.');
    },
  });
}

export function roomLabel(room: Room): string {
  const instance = instanceOf(room);
  return `${room.data.name}&D [${room.vnum}${instance ? `, instance ${instance.id}` : ''}]`;
}

export function whereabouts(item: Item): string {
  const holder = outermostHolder(item);
  if (!holder) return 'nowhere';
  return holder instanceof Room ? `in ${roomLabel(holder)}` : `with ${holder.name}&D`;
}

function itemsKnownTo({ world, trust }: Character): Item[] {
  const players = [...world.players.values()].filter((player) => player.profile.wizinvis <= trust);
  return withContents([...world.allRooms(), ...world.allMobs(), ...players].flatMap(({ items }) => items));
}

export const findingCommands = [
  finder(
    'mfind',
    'List the mobs that the areas define, with their vnums.',
    ({ world }) => [...world.mobPrototypes.values()],
    ({ vnum, data, alive }) => [`${vnum}`, `${data.short}&D`, `${alive.size} alive`],
  ),
  finder(
    'ofind',
    'List the objects that the areas define, with their vnums.',
    ({ world }) => [...world.objectPrototypes.values()],
    ({ vnum, data, count }) => [`${vnum}`, `${data.short}&D`, `${count} in the game`],
  ),
  finder(
    'mwhere',
    'List where living mobs are.',
    ({ world }) => world.allMobs(),
    (mob) => [`${mob.vnum}`, `${mob.name}&D`, roomLabel(mob.room)],
  ),
  finder('owhere', 'List where items are.', itemsKnownTo, (item) => [
    `${item.vnum}`,
    `${item.name}&D`,
    whereabouts(item),
  ]),
];
