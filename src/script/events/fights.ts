import { controllerOf, groupOf } from '../../rules/groups/membership.ts';
import { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { allowed, ANYTHING, AT_ONCE, event, hook, MOBS, mudHook, trigger } from './declare.ts';

export const fightEvents = [
  event('attacking', [
    hook(
      'before_attack(victim: mud.Character): boolean?',
      'The character is about to attack someone. Return false to refuse.',
      ({ attacker, victim }, tell) => allowed(tell(attacker, victim)),
    ),
  ]),
  event('fight_started', [
    hook(
      'started_fight(opponent: mud.Character)',
      'The character has begun to fight, whoever struck first. The opponent may be dead already.',
      ({ character, opponent }, tell) => tell(character, opponent),
    ),
    trigger(
      'attacked(actor: mud.Character)',
      MOBS,
      'A fight with `actor` has begun, whoever began it.',
      ({ character, opponent: actor }, { fire }) => fire(character, { actor }, actor),
    ),
  ]),
  event('fight_round', [
    trigger(
      'fight(actor: mud.Character)',
      { on: ANYTHING, filters: ['below'] },
      'Each round of a fight. For a mob, and for an object that a player wears, `actor` is the opponent. For a room it is each player who is fighting.',
      ({ character, opponent: actor }, { within, fire }) => {
        const health = character.healthPercent;
        if (!(character instanceof Player)) return void fire(character, { actor, health }, actor);
        for (const self of within(character.room, character)) {
          if (self === character.room) fire(self, { actor: character, health }, character);
          else if (self instanceof Item && self.slot) fire(self, { actor, health }, actor);
        }
      },
    ),
  ]),
  event('wounded', [
    hook(
      'wounded(amount: integer, attacker: mud.Character?)',
      'The character has been hurt, and lives.',
      ({ victim, amount, attacker }, tell) => tell(victim, amount, attacker),
    ),
  ]),
  event('fight_ended', [
    hook('ended_fight()', 'The character is no longer fighting.', ({ character }, tell) => tell(character)),
    trigger(
      'peace()',
      MOBS,
      'Its fight has ended, and it is alive.',
      ({ character }, { fire }) => !character.opponent && fire(character, {}),
    ),
  ]),
  event('dying', [
    hook(
      'dying(killer: mud.Character?)',
      'The character has had its last blow, and is still in the room with its belongings.',
      ({ victim, killer }, tell) => tell(victim, killer),
      AT_ONCE,
    ),
    hook(
      'follower_dying(follower: mud.Character)',
      'One who follows the character has had its last blow.',
      ({ victim }, tell) => tell(victim.master, victim),
      AT_ONCE,
    ),
    trigger(
      'death(actor: mud.Character?)',
      { on: ['mob', 'room'], ...AT_ONCE },
      'A mob has had its last blow, and can still act; `actor` is its killer, if any. In a room, `actor` is whoever is dying there.',
      ({ victim, killer }, { fire }) => {
        const { room } = victim;
        fire(victim, { actor: killer }, killer);
        if (!victim.gone) fire(room, { actor: victim }, victim);
      },
    ),
    trigger(
      'kill(actor: mud.Character)',
      { ...MOBS, ...AT_ONCE },
      'The mob has dealt `actor` a last blow.',
      ({ victim: actor, killer }, { fire }) => killer && fire(killer, { actor }, actor),
    ),
  ]),
  event('died', [
    hook(
      'killed_mob(vnum: integer)',
      'The character, or its pet, has killed a mob.',
      ({ victim, killer }, tell) =>
        killer && victim instanceof Mob && tell(controllerOf(killer), victim.vnum),
    ),
    hook(
      'group_killed_mob(vnum: integer, killer: string)',
      "Another of the character's group has killed a mob in the character's room.",
      ({ victim, killer, room }, tell) => {
        if (!killer || !(victim instanceof Mob)) return;
        const credited = controllerOf(killer);
        const present = groupOf(credited).filter((member) => member !== credited && member.room === room);
        for (const member of present) tell(member, victim.vnum, credited.name);
      },
    ),
    hook(
      'died(room: integer)',
      'The character has died in that room, and is now back in the start room.',
      ({ victim, room }, tell) => tell(victim, room.vnum),
    ),
    mudHook(
      'killed_mob(name: string, vnum: integer)',
      "A player, or a player's pet, has killed a mob.",
      ({ victim, killer }, tell) => {
        const credited = killer && controllerOf(killer);
        if (credited instanceof Player && victim instanceof Mob) tell(credited.name, victim.vnum);
      },
    ),
  ]),
  event('earned_exp', [
    hook(
      'earned_exp(amount: integer, vnum: integer, room: integer)',
      "The character has had its share of the experience for a mob's death in a room.",
      ({ player, amount, vnum, room }, tell) => tell(player, amount, vnum, room.vnum),
    ),
  ]),
  event('performing', [
    hook(
      'before_ability(name: string, victim: mud.Character?): boolean?',
      'The character is about to cast a spell or use a skill. Return false to refuse.',
      ({ actor, name, victim }, tell) => allowed(tell(actor, name, victim)),
    ),
  ]),
  event('practised', [
    hook(
      'practised(name: string)',
      'The character has practised a skill or a spell.',
      ({ player, name }, tell) => tell(player, name),
    ),
  ]),
  event('affect_added', [
    hook(
      'gained_affect(name: string)',
      'A spell or another passing effect has come upon the character.',
      ({ character, affect }, tell) => tell(character, affect.source),
    ),
  ]),
  event('affect_ended', [
    hook('lost_affect(name: string)', 'Such an effect has ended.', ({ character, affect }, tell) =>
      tell(character, affect.source),
    ),
  ]),
];
