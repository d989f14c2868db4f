import { rouse, takePosition } from '../../rules/movement/posture.ts';
import { refuse } from '../../rules/refusal.ts';
import { visibleItems } from '../../rules/sight.ts';
import type { Position } from '../../content/vocabulary.ts';
import type { Command } from '../command.ts';
import { pick } from '../names.ts';
import { requireCharacter } from '../targets.ts';

function settle(name: string, position: Position, help: string): Command {
  return {
    name,
    category: 'movement',
    usage: ['[FURNITURE]'],
    help,
    position: 'sleeping',
    peaceful: true,
    run({ actor, text }) {
      const word = text.replace(/^(down\b\s*)?((on|in|at)\s+)?/i, '');
      const named = (name: string) =>
        pick(visibleItems(actor, actor.room.items), name) ?? refuse('You do not see that here.');
      takePosition(actor, position, word === '' ? undefined : named(word));
    },
  };
}

export const postureCommands: Command[] = [
  settle('sit', 'sitting', 'Sit down, which helps you recover a little faster.'),
  settle('rest', 'resting', 'Rest, to recover about twice as fast. A seat makes it faster still.'),
  settle('sleep', 'sleeping', 'Sleep, to recover fastest of all. You will not see what happens around you.'),
  {
    name: 'stand',
    category: 'movement',
    help: 'Get to your feet.',
    position: 'sleeping',
    run: ({ actor }) => takePosition(actor, 'standing'),
  },
  {
    name: 'wake',
    category: 'movement',
    usage: ['', 'WHO'],
    help: 'Wake and stand up, or wake someone else.',
    position: 'sleeping',
    run({ actor, text }) {
      if (/^(up)?$/i.test(text) || !actor.awake) takePosition(actor, 'standing');
      else rouse(actor, requireCharacter(actor, text.replace(/^up | up$/i, ''), 'Wake whom?'));
    },
  },
];
