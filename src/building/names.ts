import type { AreaData, RecordKind } from '../content/areas/schema.ts';
import { stripMarkup } from '../text/markup.ts';
import type { Path } from './tree.ts';

export const RECORD_KINDS = ['room', 'mob', 'object'] as const;

export function nameOf(data: AreaData, kind: RecordKind, vnum: number): string | undefined {
  const name = kind === 'room' ? data.rooms[vnum]?.name : data[`${kind}s`][vnum]?.short;
  return name && stripMarkup(name);
}

const FIRST_TRIGGERS = { mob: 'greet', object: 'get', room: 'enter' };

/** Lua to begin from. */
export function exampleTrigger(kind: RecordKind, vnum: number): string {
  return `mud.on_${kind}(${vnum}, "${FIRST_TRIGGERS[kind]}", function(self, actor) self:echo("Hello.") end)`;
}

/** As builders know it. They count the entries of a list from 1. */
export function describePath([section, key, ...rest]: Path): string {
  const isEntry = section === 'resets' || section === 'helps';
  if (!isEntry || key === undefined) return [section, key ?? [], ...rest].flat().join('.');
  return `${section.slice(0, -1)} ${Number(key) + 1} ${rest.join('.')}`.trim();
}
