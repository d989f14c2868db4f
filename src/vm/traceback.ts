import { decodeText, fromBuffer } from './bytes.ts';
import {
  type CallInfo,
  type DebugRecord,
  type Proto,
  type Table,
  Tag,
  type Thread,
} from './fengari-types.ts';
import { lobject, lua } from './fengari.ts';
import { entriesOf } from './raw.ts';

const LONGEST_CHUNK_NAME = 119;
const INNER_FRAMES = 10;
const OUTER_FRAMES = 5;

/** Such as `../lua/startup.lua`. */
export function chunkName({ source }: Proto): string {
  const isShortPath = /^[@=]/.test(source.hash) && source.hash.length < LONGEST_CHUNK_NAME;
  return decodeText(
    isShortPath
      ? source.hash.slice(1)
      : fromBuffer(lobject.luaO_chunkid(source.getstr(), LONGEST_CHUNK_NAME)),
  );
}

export function currentLine({ func, l_savedpc }: CallInfo): number | undefined {
  return func?.type === Tag.closure ? func.value.p.lineinfo[Math.max(0, l_savedpc - 1)] : undefined;
}

function positionOf(frame: CallInfo): string | undefined {
  const { func } = frame;
  return func?.type === Tag.closure ? `${chunkName(func.value.p)}:${currentLine(frame)}:` : undefined;
}

/** `file:line: ` of the innermost Lua function, or nothing when there is none. */
export function currentPosition(innermost: CallInfo): string {
  for (let frame: CallInfo | null = innermost; frame; frame = frame.previous) {
    const position = positionOf(frame);
    if (position) return `${position} `;
  }
  return '';
}

function globalName(globals: Table, func: unknown): string | undefined {
  for (const { hash, value } of entriesOf(globals)) {
    if (value === func && typeof hash === 'string') return decodeText(hash);
  }
  return undefined;
}

/** What the calling code named the function, and whether that was a `global`, `local`, `field` and so on. */
export function calledAs(L: Thread, frame: CallInfo): { name: string | undefined; kind: string } {
  const record: DebugRecord = { i_ci: frame };
  lua.lua_getinfo(L, 'n', record);
  const { name, namewhat } = record;
  return {
    name: name ? decodeText(fromBuffer(name)) : undefined,
    kind: namewhat ? fromBuffer(namewhat) : '',
  };
}

function describeFunction(L: Thread, frame: CallInfo): string {
  const { func } = frame;
  const name = calledAs(L, frame).name ?? globalName(L.l_G.owner.globals, func?.value);
  if (name !== undefined) return `function '${name}'`;
  if (func?.type !== Tag.closure) return '?';
  const { p: proto } = func.value;
  return proto.linedefined === 0 ? 'main chunk' : `function <${chunkName(proto)}:${proto.linedefined}>`;
}

/** The frames from `innermost` out to, but without, `boundary`. */
export function traceback(L: Thread, innermost: CallInfo, boundary?: CallInfo): string {
  const frames: CallInfo[] = [];
  for (let frame = innermost; frame.previous && frame !== boundary; frame = frame.previous)
    frames.push(frame);
  if (frames.length === 0) return '';

  const line = (frame: CallInfo) => `${positionOf(frame) ?? '[C]:'} in ${describeFunction(L, frame)}`;
  const skipped = frames.length - INNER_FRAMES - OUTER_FRAMES;
  const lines =
    skipped > 1
      ? [
          ...frames.slice(0, INNER_FRAMES).map(line),
          `... (${skipped} more levels)`,
          ...frames.slice(-OUTER_FRAMES).map(line),
        ]
      : frames.map(line);
  return ['stack traceback:', ...lines].join('\n\t');
}
