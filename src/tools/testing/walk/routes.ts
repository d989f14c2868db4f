import { type Choice, lastChoices, type Objective, type Stage, type Task } from '../../../content/tasks.ts';

/** One way to do an objective: for a dialogue, by one of its last choices. */
export interface Approach {
  objective: Objective;
  /** The objective itself, if it has no choices. */
  choice: Choice;
}

/** One way through a stage. */
export interface Branch {
  stage: Stage;
  approaches: Approach[];
  next: string;
  /** Empty if the stage has no other. */
  label: string;
}

/** One way through a task. */
export interface Route {
  task: Task;
  branches: Branch[];
  ending: string;
  title: string;
}

function approachesTo(objective: Objective): Approach[] {
  const choices = lastChoices(objective);
  // A dialogue with an attempt of the builder's own has none for each choice, and is taken to make the first.
  const own = choices.slice(0, 1).map((choice) => ({ ...choice, attempt: objective.attempt }));
  return (choices.every(({ attempt }) => attempt) ? choices : own).map((choice) => ({ objective, choice }));
}

function branchesOf(stage: Stage): Branch[] {
  const alternatives = stage.objectives.map(approachesTo);
  const branch = (approaches: Approach[], label: string): Branch => {
    const ways = approaches.flatMap(({ objective, choice }) => choice.next ?? objective.next ?? []);
    return { stage, approaches, next: ways[0] ?? stage.next, label };
  };
  if (stage.any && alternatives.length > 1)
    return alternatives.flat().map((one) => branch([one], one.choice.id));

  const usual = alternatives.flatMap((approaches) => approaches.slice(0, 1));
  const chosen = alternatives.flatMap(([first, second]) => (first && second ? first.choice.id : []));
  const variations = alternatives.flatMap((approaches, index) =>
    approaches.slice(1).map((other) => branch(usual.with(index, other), other.choice.id)),
  );
  return [branch(usual, chosen.join(', ')), ...variations];
}

/** Enough routes to take every branch, and so reach every ending. Every combination of them could be millions. */
export function routesThrough(task: Task): Route[] {
  const branches = new Map(task.stages.map((stage) => [stage.id, branchesOf(stage)]));
  const taken = new Set<Branch>();
  const routes: Route[] = [];

  const addRoute = (start: Branch[], first: Branch) => {
    const path = [...start];
    let ending = '';
    for (let branch: Branch | undefined = first; branch;) {
      path.push(branch);
      taken.add(branch);
      ending = branch.stage.id;
      const onward: Branch[] = branches.get(branch.next) ?? [];
      branch = onward.find((other) => !taken.has(other)) ?? onward[0];
    }
    const labels = path.flatMap(({ label }) => label || []).join(', ');
    routes.push({ task, branches: path, ending, title: labels ? `${task.id} (${labels})` : task.id });
  };

  // A map is iterated in the order of insertion, so this is the queue too.
  const wayTo = new Map<string, Branch[]>(task.stages.slice(0, 1).map(({ id }) => [id, []]));
  for (const [stage, way] of wayTo) {
    for (const branch of branches.get(stage) ?? []) {
      if (!taken.has(branch)) addRoute(way, branch);
      if (!wayTo.has(branch.next)) wayTo.set(branch.next, [...way, branch]);
    }
  }
  return routes;
}
