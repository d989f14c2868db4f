import { flatten } from '../../base/flatten.ts';
import { type AreaData, RECORD_KEYS } from './schema.ts';

const NO_ENTRIES = Object.freeze([]);
const NO_FIELDS = Object.freeze({});

/** A world lives as long as the game, and the collector walks all of it. This halves a room's objects, and changes no value. */
export function compactRecords(area: AreaData): void {
  for (const key of Object.values(RECORD_KEYS)) Object.values(area[key]).forEach(compact);
}

function compact(holder: object): void {
  for (const [key, value] of Object.entries(holder)) {
    if (typeof value === 'string') flatten(value);
    if (typeof value !== 'object' || value === null) continue;
    if (Object.keys(value).length > 0) compact(value);
    else Reflect.set(holder, key, Array.isArray(value) ? NO_ENTRIES : NO_FIELDS);
  }
}
