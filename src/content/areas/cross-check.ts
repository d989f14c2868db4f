import type { Problem } from '../../base/problem.ts';
import { formatFault, type Path } from '../schema-faults.ts';
import { type LoadedArea, Warnings } from './loaded-area.ts';
import { forEachReference } from './references.ts';
import { RECORD_KEYS, type RecordKind } from './schema.ts';

type Owners = Record<RecordKind, Map<number, LoadedArea>>;

/** Checks what no single file can show. Of two records with one vnum, the later is removed. */
export function crossCheck(areas: LoadedArea[]): Problem[] {
  const problems: Problem[] = [];
  const owners: Owners = {
    room: claimVnums('room', areas, problems),
    mob: claimVnums('mob', areas, problems),
    object: claimVnums('object', areas, problems),
  };
  return problems.concat(areas.flatMap((area) => checkReferences(area, owners)));
}

function claimVnums(kind: RecordKind, areas: LoadedArea[], problems: Problem[]): Map<number, LoadedArea> {
  const key = RECORD_KEYS[kind];
  const owners = new Map<number, LoadedArea>();
  for (const area of areas) {
    for (const vnum of Object.keys(area.data[key]).map(Number)) {
      const first = owners.get(vnum);
      if (!first) {
        owners.set(vnum, area);
        continue;
      }
      const place = `${first.file}:${first.lineOf([key, vnum])}`;
      const message = `${kind} ${vnum} is already defined at ${place}, so this one is left out`;
      problems.push({ severity: 'error', file: area.file, line: area.lineOf([key, vnum]), message });
      Reflect.deleteProperty(area.data[key], vnum);
      area.incomplete = true;
    }
  }
  return owners;
}

function checkReferences(area: LoadedArea, owners: Owners): Problem[] {
  const { file, data, lineOf } = area;
  const errors: Problem[] = [];
  const warnings = new Warnings(file);
  const report = (path: Path, topic: string, text: string) => {
    const message = formatFault({ path, message: text });
    if (data.partial) warnings.add(lineOf(path), topic, message);
    else errors.push({ severity: 'error', file, line: lineOf(path), message });
  };

  forEachReference(data, (kind, vnum, path) => {
    if (!owners[kind].has(vnum)) report(path, `${String(path[0])} ${kind}`, `there is no ${kind} ${vnum}`);
  });
  data.resets.forEach((reset, index) => {
    if (!('door' in reset)) return;
    const room = owners.room.get(reset.room)?.data.rooms[reset.room];
    if (room && !room.exits[reset.door]?.door) {
      report(['resets', index], 'door', `room ${reset.room} has no door ${reset.door}`);
    }
  });
  return errors.concat(warnings.problems());
}
