import { leaveGame } from '../../rules/presence.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Roster } from '../../store/roster.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { PULSES } from '../../world/clock.ts';
import type { Link } from '../../world/link.ts';
import { type Player, SHORTEST_PASSWORD } from '../../world/player.ts';
import { type Command, forPlayers } from '../command.ts';

const WRONG_PASSWORD_LAG = 3 * PULSES.second;
const guarded = {
  category: 'character',
  position: 'sleeping',
  inFull: true,
  secret: true,
  typedOnly: true,
} as const;

/**
 * All the questions are put before any answer is judged. If one were skipped, a password that had been typed ahead
 * would run as a command. `act` gives the reply.
 */
function askSecrets(
  player: Player,
  prompts: string[],
  act: (answers: string[], link: Link) => Promise<string>,
): void {
  const link = player.link ?? refuse('You have no link.');
  const answers: string[] = [];
  const answer = (line: string) => {
    if (answers.push(line) < prompts.length) return;
    const reply = act(answers, link).catch((error: Error) => `&R${escapeMarkup(error.message)}&D`);
    link.holdUntil(reply.then((text) => link.write(`${text}\n`)));
  };
  for (const prompt of prompts) link.ask({ prompt, secret: true, answer });
}

export function credentialCommands(roster: Roster): Command[] {
  async function isRight(player: Player, password: string, link: Link): Promise<boolean> {
    if (await roster.checkPassword(player.name, password, link)) return true;
    player.busyUntil = player.world.clock.pulse + WRONG_PASSWORD_LAG;
    return false;
  }

  const password = forPlayers({
    ...guarded,
    name: 'password',
    help: 'Change your password. Type the word alone: the game then asks, and hides what you type.',
    run({ actor, text }) {
      if (text !== '')
        actor.send('What you typed after "password" was ignored. Please answer these questions.');
      const prompts = ['Your present password: ', 'Choose a new password: ', 'Type the new password again: '];
      askSecrets(actor, prompts, async ([present = '', chosen = '', repeated], link) => {
        const unchanged = 'Your password is unchanged.';
        if (chosen !== repeated) return `Those did not match. ${unchanged}`;
        if (chosen.length < SHORTEST_PASSWORD)
          return `It needs at least ${SHORTEST_PASSWORD} characters. ${unchanged}`;
        if (!(await isRight(actor, present, link))) return `That is not your present password. ${unchanged}`;
        const hash = await roster.hashPassword(chosen, link);
        if (actor.link !== link) return unchanged;
        roster.register(actor, hash);
        await roster.save(actor);
        return 'Your password is changed.';
      });
    },
  });

  const deletion = forPlayers({
    ...guarded,
    name: 'delete',
    peaceful: true,
    help: 'Erase your character and all that it owns, for ever. The game asks for your password first.',
    run({ actor }) {
      actor.send(`&RThis erases ${actor.name} for ever.&D To keep your character, just press Enter.`);
      askSecrets(actor, ['Your password, to delete: '], async ([typed = ''], link) => {
        if (typed === '') return 'Nothing is deleted.';
        if (!(await isRight(actor, typed, link))) return 'That is not your password. Nothing is deleted.';
        if (actor.link !== link) return 'Nothing is deleted.';
        leaveGame(actor);
        await roster.delete(actor);
        return `${actor.name} is no more. Farewell.`;
      });
    },
  });

  return [password, deletion];
}
