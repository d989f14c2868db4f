import { refuse } from '../../rules/refusal.ts';
import { isOutdoors } from '../../rules/sight.ts';
import { gameTime, isNight, weather } from '../../world/calendar.ts';
import type { Command } from '../command.ts';

export const skyCommands: Command[] = [
  {
    name: 'time',
    category: 'information',
    help: 'Tell the time, in the game and outside it. A game hour lasts about a minute.',
    position: 'sleeping',
    run({ actor }) {
      const { clock } = actor.world;
      const { day, hour } = gameTime(clock);
      actor.send(`It is ${hour}:00 on day ${day}, and the ${isNight(clock) ? 'moon' : 'sun'} is up.`);
      actor.send(`Outside the game it is ${new Date(clock.now()).toUTCString()}.`);
    },
  },
  {
    name: 'weather',
    category: 'information',
    help: 'Look at the sky.',
    run({ actor }) {
      const { clock } = actor.world;
      if (!isOutdoors(actor.room)) refuse('You cannot see the sky from here.');
      actor.send(`It is a ${weather(clock)} ${isNight(clock) ? 'night' : 'day'}.`);
    },
  },
];
