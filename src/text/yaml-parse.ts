import {
  constructFromEvents,
  CORE_SCHEMA,
  EVENT_ID,
  mergeTag,
  parseEvents,
  YAMLException,
  type Event,
} from 'js-yaml';
import { LineError, lineFinder } from './text-file.ts';
import { outlineOf } from './yaml-outline.ts';

export const YAML_SCHEMA = CORE_SCHEMA.withTags(mergeTag);

/** How many values the aliases of one file may stand for. */
const MAX_ALIASED = 1_000_000;

/** In the indent or after a key, as in text copied from a web page. */
const NO_BREAK_SPACE_AS_SYNTAX = /^ *(?:- *)?(?:\w+:)?\u00a0/m;

/** The value of a YAML document, which is `{}` if it is empty. Throws a LineError. */
export function parseYaml(source: string): unknown {
  try {
    const events = parseEvents(source, {});
    checkAnchors(source, events);
    const documents = constructFromEvents(events, { source, schema: YAML_SCHEMA }).filter(
      (it) => it !== null,
    );
    if (documents.length > 1) {
      const line = lineFinder(source)(source.lastIndexOf('\n---') + 1);
      throw new LineError(line, 'a file holds one YAML document, and "---" starts another');
    }
    return documents[0] ?? {};
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes('duplicated mapping key')) outlineOf(source);
    const pasted = source.search(NO_BREAK_SPACE_AS_SYNTAX);
    if (pasted >= 0)
      throw new LineError(
        lineFinder(source)(pasted),
        'this line has a no-break space where YAML needs a plain one',
      );
    const line = error.mark?.line ?? 0;
    throw new LineError(line + 1, explainSyntax(error.reason, source.split('\n')[line] ?? ''));
  }
}

function explainSyntax(reason: string, line: string): string {
  if (/^ *\t/.test(line)) return 'YAML is indented with spaces, and this line has a tab';
  if (/^[\s-]*[^:]+: +([&*!%@`]|[^'"[{].*:( |$))/.test(line)) {
    return `not valid YAML: ${reason}. Text that holds ": " or starts with punctuation needs quotes.`;
  }
  return `not valid YAML: ${reason}`;
}

/**
 * To YAML, `name: &YThe Hall` is the text "Hall" with an anchor, so an anchor on text that nothing refers to
 * is refused. So are aliases that hold themselves or multiply without measure.
 */
function checkAnchors(source: string, events: Event[]): void {
  const fail = (offset: number, message: string) => new LineError(lineFinder(source)(offset), message);
  const sizes = new Map<string, number>();
  const unused = new Map<string, number>();
  const open: { anchor: string; valuesBefore: number }[] = [];
  let values = 0;
  for (const event of events) {
    const anchor = 'anchorStart' in event ? source.slice(event.anchorStart, event.anchorEnd) : '';
    if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (closed?.anchor) sizes.set(closed.anchor, values - closed.valuesBefore);
    } else if (event.type === EVENT_ID.ALIAS) {
      unused.delete(anchor);
      values += sizes.get(anchor) ?? 1;
      if (values > events.length + MAX_ALIASED) throw fail(event.anchorStart, `*${anchor} repeats too much`);
    } else if (event.type === EVENT_ID.SCALAR) {
      values++;
      if (anchor) unused.set(anchor, event.anchorStart);
    } else {
      open.push({ anchor, valuesBefore: values++ });
      if (anchor) sizes.set(anchor, Infinity);
    }
  }
  const [first] = unused;
  if (first) throw fail(first[1], `text that starts with & needs quotes, or YAML drops "&${first[0]}"`);
}
