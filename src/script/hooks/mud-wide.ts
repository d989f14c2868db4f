import { controllerOf } from '../../rules/groups/membership.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { type Hook, mudHook } from '../events/declare.ts';

export const mudWideHooks: Hook[] = [
  mudHook({
    name: 'starting_up',
    doc: 'The game has started, and no area has been reset yet. Also after `luareload mud`.',
  }),
  mudHook({ name: 'shutting_down', doc: 'The game is about to stop or reboot.' }),
  mudHook({
    name: 'reset_area',
    params: { file: 'string' },
    returns: 'boolean?',
    doc: 'An area is due to be reset. Return true to skip the built-in reset.',
    when: (events, fire) =>
      events.on('resetting', ({ area }) => fire(area.file).every((result) => result === false)),
  }),
  mudHook({
    name: 'killed_mob',
    params: { name: 'string', vnum: 'integer' },
    doc: "A player, or a player's pet, has killed a mob.",
    when: (events, fire) =>
      events.on('died', ({ victim, killer }) => {
        const credited = killer && controllerOf(killer);
        if (credited instanceof Player && victim instanceof Mob) fire(credited.name, victim.vnum);
      }),
  }),
  mudHook({
    name: 'player_entered',
    params: { name: 'string' },
    doc: 'A player has entered the game.',
    when: (events, fire) => events.on('entered_game', ({ player }) => fire(player.name)),
  }),
  mudHook({
    name: 'player_advanced',
    params: { name: 'string', level: 'integer' },
    doc: 'A player has gained a level.',
    when: (events, fire) => events.on('gained_level', ({ player }) => fire(player.name, player.level)),
  }),
  mudHook({
    name: 'player_leaving',
    params: { name: 'string' },
    doc: 'A player is about to leave the game.',
    when: (events, fire) => events.on('leaving_game', ({ player }) => fire(player.name)),
  }),
  mudHook({
    name: 'hour_passed',
    params: { hour: 'integer' },
    doc: 'A new hour of game time has begun, from 0 to 23.',
    when: (events, fire) => events.on('hour_passed', ({ hour }) => fire(hour)),
  }),
];
