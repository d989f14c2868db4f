import luaparse, { type Chunk, type Node, type TableConstructorExpression } from 'luaparse';
import type { Problem } from '../base/problem.ts';

/** A problem in one text, from one offset to another. */
export interface TextProblem extends Omit<Problem, 'file'> {
  from: number;
  to: number;
}

export type NodeOf<Type extends Node['type']> = Extract<Node, { type: Type }>;
export type CallNode = NodeOf<'CallExpression' | 'StringCallExpression' | 'TableCallExpression'>;

/** The parser takes a character for a byte. One placeholder for each wider character keeps every offset. */
const WIDE = /[\u0100-\uffff]/g;
const LONGEST_WORD = 50;

export function parse(text: string): Chunk | TextProblem {
  try {
    return luaparse.parse(text.replace(WIDE, '\xbf'), {
      luaVersion: '5.3',
      locations: true,
      ranges: true,
      comments: false,
      encodingMode: 'pseudo-latin1',
    });
  } catch (error) {
    // Nesting that overflows the parser's stack is too deep for Lua as well.
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    const { line = 1, index = 0 } = error as { line?: number; index?: number };
    const message = error.message.replace(/^\[\d+:\d+\] /, '');
    // What is missing at the end is marked on the last thing that is there.
    const from = Math.max(0, Math.min(index, text.trimEnd().length - 1));
    const word = /^\w+/.exec(text.slice(from, from + LONGEST_WORD))?.[0];
    return { severity: 'error', line, from, to: from + (word?.length ?? 1), message };
  }
}

export const rangeOf = (node: Node) => (node as Node & { range: [number, number] }).range;

export function textProblemAt(node: Node, severity: TextProblem['severity'], message: string): TextProblem {
  const [from, to] = rangeOf(node);
  return { severity, line: node.loc?.start.line ?? 1, from, to, message };
}

const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && 'type' in value;

/** Every node of a tree, with the one that holds it. Outer nodes come first. */
export function parentsIn(root: Node): Map<Node, Node | undefined> {
  const parents = new Map<Node, Node | undefined>([[root, undefined]]);
  for (const node of parents.keys()) {
    for (const field of Object.values(node)) {
      if (isNode(field)) parents.set(field, node);
      else if (Array.isArray(field)) for (const child of field) if (isNode(child)) parents.set(child, node);
    }
  }
  return parents;
}

export const isCall = (node: Node | undefined): node is CallNode => !!node?.type.endsWith('CallExpression');

export const argumentsOf = (call: CallNode): Node[] =>
  call.type === 'StringCallExpression' ? [call.argument] : [call.arguments].flat();

/** What a statement gives a value to. */
export function assignedBy(node: Node): Node[] {
  if (node.type === 'AssignmentStatement') return node.variables;
  return node.type === 'FunctionDeclaration' && node.identifier && !node.isLocal ? [node.identifier] : [];
}

/** One entry of a table. `key` is absent in a list, and `name` too if the key is not written out. */
export interface TableEntry {
  key?: Node;
  name?: string;
  value: Node;
}

export function entriesOf({ fields }: TableConstructorExpression): TableEntry[] {
  return fields.map((field) => {
    if (field.type === 'TableValue') return { value: field.value };
    const { key, value } = field;
    if (field.type === 'TableKeyString') return { key, name: field.key.name, value };
    return { key, name: key.type === 'StringLiteral' ? key.value : undefined, value };
  });
}
