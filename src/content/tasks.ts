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
