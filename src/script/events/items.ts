import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { allowed, characterHook, type Hook } from './declare.ts';

type ItemEvent = 'got_item' | 'lost_item' | 'dropped' | 'wore' | 'took_off' | 'used' | 'repaired';

const vnumOrName = (character: Character) => (character instanceof Mob ? character.vnum : character.name);

/** Loose coins go straight to the purse. */
const isObject = ({ vnum, data }: Item) => vnum !== 0 || data.type !== 'money';

function itemHook(name: string, event: ItemEvent, doc: string): Hook {
  return characterHook({
    name,
    params: { vnum: 'integer' },
    doc,
    when: (events, fire, { standIns }) =>
      events.on(event, ({ character, item }) => isObject(item) && fire(character, standIns.vnumOf(item))),
  });
}

export const itemHooks: Hook[] = [
  characterHook({
    name: 'before_get',
    params: { vnum: 'integer' },
    returns: 'boolean?',
    doc: 'The character is about to pick up an object, or coins. Return false to refuse.',
    when: (events, fire, { standIns }) =>
      events.on('getting', ({ character, item }) => allowed(fire(character, standIns.vnumOf(item)))),
  }),
  itemHook('got_object', 'got_item', 'The character has received an object, by `mud.oinvoke` too.'),
  itemHook('lost_object', 'lost_item', 'An object has left the character: dropped, given, sold or used up.'),
  itemHook('drop', 'dropped', 'The character has dropped an object.'),
  itemHook('wear', 'wore', 'The character has worn, wielded or held an object.'),
  itemHook('took_off', 'took_off', 'The character has stopped wearing an object.'),
  itemHook('use', 'used', 'The character has used an object: eaten, drunk, read, pulled or entered it.'),
  itemHook('repair', 'repaired', 'The character has had an object repaired.'),
  characterHook({
    name: 'buy',
    params: { vnum: 'integer', quantity: 'integer' },
    doc: 'The character has paid for objects in a shop.',
    when: (events, fire) =>
      events.on('bought', ({ character, vnum, quantity }) => fire(character, vnum, quantity)),
  }),
  characterHook({
    name: 'give',
    params: { receiver: 'integer|string', vnum: 'integer' },
    doc: 'The character has given an object to a mob, by vnum, or to a player, by name.',
    when: (events, fire, { standIns }) =>
      events.on('gave', ({ giver, receiver, item }) =>
        fire(giver, vnumOrName(receiver), standIns.vnumOf(item)),
      ),
  }),
  characterHook({
    name: 'bribe',
    params: { receiver: 'integer|string', amount: 'integer' },
    doc: 'The character has given coins to a mob, by vnum, or to a player, by name.',
    when: (events, fire) =>
      events.on('bribed', ({ giver, receiver, amount }) => fire(giver, vnumOrName(receiver), amount)),
  }),
];
