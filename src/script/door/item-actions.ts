/** What scripts can do to one particular item or mob, and to vaults. */

import { burden } from '../../rules/items/carrying.ts';
import { emptyVault, requireTransferable, transferGold, transferItem } from '../../rules/items/transfers.ts';
import { Refusal } from '../../rules/refusal.ts';
import { setTag } from '../../rules/tags.ts';
import { scaleMob, setMobStat, tailorItem, tailorMob } from '../../rules/tailoring.ts';
import { Character } from '../../world/character.ts';
import { type Holder, type Item, withContents } from '../../world/item.ts';
import type { Tagged, TagValue } from '../../world/tags.ts';
import type { Vault, VaultAddress } from '../../world/vault.ts';
import type { Call } from './call.ts';
import { action, ruleAction } from './door.ts';

const WORK_PER_ITEM_MOVED = 40;
/** The operator pays less than it costs, so that a script seldom fails only because a vault had to be read. */
const WORK_PER_ITEM_READ = { operator: 20, others: 100 };
const WORK_PER_QUERY = 1500;

/** Opening a vault changes nothing, but reading it takes time. */
export function openVault({ lua, services, authority }: Call, address: VaultAddress): Vault {
  const work = WORK_PER_ITEM_READ[authority.isFull ? 'operator' : 'others'];
  return services.vaults.open(address, (count) => lua.charge(WORK_PER_QUERY + count * work));
}

export const moveTo = action(
  { needs: ['change', 'give'], work: 150 },
  (call, item: Item, to: Holder | Vault) => {
    const others = (item.holder?.items.length ?? 0) >> 4;
    call.lua.charge(withContents([item]).length * WORK_PER_ITEM_MOVED + others);
    transferItem(call.world, item, to);
  },
);

/** Why `moveTo` would be refused, if it would. A character must also be able to carry it. */
export function obstacle({ lua }: Call, item: Item, to: Holder | Vault): string | undefined {
  const load = to instanceof Character ? withContents(to.items).length : 0;
  lua.charge(withContents([item]).length * WORK_PER_ITEM_MOVED + load * 5);
  try {
    requireTransferable(item, to);
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.reason;
    throw thrown;
  }
  const isTooMuch =
    to instanceof Character && item.holder !== to && item.data.type !== 'money' && burden(to, item);
  return isTooMuch ? `${to.name} cannot carry ${item.name}` : undefined;
}

export const moveGoldTo = ruleAction({ needs: ['change', 'give'] }, transferGold);

export const clearVault = action({}, ({ world, lua }, vault: Vault) => {
  lua.charge(vault.size * WORK_PER_ITEM_MOVED);
  emptyVault(world, vault);
});

export const changeTag = action(
  { work: 200 },
  ({ world, lua }, thing: Tagged, name: string, value?: TagValue, seconds?: number) =>
    lua.charge(setTag(world, thing, name, value, seconds) >> 2),
);

const TAILORING = { work: 150 };

export const changeItem = ruleAction(TAILORING, tailorItem);
export const changeItemLevel = ruleAction({}, (item: Item, level: number) => item.change({ level }));
export const changeMob = ruleAction(TAILORING, tailorMob);
export const changeMobLevel = ruleAction(TAILORING, scaleMob);
export const changeMobStat = ruleAction(TAILORING, setMobStat);
