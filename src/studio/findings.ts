/** Results and errors as a builder is shown them, with links to the lines that they name. */
import { isAdministrator, mayChange } from '../building/permissions.ts';
import { type Pointer, scriptId } from '../building/protocol.ts';
import { AREA_DOCUMENT_FILE, type Finding } from '../building/studio-protocol.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import { pointerTo } from './outline.ts';
import type { Result } from './rehearsal-protocol.ts';

const FILE_AND_LINE = /((?:[\w.-]+\/)*[\w.-]+\.(?:lua|ya?ml)):(\d+)/g;
const MOST_LINKS = 4;

/** Where an area's script begins, if that is inside its YAML. */
export type ScriptStart = (area: Area) => number | undefined;

function textAt(
  builder: Player,
  file: string,
  line: number,
  startOf?: ScriptStart,
): { id: string; line: number } | undefined {
  const [, inLua] = /^(?:\.\.\/)?lua\/(.+)$/.exec(file) ?? [];
  if (inLua) return isAdministrator(builder) ? { id: `lua:${inLua}`, line } : undefined;
  const [, owner, kind, name] =
    AREA_DOCUMENT_FILE.exec(file) ?? /^(?:areas\/)?([^/]+)\.\w+$/.exec(file) ?? [];
  const area = owner && builder.world.areaNamed(owner.toLowerCase());
  if (!area || !mayChange(builder, area)) return undefined;
  if (kind) return { id: `${kind}:${owner.toLowerCase()}/${name}`, line };
  const start = file.endsWith('.lua') ? 1 : startOf?.(area);
  return start ? { id: scriptId(area.file), line: line + 1 - start } : undefined;
}

export function findingOf(builder: Player, { room, ...result }: Result, startOf?: ScriptStart): Finding {
  const lines = new Map<string, Pointer>();
  for (const [, file = '', line] of [result.title, ...result.details].join('\n').matchAll(FILE_AND_LINE)) {
    const text = textAt(builder, file, Number(line), startOf);
    const label = `${file.replace(/^\.\.\/|^areas\//, '')}:${text?.line}`;
    if (text) lines.set(label, { label, place: { kind: 'text', ...text } });
  }
  return {
    ...result,
    lines: [...lines.values()].slice(0, MOST_LINKS),
    room: room === undefined ? undefined : pointerTo(builder, 'room', room),
  };
}
