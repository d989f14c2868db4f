import type { Character } from '../../world/character.ts';
import type { GameEvents } from '../../world/events.ts';
import type { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { allowed, event, hook, MOBS, OBJECTS, trigger } from './declare.ts';

type ItemEvent = GameEvents['got_item'];

const vnumOrName = (character: Character) => (character instanceof Mob ? character.vnum : character.name);

/** Loose coins go straight to the purse. */
const isObject = ({ vnum, data }: Item) => vnum !== 0 || data.type !== 'money';

const itemHook = (name: string, doc: string) =>
  hook<ItemEvent>(
    `${name}(vnum: integer, item: mud.Item)`,
    doc,
    ({ character, item }, tell, vnums) => isObject(item) && tell(character, vnums.of(item), item),
  );

const itemTrigger = (name: string, doc: string) =>
  trigger<ItemEvent>(`${name}(actor: mud.Character)`, OBJECTS, doc, ({ character: actor, item }, { fire }) =>
    fire(item, { actor }, actor),
  );

const leverTrigger = (name: string, doc: string) =>
  trigger<GameEvents['used']>(
    `${name}(actor: mud.Character)`,
    OBJECTS,
    doc,
    ({ character: actor, item, verb }, { fire }) => verb === name && fire(item, { actor }, actor),
  );

const useTrigger = trigger<ItemEvent & { verb?: string }>(
  'use(actor: mud.Character, verb: string)',
  OBJECTS,
  'It has been put to use. The verb is eat, drink, quaff, recite, zap, brandish, enter, push, pull or wear.',
  ({ character: actor, item, verb = 'wear' }, { fire }) => fire(item, { actor }, actor, verb),
);

export const itemEvents = [
  event('getting', [
    hook(
      'before_get(vnum: integer, item: mud.Item): boolean?',
      'The character is about to pick up an object, or coins. Return false to refuse.',
      ({ character, item }, tell, vnums) => allowed(tell(character, vnums.of(item), item)),
    ),
  ]),
  event('discarding', [
    hook(
      'before_discard(vnum: integer, item: mud.Item, how: string): boolean?',
      'The character is about to "sell" or "sacrifice" an object. Return false to refuse.',
      ({ character, item, how }, tell, vnums) => allowed(tell(character, vnums.of(item), item, how)),
    ),
  ]),
  event('got_item', [itemHook('got_object', 'The character has received an object, by `mud.oinvoke` too.')]),
  event('lost_item', [
    itemHook('lost_object', 'An object has left the character: dropped, given, sold or used up.'),
  ]),
  event('picked_up', [itemTrigger('get', 'It has been picked up.')]),
  event('dropped', [
    itemHook('drop', 'The character has dropped an object.'),
    itemTrigger('drop', 'It has been dropped.'),
  ]),
  event('wore', [
    itemHook('wear', 'The character has worn, wielded or held an object.'),
    itemTrigger('wear', 'It has been put on, wielded or held.'),
    useTrigger,
  ]),
  event('took_off', [
    itemHook('took_off', 'The character has stopped wearing an object.'),
    itemTrigger('remove', 'It has been taken off.'),
  ]),
  event('used', [
    itemHook('use', 'The character has used an object: eaten, drunk, read, pulled or entered it.'),
    leverTrigger('push', 'It has been pushed.'),
    leverTrigger('pull', 'It has been pulled.'),
    useTrigger,
  ]),
  event('repaired', [
    itemHook('repair', 'The character has had an object repaired.'),
    itemTrigger('repair', 'It has been mended.'),
  ]),
  event('examined', [itemTrigger('examine', 'It has been looked at or examined.')]),
  event('sacrificed', [itemTrigger('sacrifice', 'It has been sacrificed, and is gone.')]),
  event('item_damaged', [itemTrigger('damage', 'It has been damaged in a fight.')]),
  event('recoiled', [itemTrigger('recoil', 'It has refused to be used by someone of the wrong alignment.')]),
  event('bought', [
    hook(
      'buy(vnum: integer, quantity: integer, item: mud.Item)',
      'The character has paid for objects in a shop. `item` is the first of them.',
      ({ character, item, quantity }, tell) => tell(character, item.vnum, quantity, item),
    ),
    trigger(
      'buy(actor: mud.Character, vnum: integer, item: mud.Item)',
      MOBS,
      'Someone has bought something from the mob.',
      ({ character: actor, keeper, item }, { fire }) => fire(keeper, { actor }, actor, item.vnum, item),
    ),
  ]),
  event('sold', [
    trigger(
      'sell(actor: mud.Character, item: mud.Item)',
      { on: ['mob'], filters: ['object'] },
      'Someone has sold something to the mob.',
      ({ character: actor, keeper, item }, { fire }, vnums) =>
        fire(keeper, { actor, item, vnum: vnums.of(item) }, actor, item),
    ),
  ]),
  event('gave', [
    hook(
      'give(receiver: integer|string, vnum: integer, item: mud.Item)',
      'The character has given an object to a mob, by vnum, or to a player, by name.',
      ({ giver, receiver, item }, tell, vnums) => tell(giver, vnumOrName(receiver), vnums.of(item), item),
    ),
    trigger(
      'give(actor: mud.Character, item: mud.Item)',
      { on: ['mob'], filters: ['object'] },
      'The mob has been given an object.',
      ({ giver: actor, receiver, item }, { fire }, vnums) =>
        fire(receiver, { actor, item, vnum: vnums.of(item) }, actor, item),
    ),
  ]),
  event('bribed', [
    hook(
      'bribe(receiver: integer|string, amount: integer)',
      'The character has given coins to a mob, by vnum, or to a player, by name.',
      ({ giver, receiver, amount }, tell) => tell(giver, vnumOrName(receiver), amount),
    ),
    trigger(
      'bribe(actor: mud.Character, gold: integer)',
      { on: ['mob'], filters: ['gold'] },
      'The mob has been given coins.',
      ({ giver: actor, receiver, amount: gold }, { fire }) => fire(receiver, { actor, gold }, actor, gold),
    ),
  ]),
];
