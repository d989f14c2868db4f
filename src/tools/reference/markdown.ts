import { type ReferenceEntry, referenceSections } from '../../script/reference/entries.ts';

const INTRODUCTION = `# Lua reference

<!-- Made from the declarations in src/script by "npm run docs". Edit those, not this. -->

[Scripting](scripting.md) is the guide, and \`luahelp\` shows this page in the game.

- An argument in brackets may be left out, or be nil. A \`room\` that is left out is the current character's.
- \`who\` is the current character if left out or \`"self"\`. Otherwise it is a player's whole name, a live character, or
  the vnum of a mob. A mob is looked for in the current character's room; follow it with \`true\` to search the world,
  or with a vnum to search that room.
- \`msg_char\` and the functions that act under "Fighting and magic" take no such extra argument, and find a live
  character wherever it is.
- Asking about something that does not exist gives no results at all. Acting on it raises an error.
- Tables that are returned are copies.`;

const code = (text: string | undefined) => (text ? `\`${text}\`` : '');

function row({ signature, returns, doc }: ReferenceEntry): string {
  return `| ${[code(signature), code(returns), doc].map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

/** The text of docs/lua-reference.md. */
export function referencePage(): string {
  const sections = referenceSections().map(({ title, entries }) =>
    [`## ${title}`, '', '| Name | Result | Description |', '| --- | --- | --- |', ...entries.map(row)].join(
      '\n',
    ),
  );
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}
