import { randomBytes, timingSafeEqual } from 'node:crypto';
import { setLevel } from '../../rules/experience.ts';
import { refuse } from '../../rules/refusal.ts';
import { restore } from '../../rules/regeneration.ts';
import type { Roster } from '../../store/roster.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import { type Command, forPlayers } from '../command.ts';

export interface Claim {
  /** Absent once the game has an administrator. */
  code: string | undefined;
}

const CLAIMED = 'This game already has an administrator.';

const newCode = () => Array.from({ length: 4 }, () => randomBytes(2).toString('hex')).join('-');

/** `printed` is a code that the operator already has, and that nobody has used. */
export function openClaim(roster: Roster, printed: string | undefined): Claim {
  return { code: roster.hasAdministrator() ? undefined : (printed ?? newCode()) };
}

function isSameCode(typed: string, code: string): boolean {
  const [given, wanted] = [Buffer.from(typed.toLowerCase()), Buffer.from(code.toLowerCase())];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

export function claimCommand(claim: Claim, roster: Roster): Command {
  return forPlayers({
    name: 'claim',
    category: 'character',
    usage: ['CODE'],
    help: 'Become the administrator of a new game, with the code that the server printed when it started.',
    inFull: true,
    secret: true,
    position: 'sleeping',
    run({ actor, text }) {
      if (claim.code === undefined) refuse(CLAIMED);
      if (!isSameCode(text, claim.code)) refuse('That is not the code.');
      claim.code = undefined;
      // `moonkeep player trust` may have made one meanwhile.
      if (roster.hasAdministrator()) refuse(CLAIMED);
      actor.update({ holylight: true });
      actor.send('&GYou are now the administrator of this game. Type "wizhelp" for your new commands.&D');
      setLevel(actor, LEVEL.maximum);
      restore(actor);
    },
  });
}
