import { unescapeMarkup } from '../../text/markup.ts';
import type { Player } from '../../world/player.ts';
import { show, tryBuilding } from './declare.ts';

const MOST_LINES = 5000;
const HELP = `Type text a line at a time. Then:
  /s         save and leave          /a         leave without saving
  /l         list the lines          /c         clear them all
  /d N       delete line N           /i N TEXT  insert before line N
  /r N TEXT  replace line N          //TEXT     a line that starts with /`;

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

/** The builder stays in the editor for as long as `commit` refuses. A lost link commits what was typed. */
export function editText(builder: Player, text: string, commit: (text: string) => void): void {
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  const save = () => tryBuilding(builder, () => commit(lines.map((line) => `${line}\n`).join('')));

  function answer(markup: string): void {
    const typed = unescapeMarkup(markup);
    if (/^\/a(bort)?$/i.test(typed.trim())) return builder.send('Left unchanged.');
    const leaves = /^(\/s(ave)?|\.)$/i.test(typed.trim());
    if (leaves && save()) return;
    const reply = leaves ? 'Mend that, or type /a to leave without saving.' : edit(lines, typed);
    if (reply) show(builder, reply);
    ask();
  }

  function ask(): void {
    builder.link?.ask({ prompt: `${String(lines.length + 1).padStart(3)}| `, answer, abandon: save });
  }

  show(builder, [HELP, numbered(lines)].join('\n').trimEnd());
  ask();
}
