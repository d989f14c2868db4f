import { OPPOSITE, SHORT_DIRECTION } from '../../content/vocabulary.ts';
import { canSee } from '../../rules/sight.ts';
import { LuaTable } from '../../vm/index.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { instanceOfHandle } from '../objects/instances.ts';
import { allowed, ANYTHING, event, hook, MOBS, mudHook, notices, ROOMS, trigger } from './declare.ts';

const WALKER = '(actor: mud.Character, direction: string?)';

export const movementEvents = [
  event('moving', [
    hook(
      'before_move(room: integer, direction: string?): boolean?',
      'The character is about to go to a room of its own will, by a direction such as `"n"` if by any. Return false to refuse.',
      ({ character, to, direction }, tell) =>
        allowed(tell(character, to.vnum, direction && SHORT_DIRECTION[direction])),
    ),
    trigger(
      `leave${WALKER}: boolean?`,
      { on: ANYTHING, filters: ['anyone', 'unseen', 'direction'] },
      'Someone is about to walk out by `direction`. Return false to stop them.',
      ({ character: actor, direction }, { within, fire }) =>
        within(actor.room).every((self) => {
          const unseen = self instanceof Mob && !canSee(self, actor);
          return !notices(self, actor) || fire(self, { actor, direction, unseen }, actor, direction);
        }),
    ),
    trigger(
      'before_enter(actor: mud.Character): boolean?',
      { ...ROOMS, filters: ['anyone'] },
      'Someone is about to come in of their own will, by whichever exit or portal. Return false to stop them.',
      ({ character: actor, to }, { fire }) => fire(to, { actor }, actor),
    ),
  ]),
  event('entering_area', [
    mudHook(
      'entering_area(who: mud.Character, file: string): mud.Instance|boolean|nil',
      'A player is about to come into an area from outside it, on foot, by a portal or by a spell. Return an instance of that area to have them arrive there, or false to refuse.',
      (request, tell) => {
        const { player, to } = request;
        const results = tell(player, to.area.file);
        const chosen = results.map(instanceOfHandle).find((instance) => instance?.area === to.area);
        const room = chosen ? chosen.counterpart(to) : to;
        request.to = room ?? to;
        return room !== undefined && allowed(results);
      },
    ),
  ]),
  event('seeking_place', [
    hook(
      'seeking_place(name: string): integer[]?',
      'The character has typed `run` and a name, which is given in lower case. Return the vnums of the rooms that bear it, and the character walks to the nearest.',
      (question, tell) => {
        const rooms = tell(question.player, question.name).find((result) => result instanceof LuaTable);
        question.rooms = rooms?.list().filter((vnum) => typeof vnum === 'number');
      },
    ),
  ]),
  event('entered_room', [
    hook(
      'entered_room(room: integer)',
      'The character has been put in a room, at login too, and has not looked yet.',
      ({ character }, tell) => tell(character, character.room.vnum),
    ),
    hook(
      'follower_arrived(follower: mud.Character)',
      'One who follows the character has come into a room, which may not be the same one.',
      ({ character }, tell) => tell(character.master, character),
    ),
  ]),
  event('arrived', [
    trigger(
      `greet${WALKER}`,
      { on: ['mob'], filters: ['anyone', 'unseen', 'direction'] },
      'Someone has walked in from `direction`, and the mob is not fighting.',
      ({ character: actor, direction: heading }, { within, fire }) => {
        const { room } = actor;
        const direction = heading && OPPOSITE[heading];
        for (const self of within(room)) {
          if (self instanceof Mob && !self.opponent && actor.room === room && notices(self, actor))
            fire(self, { actor, direction, unseen: !canSee(self, actor) }, actor, direction);
        }
      },
    ),
    trigger(
      `enter${WALKER}`,
      { on: ANYTHING, filters: ['anyone', 'direction'] },
      'Someone has walked in from `direction`, seen or not. An object must be on the floor.',
      ({ character: actor, direction: heading }, { within, fire }) => {
        const { room } = actor;
        const direction = heading && OPPOSITE[heading];
        for (const self of within(room)) {
          if (actor.room === room && notices(self, actor)) fire(self, { actor, direction }, actor, direction);
        }
      },
    ),
    trigger('arrive()', MOBS, 'The mob itself has walked into a room.', ({ character }, { fire }) =>
      fire(character, {}),
    ),
  ]),
  event('labelling', [
    hook(
      'labelling(who: mud.Character, vnum: integer?): string?',
      'Someone is being listed in the character\'s room: a mob, with its vnum, or a player. Return text to put before their line, such as `"(task) "`. It should change nothing.',
      (label, tell) => {
        const { observer, character } = label;
        for (const tag of tell(observer, character, character instanceof Mob ? character.vnum : undefined)) {
          if (typeof tag === 'string' && tag !== '') label.tags += `${tag}&c`;
        }
      },
    ),
  ]),
  event('looked', [
    hook(
      'looking()',
      'The character has looked at its room, as it does on entering one.',
      ({ character }, tell) => tell(character),
    ),
    trigger(
      'look(actor: mud.Character)',
      ROOMS,
      'A player has been shown the room.',
      ({ character: actor }, { fire }) => actor instanceof Player && fire(actor.room, { actor }, actor),
    ),
  ]),
];
