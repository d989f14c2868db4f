import { posix } from 'node:path';
import type { ScriptUsage } from '../building/usage.ts';
import { TASKS } from '../lua-files/catalogue.ts';
import { formatLuaPath, lineInTable } from '../lua-files/locate.ts';
import { referencesOf } from '../lua-files/references.ts';
import { tasksIn } from '../lua-files/tasks.ts';
import type { Scripting } from '../script/scripting.ts';

/** Tells the editor what the running scripts, and the tasks, make of a vnum. */
export function scriptUsage(scripting: () => Scripting): ScriptUsage {
  return {
    triggers: (kind, vnum) =>
      scripting()
        .triggers.handlersOf(kind, vnum)
        .flatMap(({ trigger: { name }, routine: { place, owner } }) => {
          const [, file, line] = /^(.*):(\d+)$/.exec(place ?? '') ?? [];
          return file ? { name, file, line: Number(line), area: owner.script.subject.area } : [];
        }),
    references: (kind, vnum) =>
      [...scripting().catalogues.latest()].flatMap(([name, edition]) => {
        const references = referencesOf(edition).filter((each) => each.kind === kind && each.target === vnum);
        const tasks = name === TASKS && references.length > 0 ? tasksIn(edition) : [];
        return references.map(({ file, path }) => {
          const task = tasks.find((each) => each.file === file);
          const line = lineInTable(edition.files.get(file)?.content ?? new Uint8Array(), path);
          const shown = posix.join('lua', file);
          return {
            label: task?.name ?? shown,
            detail: `${task ? `task ${task.id}, ` : ''}${formatLuaPath(path)}`,
            place: { kind: 'file', file: shown, line },
          };
        });
      }),
  };
}
