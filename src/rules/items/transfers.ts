/** Moving one particular item, or some coins, at a script's word. Nobody is told, and what is refused stays put. */

import { counted } from '../../text/words.ts';
import { Character } from '../../world/character.ts';
import { type Holder, Item, outermostHolder, vaultOf, withContents } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { Room } from '../../world/room.ts';
import { Vault } from '../../world/vault.ts';
import type { World } from '../../world/world.ts';
import { refuse } from '../refusal.ts';
import { requireFit } from './carrying.ts';
import { isFloorFull } from './floors.ts';
import { destroyItem, moveGold, moveItem, passGold, pocketCoins } from './lifecycle.ts';

/** With what is inside them. */
export const VAULT_CAPACITY = 5000;
/** Scripts are not held to what a character can carry, but one save must not grow without bound. */
const MOST_IN_HAND = 1000;

const rots = ({ vnum, data }: Item) => vnum === 0 && data.type === 'corpse';

function requireQuota({ quota }: Vault, count: number): void {
  if (quota.used + count > quota.most)
    refuse(`this area's vaults are full: they hold ${quota.most} items in all`);
}

function requireVaultSpace(vault: Vault, item: Item): void {
  const items = withContents([item]);
  const from = vaultOf(item);
  if (items.some(rots)) refuse('a corpse cannot be kept in a vault');
  if (from !== vault && vault.size + items.length > VAULT_CAPACITY)
    refuse(`the vault "${vault.name}" is full: it holds ${VAULT_CAPACITY} items, with those in bags`);
  if (from?.quota !== vault.quota) requireQuota(vault, items.length);
}

function requirePresent(character: Character): void {
  // A player who is logging in is in no room yet, but is saved. A mob in none is a borrowed body, and soon gone.
  if (character.gone || (character instanceof Mob && character.room === character.world.nowhere))
    refuse(`${character.name} is no longer in the game`);
}

/** Throws the Refusal that `transferItem` would. */
export function requireTransferable(item: Item, to: Holder | Vault): void {
  if (item.gone) refuse(`${item.name} no longer exists`);
  if (item.state.owner !== undefined) refuse("a player's corpse cannot be moved");
  if (item.holder === to) return;
  const vault = vaultOf(to);
  if (vault) requireVaultSpace(vault, item);
  if (to instanceof Item) {
    if (to.gone) refuse(`${to.name} no longer exists`);
    if (to.data.type !== 'container' && to.data.type !== 'corpse') refuse(`${to.name} is not a container`);
    requireFit(item, to);
  } else if (to instanceof Character) {
    requirePresent(to);
    if (to.items.length >= MOST_IN_HAND) refuse(`${to.name} already holds ${MOST_IN_HAND} items`);
  } else if (to instanceof Room && isFloorFull(to))
    refuse(`there is no space left on the floor of ${to.data.name}`);
}

/** A worn item comes off, cursed or not. A pile of coins that reaches a character's hands goes into the purse. */
export function transferItem(world: World, item: Item, to: Holder | Vault): void {
  requireTransferable(item, to);
  const { holder: from, slot } = item;
  const [loser, gainer] = [outermostHolder(from), outermostHolder(to)];
  if (from === to && !slot) return;
  // Only a keeper's own stock is endless.
  if (loser !== gainer && loser instanceof Mob && item.is('inventory')) item.setFlag('inventory', false);
  moveItem(item, to);
  if (vaultOf(to)) for (const each of withContents([item])) world.events.emit('item_vaulted', { item: each });
  if (from instanceof Item && from.state.owner !== undefined && from.items.length === 0)
    destroyItem(world, from, 'decay');
  if (to instanceof Character && item.data.type === 'money') pocketCoins(to, item, from);

  if (slot && from instanceof Character) world.events.emit('took_off', { character: from, item });
  if (loser === gainer) return;
  if (loser instanceof Character && !loser.gone) world.events.emit('lost_item', { character: loser, item });
  if (gainer instanceof Character && outermostHolder(item) === gainer)
    world.events.emit('got_item', { character: gainer, item });
}

export function transferGold(from: Character | Vault, to: Character | Vault, amount: number): void {
  for (const party of [from, to]) if (party instanceof Character) requirePresent(party);
  const nameOf = (party: Character | Vault) =>
    party instanceof Vault ? `the vault "${party.name}"` : party.name;
  if (amount > from.gold) refuse(`${nameOf(from)} has only ${counted(from.gold, 'gold coin')}`);
  if (from === to || amount === 0) return;
  if (!Number.isSafeInteger(to.gold + amount)) refuse(`${nameOf(to)} cannot hold that much gold`);
  if (to instanceof Vault && to.gold === 0) requireQuota(to, 1);
  if (from instanceof Character && to instanceof Character) return moveGold(from, to, amount);
  passGold(from, -amount);
  passGold(to, amount);
}

export function emptyVault(world: World, vault: Vault): void {
  for (const item of vault.items.toReversed()) destroyItem(world, item, 'script');
  vault.gold = 0;
}
