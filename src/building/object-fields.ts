import type { ObjectData } from '../content/areas/schema.ts';
import { type ItemType, TYPES_WITH_SPELLS } from '../content/vocabulary.ts';

/** The fields that only some types of object use. */
const TYPES_USING: Partial<Record<keyof ObjectData, readonly ItemType[]>> = {
  damage: ['weapon'],
  attack: ['weapon'],
  skill: ['weapon'],
  armor: ['armor'],
  damaged: ['weapon', 'armor'],
  hours: ['light', 'food'],
  spells: TYPES_WITH_SPELLS,
  spell_level: TYPES_WITH_SPELLS,
  charges: ['wand', 'staff'],
  capacity: ['container', 'drink'],
  lid: ['container'],
  key: ['container'],
  liquid: ['drink', 'fountain'],
  sips: ['drink'],
  poisoned: ['food', 'drink', 'fountain'],
  coins: ['money'],
  to: ['portal', 'lever'],
  direction: ['lever'],
};

/** Those that mean nothing for an object of this type. One that has a value all the same is not among them. */
export function fieldsNotFor(object: ObjectData): string[] {
  return Object.entries(TYPES_USING).flatMap(([key, types]) =>
    types.includes(object.type) || Reflect.get(object, key) !== undefined ? [] : key,
  );
}
