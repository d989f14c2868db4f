/** What a skill or spell asks of a player besides mana and movement. */
import type { Needs } from '../../content/abilities.ts';
import { outlook } from '../../content/vocabulary.ts';
import { isNight } from '../../world/calendar.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { groupOf } from '../groups/membership.ts';
import { consumeItem } from '../items/lifecycle.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { isOutdoors } from '../sight.ts';
import { proficiency } from './proficiency.ts';

/** `word` is in lower case. */
export function hasKeyword({ keywords }: Item, word: string): boolean {
  const lowered = keywords.toLowerCase();
  return lowered.includes(word) && lowered.split(/\s+/).includes(word);
}

function findComponent(actor: Character, wanted: number | string): Item | undefined {
  return actor.items.find((item) =>
    typeof wanted === 'number' ? item.vnum === wanted : hasKeyword(item, wanted),
  );
}

export function requireNeeds(actor: Character, name: string, needs: Needs): void {
  const { world, room } = actor;
  const { sectors, nearby, time, alignment, casters = 1, components = [] } = needs;
  if (needs.fighting && !actor.opponent) refuse('You must be in a fight for that.');
  if (needs.weapon && !actor.worn('wield')) refuse('You need a weapon for that.');
  if (needs.outdoors && !isOutdoors(room)) refuse('You must be under the open sky.');
  if (needs.rain && !['rainy', 'stormy'].includes(world.sky.weather))
    refuse('The weather is too fair for that.');
  if (time && isNight(world.clock) !== (time === 'night')) refuse(`That works only by ${time}.`);
  if (sectors && !sectors.includes(room.data.sector)) refuse('This is the wrong kind of ground for that.');
  if (alignment && outlook(actor.alignment) !== alignment) refuse(`You must be ${alignment} for that.`);
  if (nearby && !room.items.some((item) => hasKeyword(item, nearby))) refuse(`There is no ${nearby} here.`);
  if (
    groupOf(actor).filter((member) => member.room === room && proficiency(member, name) > 0).length < casters
  )
    refuse(`That takes a group of ${casters} who all know it.`);
  for (const { item } of components) {
    const called = typeof item === 'number' ? world.objectPrototypes.get(item)?.data.short : `some ${item}`;
    if (!findComponent(actor, item)) refuse(`You need ${called ?? `object ${item}`} for that.`);
  }
}

export function spendComponents(actor: Character, { components = [] }: Needs): void {
  for (const { item: wanted, kept } of components) {
    const item = kept ? undefined : findComponent(actor, wanted);
    if (!item) continue;
    narrate({ actor, item }, { actor: '$p is used up.' });
    consumeItem(actor.world, item, 'consumed');
  }
}
