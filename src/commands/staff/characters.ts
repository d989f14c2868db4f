/** Commands on a player's character as a whole, whether or not anyone is playing it. */
import { removeCharacter } from '../../rules/mobs.ts';
import { enterGame, leaveGame } from '../../rules/presence.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Roster } from '../../store/roster.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { UserError } from '../../base/problem.ts';
import { PULSES } from '../../world/clock.ts';
import { playerName } from '../../world/player.ts';
import type { Command } from '../command.ts';
import { outranks, RANK, requirePowerOver, requireSubordinatePlayer, staffCommand } from './authority.ts';

const LOADED_PULSES = 5 * PULSES.tick;

export function characterCommands(roster: Roster): Command[] {
  function load(word: string) {
    const name = playerName(word);
    if (!name || !roster.has(name)) refuse('No character has that name.');
    try {
      return roster.load(name);
    } catch (error) {
      if (error instanceof UserError) refuse(escapeMarkup(error.message));
      throw error;
    }
  }

  const loadup = staffCommand(RANK.moderator, {
    name: 'loadup',
    usage: ['NAME'],
    help: 'Bring in a character whom nobody is playing, for five minutes, so that your other commands can reach it.',
    run(call) {
      const { actor, text } = call;
      const { world } = actor;
      const present = world.findPlayer(text);
      if (present) {
        requirePowerOver(call, present.trust);
        refuse(`${present.name} is in the game already.`);
      }
      const { player, room } = load(text);
      if (!outranks(call, player.trust)) removeCharacter(player, 'logout');
      requirePowerOver(call, player.trust);
      actor.send(`${player.name} is in the game, with no link, for five minutes.`);
      enterGame(player, room, { quiet: true });
      world.clock.after(LOADED_PULSES, () => player.link ?? leaveGame(player));
    },
  });

  const destroy = staffCommand(RANK.overseer, {
    name: 'destroy',
    usage: ['NAME'],
    help: 'Erase a character and all that it owns, for ever. If nobody is playing it, "loadup" comes first.',
    inFull: true,
    run(call) {
      const { actor, text } = call;
      const player = requireSubordinatePlayer(call, text);
      player.send('The staff have erased your character.');
      leaveGame(player);
      const answer = roster.delete(player).then(
        () => actor.send(`${player.name} is no more.`),
        (error: Error) => actor.send(`&R${escapeMarkup(error.message)}&D`),
      );
      actor.link?.holdUntil(answer);
    },
  });

  return [loadup, destroy];
}
