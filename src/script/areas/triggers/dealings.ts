import type { Trigger } from './declare.ts';

type ItemEvent =
  | 'picked_up'
  | 'dropped'
  | 'wore'
  | 'took_off'
  | 'examined'
  | 'sacrificed'
  | 'repaired'
  | 'item_damaged'
  | 'recoiled';

function handling(name: string, event: ItemEvent, doc: string): Trigger {
  return {
    name,
    on: ['object'],
    params: ['actor'],
    doc,
    wire: ({ world, fire }) =>
      world.events.on(event, ({ character: actor, item }) => fire(item, { actor }, actor)),
  };
}

function working(name: string, doc: string): Trigger {
  return {
    name,
    on: ['object'],
    params: ['actor'],
    doc,
    wire: ({ world, fire }) =>
      world.events.on(
        'used',
        ({ character: actor, item, verb }) => verb === name && fire(item, { actor }, actor),
      ),
  };
}

export const dealings: Trigger[] = [
  {
    name: 'give',
    on: ['mob'],
    params: ['actor', 'item'],
    filters: ['object'],
    doc: 'The mob has been given an object.',
    wire: ({ world, fire }) =>
      world.events.on('gave', ({ giver: actor, receiver, item }) =>
        fire(receiver, { actor, item }, actor, item),
      ),
  },
  {
    name: 'bribe',
    on: ['mob'],
    params: ['actor', 'gold'],
    filters: ['gold'],
    doc: 'The mob has been given coins.',
    wire: ({ world, fire }) =>
      world.events.on('bribed', ({ giver: actor, receiver, amount: gold }) =>
        fire(receiver, { actor, gold }, actor, gold),
      ),
  },
  {
    name: 'buy',
    on: ['mob'],
    params: ['actor', 'vnum'],
    doc: 'Someone has bought something from the mob.',
    wire: ({ world, fire }) =>
      world.events.on('bought', ({ character: actor, keeper, vnum }) => fire(keeper, { actor }, actor, vnum)),
  },
  {
    name: 'sell',
    on: ['mob'],
    params: ['actor', 'item'],
    filters: ['object'],
    doc: 'Someone has sold something to the mob.',
    wire: ({ world, fire }) =>
      world.events.on('sold', ({ character: actor, keeper, item }) =>
        fire(keeper, { actor, item }, actor, item),
      ),
  },
  handling('recoil', 'recoiled', 'It has refused to be used by someone of the wrong alignment.'),
  handling('get', 'picked_up', 'It has been picked up.'),
  handling('drop', 'dropped', 'It has been dropped.'),
  handling('wear', 'wore', 'It has been put on, wielded or held.'),
  handling('remove', 'took_off', 'It has been taken off.'),
  handling('examine', 'examined', 'It has been looked at or examined.'),
  handling('sacrifice', 'sacrificed', 'It has been sacrificed, and is gone.'),
  handling('damage', 'item_damaged', 'It has been damaged in a fight.'),
  handling('repair', 'repaired', 'It has been mended.'),
  working('push', 'It has been pushed.'),
  working('pull', 'It has been pulled.'),
  {
    name: 'use',
    on: ['object'],
    params: ['actor', 'verb'],
    doc: 'It has been put to use. The verb is eat, drink, quaff, recite, zap, brandish, enter, push, pull or wear.',
    wire({ world, fire }) {
      world.events.on('used', ({ character: actor, item, verb }) => fire(item, { actor }, actor, verb));
      world.events.on('wore', ({ character: actor, item }) => fire(item, { actor }, actor, 'wear'));
    },
  },
];
