import type { AreaData, Stock } from '../areas/schema.ts';

/** What a map shows of a task. Mobs, objects and rooms are vnums. */
export interface MapTask {
  id: string;
  name: string;
  giver?: number;
  receiver?: number;
  /** The ids of the tasks that must be finished first. */
  requires: string[];
  targets: { mobs: number[]; objects: number[]; rooms: number[] };
}

export type TaskRole = 'giver' | 'target' | 'receiver';

export interface TaskMark {
  task: MapTask;
  role: TaskRole;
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
        if (vnum in area.rooms) marks.set(vnum, [...(marks.get(vnum) ?? []), { task, role }]);
      }
    }
  }
  return marks;
}

function findHomes(area: AreaData): Map<string, Set<number>> {
  const homes = new Map<string, Set<number>>();
  const add = (key: string, room: number) => homes.set(key, (homes.get(key) ?? new Set<number>()).add(room));
  const addStock = (stock: Stock, room: number) => {
    add(`object ${stock.object}`, room);
    for (const inner of stock.contains) addStock(inner, room);
  };
  for (const reset of area.resets) {
    if ('object' in reset) addStock(reset, reset.room);
    if (!('mob' in reset)) continue;
    add(`mob ${reset.mob}`, reset.room);
    for (const stock of [...Object.values(reset.wears), ...reset.carries]) addStock(stock, reset.room);
  }
  return homes;
}
