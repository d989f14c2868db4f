import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { allowed, characterHook, type Hook } from './declare.ts';

type ItemEvent = 'got_item' | 'lost_item' | 'dropped' | 'wore' | 'took_off' | 'used' | 'repaired';

const vnumOrName = (character: Character) => (character instanceof Mob ? character.vnum : character.name);

function itemHook(name: string, event: ItemEvent, doc: string): Hook {
  return characterHook({
    name,
    params: { vnum: 'integer' },
    doc,
    // Coins and corpses have no vnum, and a script could do nothing with 0 but fail.
    when: (events, fire) =>
      events.on(event, ({ character, item }) => item.vnum && fire(character, item.vnum)),
  });
}

export const itemHooks: Hook[] = [
  characterHook({
    name: 'before_get',
    params: { vnum: 'integer' },
    returns: 'boolean?',
    doc: 'The character is about to pick up an object, or coins, whose vnum is 0. Return false to refuse.',
    when: (events, fire) =>
      events.on('getting', ({ character, item }) => allowed(fire(character, item.vnum))),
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
    when: (events, fire) =>
      events.on(
        'gave',
        ({ giver, receiver, item }) => item.vnum && fire(giver, vnumOrName(receiver), item.vnum),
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
