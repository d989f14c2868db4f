import * as z from 'zod';
import { areaSchema, socialSchema } from '../content/areas/schema.ts';
import { settingsSchema } from '../content/settings/schema.ts';
import { RULEBOOK_SCHEMAS } from '../content/rulebook.ts';

/** The schema of each kind of YAML file in a game folder, with the files that it describes. */
export const YAML_FILES = [
  { name: 'settings', files: 'moonkeep.yaml', schema: settingsSchema },
  { name: 'area', files: 'areas/*.yaml', schema: areaSchema },
  ...Object.entries({ ...RULEBOOK_SCHEMAS, socials: socialSchema }).map(([name, entry]) => ({
    name,
    files: `data/${name}.yaml`,
    schema: z.record(z.string(), entry),
  })),
];

function hasShortForm(schema: z.core.$ZodType): boolean {
  return (
    schema instanceof z.ZodPipe && schema.in instanceof z.ZodTransform && schema.out instanceof z.ZodObject
  );
}

/** Describes a file as it is written, so an exit or an object to load may be just its vnum. */
export function toJsonSchema(schema: z.ZodType): unknown {
  return z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      if (hasShortForm(zodSchema)) Object.assign(jsonSchema, { type: ['object', 'integer'] });
    },
  });
}
