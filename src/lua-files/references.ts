import * as z from 'zod';
import { toPlain } from '../vm/index.ts';
import type { Edition } from './catalogue.ts';
import { pathSchema } from './indexer.ts';

const listSchema = z.object({
  file: z.string(),
  list: z.array(
    z.object({
      path: pathSchema,
      kind: z.enum(['mob', 'object', 'room', 'task', 'command']),
      target: z.union([z.number(), z.string()]),
      /** The file itself brings it into the world. */
      made: z.boolean().optional(),
    }),
  ),
});

/** A place where a file of lua/ names a vnum, a task or a command. */
export type Reference = z.output<typeof listSchema>['list'][number] & { file: string };

/** Those that an indexer has filed under the key `references`. */
export function referencesOf({ entries }: Edition): Reference[] {
  return (entries.get('references') ?? []).flatMap((filed) => {
    const { file = '', list = [] } = listSchema.safeParse(toPlain(filed)).data ?? {};
    return list.map((reference) => ({ ...reference, file }));
  });
}
