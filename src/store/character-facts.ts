import * as z from 'zod';
import { SEXES } from '../content/vocabulary.ts';
import { profileSchema } from '../world/profile.ts';

const factsSchema = z.object({
  body: z.object({ level: z.int(), sex: z.enum(SEXES) }),
  profile: profileSchema,
});

/** A little of a character's record. One that is damaged is still a character, whose name is taken. */
export function readFacts(json: string): z.output<typeof factsSchema> {
  try {
    return factsSchema.parse(JSON.parse(json));
  } catch {
    return factsSchema.parse({ body: { level: 1, sex: 'neutral' }, profile: { class: '', race: '' } });
  }
}
