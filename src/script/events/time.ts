import { Mob } from '../../world/mob.ts';
import { Room } from '../../world/room.ts';
import { ANYTHING, type Trigger } from '../areas/triggers/declare.ts';

export const times: Trigger[] = [
  {
    name: 'random',
    on: ANYTHING,
    params: ['actor'],
    oneAtATime: true,
    doc: 'For a mob, every four seconds while it is not fighting and a player is in its area; there is no `actor`. For a room or an object, about once a minute for each player beside it. It does not start again while it is waiting.',
    wire({ world, within, fire }) {
      world.events.on('mob_turn', ({ mob }) => {
        if (!mob.opponent && (mob.awake || mob.data.position === 'sleeping')) fire(mob, {});
      });
      world.events.on('ticked', ({ player: actor }) => {
        for (const self of within(actor.room, actor))
          if (!(self instanceof Mob)) fire(self, { actor }, actor);
      });
    },
  },
  {
    name: 'time',
    on: ANYTHING,
    params: ['hour'],
    doc: 'A new hour of game time has begun. An object must be with or beside a player.',
    wire: ({ world, everywhere, fire }) =>
      world.events.on('hour_passed', ({ hour }) => {
        for (const self of everywhere()) fire(self, {}, hour);
      }),
  },
  {
    name: 'reset',
    on: ['room'],
    params: [],
    doc: 'Its area has been reset.',
    wire: ({ world, everywhere, fire }) =>
      world.events.on('area_reset', ({ area }) => {
        for (const self of everywhere()) if (self instanceof Room && self.area === area) fire(self, {});
      }),
  },
];
