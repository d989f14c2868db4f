import { die } from '../../rules/combat/death.ts';
import { makePeace } from '../../rules/combat/fighting.ts';
import { isPet } from '../../rules/groups/pets.ts';
import { createItem, destroyItem, moveItem, receiveItem } from '../../rules/items/lifecycle.ts';
import { removeCharacter, spawnMob } from '../../rules/mobs.ts';
import { narrate } from '../../rules/narration.ts';
import { refuse } from '../../rules/refusal.ts';
import { restore } from '../../rules/regeneration.ts';
import { parseCount } from '../../text/words.ts';
import { Mob } from '../../world/mob.ts';
import type { CommandCall } from '../command.ts';
import { findCharacter, requireCharacter, requireNearby } from '../targets.ts';
import { outranks, RANK, rankOf, requirePowerOver, requireSubordinates, staffCommand } from './authority.ts';

const minvoke = staffCommand(RANK.immortal, {
  name: 'minvoke',
  usage: ['VNUM'],
  help: 'Make a mob here. "mfind" finds its vnum.',
  run({ actor, text }) {
    const prototype = actor.world.mobPrototypes.get(parseCount(text) ?? 0) ?? refuse('No mob has that vnum.');
    const victim = spawnMob(actor.world, prototype, actor.room, 'staff');
    narrate({ actor, victim }, { actor: 'You invoke $N.', room: '$n invokes $N.' });
  },
});

const oinvoke = staffCommand(RANK.immortal, {
  name: 'oinvoke',
  usage: ['VNUM'],
  help: 'Make an object, in your hands if it can be carried. "ofind" finds its vnum.',
  run({ actor, text }) {
    const prototype =
      actor.world.objectPrototypes.get(parseCount(text) ?? 0) ?? refuse('No object has that vnum.');
    const item = createItem(actor.world, prototype, 'staff');
    narrate({ actor, item }, { actor: 'You invoke $p.', room: '$n invokes $p.' });
    if (item.is('notake')) moveItem(item, actor.room);
    else receiveItem(actor, item);
  },
});

const slay = staffCommand(RANK.immortal, {
  name: 'slay',
  usage: ['WHO'],
  help: 'Kill at a stroke. The kill counts as yours.',
  inFull: true,
  run(call) {
    const { actor, text } = call;
    const victim = requireCharacter(actor, text, 'Slay whom?');
    requirePowerOver(call, rankOf(victim));
    narrate(
      { actor, victim },
      { actor: 'You strike $N down.', victim: '$n strikes you down.', room: '$n strikes $N down.' },
    );
    die(victim, actor);
  },
});

function purgeRoom(call: CommandCall): void {
  const { actor } = call;
  const { room, world } = actor;
  narrate({ actor }, { actor: 'You sweep the room clean.', room: '$n sweeps the room clean.' });
  const mobs = room.characters.filter(
    (other) => other instanceof Mob && !other.is('nopurge') && !isPet(other) && outranks(call, rankOf(other)),
  );
  for (const mob of mobs) removeCharacter(mob, 'staff');
  for (const item of room.items.toReversed())
    if (!item.state.owner && !item.is('nopurge')) destroyItem(world, item, 'staff');
}

function purgeOne(call: CommandCall, word: string): void {
  const { actor } = call;
  const victim = findCharacter(actor, word);
  if (victim) {
    if (!(victim instanceof Mob)) refuse('Players cannot be purged.');
    requirePowerOver(call, rankOf(victim));
    narrate({ actor, victim }, { actor: 'You purge $N.', room: '$n purges $N.' });
    return removeCharacter(victim, 'staff');
  }
  const item = requireNearby(actor, word);
  narrate({ actor, item }, { actor: 'You purge $p.', room: '$n purges $p.' });
  destroyItem(actor.world, item, 'staff');
}

const purge = staffCommand(RANK.immortal, {
  name: 'purge',
  usage: ['', 'MOB', 'ITEM'],
  help: "Destroy a mob or an item, or all of them in the room. Players' corpses and pets, and what is flagged nopurge, go only by name.",
  inFull: true,
  run: (call) => (call.text === '' ? purgeRoom(call) : purgeOne(call, call.text)),
});

const peace = staffCommand(RANK.immortal, {
  name: 'peace',
  help: 'Stop every fight in the room.',
  run({ actor }) {
    for (const character of actor.room.characters) makePeace(character);
    narrate({ actor }, { actor: 'You call for peace.', room: '$n calls for peace, and it comes.' });
  },
});

const restoreCommand = staffCommand(RANK.immortal, {
  name: 'restore',
  usage: ['WHO', 'all'],
  help: 'Give back all hit points, mana and movement.',
  run(call) {
    const { actor, text } = call;
    const isSelf = /^(self|me)$/i.test(text) || actor.world.findPlayer(text) === actor;
    for (const victim of isSelf ? [actor] : requireSubordinates(call, text)) {
      restore(victim);
      narrate({ actor, victim }, { actor: 'You restore $N.', victim: '$n has restored you.' });
    }
  },
});

export const staffWorldCommands = [minvoke, oinvoke, slay, purge, peace, restoreCommand];
