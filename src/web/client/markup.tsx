import type { ComponentChildren } from 'preact';
import { clamp } from '../../base/clamp.ts';
import { type Mark, withoutIds } from '../../text/marks.ts';
import { cutAt, readLines, type Run } from './runs.ts';

export type OnMark = (mark: Mark, element: Element) => void;

/** A long line of prose. If a word follows it, its end only wraps a paragraph for an 80-column screen. */
const FULL_LINE = /^ *(?:[^ ]| (?! {2})){58,80}$/;
const GOES_ON = /^[\p{L}"']/u;
/** All of a line that is laid out with spaces, but for its last column. Old areas put two spaces after a sentence. */
const LEADING_COLUMNS = /^.*(?:^ {2,}|[^.!?"' ] {2,}| {3,})(?=\S)/;
const WIDEST_ROW = 200;
const NARROWEST_COLUMN = 16;

const textOf = (runs: Run[] = []) => runs.map(({ text }) => text).join('');

/** Game text as text nodes and styled spans. Nothing in it is ever read as HTML, and only with `onMark` can it be clicked. */
export function Markup({ text, onMark }: { text: string; onMark?: OnMark }) {
  const lines = readLines(text, onMark !== undefined);
  const texts = lines.map(textOf);
  const columns = lastColumns(texts);
  const isWrapped = (index: number) =>
    FULL_LINE.test(texts[index] ?? '') &&
    GOES_ON.test(texts[index + 1] ?? '') &&
    !texts[index + 1]?.startsWith('Exits:') &&
    ![lines[index], lines[index + 1]].some((runs) => runs?.some(({ mark }) => mark && !('command' in mark)));
  return (
    <>
      {lines.map((runs, index) => {
        if (isWrapped(index)) return [spans(runs, onMark), <span class="wrap">{'\n'}</span>];
        return [row(runs, columns[index], onMark), index < lines.length - 1 && '\n'];
      })}
    </>
  );
}

interface LastColumn {
  start: number;
  /** The room that it needs, which is the same for all the rows of a table. */
  least: number;
}

function lastColumns(texts: string[]): (LastColumn | undefined)[] {
  const byStart = new Map<number, LastColumn>();
  return texts.map((text) => {
    const start = text.length > WIDEST_ROW ? undefined : LEADING_COLUMNS.exec(text)?.[0].length;
    if (!start) return undefined;
    const column = byStart.get(start) ?? { start, least: 0 };
    column.least = clamp(text.length - start, column.least, NARROWEST_COLUMN);
    byStart.set(start, column);
    return column;
  });
}

/** The last column wraps within itself, so that a table is still one on a narrow screen. */
function row(runs: Run[], column: LastColumn | undefined, onMark?: OnMark): ComponentChildren {
  if (!column) return spans(runs, onMark);
  const [head, tail] = cutAt(runs, column.start);
  return [
    spans(head, onMark),
    <span class="last-column" style={{ '--start': `${column.start}ch`, '--least': `${column.least}ch` }}>
      {spans(tail, onMark)}
    </span>,
  ];
}

function spans(runs: Run[], onMark?: OnMark): ComponentChildren {
  const span = ({ style, text }: Run) => <span style={style}>{text}</span>;
  return runs.map((run, index) => {
    const { mark } = run;
    if (!mark || !onMark) return span(run);
    if (runs[index - 1]?.mark === mark) return null;
    return (
      <Link mark={mark} onMark={onMark}>
        {runs.filter((other) => other.mark === mark).map(span)}
      </Link>
    );
  });
}

/** Not a `button`, whose text cannot flow from one line to the next. */
function Link({ mark, onMark, children }: { mark: Mark; onMark: OnMark; children: ComponentChildren }) {
  const isCommand = 'command' in mark;
  return (
    <span
      class={isCommand && mark.button ? 'link chip' : 'link'}
      role="button"
      tabindex={0}
      title={isCommand ? withoutIds(mark.command) : undefined}
      aria-haspopup={'things' in mark ? 'dialog' : undefined}
      onClick={({ currentTarget }) => onMark(mark, currentTarget)}
      onKeyDown={(event) => pressed(event) && onMark(mark, event.currentTarget)}
    >
      {children}
    </span>
  );
}

/** Whether the key is one that presses a button. If so, it does nothing else. */
export function pressed(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' && event.key !== ' ') return false;
  event.preventDefault();
  return true;
}
