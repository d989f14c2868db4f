/** What clients are told of a character, with the keys that Mudlet's gauges and mappers read. */
import { serialOf } from '../../rules/clickable.ts';
import { experienceForLevel } from '../../rules/experience.ts';
import { groupOf } from '../../rules/groups/membership.ts';
import { nameSeenBy } from '../../rules/narration.ts';
import { canSee, isObvious } from '../../rules/sight.ts';
import { clamp } from '../../base/clamp.ts';
import { stripMarkup } from '../../text/markup.ts';
import { instanceOf } from '../../world/instance.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import { SHORT_DIRECTION } from '../../content/vocabulary.ts';

export function vitals(player: Player) {
  const { opponent, level } = player;
  const floor = experienceForLevel(player, level);
  const maxxp = experienceForLevel(player, level + 1) - floor;
  return {
    hp: player.hit,
    maxhp: player.stat('max_hit'),
    mp: player.mana,
    maxmp: player.stat('max_mana'),
    mv: player.move,
    maxmv: player.stat('max_move'),
    xp: clamp(player.profile.experience - floor, 0, maxxp),
    maxxp,
    enemypct: opponent && clamp(Math.ceil(opponent.healthPercent), 0, 100),
  };
}

export function status(player: Player) {
  const { name, level, gold, alignment, position, opponent, profile } = player;
  const enemy = opponent && stripMarkup(nameSeenBy(player, opponent));
  return { name, level, class: profile.class, race: profile.race, gold, alignment, position, enemy };
}

/** A copy has the numbers of its area, so that a mapper draws each room once, however many copies it is shown. */
export function roomInfo(room: Room) {
  const { vnum, data, area, exits } = room;
  return {
    num: vnum,
    name: stripMarkup(data.name),
    area: stripMarkup(area.data.name),
    instance: instanceOf(room)?.id,
    environment: data.sector,
    exits: Object.fromEntries(
      exits.filter(isObvious).map((exit) => [SHORT_DIRECTION[exit.direction], exit.data.to]),
    ),
  };
}

/** What `group` shows. It is empty for one who is in none. */
export function groupMembers(player: Player) {
  const group = player.leader || player.followers.length > 0 ? groupOf(player) : [];
  return (group.length > 1 ? group : []).map((member) => ({
    id: serialOf(member),
    name: stripMarkup(member.name),
    type: member === player ? 'you' : member instanceof Player ? 'ally' : 'npc',
    leader: member === group[0],
    here: member.room === player.room && canSee(player, member),
    level: member.level,
    hp: member.hit,
    maxhp: member.stat('max_hit'),
    mana: member.mana,
    maxmana: member.stat('max_mana'),
    mv: member.move,
    maxmv: member.stat('max_move'),
  }));
}

export function affects(player: Player) {
  return player.affects.map(({ source, ticks, modifiers = {}, affects = [] }) => ({
    name: source,
    ticks,
    modifiers,
    flags: affects,
  }));
}
