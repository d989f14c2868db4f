import { appendTo } from '../../base/grouping.ts';
import type { ReferenceProblem } from '../../checks/vnums.ts';
import type { Task } from '../../content/tasks.ts';

/** A former id must lead to one task, or players' records could not tell where to go. */
export function checkFormerIds(tasks: Task[], hasFile: (id: string) => boolean): ReferenceProblem[] {
  const claims = new Map<string, Task[]>();
  for (const task of tasks) for (const id of task.formerly ?? []) appendTo(claims, id, task);
  const ids = new Map(tasks.map((task) => [task.id, task]));
  const removal = (id: string) => (ids.get(id)?.area ? 'Withdraw that' : `Delete lua/tasks/${id}.lua`);
  return [...claims].flatMap(([id, claimants]) =>
    claimants.flatMap((task) => {
      const rival = claimants.find((other) => other !== task);
      const clash =
        ids.has(id) || hasFile(id)
          ? `there is still a task "${id}". ${removal(id)}, if this one takes its place`
          : rival && `the task "${rival.id}" also says that it was "${id}", so neither gets the records`;
      if (!clash) return [];
      return { severity: 'error', reference: { file: task.file, path: ['formerly'] }, message: clash };
    }),
  );
}
