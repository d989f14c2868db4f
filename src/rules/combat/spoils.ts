/** What the winning side gets from a mob's death. */
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import type { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import { gainExperience } from '../experience.ts';
import { rulesOf } from '../families/index.ts';
import { playersTogether, splitGold } from '../groups/grouping.ts';
import { getItem } from '../items/carrying.ts';
import { sacrifice } from '../items/sacrifice.ts';
import { attempt } from '../refusal.ts';
import { visibleItems } from '../sight.ts';

const ALIGNMENT_INERTIA = 25;

export function awardExperience(winner: Character, victim: Mob, room: Room): void {
  const party = playersTogether(winner, room);
  // All are worked out first, since one player's new level must not change another's share.
  const shares = new Map(
    party.map((player) => [player, rulesOf(player).experienceForKill(player, victim, party)]),
  );
  if (winner instanceof Player) winner.update({ kills: winner.profile.kills + 1 });
  for (const [player, share] of shares) {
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
