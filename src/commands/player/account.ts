import { timingSafeEqual } from 'node:crypto';
import { setLevel } from '../../rules/experience.ts';
import { leaveGame } from '../../rules/presence.ts';
import { refuse } from '../../rules/refusal.ts';
import { restore } from '../../rules/regeneration.ts';
import type { Roster } from '../../session/roster.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { LEVEL } from '../../world/vocabulary.ts';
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

function isSameCode(typed: string, code: string): boolean {
  const [given, wanted] = [Buffer.from(typed.toLowerCase()), Buffer.from(code.toLowerCase())];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** `code` is absent once the game has an administrator. */
export function claimCommand(code: string | undefined): Command {
  return forPlayers({
    name: 'claim',
    category: 'character',
    usage: ['CODE'],
    help: 'Become the administrator of a new game, with the code that the server printed when it started.',
    inFull: true,
    secret: true,
    position: 'sleeping',
    run({ actor, text }) {
      if (code === undefined) refuse('This game already has an administrator.');
      if (!isSameCode(text, code)) refuse('That is not the code.');
      code = undefined;
      actor.profile.holylight = true;
      actor.send('&GYou are now the administrator of this game. Type "wizhelp" for your new commands.&D');
      setLevel(actor, LEVEL.maximum);
      restore(actor);
    },
  });
}
