import { COLLECTION_STYLE, EVENT_ID, getScalarValue, parseEvents, type Event } from 'js-yaml';
import type { Path } from '../schema-faults.ts';
import { LineError, lineFinder } from '../../base/text-file.ts';

/** Where each key and list entry of a YAML document was written. */
export interface Outline {
  line: number;
  keys?: Map<string, Outline>;
  entries?: Outline[];
  /** A collection written in brackets or braces. */
  flow?: true;
}

/** The outline of the value at `path`, or of the nearest thing around it that was written. */
export function nearest(outline: Outline, path: Path): Outline {
  let node = outline;
  for (const key of path) {
    const child = node.entries?.[Number(key)] ?? node.keys?.get(String(key));
    if (!child) break;
    node = child;
  }
  return node;
}

/** Throws a LineError that names both lines of a repeated key. */
export function outlineOf(source: string): Outline {
  const events = parseEvents(source, {});
  const lineAt = lineFinder(source);
  let next = 1;
  const more = () => next < events.length && events[next]?.type !== EVENT_ID.POP;

  function readNode(): Outline {
    const event = events[next++];
    const node: Outline = { line: lineAt(startOf(event)) };
    if (event && 'start' in event && event.style === COLLECTION_STYLE.FLOW) node.flow = true;
    if (event?.type === EVENT_ID.SEQUENCE) {
      node.entries = [];
      while (more()) node.entries.push(readNode());
      next++;
    } else if (event?.type === EVENT_ID.MAPPING) {
      node.keys = new Map();
      while (more()) {
        const key = events[next];
        const { line } = readNode();
        const name = key?.type === EVENT_ID.SCALAR ? getScalarValue(source, key) : '';
        const first = node.keys.get(name);
        if (first && name !== '<<')
          throw new LineError(line, `${name} is already defined at line ${first.line}`);
        const value = readNode();
        value.line = line;
        node.keys.set(name, value);
      }
      next++;
    }
    return node;
  }
  return readNode();
}

function startOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return event.valueStart;
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart;
  return event && 'start' in event ? event.start : 0;
}
