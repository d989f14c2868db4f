/** A script is seldom whole at the cursor. This makes what comes before it into one that parses. */
import type { Node } from 'luaparse';
import { Tree, treeOf } from '../../../../lint/tree.ts';

/** Stands for the word at the cursor. */
const HERE = '__here';

const TOKEN =
  /--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*|\[(=*)\[[^]*?(?:\]\2\]|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?|\w+|\S/g;

const CLOSERS = new Map(
  Object.entries({
    '(': ')',
    '{': '}',
    '[': ']',
    function: 'end',
    do: 'end',
    if: 'then end',
    for: 'do end',
    while: 'do end',
    repeat: 'until true',
  }),
);

function closersFor(tokens: string[]): string {
  const open: string[] = [];
  for (const token of tokens) {
    const closer = CLOSERS.get(token);
    const latest = open.at(-1) ?? '';
    if (latest === `${token} end`) open.splice(-1, 1, 'end');
    else if (token === 'elseif') open.splice(-1, 1, 'then end');
    else if (closer) open.push(closer);
    else if (latest.split(' ')[0] === token) open.pop();
  }
  return open.reverse().join(' ');
}

export interface Mended {
  tree: Tree;
  /** An identifier or a string, in place of `word`. */
  node: Node;
  /** As much of it as is typed. */
  word: string;
}

function mendFrom(before: string): Mended | undefined {
  const tokens = before.match(TOKEN) ?? [];
  const last = tokens.at(-1) ?? '';
  const touching = before.endsWith(last) ? last : '';
  if (/^--|^\[=*\[/.test(touching)) return undefined;
  const quote = /^(["'])(?:\\[^]|(?!\1)[^\\])*$/.exec(touching)?.[1] ?? '';
  const word = quote ? touching.slice(1) : (/^\w*/.exec(touching)?.[0] ?? '');
  const start = before.slice(0, before.length - word.length) + HERE + quote;
  const closers = closersFor(word ? tokens.slice(0, -1) : tokens);
  for (const call of ['', '()']) {
    const tree = treeOf(`${start}${call} ${closers}`);
    if (!(tree instanceof Tree)) continue;
    const node = tree.nodes.find(
      (each) =>
        (each.type === 'Identifier' ? each.name : each.type === 'StringLiteral' && each.value) === HERE,
    );
    return node && { tree, node, word };
  }
  return undefined;
}

/** Nothing in a comment. If there is a mistake further up, the cursor's line is read by itself. */
export function mend(before: string): Mended | undefined {
  return mendFrom(before) ?? mendFrom(before.slice(before.lastIndexOf('\n') + 1));
}
