import type { Player } from '../../world/player.ts';
import { fromJson } from '../library/gmcp-json.ts';
import { ANYTHING, AT_ONCE, event, hook, MOBS, mudHook, trigger } from './declare.ts';

const sendGmcp = <Payload extends { player: Player }>() =>
  hook<Payload>(
    'gmcp_wanted()',
    'The client needs all GMCP afresh: it has just connected, or has begun to take more.',
    ({ player }, tell) => player.link?.client.structured && tell(player),
  );

export const presenceEvents = [
  event('entered_game', [
    mudHook('player_entered(name: string)', 'A player has entered the game.', ({ player }, tell) =>
      tell(player.name),
    ),
    trigger(
      'login(actor: mud.Character)',
      { on: ANYTHING },
      'A player has entered the game here.',
      ({ player: actor }, { within, fire }) => {
        for (const self of within(actor.room, actor)) fire(self, { actor }, actor);
      },
    ),
  ]),
  event('linked', [
    hook(
      'linked()',
      'The character has a new connection, at login or by taking over its body.',
      ({ player }, tell) => tell(player),
    ),
    sendGmcp(),
  ]),
  event('data_wanted', [sendGmcp()]),
  event('data_received', [
    hook(
      'received_gmcp(package: string, data: any)',
      'The client has sent a GMCP message. Its strings are escaped as markup. Trust none of it.',
      ({ player, name, data }, tell) => tell(player, fromJson(name), fromJson(data)),
    ),
  ]),
  event('lost_link', [
    hook(
      'lost_link()',
      'The connection has dropped. The body stays in the game for a while.',
      ({ player }, tell) => tell(player),
    ),
  ]),
  event('leaving_game', [
    hook(
      'leaving_game()',
      'The character is about to leave, and to be saved for the last time.',
      ({ player }, tell) => tell(player),
      AT_ONCE,
    ),
    mudHook(
      'player_leaving(name: string)',
      'A player is about to leave the game.',
      ({ player }, tell) => tell(player.name),
      AT_ONCE,
    ),
  ]),
  event('gained_level', [
    hook('advance_level(level: integer)', 'The character has gained a level.', ({ player }, tell) =>
      tell(player, player.level),
    ),
    mudHook(
      'player_advanced(name: string, level: integer)',
      'A player has gained a level.',
      ({ player }, tell) => tell(player.name, player.level),
    ),
  ]),
  event('staff_alerted', [
    mudHook(
      'staff_alert(kind: string, text: string)',
      'Something for the staff to know: a `"script"` has failed, `"storage"` or the `"outbox"` is in trouble, or a player has reported a `"bug"`, an `"idea"` or a `"typo"`. The same failure of a script comes once in five minutes. `text` is markup.',
      ({ kind, text }, tell) => tell(kind, text),
    ),
  ]),
  event('scoring', [
    hook(
      'scoring(): string?',
      'The character has typed `score`. Return a line to add to it.',
      ({ player, lines }, tell) => lines.push(...tell(player).filter((line) => typeof line === 'string')),
    ),
  ]),
  event('joined_group', [
    hook(
      'joined_group(leader: mud.Character)',
      'The character has joined a group.',
      ({ character, leader }, tell) => tell(character, leader),
    ),
  ]),
  event('left_group', [
    hook(
      'left_group(leader: mud.Character)',
      'The character has left a group, or been put out of it. The leader may have left the game.',
      ({ character, leader }, tell) => tell(character, leader),
    ),
  ]),
  event('spawned', [
    trigger('spawn()', MOBS, 'The mob has been made, and has its equipment.', ({ mob }, { fire }) =>
      fire(mob, {}),
    ),
  ]),
  event('removed', [
    trigger(
      'gone()',
      MOBS,
      'The mob has left the world, dead or purged. `self` is good only as a key, to forget it by.',
      ({ character }, { fire }) => fire(character, { isEnd: true }),
    ),
  ]),
];
