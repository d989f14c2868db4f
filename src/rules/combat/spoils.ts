/** What the winning side gets from a mob's death. */
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import type { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import { experienceForKill, gainExperience } from '../experience.ts';
import { playersTogether, splitGold } from '../groups/grouping.ts';
import { getItem } from '../items/carrying.ts';
import { sacrifice } from '../items/sacrifice.ts';
import { attempt } from '../refusal.ts';
import { visibleItems } from '../sight.ts';

/** Each further member adds this much to the whole that is shared. */
const GROUP_BONUS = 0.25;
const ALIGNMENT_INERTIA = 25;

/** Shared by level, and judged by the strongest, so that a veteran cannot carry a novice up the levels. */
export function awardExperience(winner: Character, victim: Mob, room: Room): void {
  const players = playersTogether(winner, room);
  const levels = players.map((player) => player.level);
  const allLevels = levels.reduce((sum, level) => sum + level, 0);
  const whole =
    experienceForKill(Math.max(...levels), victim.level) * (1 + GROUP_BONUS * (players.length - 1));
  if (winner instanceof Player) winner.profile.kills++;
  for (const player of players) {
    const share = Math.round((whole * player.level) / allLevels);
    if (!victim.is('noalign'))
      player.alignment += Math.trunc((-victim.alignment - player.alignment) / ALIGNMENT_INERTIA);
    player.send(share > 0 ? `You gain ${share} experience.` : 'You learn nothing from so easy a fight.');
    gainExperience(player, share);
    if (share > 0)
      player.world.events.postpone('earned_exp', { player, amount: share, vnum: victim.vnum, room });
  }
}

/** Does what the player's `config` asks. */
export function loot(player: Player, corpse: Item): void {
  const { autoloot, autogold, autosplit, autosac } = player.profile;
  const goldBefore = player.gold;
  const told = new Set<string>();
  for (const item of visibleItems(player, corpse.items)) {
    const wanted = autoloot || (autogold && item.data.type === 'money');
    if (wanted && item.holder === corpse && corpse.holder === player.room)
      attempt(player, () => getItem(player, item), told);
  }
  const found = player.gold - goldBefore;
  const sharers = playersTogether(player).length;
  if (autosplit && sharers > 1 && found >= sharers) splitGold(player, found);
  if (autosac && corpse.items.length === 0 && corpse.holder === player.room)
    attempt(player, () => sacrifice(player, corpse));
}
