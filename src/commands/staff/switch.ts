import { refuse } from '../../rules/refusal.ts';
import { lookAround } from '../../rules/room-view.ts';
import { Mob } from '../../world/mob.ts';
import type { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Command } from '../command.ts';
import { RANK, requireSubordinate, staffCommand } from './authority.ts';

/** The immortal's own body sleeps meanwhile, so it still gets tells and channels but not a second view of a room. */
export function switchCommands({ events }: World): Command[] {
  const puppets = new Map<Player, Mob>();

  function release(player: Player): void {
    const mob = puppets.get(player);
    if (!mob) return;
    puppets.delete(player);
    if (mob.link) mob.link.puppet = undefined;
    mob.link = undefined;
    player.position = 'standing';
    player.send('You return to your own body.');
  }

  events.on('lost_link', ({ player }) => release(player));
  events.on('linked', ({ player }) => release(player));
  events.on('leaving_game', ({ player }) => release(player));
  events.on('removed', ({ character }) => character.link?.player && release(character.link.player));

  const switchInto = staffCommand(RANK.moderator, {
    name: 'switch',
    usage: ['MOB'],
    help: 'Play as a mob, which has no staff commands, until you type "return".',
    peaceful: true,
    run(call) {
      const { actor, text } = call;
      const mob = requireSubordinate(call, text);
      if (!(mob instanceof Mob)) refuse('You can switch only into a mob.');
      if (mob.link) refuse('Someone else is in there.');
      if (!actor.link || actor.link.puppet) refuse('You are not in your own body.');
      puppets.set(actor, mob);
      actor.link.puppet = mob;
      actor.position = 'sleeping';
      mob.link = actor.link;
      mob.send(`You are now ${mob.name}&D. Type "return" to be yourself.`);
      lookAround(mob);
    },
  });

  const returnHome: Command = {
    name: 'return',
    category: 'staff',
    help: 'Go back to your own body after "switch".',
    position: 'sleeping',
    inFull: true,
    run({ actor }) {
      const player = actor.link?.player;
      if (!player || !puppets.has(player)) refuse('You are in your own body already.');
      release(player);
    },
  };

  return [switchInto, returnHome];
}
