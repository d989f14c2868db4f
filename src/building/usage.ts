/** How a room, mob or object is tied to the rest of the game. */
import { forEachReference } from '../content/areas/references.ts';
import type { AreaData, RecordKind } from '../content/areas/schema.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { pathByIds } from './entry-paths.ts';
import { nameOf } from './names.ts';
import { mayEdit } from './permissions.ts';
import { type Place, type Pointer, scriptId, type Usage } from './protocol.ts';
import { type Path, toPath } from './tree.ts';
import { ownerOf } from './vnums.ts';
import type { Workshop } from './workshop.ts';

const MOST_MENTIONS = 20;
const LONGEST_LINE_SHOWN = 80;

/** What only the scripts know. */
export interface ScriptUsage {
  /** `line` is counted in `file`. `area` is set if that is an area's script. */
  triggers(kind: RecordKind, vnum: number): { name: string; file: string; line: number; area?: Area }[];
  /** In tasks, and the other files that the game indexes. */
  references(kind: RecordKind, vnum: number): Pointer[];
}

function named(world: World, kind: RecordKind, vnum: number): string {
  const owner = ownerOf(world, kind, vnum);
  return `${(owner && nameOf(owner.data, kind, vnum)) ?? kind} [${vnum}]`;
}

/** What the reset does with the vnum at `path`. */
function describeReset(world: World, data: AreaData, [, index, field, slot, ...deeper]: Path): Pointer {
  const reset = data.resets[Number(index)];
  const label = named(world, 'room', reset?.room ?? 0);
  const number = `reset ${Number(index) + 1}`;
  if (!reset || field === 'mob' || field === 'object') return { label, detail: number };
  if (field === 'room') {
    const what =
      'mob' in reset
        ? named(world, 'mob', reset.mob)
        : 'object' in reset
          ? named(world, 'object', reset.object)
          : undefined;
    return { label: what ?? ('door' in reset ? `door ${reset.door}` : 'shuffle'), detail: number };
  }
  if (!('mob' in reset))
    return {
      label,
      detail: `${number}, in ${'object' in reset ? named(world, 'object', reset.object) : ''}`,
    };
  const isSold = field === 'carries' && deeper.length === 1 && world.mobPrototypes.get(reset.mob)?.data.shop;
  const how = isSold ? 'sold' : field === 'wears' && deeper.length === 1 ? `worn (${slot})` : 'carried';
  return { label, detail: `${number}, ${how} by ${named(world, 'mob', reset.mob)}` };
}

function describeField(world: World, [section, vnum, field, direction, part]: Path): Pointer {
  const label = named(world, section === 'rooms' ? 'room' : 'object', Number(vnum));
  if (field === 'exits')
    return { label, detail: part === 'key' ? `key of the door ${direction}` : `exit ${direction}` };
  return { label, detail: field === 'to' ? 'leads or acts there' : String(field) };
}

/** The lines of Lua that have the number, other than in a comment or as the subject of a trigger. */
function mentions(script: string, vnum: number): [line: number, text: string][] {
  if (!script.includes(String(vnum))) return [];
  const number = new RegExp(`(?<![\\w.])(?<!on_(?:mob|object|room)\\()${vnum}(?![\\w.])`);
  return script
    .split('\n')
    .flatMap((text, index): [number, string][] =>
      number.test(text.replace(/--.*/, '')) ? [[index + 1, text.trim()]] : [],
    )
    .slice(0, MOST_MENTIONS);
}

export function usageOf(
  workshop: Workshop,
  scripts: ScriptUsage,
  builder: Player,
  kind: RecordKind,
  vnum: number,
): Usage {
  const { world, ids, drafts } = workshop;
  const usage: Usage = { loads: [], triggers: [], referrers: [] };
  const home = ownerOf(world, kind, vnum);
  const within = (area: Area, { label, detail }: Pointer, place: Place): Pointer => ({
    label,
    detail: area === home ? detail : `${detail}, in ${area.file}`,
    place: mayEdit(builder, area) ? place : undefined,
  });
  const inScript = (area: Area, label: string, line: number) =>
    within(
      area,
      { label, detail: `script, line ${line}` },
      { kind: 'text', id: scriptId(area.file), line, area: area.file },
    );

  for (const area of world.areas.values()) {
    const { data, file } = area;
    const paths: Path[] = [];
    forEachReference(
      data,
      (namedKind, namedVnum, path) => namedKind === kind && namedVnum === vnum && paths.push(toPath(path)),
    );
    const labelled = paths.length > 0 ? ids.label(data) : data;
    for (const path of paths) {
      const isReset = path[0] === 'resets';
      const pointer = isReset ? describeReset(world, data, path) : describeField(world, path);
      const list = isReset && kind !== 'room' ? usage.loads : usage.referrers;
      list.push(within(area, pointer, { kind: 'field', path: pathByIds(labelled, path), area: file }));
    }
    for (const [line, text] of mentions(data.script ?? '', vnum))
      usage.referrers.push(inScript(area, text.slice(0, LONGEST_LINE_SHOWN), line));
  }
  usage.referrers.push(...scripts.references(kind, vnum));
  usage.triggers = scripts
    .triggers(kind, vnum)
    .map(({ name, file, line, area }) =>
      area
        ? inScript(area, name, line + 1 - (drafts.scriptSource(area)?.line ?? 1))
        : { label: name, detail: `${file}, line ${line}`, place: { kind: 'file', file, line } },
    );
  return usage;
}
