import type { Path } from './tree.ts';

/** As builders know it. They count the entries of a list from 1. */
export function describePath([section, key, ...rest]: Path): string {
  const isEntry = section === 'resets' || section === 'helps';
  if (!isEntry || key === undefined) return [section, key ?? [], ...rest].flat().join('.');
  return `${section.slice(0, -1)} ${Number(key) + 1} ${rest.join('.')}`.trim();
}
