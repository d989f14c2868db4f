import {
  constructFromEvents,
  CORE_SCHEMA,
  EVENT_ID,
  mergeTag,
  parseEvents,
  YAMLException,
  type Event,
} from 'js-yaml';
import { LineError, lineFinder } from '../../base/text-file.ts';
import { outlineOf } from './outline.ts';

export const YAML_SCHEMA = CORE_SCHEMA.withTags(mergeTag);

/** How many values the aliases of one file may stand for. */
const MAX_ALIASED = 1_000_000;
const MAX_DEPTH = 100;
const TOO_DEEP = `lists and blocks may nest only ${MAX_DEPTH} deep`;

/** In the indent or after a key, as in text copied from a web page. */
const NO_BREAK_SPACE_AS_SYNTAX = /^ *(?:- *)?(?:\w+:)?\u00a0/m;

/** The value of a YAML document, which is `{}` if it is empty. Throws a LineError. */
export function parseYaml(source: string): unknown {
  try {
    const events = parseEvents(source, { maxDepth: MAX_DEPTH });
    checkAnchors(source, events);
    // The keys that `<<` copies have been counted with the other aliases.
    const documents = constructFromEvents(events, {
      source,
      schema: YAML_SCHEMA,
      maxTotalMergeKeys: -1,
    }).filter((it) => it !== null);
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
  if (reason.includes('maxDepth')) return TOO_DEEP;
  if (/^ *\t/.test(line)) return 'YAML is indented with spaces, and this line has a tab';
  if (/^[^:]+: +([&*!%@`]|[^'"[{].*:( |$))/.test(line)) {
    return `not valid YAML: ${reason}. Text that holds ": " or starts with punctuation needs quotes.`;
  }
  return `not valid YAML: ${reason}`;
}

/**
 * To YAML, `name: &YThe Hall` is the text "Hall" with an anchor, so an anchor on text that nothing refers to
 * is refused. So are aliases that hold themselves, or multiply or nest without measure.
 */
function checkAnchors(source: string, events: Event[]): void {
  const fail = (offset: number, message: string) => new LineError(lineFinder(source)(offset), message);
  const anchored = new Map<string, { size: number; height: number }>();
  const unused = new Map<string, number>();
  const open: { anchor: string; valuesBefore: number; height: number }[] = [];
  let values = 0;

  function contain(height: number): void {
    const holder = open.at(-1);
    if (holder) holder.height = Math.max(holder.height, height + 1);
  }

  for (const event of events) {
    const anchor = 'anchorStart' in event ? source.slice(event.anchorStart, event.anchorEnd) : '';
    if (event.type === EVENT_ID.POP) {
      const { anchor: name = '', valuesBefore = 0, height = 0 } = open.pop() ?? {};
      if (name) anchored.set(name, { size: values - valuesBefore, height });
      contain(height);
    } else if (event.type === EVENT_ID.ALIAS) {
      const { size = 1, height = 0 } = anchored.get(anchor) ?? {};
      unused.delete(anchor);
      values += size;
      if (values > events.length + MAX_ALIASED)
        throw fail(
          event.anchorStart,
          `*${anchor} repeats too much: aliases may stand for ${MAX_ALIASED} values`,
        );
      if (open.length + height > MAX_DEPTH) throw fail(event.anchorStart, `with *${anchor}, ${TOO_DEEP}`);
      contain(height);
    } else if (event.type === EVENT_ID.SCALAR) {
      values++;
      if (anchor) unused.set(anchor, event.anchorStart);
    } else {
      open.push({ anchor, valuesBefore: values++, height: 1 });
      if (anchor) anchored.set(anchor, { size: Infinity, height: 0 });
    }
  }
  const [first] = unused;
  if (first) throw fail(first[1], `text that starts with & needs quotes, or YAML drops "&${first[0]}"`);
}
