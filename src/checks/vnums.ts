/** Vnums that scripts and tasks name, and that do not exist or cannot be got at. */
import type { RecordKind } from '../content/areas/schema.ts';
import type { Path } from '../content/schema-faults.ts';
import type { Reference } from '../lua-files/references.ts';
import type { Problem } from '../base/problem.ts';
import type { Survey } from './survey.ts';

/** Something wrong at the place of a reference. */
export interface ReferenceProblem extends Pick<Problem, 'severity' | 'message'> {
  reference: { file: string; path: Path };
}

export function checkReferences(references: Reference[], survey: Survey): ReferenceProblem[] {
  const made = new Set(references.filter(({ made }) => made).map(({ kind, target }) => `${kind} ${target}`));

  function trouble(kind: RecordKind, vnum: number): Omit<ReferenceProblem, 'reference'> | undefined {
    const name = `${kind} ${vnum}`;
    if (!survey.exists(kind, vnum)) return { severity: 'error', message: `there is no ${name}` };
    if (kind !== 'room' && (made.has(name) || survey.conjured.has(vnum))) return undefined;
    const rooms = kind === 'room' ? [vnum] : survey.spawnRooms(kind, vnum);
    if (rooms.length === 0) return { severity: 'error', message: `no reset, task or script spawns ${name}` };
    if (rooms.some((room) => survey.reachable.has(room))) return undefined;
    const subject = kind === 'room' ? name : `${name} is spawned only in room ${rooms[0]}, which`;
    return { severity: 'warning', message: `${subject} cannot be reached from the start room` };
  }

  return references.flatMap((reference) => {
    const { kind, target } = reference;
    const found = kind === 'task' || kind === 'command' ? undefined : trouble(kind, Number(target));
    return found ? [{ ...found, reference }] : [];
  });
}
