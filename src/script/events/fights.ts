import { controllerOf, groupOf } from '../../rules/groups/membership.ts';
import { Mob } from '../../world/mob.ts';
import { characterHandle } from '../objects/properties.ts';
import { allowed, characterHook, type Hook } from './declare.ts';

export const fightHooks: Hook[] = [
  characterHook({
    name: 'before_attack',
    params: { victim: 'mud.Character' },
    returns: 'boolean?',
    doc: 'The character is about to attack someone. Return false to refuse.',
    when: (events, fire) =>
      events.on('attacking', ({ attacker, victim }) => allowed(fire(attacker, characterHandle(victim)))),
  }),
  characterHook({
    name: 'started_fight',
    params: { opponent: 'mud.Character' },
    doc: 'The character has begun to fight, whoever struck first. The opponent may be dead already.',
    when: (events, fire) =>
      events.on('fight_started', ({ character, opponent }) => fire(character, characterHandle(opponent))),
  }),
  characterHook({
    name: 'wounded',
    params: { amount: 'integer', attacker: 'mud.Character?' },
    doc: 'The character has been hurt, and lives.',
    when: (events, fire) =>
      events.on('wounded', ({ victim, amount, attacker }) =>
        fire(victim, amount, attacker && characterHandle(attacker)),
      ),
  }),
  characterHook({
    name: 'ended_fight',
    doc: 'The character is no longer fighting.',
    when: (events, fire) => events.on('fight_ended', ({ character }) => fire(character)),
  }),
  characterHook({
    name: 'killed_mob',
    params: { vnum: 'integer' },
    doc: 'The character, or its pet, has killed a mob.',
    when: (events, fire) =>
      events.on('died', ({ victim, killer }) => {
        if (killer && victim instanceof Mob) fire(controllerOf(killer), victim.vnum);
      }),
  }),
  characterHook({
    name: 'group_killed_mob',
    params: { vnum: 'integer', killer: 'string' },
    doc: "Another of the character's group has killed a mob in the character's room.",
    when: (events, fire) =>
      events.on('died', ({ victim, killer, room }) => {
        if (!killer || !(victim instanceof Mob)) return;
        const credited = controllerOf(killer);
        const present = groupOf(credited).filter((member) => member !== credited && member.room === room);
        for (const member of present) fire(member, victim.vnum, credited.name);
      }),
  }),
  characterHook({
    name: 'earned_exp',
    params: { amount: 'integer', vnum: 'integer', room: 'integer' },
    doc: "The character has had its share of the experience for a mob's death in a room.",
    when: (events, fire) =>
      events.on('earned_exp', ({ player, amount, vnum, room }) => fire(player, amount, vnum, room.vnum)),
  }),
  characterHook({
    name: 'dying',
    params: { killer: 'mud.Character?' },
    doc: 'The character has had its last blow, and is still in the room with its belongings.',
    when: (events, fire) =>
      events.on('dying', ({ victim, killer }) => fire(victim, killer && characterHandle(killer))),
  }),
  characterHook({
    name: 'died',
    params: { room: 'integer' },
    doc: 'The character has died in that room, and is now back in the start room.',
    when: (events, fire) => events.on('died', ({ victim, room }) => fire(victim, room.vnum)),
  }),
];
