/** The effects that only tell the caster something. */
import { OBJECT_FLAGS, outlook } from '../../content/vocabulary.ts';
import { capitalise } from '../../text/words.ts';
import type { Character, Influence } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { averageDamage, protection } from '../combat/prowess.ts';
import { canDetect } from '../sight.ts';
import type { AbilityUse } from './targeting.ts';
import { isShrouded } from './transport.ts';

/** Such as "armor -20" and "detect invis". */
export function describeInfluence({ modifiers = {}, affects = [] }: Influence): string[] {
  const changes = Object.entries(modifiers).map(([stat, by]) => `${stat} ${by > 0 ? '+' : ''}${by}`);
  return [...changes, ...affects].map((words) => words.replaceAll('_', ' '));
}

function describeItem(item: Item): string {
  const { data, state } = item;
  const facts = [
    (data.type === 'weapon' || state.own?.damage) && `average damage ${averageDamage(item)}`,
    (data.type === 'armor' || state.own?.armor) && `protection ${protection(item)}`,
    data.spells?.length && `casts ${data.spells.join(' and ')} at level ${data.spell_level ?? state.level}`,
    state.charges !== undefined && `charges ${state.charges}`,
    state.poisoned && 'poisoned',
    ...describeInfluence(data),
    ...describeInfluence({ modifiers: state.enchantment }),
    ...OBJECT_FLAGS.filter((flag) => item.is(flag)),
  ];
  const basics = `${data.type}, level ${state.level}, weight ${data.weight}, worth ${data.cost}`;
  return `${capitalise(item.name)}: ${[basics, ...facts.filter(Boolean)].join(', ')}.`;
}

function describeCharacter(character: Character): string {
  const { alignment, level, hit } = character;
  const health = `${hit} of ${character.stat('max_hit')} hit points`;
  return `${capitalise(character.name)}: level ${level}, ${health}, ${outlook(alignment)} at heart.`;
}

export function identify({ actor, victim, item }: AbilityUse): void {
  actor.send(item ? describeItem(item) : describeCharacter(victim));
}

export function scry({ actor, victim }: AbilityUse): void {
  if (isShrouded(victim.room)) return actor.send('A grey mist hides them from you.');
  const { name, description } = victim.room.data;
  const present = victim.room.characters
    .filter((other) => canDetect(actor, other))
    .map((other) => other.name);
  actor.send(`A vision forms.\n&W${name}&D\n${description.trimEnd()}&D\nYou see ${present.join(', ')}.`);
}
