import { type Item, withContents } from '../../../src/world/item.ts';
import type { Vault } from '../../../src/world/vault.ts';
import type { TestGame } from '../../support/game.ts';

/** All that a game holds: with players, on floors and in every vault. */
export interface Census {
  items: Item[];
  vaults: Vault[];
  /** In purses, piles and vaults. */
  coins: number;
}

/** Take it with everyone logged in. Whatever pets carried is in their owners' hands by then. */
export function takeCensus({ world, game: { storage } }: TestGame): Census {
  const vaults = storage.vaults.list().map((address) => storage.vaults.open(address));
  const purses = [...world.players.values(), ...vaults];
  const items = withContents([...purses, ...world.allRooms()].flatMap((holder) => holder.items));
  const coins = [...purses.map(({ gold }) => gold), ...items.map(({ state }) => state.coins ?? 0)];
  return { items, vaults, coins: coins.reduce((sum, each) => sum + each) };
}

export function doubledIds({ items }: Census): string[] {
  const seen = new Set<number>();
  return items.flatMap(({ id, name }) =>
    seen.size === seen.add(id).size ? `id ${id}, ${name}, exists twice` : [],
  );
}
