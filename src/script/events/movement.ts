import { canSee } from '../../rules/sight.ts';
import { Mob } from '../../world/mob.ts';
import { OPPOSITE } from '../../content/vocabulary.ts';
import { ANYTHING, notices, type Trigger } from '../areas/triggers/declare.ts';

export const comingsAndGoings: Trigger[] = [
  {
    name: 'greet',
    on: ['mob'],
    params: ['actor', 'direction'],
    filters: ['anyone', 'unseen', 'direction'],
    doc: 'Someone has walked in from `direction`, and the mob is not fighting.',
    wire: ({ world, within, fire }) =>
      world.events.on('arrived', ({ character: actor, direction: heading }) => {
        const { room } = actor;
        const direction = heading && OPPOSITE[heading];
        for (const self of within(room)) {
          if (self instanceof Mob && !self.opponent && actor.room === room && notices(self, actor))
            fire(self, { actor, direction, unseen: !canSee(self, actor) }, actor, direction);
        }
      }),
  },
  {
    name: 'enter',
    on: ANYTHING,
    params: ['actor', 'direction'],
    filters: ['anyone', 'direction'],
    doc: 'Someone has walked in from `direction`, seen or not. An object must be on the floor.',
    wire: ({ world, within, fire }) =>
      world.events.on('arrived', ({ character: actor, direction: heading }) => {
        const { room } = actor;
        const direction = heading && OPPOSITE[heading];
        for (const self of within(room)) {
          if (actor.room === room && notices(self, actor)) fire(self, { actor, direction }, actor, direction);
        }
      }),
  },
  {
    name: 'leave',
    on: ANYTHING,
    params: ['actor', 'direction'],
    filters: ['anyone', 'unseen', 'direction'],
    doc: 'Someone is about to walk out by `direction`. Return false to stop them.',
    wire: ({ world, within, fire }) =>
      world.events.on('moving', ({ character: actor, direction }) =>
        within(actor.room).every((self) => {
          const unseen = self instanceof Mob && !canSee(self, actor);
          return !notices(self, actor) || fire(self, { actor, direction, unseen }, actor, direction);
        }),
      ),
  },
  {
    name: 'arrive',
    on: ['mob'],
    params: [],
    doc: 'The mob itself has walked into a room.',
    wire: ({ world, fire }) => world.events.on('arrived', ({ character }) => fire(character, {})),
  },
  {
    name: 'login',
    on: ANYTHING,
    params: ['actor'],
    doc: 'A player has entered the game here.',
    wire: ({ world, within, fire }) =>
      world.events.on('entered_game', ({ player: actor }) => {
        for (const self of within(actor.room, actor)) fire(self, { actor }, actor);
      }),
  },
  {
    name: 'spawn',
    on: ['mob'],
    params: [],
    doc: 'The mob has been made, and has its equipment.',
    wire: ({ world, fire }) => world.events.on('spawned', ({ mob }) => fire(mob, {})),
  },
  {
    name: 'gone',
    on: ['mob'],
    params: [],
    doc: 'The mob has left the world, dead or purged. `self` is good only as a key, to forget it by.',
    wire: ({ world, fire }) => world.events.on('removed', ({ character }) => fire(character, {})),
  },
];
