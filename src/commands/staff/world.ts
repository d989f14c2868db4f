import { die } from '../../rules/combat/death.ts';
import { createItem, receiveItem, moveItem } from '../../rules/items/lifecycle.ts';
import { spawnMob } from '../../rules/mobs.ts';
import { relocate } from '../../rules/movement/relocate.ts';
import { narrate } from '../../rules/narration.ts';
import { refuse } from '../../rules/refusal.ts';
import { parseCount, splitWord } from '../../text/words.ts';
import { LEVEL } from '../../world/vocabulary.ts';
import type { Command } from '../command.ts';
import { findAnywhere, requireCharacter } from '../targets.ts';

const staff = { category: 'staff', trust: LEVEL.immortal } as const;

export const staffWorldCommands: Command[] = [
  {
    ...staff,
    name: 'goto',
    usage: ['VNUM', 'WHO'],
    help: 'Go straight to a room, or to wherever someone is.',
    run({ actor, text }) {
      const room =
        actor.world.rooms.get(parseCount(text) ?? 0) ??
        findAnywhere(actor, text)?.room ??
        refuse('There is no such place.');
      relocate(actor, room, {
        departure: '$n fades like moonlight.',
        arrival: '$n steps out of a moonbeam.',
      });
    },
  },
  {
    ...staff,
    name: 'minvoke',
    usage: ['VNUM'],
    help: 'Make a mob here.',
    run({ actor, text }) {
      const prototype =
        actor.world.mobPrototypes.get(parseCount(text) ?? 0) ?? refuse('No mob has that vnum.');
      const victim = spawnMob(actor.world, prototype, actor.room, 'staff');
      narrate({ actor, victim }, { actor: 'You invoke $N.', room: '$n invokes $N.' });
    },
  },
  {
    ...staff,
    name: 'oinvoke',
    usage: ['VNUM'],
    help: 'Make an object, in your hands if it can be carried.',
    run({ actor, text }) {
      const prototype =
        actor.world.objectPrototypes.get(parseCount(text) ?? 0) ?? refuse('No object has that vnum.');
      const item = createItem(actor.world, prototype, 'staff');
      narrate({ actor, item }, { actor: 'You invoke $p.', room: '$n invokes $p.' });
      if (item.is('notake')) moveItem(actor.world, item, actor.room);
      else receiveItem(actor, item);
    },
  },
  {
    ...staff,
    name: 'slay',
    usage: ['WHO'],
    help: 'Kill at a stroke. The kill counts as yours.',
    inFull: true,
    run({ actor, text }) {
      const victim = requireCharacter(actor, splitWord(text)[0], 'Slay whom?');
      if (victim.trust >= actor.trust) refuse('You have no power over them.');
      narrate(
        { actor, victim },
        { actor: 'You strike $N down.', victim: '$n strikes you down.', room: '$n strikes $N down.' },
      );
      die(victim, actor);
    },
  },
];
