/** Going somewhere other than by a compass direction. */
import { reclaimCorpses } from '../../rules/combat/death.ts';
import { enterPortal, recall } from '../../rules/movement/portals.ts';
import { walk } from '../../rules/movement/walking.ts';
import { refuse } from '../../rules/refusal.ts';
import { isOutdoors, visibleItems } from '../../rules/sight.ts';
import type { Character } from '../../world/character.ts';
import type { Exit } from '../../world/room.ts';
import type { ExitFlag } from '../../content/vocabulary.ts';
import type { CommandSource } from '../command-table.ts';
import { type Command, forPlayers } from '../command.ts';
import { pick } from '../names.ts';
import { findExit } from '../targets.ts';

const afoot = { category: 'movement', position: 'standing', peaceful: true, moves: 'now' } as const;

function flagged(actor: Character, ...flags: ExitFlag[]): Exit | undefined {
  return actor.room.exits.find(
    (exit) => !exit.hidden && flags.some((flag) => exit.data.flags.includes(flag)),
  );
}

/** An exit that leads from under a roof to the open air, or the other way. */
function threshold(actor: Character, outwards: boolean): Exit | undefined {
  if (isOutdoors(actor.room) === outwards) return undefined;
  return actor.room.exits.find((exit) => {
    const to = actor.world.destination(exit);
    return to && !exit.hidden && exit.state === 'open' && isOutdoors(to) === outwards;
  });
}

const enter: Command = {
  ...afoot,
  name: 'enter',
  usage: ['', 'PORTAL', 'OPENING'],
  help: 'Step into a portal, an opening or a building.',
  run({ actor, text }) {
    const floor = visibleItems(actor, actor.room.items);
    const exit = text === '' ? flagged(actor, 'can_enter') : findExit(actor, text);
    const portal = text === '' ? floor.find((item) => item.data.type === 'portal') : pick(floor, text);
    if (portal && (portal.data.type === 'portal' || !exit)) return enterPortal(actor, portal);
    walk(
      actor,
      exit ??
        (text === '' ? threshold(actor, false) : undefined) ??
        refuse('You see nothing like that to enter.'),
    );
  },
};

function exitCommand(name: string, help: string, usual: (actor: Character) => Exit | undefined): Command {
  return {
    ...afoot,
    name,
    usage: ['[WAY]'],
    help,
    run({ actor, text }) {
      walk(
        actor,
        (text === '' ? usual(actor) : findExit(actor, text)) ?? refuse(`You see no way to ${name} here.`),
      );
    },
  };
}

export const travelCommands: Command[] = [
  enter,
  exitCommand(
    'leave',
    'Go outside, or out through an opening.',
    (actor) => flagged(actor, 'can_leave') ?? threshold(actor, true),
  ),
  exitCommand('climb', 'Climb whatever can be climbed here.', (actor) =>
    flagged(actor, 'climb', 'can_climb'),
  ),
  {
    ...afoot,
    name: 'recall',
    aliases: ['/'],
    help: 'Return to where you began. It costs half of your movement.',
    run: ({ actor }) => recall(actor),
  },
  forPlayers({
    name: 'reclaim',
    category: 'movement',
    position: 'standing',
    peaceful: true,
    help: 'Call your corpse to where characters begin, if you cannot reach it. It costs as much experience as a death.',
    inFull: true,
    run: ({ actor }) => reclaimCorpses(actor),
  }),
];

/** An `auto` exit is taken by typing its keyword alone, which is the only way through a hidden one. */
export const exitKeywords: CommandSource = (actor, name) => {
  if (name === undefined) return undefined;
  const exit = actor.room.exits.find(
    ({ data }) => data.flags.includes('auto') && data.keywords?.toLowerCase().split(' ').includes(name),
  );
  return (
    exit &&
    new Map([
      [
        name,
        { ...afoot, name, help: 'Go that way.', run: () => void walk(actor, { ...exit, hidden: false }) },
      ],
    ])
  );
};
