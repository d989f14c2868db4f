import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { mayDiscard } from './carrying.ts';
import { changeGold, destroyItem } from './lifecycle.ts';

export function sacrifice(actor: Character, item: Item): void {
  const { world } = actor;
  if (actor.room.is('donation') || actor.room.is('storeroom'))
    refuse('What lies here is being kept for others.');
  const isCorpse = item.data.type === 'corpse';
  if (item.state.owner !== undefined || (item.is('notake') && !isCorpse))
    refuse(`The moon will not take ${item.name}.`);
  if (!isCorpse && item.items.length > 0) refuse(`You had better empty ${item.name} first.`);
  if (!isCorpse && !mayDiscard(actor, item, 'sacrifice')) return;
  // Things that cost nothing, and coins dropped one by one, must not be a way to make gold.
  const rewarded = isCorpse || (item.data.cost > 0 && item.data.type !== 'money');
  narrate(
    { actor, item },
    {
      actor: `$p melts into moonlight${rewarded ? ', and leaves you a gold coin' : ''}.`,
      room: '$n offers $p to the moon.',
    },
  );
  destroyItem(world, item, 'sacrifice');
  if (rewarded) changeGold(actor, 1, 'sacrifice');
  world.events.emit('sacrificed', { character: actor, item });
}
