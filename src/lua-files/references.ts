import { z } from 'zod';
import type { World } from '../world/world.ts';
import { toPlain } from '../script/library/json.ts';
import type { Edition } from './catalogue.ts';
import type { Catalogues } from '../script/states/catalogues.ts';
import { pathSchema } from './indexer.ts';

const listSchema = z.object({
  file: z.string(),
  list: z.array(
    z.object({
      path: pathSchema,
      kind: z.enum(['mob', 'object', 'room', 'task']),
      target: z.union([z.number(), z.string()]),
      /** The file itself brings it into the world. */
      made: z.boolean().optional(),
    }),
  ),
});

/** A place where a file of lua/ names a vnum or a task. */
export type Reference = z.output<typeof listSchema>['list'][number] & { file: string };

/** Those that an indexer has filed under the key `references`. */
export function referencesOf({ entries }: Edition): Reference[] {
  return (entries.get('references') ?? []).flatMap((filed) => {
    const { file = '', list = [] } = listSchema.safeParse(toPlain(filed)).data ?? {};
    return list.map((reference) => ({ ...reference, file }));
  });
}

/** Keeps builders from deleting what a task or a named place needs. */
export function guardReferences({ events }: World, catalogues: Catalogues): void {
  events.on('deleting', ({ kind, vnum, referrers }) => {
    const references = [...catalogues.latest().values()].flatMap(referencesOf);
    const naming = references.filter((reference) => reference.kind === kind && reference.target === vnum);
    referrers.push(...new Set(naming.map(({ file }) => `lua/${file}`)));
  });
}
