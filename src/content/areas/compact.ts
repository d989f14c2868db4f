import type { AreaData } from './schema.ts';

const NO_ENTRIES = Object.freeze([]);
const NO_FIELDS = Object.freeze({});

/** A copy of plain data. Text that was cut from a file would keep the whole file in memory. */
export const detached = <Data extends string | object>(data: Data): Data => JSON.parse(JSON.stringify(data));

/**
 * An area lives as long as the game, and the collector walks all of it. So this makes one of all texts that are alike,
 * and of all empty lists. It changes no value.
 */
export function compactArea(area: AreaData): void {
  const texts = new Map<string, string>();

  function compact(value: unknown): unknown {
    if (typeof value === 'string') {
      if (!texts.has(value)) texts.set(value, detached(value));
      return texts.get(value);
    }
    if (Array.isArray(value)) return value.length > 0 ? value.map(compact) : NO_ENTRIES;
    if (typeof value !== 'object' || value === null) return value;
    return compactFields(value) > 0 ? value : NO_FIELDS;
  }

  function compactFields(holder: object): number {
    const keys = Object.keys(holder);
    for (const key of keys) Reflect.set(holder, key, compact(Reflect.get(holder, key)));
    return keys.length;
  }

  compactFields(area);
}
