/** What a task comes to: its stages and branches, what it pays, and where its targets are. */
import { nameOf } from '../building/names.ts';
import { mayChange } from '../building/permissions.ts';
import type { Pointer } from '../building/protocol.ts';
import type { StageOutline, TaskOutline } from '../building/studio-protocol.ts';
import { ownerOf } from '../building/vnums.ts';
import { rewardOutOfLine } from '../checks/balance.ts';
import type { RecordKind } from '../content/areas/schema.ts';
import { lastChoices, type Objective, type Reward, type Stage, taskSchema } from '../content/tasks.ts';
import type { Edition } from '../lua-files/catalogue.ts';
import { linesInTable } from '../lua-files/locate.ts';
import { type Reference, referencesOf } from '../lua-files/references.ts';
import { capitalise, counted } from '../text/words.ts';
import { toPlain } from '../vm/index.ts';
import type { Player } from '../world/player.ts';
import { SpawnIndex } from '../world/spawn-places.ts';

type Target = Reference & { kind: RecordKind; target: number };

const isTarget = (reference: Reference): reference is Target =>
  typeof reference.target === 'number' && ['room', 'mob', 'object'].includes(reference.kind);

export function pointerTo(builder: Player, kind: RecordKind, vnum: number): Pointer {
  const area = ownerOf(builder.world, kind, vnum);
  const label = `${(area && nameOf(area.data, kind, vnum)) ?? 'nothing'} (${kind} ${vnum})`;
  return { label, place: area && mayChange(builder, area) ? { kind, vnum, area: area.file } : undefined };
}

function waysOut({ objectives, next, any }: Stage): StageOutline['ways'] {
  const waysOf = (objective: Objective) => {
    if (!objective.choices)
      return [{ to: objective.next, by: any || objective.next ? objective.id : undefined }];
    return lastChoices(objective).map((choice) => ({ to: choice.next ?? objective.next, by: choice.id }));
  };
  const all = objectives.map(waysOf);
  // Where all objectives must be done, one that names the way decides for those that do not.
  const isDecided = !any && all.some((ways) => ways.every(({ to }) => to));
  const ways = all.flat().filter(({ to }) => to || !isDecided);
  const stages = new Set(ways.length > 0 ? ways.map(({ to }) => to ?? next) : [next]);
  return [...stages].map((stage) => {
    const names = ways.flatMap(({ to = next, by }) => (to === stage && by) || []);
    return { to: stage, by: stages.size > 1 && names.length > 0 ? names.join(', ') : undefined };
  });
}

/** Nothing if the edition has no such task, as when its file is broken. */
export function outlineOf(builder: Player, edition: Edition, id: string): TaskOutline | undefined {
  const [definition] = edition.entries.get(`task ${id}`) ?? [];
  if (!definition) return undefined;
  const { world } = builder;
  const task = taskSchema.parse(toPlain(definition));
  const lineOf = linesInTable(edition.files.get(task.file)?.content ?? new Uint8Array());
  const targets = referencesOf(edition)
    .filter(({ file }) => file === task.file)
    .filter(isTarget);
  const labelOf = ({ kind, target }: Pick<Target, 'kind' | 'target'>) =>
    pointerTo(builder, kind, target).label;

  function describe({ kind, count, text }: Objective, stage: number, index: number): string {
    const path = `stages.${stage + 1}.objectives.${index + 1}.${kind}.`;
    const own = targets.filter((target) =>
      `${target.path[0] === 'stages' ? '' : 'stages.1.'}${target.path.join('.')}.`.startsWith(path),
    );
    const what = own.map((target) => labelOf(target).replace(/ \(\w+ \d+\)$/, '')).join(' or ');
    // On a line of its own, a builder's text could pass for the review's.
    return `${text?.replace(/\s+/g, ' ') ?? [kind, what].filter(Boolean).join(': ')}${count > 1 ? ` ×${count}` : ''}`;
  }
  const pays = ({ exp, gold, item }: Reward) =>
    [
      exp && `${exp} experience`,
      gold && counted(gold, 'gold coin'),
      ...item.map((target) => labelOf({ kind: 'object', target })),
    ]
      .filter(Boolean)
      .join(', ') || 'nothing';
  const spawns = new SpawnIndex();
  const roomsOf = ({ kind, target }: Target) =>
    kind === 'room'
      ? [target]
      : [...world.areas.values()].flatMap(({ data }) => spawns.rooms(data, kind, target));
  const sought = new Map(targets.filter(({ made }) => !made).map((target) => [labelOf(target), target]));
  const repeats =
    task.repeatable === true
      ? 'at once'
      : task.repeatable === 'daily'
        ? 'daily'
        : `every ${task.repeatable} minutes`;

  return {
    stages: task.stages.map((stage, at) => ({
      id: stage.id,
      line: lineOf(['stages', at + 1]),
      objectives: stage.objectives.map((objective, index) => describe(objective, at, index)),
      ways: waysOut(stage),
    })),
    rewards: task.stages
      .filter((stage) => task.endings.includes(stage.id))
      .map((stage) => ({ ending: stage.id, pays: pays(stage.reward ?? task.reward) })),
    supplies: targets.filter(({ made, path }) => made && !path.includes('reward')).map(labelOf),
    warnings: [
      ...rewardOutOfLine(task, (vnum) => world.objectPrototypes.get(vnum)?.data).map(({ message }) =>
        capitalise(`${message}.`),
      ),
      ...(task.automatic ? ['It starts by itself, for every player to whom it is open.'] : []),
      ...(task.formerly ? [`It takes over players' records of ${task.formerly.join(', ')}.`] : []),
      ...(task.repeatable ? [`It can be done again ${repeats}.`] : []),
      ...(task.scripted ? ["It has functions, which can give whatever the area's script can."] : []),
    ],
    targets: [...sought.values()].map((target) => ({
      ...pointerTo(builder, target.kind, target.target),
      rooms: [...new Set(roomsOf(target))],
    })),
  };
}
