import type { AreaData } from '../content/areas/schema.ts';
import type { MapTask } from '../content/tasks.ts';
import { appendTo } from '../base/grouping.ts';
import { spawnPlaces } from '../world/spawn-places.ts';

export type TaskRole = 'giver' | 'target' | 'receiver';

export interface TaskMark {
  task: MapTask;
  role: TaskRole;
}

/** Numbers tasks from 1, chain by chain, so that each follows those that it requires. Lone tasks come last. */
export function numberTasks(tasks: MapTask[]): Map<MapTask, number> {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const sequels = new Map(tasks.map((task): [string, MapTask[]] => [task.id, []]));
  for (const task of tasks) for (const id of task.requires) sequels.get(id)?.push(task);

  const numbers = new Map<MapTask, number>();
  const entered = new Set<MapTask>();
  function visit(task: MapTask | undefined): void {
    if (!task || entered.has(task)) return;
    entered.add(task);
    for (const id of task.requires) visit(byId.get(id));
    numbers.set(task, numbers.size + 1);
    sequels.get(task.id)?.forEach(visit);
  }
  tasks.filter(({ id, requires }) => requires.length === 0 && sequels.get(id)?.length).forEach(visit);
  tasks.forEach(visit);
  return numbers;
}

/** The rooms of an area in which tasks are given, done and handed in, by where its resets put things. */
export function findTaskMarks(area: AreaData, tasks: MapTask[]): Map<number, TaskMark[]> {
  const roomsOf = findHomes(area);
  const homes = (kind: 'mob' | 'object', vnum?: number) => [...(roomsOf.get(`${kind} ${vnum}`) ?? [])];
  const marks = new Map<number, TaskMark[]>();
  for (const task of tasks) {
    const { mobs, objects, rooms } = task.targets;
    const places: [TaskRole, number[]][] = [
      ['giver', homes('mob', task.giver)],
      [
        'target',
        [
          ...mobs.flatMap((mob) => homes('mob', mob)),
          ...objects.flatMap((object) => homes('object', object)),
          ...rooms,
        ],
      ],
      ['receiver', task.receiver === task.giver ? [] : homes('mob', task.receiver)],
    ];
    for (const [role, vnums] of places) {
      for (const vnum of new Set(vnums)) {
        if (vnum in area.rooms) appendTo(marks, vnum, { task, role });
      }
    }
  }
  return marks;
}

function findHomes(area: AreaData): Map<string, Set<number>> {
  const homes = new Map<string, Set<number>>();
  for (const { kind, vnum, room } of area.resets.flatMap(spawnPlaces)) {
    const key = `${kind} ${vnum}`;
    homes.set(key, (homes.get(key) ?? new Set<number>()).add(room));
  }
  return homes;
}
