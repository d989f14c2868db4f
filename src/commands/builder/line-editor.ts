import { UserError } from '../../base/problem.ts';
import { hasConflicts, mergeText, UNSETTLED } from '../../building/merge-text.ts';
import type { Workshop } from '../../building/workshop.ts';
import { unescapeMarkup } from '../../text/markup.ts';
import type { Player } from '../../world/player.ts';
import { show, tryBuilding } from './declare.ts';

const MOST_LINES = 5000;
const HELP = `Type text a line at a time. Then:
  /s         save and leave          /a         leave without saving
  /l         list the lines          /c         clear them all
  /d N       delete line N           /i N TEXT  insert before line N
  /r N TEXT  replace line N          //TEXT     a line that starts with /
  /k         leave, and keep what is typed as a draft`;

export function numbered(lines: readonly string[]): string {
  return lines.map((line, index) => `${String(index + 1).padStart(3)}| ${line}`).join('\n');
}

/** Applies one typed line, other than those that leave. Returns what to tell the builder. */
function edit(lines: string[], typed: string): string | undefined {
  const [, letter, number = '', text = ''] =
    /^\/([^/\s]?)\S*(?: +(\d+) ?(.*))?/.exec(typed.startsWith('//') ? '' : typed) ?? [];
  const verb = letter?.toLowerCase();
  const index = Number(number) - 1;
  if ((verb === undefined || verb === 'i') && lines.length >= MOST_LINES)
    return `The editor holds at most ${MOST_LINES} lines.`;
  switch (verb) {
    case undefined:
      lines.push(typed.replace(/^\//, ''));
      return undefined;
    case 'l':
      return numbered(lines) || 'It is empty.';
    case 'c':
      lines.length = 0;
      return 'Cleared.';
    case 'd':
    case 'i':
    case 'r':
      if (lines[index] === undefined) return `Give a line number from 1 to ${lines.length}.`;
      lines.splice(index, verb === 'i' ? 0 : 1, ...(verb === 'd' ? [] : [text]));
      return undefined;
    default:
      return HELP;
  }
}

/** A text that others may change while it is being typed. Its functions throw UserError. */
export interface Editable {
  /** Names its draft. */
  subject: string;
  read(): string;
  write(text: string): void;
}

export const linesOf = (text: string) => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));
const textOf = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join('');

/**
 * The builder stays in the editor for as long as the text is refused. A lost link saves what was typed.
 * Until it is accepted it is kept as a draft, from which the next edit of the same subject goes on.
 */
export function editText(
  { typed: drafts }: Workshop,
  builder: Player,
  { subject, read, write }: Editable,
): void {
  const readLines = () => textOf(linesOf(read()));
  const draft = drafts.of(builder).find((each) => each.subject === subject);
  let base = draft?.base ?? readLines();
  let lines = linesOf(draft?.text ?? base);
  const keep = () => drafts.keep(builder, { subject, base, text: textOf(lines) });

  function mergeAndWrite(): void {
    if (hasConflicts(textOf(lines))) throw new UserError(UNSETTLED);
    const latest = readLines();
    const text = mergeText(base, textOf(lines), latest);
    const isMerged = text !== textOf(lines);
    [base, lines] = [latest, linesOf(text)];
    keep();
    if (hasConflicts(text)) throw new UserError(`${numbered(lines)}\n${UNSETTLED}`);
    if (isMerged) builder.send('Someone changed it while you typed. Their changes are merged with yours.');
    write(text);
    drafts.drop(builder, subject);
  }

  function answer(markup: string): void {
    const typed = unescapeMarkup(markup);
    if (/^\/a(bort)?$/i.test(typed.trim())) {
      drafts.drop(builder, subject);
      return builder.send('Left unchanged.');
    }
    if (/^\/k(eep)?$/i.test(typed.trim()))
      return builder.send('Left unchanged. "drafts" has what you typed.');
    const leaves = /^(\/s(ave)?|\.)$/i.test(typed.trim());
    if (leaves && tryBuilding(builder, mergeAndWrite)) return;
    const reply = leaves
      ? 'Mend that, or type /k to keep it as a draft, or /a to throw it away.'
      : edit(lines, typed);
    keep();
    if (reply) show(builder, reply);
    ask();
  }

  function ask(): void {
    const prompt = `${String(lines.length + 1).padStart(3)}| `;
    builder.link?.ask({ prompt, answer, abandon: () => void tryBuilding(builder, mergeAndWrite) });
  }

  const resumed = draft ? ['This is the draft that you left. /a throws it away.'] : [];
  show(builder, [HELP, numbered(lines), ...resumed].join('\n').trimEnd());
  ask();
}

/** Opens a script, a task or a file, by its id among `workshop.texts`. */
export function editVersionedText(workshop: Workshop, builder: Player, id: string): void {
  const latest = () => workshop.texts.read(builder, id);
  editText(workshop, builder, {
    subject: latest().title,
    read: () => latest().text,
    write(text) {
      workshop.texts.write(builder, id, latest().version, text);
      show(builder, `${latest().title} is set.`);
    },
  });
}
