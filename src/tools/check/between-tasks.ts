/** What tasks say of one another: which must come first, and whose place one takes. */
import { appendTo } from '../../base/grouping.ts';
import type { Reference } from '../../lua-files/references.ts';
import { didYouMean } from '../../text/suggest.ts';
import type { Task } from '../../content/tasks.ts';
import type { ReferenceProblem } from '../../checks/vnums.ts';

type Tasks = ReadonlyMap<string, Task>;

const errorIn = ({ file }: Task, index: number, message: string): ReferenceProblem => {
  const path: Reference['path'] = index === 0 ? ['requires'] : ['requires', index + 1];
  return { severity: 'error', reference: { file, path }, message };
};

function unknownPrerequisites(
  task: Task,
  tasks: Tasks,
  isBroken: (id: string) => boolean,
): ReferenceProblem[] {
  return task.requires.flatMap(({ task: id, ending }, index) => {
    const endings = tasks.get(id)?.endings;
    if (!endings)
      return isBroken(id)
        ? []
        : errorIn(task, index, `there is no task "${id}".${didYouMean(id, tasks.keys())}`);
    if (ending === undefined || endings.includes(ending)) return [];
    return errorIn(task, index, `"${id}" has no ending "${ending}". It has: ${endings.join(', ')}`);
  });
}

function draftPrerequisites(task: Task, tasks: Tasks): ReferenceProblem[] {
  return task.requires.flatMap(({ task: id }, index) =>
    tasks.get(id)?.draft && !task.draft
      ? errorIn(
          task,
          index,
          `"${id}" is a draft, so no player can take this task. Release that, or make this a draft`,
        )
      : [],
  );
}

/** A depth-first search with a stack of its own, since a chain of tasks can be any length. */
function cycles(tasks: Tasks): ReferenceProblem[] {
  const findings: ReferenceProblem[] = [];
  const seen = new Set<Task>();
  for (const start of tasks.values()) {
    const chain = seen.has(start) ? [] : [{ task: start, next: 0 }];
    seen.add(start);
    for (let link = chain.at(-1); link; link = chain.at(-1)) {
      const index = link.next++;
      const requirement = link.task.requires[index];
      if (!requirement) chain.pop();
      const required = requirement && tasks.get(requirement.task);
      if (!required) continue;
      const loop = seen.has(required) ? chain.findIndex(({ task }) => task === required) : -1;
      if (loop >= 0) {
        const ids = [link.task, ...chain.slice(loop).map(({ task }) => task)].map(({ id }) => id);
        findings.push(
          errorIn(link.task, index, `a cycle in prerequisites, so none can be taken: ${ids.join(' -> ')}`),
        );
      }
      if (!seen.has(required)) chain.push({ task: required, next: 0 });
      seen.add(required);
    }
  }
  return findings;
}

/** A task whose file `isBroken` has been reported already. */
export function checkPrerequisites(
  definitions: Task[],
  isBroken: (id: string) => boolean,
): ReferenceProblem[] {
  const tasks = new Map(definitions.map((task) => [task.id, task]));
  return [
    ...definitions.flatMap((task) => unknownPrerequisites(task, tasks, isBroken)),
    ...definitions.flatMap((task) => draftPrerequisites(task, tasks)),
    ...cycles(tasks),
  ];
}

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
