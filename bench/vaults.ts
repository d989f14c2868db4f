/** What 100,000 items in vaults cost a start, and what it costs to open one and to move an item. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createItem, moveItem } from '../src/rules/items/lifecycle.ts';
import { transferItem, VAULT_CAPACITY } from '../src/rules/items/transfers.ts';
import { starterGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { bestMicroseconds, busyMs, heapKib } from './support/measure.ts';
import { heading, report } from './support/report.ts';

const [ITEMS, SMALL, STARTS, SICKLE] = [100_000, 100, 7, 10413];
const SMALL_VAULTS = (ITEMS - VAULT_CAPACITY) / SMALL;
const open = (local: LocalGame, name: string | number) =>
  local.game.storage.vaults.open({ area: '', name: `${name}` });

function fill(local: LocalGame, name: string | number, count: number): void {
  const [vault, prototype] = [open(local, name), local.world.objectPrototypes.get(SICKLE)];
  while (prototype && vault.size < count) moveItem(createItem(local.world, prototype, 'staff'), vault);
}

async function startMs(folder: string): Promise<number> {
  let local: LocalGame | undefined;
  const ms = busyMs(() => (local = new LocalGame(folder)));
  await local?.stop();
  return ms;
}

const [empty, stocked] = [starterGame(), starterGame()];
const stocking = new LocalGame(stocked);
fill(stocking, 'full', VAULT_CAPACITY);
for (let name = 0; name < SMALL_VAULTS; name++) fill(stocking, name, SMALL);
await stocking.stop();

heading(`${ITEMS} items in ${SMALL_VAULTS + 1} vaults`);
let [without, withThem] = [Infinity, Infinity];
for (let round = 0; round < STARTS; round++) {
  without = Math.min(without, await startMs(empty));
  withThem = Math.min(withThem, await startMs(stocked));
}
report('A start with them, to one without', withThem / without, 'times', { atMost: 1.1 });

const local = new LocalGame(stocked);
await local.game.storage.checkpoints.save();
const before = await heapKib();
const held: unknown[] = [];
const openAll = () => {
  for (let name = 0; name < SMALL_VAULTS; name++) held.push(open(local, name));
};
report(`Opening one of ${SMALL}`, busyMs(openAll) / SMALL_VAULTS, 'ms');
report(
  `Opening one of ${VAULT_CAPACITY}`,
  busyMs(() => held.push(open(local, 'full'))),
  'ms',
);
report('Memory with all of them open', (await heapKib()) - before, 'KiB');
held.length = 0;
await heapKib();
await nextTurn();
report('Memory once they are let go', (await heapKib()) - before, 'KiB');

for (const name of [0, 'full']) {
  const vault = open(local, name);
  const outAndIn = () => {
    for (const item of vault.items.slice(0, 1))
      for (const to of [local.world.startRoom, vault]) transferItem(local.world, item, to);
    vault.takeChanges();
  };
  report(
    `Moving an item out of ${vault.size} and back, and saving that`,
    bestMicroseconds(100, outAndIn),
    'µs',
  );
}
await local.stop();
