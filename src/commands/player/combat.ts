import { attack } from '../../rules/combat/attack.ts';
import { flee } from '../../rules/combat/flee.ts';
import { refuse } from '../../rules/refusal.ts';
import { splitWord } from '../../text/words.ts';
import type { Command } from '../command.ts';
import { requireCharacter } from '../targets.ts';

export const combatCommands: Command[] = [
  {
    name: 'kill',
    category: 'combat',
    usage: ['WHO'],
    help: 'Start a fight. It goes on by itself, round by round, until someone dies or flees.',
    position: 'standing',
    run({ actor, text }) {
      const victim = requireCharacter(actor, splitWord(text)[0], 'Kill whom?');
      if (actor.opponent) refuse('You are already fighting.');
      attack(actor, victim);
    },
  },
  {
    name: 'flee',
    category: 'combat',
    help: 'Try to run from a fight, by any open exit.',
    position: 'standing',
    run: ({ actor }) => flee(actor),
  },
];
