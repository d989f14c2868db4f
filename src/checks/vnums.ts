/** Vnums that scripts and tasks name, and that do not exist or cannot be got at. */
import type { RecordKind } from '../content/areas/schema.ts';
import type { Reference } from '../lua-files/references.ts';
import type { Problem } from '../base/problem.ts';
import { type GameScript, mudCalls, problemIn } from './scripts.ts';
import type { Survey } from './survey.ts';

/** Something wrong at the place of a reference. */
export interface Finding extends Pick<Problem, 'severity' | 'message'> {
  reference: Pick<Reference, 'file' | 'path'>;
}

/** The `mud.*` functions whose first arguments are vnums. Those that make something raise an error for a wrong one. */
const TAKING_VNUMS: [Problem['severity'], RecordKind[], names: string[]][] = [
  ['error', ['object'], ['oinvoke']],
  ['error', ['mob', 'room'], ['minvoke', 'summon_follower']],
  ['error', ['room', 'object'], ['obj_to_room']],
  ['warning', ['mob'], ['mob_info', 'mob_name', 'mobinworld', 'mobinarea', 'mobinroom', 'find_mob']],
  ['warning', ['object'], ['object_info', 'object_name', 'objinroom', 'find_object', 'purgeobj']],
  ['warning', ['object'], ['carryingvnum', 'wearingvnum', 'possessvnum', 'destroy_item']],
  ['warning', ['room'], ['room_info', 'room_name', 'room_exits', 'find_path', 'msg_room', 'set_exit_state']],
];

export function checkScriptVnums(script: GameScript, survey: Survey): Problem[] {
  return mudCalls(script).flatMap(({ name, args }) => {
    const [severity, kinds] = TAKING_VNUMS.find(([, , names]) => names.includes(name)) ?? ['error', []];
    return kinds.flatMap((kind, index) => {
      const argument = args[index];
      if (argument?.type !== 'NumericLiteral' || survey.exists(kind, argument.value)) return [];
      return problemIn(script, argument, severity, `mud.${name}: there is no ${kind} ${argument.value}`);
    });
  });
}

export function checkReferences(references: Reference[], survey: Survey): Finding[] {
  const made = new Set(references.filter(({ made }) => made).map(({ kind, target }) => `${kind} ${target}`));

  function trouble(kind: RecordKind, vnum: number): Omit<Finding, 'reference'> | undefined {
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
    const found = reference.kind === 'task' ? undefined : trouble(reference.kind, Number(reference.target));
    return found ? [{ ...found, reference }] : [];
  });
}
