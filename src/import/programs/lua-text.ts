/** A program's text reaches Lua source only through `quote`, `comment` and `numeral`. */

// eslint-disable-next-line no-control-regex
const CONTROL = /[\x00-\x1f\x7f]/g;

export function quote(text: string): string {
  const escaped = text
    .replace(/["\\]/g, '\\$&')
    .replace(CONTROL, (byte) => `\\${String(byte.charCodeAt(0)).padStart(3, '0')}`);
  return `"${escaped}"`;
}

/** The space keeps it from opening a long comment. */
export function comment(text: string): string {
  return `-- ${text.replace(CONTROL, ' ')}`.trimEnd();
}

export function numeral(word: string): number | undefined {
  return /^[+-]?\d{1,10}$/.test(word) ? Number(word) : undefined;
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function call(callee: string, ...args: (string | number | undefined)[]): string {
  const given = args.slice(0, args.findLastIndex((argument) => argument !== undefined) + 1);
  return `${callee}(${given.map((argument) => argument ?? 'nil').join(', ')})`;
}

/** A call whose last argument is a function. */
export function callWithBlock(
  callee: string,
  args: (string | number)[],
  params: string,
  body: string[],
): string[] {
  return [`${callee}(${[...args, `function(${params})`].join(', ')}`, ...indent(body), 'end)'];
}
