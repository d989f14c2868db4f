/** What clients are told of a character, with the keys that Mudlet's gauges and mappers read. */
import { experienceForLevel } from '../../rules/experience.ts';
import { nameSeenBy } from '../../rules/narration.ts';
import { isObvious } from '../../rules/sight.ts';
import { clamp } from '../../base/clamp.ts';
import { stripMarkup } from '../../text/markup.ts';
import { instanceOf } from '../../world/instance.ts';
import type { Player } from '../../world/player.ts';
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
