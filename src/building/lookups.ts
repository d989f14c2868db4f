/** The editor's requests to find things. */
import * as z from 'zod';
import type { MapTask } from '../content/tasks.ts';
import type { Player } from '../world/player.ts';
import { RECORD_KINDS } from './names.ts';
import { search } from './search.ts';
import { type ScriptUsage, usageOf } from './usage.ts';
import type { Workshop } from './workshop.ts';

const LONGEST_SEARCH = 200;

export function answerLookups(
  workshop: Workshop,
  tasks: (builder: Player) => MapTask[],
  scripts: ScriptUsage,
): void {
  const { requests } = workshop;
  requests.onQuery(
    'search',
    z.object({ words: z.string().max(LONGEST_SEARCH) }),
    ({ builder, area }, { words }) => ({
      found: search(builder, area, tasks(builder), words),
    }),
  );
  requests.onQuery(
    'usage',
    z.object({ kind: z.enum(RECORD_KINDS), vnum: z.int() }),
    ({ builder }, { kind, vnum }) => usageOf(workshop, scripts, builder, kind, vnum),
  );
}
