/** The effects that only tell the caster something. */
import type { EffectOf } from '../../content/abilities.ts';
import { OBJECT_FLAGS, outlook, RESISTANCES } from '../../content/vocabulary.ts';
import { capitalise, counted, splitWords } from '../../text/words.ts';
import type { Character, Influence } from '../../world/character.ts';
import { instanceOf } from '../../world/instance.ts';
import type { Item } from '../../world/item.ts';
import { averageDamage, protection } from '../combat/prowess.ts';
import { refuse } from '../refusal.ts';
import { canDetect, canDetectItem } from '../sight.ts';
import { hasKeyword } from '../skills/needs.ts';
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
    ...RESISTANCES.map((so) => data[so]?.length && `${so} to ${data[so].join(' and ')}`),
    state.timer && `lasts ${counted(state.timer, 'more hour')}`,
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

export function identify({ only }: EffectOf<'identify'>, { actor, victim, item }: AbilityUse): void {
  const subject = capitalise((item ?? victim).name);
  const poisoned = item ? item.state.poisoned : victim.affectedBy('poison');
  if (only === 'alignment')
    actor.send(`${capitalise(victim.name)} is ${outlook(victim.alignment)} at heart.`);
  else if (only === 'poison') actor.send(`${subject} is ${poisoned ? 'poisoned' : 'free of poison'}.`);
  else actor.send(item ? describeItem(item) : describeCharacter(victim));
}

export function requireSought({ text }: AbilityUse): string[] {
  const words = splitWords(text?.toLowerCase() ?? '');
  return words.length > 0 ? words : refuse('Name the thing that you seek.');
}

/** Finds two things for each level, among those that lie about or are carried. */
export function locate(use: AbilityUse): void {
  const { actor, level } = use;
  const words = requireSought(use);
  const most = 2 * level;
  const lines: string[] = [];
  const lookAmong = (items: readonly Item[], place: string) => {
    for (const item of items) {
      if (words.every((word) => hasKeyword(item, word)) && canDetectItem(actor, item))
        lines.push(`${capitalise(item.name)}&D is ${place}&D.`);
      lookAmong(item.items, place);
    }
  };
  for (const room of actor.world.allRooms()) {
    if (lines.length >= most) break;
    const isApart = room.area.data.closed || instanceOf(room);
    if (room.is('immortal') || (isApart && room.zone !== actor.room.zone)) continue;
    lookAmong(room.items, `in ${room.data.name}`);
    for (const bearer of room.characters)
      if (canDetect(actor, bearer)) lookAmong(bearer.items, `carried by ${bearer.name}`);
  }
  actor.send(lines.slice(0, most).join('\n') || 'You sense nothing of that name.');
}

export function scry({ actor, victim }: AbilityUse): void {
  if (isShrouded(victim.room)) return actor.send('A grey mist hides them from you.');
  const { name, description } = victim.room.data;
  const present = victim.room.characters
    .filter((other) => canDetect(actor, other))
    .map((other) => other.name);
  actor.send(`A vision forms.\n&W${name}&D\n${description.trimEnd()}&D\nYou see ${present.join(', ')}.`);
}
