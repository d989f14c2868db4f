import { leaveGame } from '../../rules/presence.ts';
import type { Roster } from '../../store/roster.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { type Command, forPlayers } from '../command.ts';

export function accountCommands(roster: Roster): Command[] {
  const save = forPlayers({
    name: 'save',
    category: 'character',
    help: 'Save your character now. The game also saves you every minute, and when you quit.',
    position: 'sleeping',
    run({ actor }) {
      const answer = roster.save(actor).then(
        () => actor.send('Saved.'),
        (error: Error) => actor.send(`&RYour character could not be saved: ${escapeMarkup(error.message)}&D`),
      );
      actor.link?.holdUntil(answer);
    },
  });

  const quit = forPlayers({
    name: 'quit',
    category: 'character',
    help: 'Save and leave the game. You keep everything, and come back in the same room.',
    position: 'sleeping',
    peaceful: true,
    inFull: true,
    run({ actor }) {
      actor.send('Farewell, until the moon is up again.');
      leaveGame(actor);
    },
  });

  return [save, quit];
}
