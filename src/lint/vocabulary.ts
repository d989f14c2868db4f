import type { Node } from 'luaparse';
import { isCall } from './syntax.ts';
import type { Tree } from './tree.ts';

/** The names that some scripts have. */
export interface Vocabulary {
  /** Globals, and members of globals, such as `mud.extra`. */
  defined: string[];
  /** Globals whose values are used. */
  read: string[];
  /** What is put in any table. */
  members: string[];
  /** Those members that may be functions. */
  functions: string[];
  /** Strings that could be names, by which something might be reached or defined. */
  strings: string[];
}

const mayBeFunction = ({ type }: Node) => !/Literal$|^(TableConstructor|Binary|Unary)Expression$/.test(type);

export function vocabularyOf(tree: Tree): Vocabulary {
  const words = merged([]);
  for (const node of tree.nodes) {
    const isAssigned = tree.assigned.has(node);
    const parent = tree.parentOf(node);
    if (tree.isGlobal(node)) {
      words[isAssigned ? 'defined' : 'read'].push(node.name);
    } else if (node.type === 'TableKeyString') {
      words.members.push(node.key.name);
      if (mayBeFunction(node.value)) words.functions.push(node.key.name);
    } else if (node.type === 'StringLiteral' && /^\w+$/.test(node.value)) {
      const isListenedTo = isCall(parent) && tree.pathOf(parent.base) === 'mud.on';
      if (!isListenedTo) words.strings.push(node.value);
    } else if (node.type === 'MemberExpression' && isAssigned) {
      words.members.push(node.identifier.name);
      if (parent?.type !== 'AssignmentStatement' || parent.init.some(mayBeFunction))
        words.functions.push(node.identifier.name);
      const path = tree.pathOf(node);
      if (path) words.defined.push(path.replace(/^(_G|_ENV)\./, ''));
    }
  }
  return merged([words]);
}

export function merged(vocabularies: Vocabulary[]): Vocabulary {
  const all = (part: keyof Vocabulary) => [...new Set(vocabularies.flatMap((words) => words[part]))];
  return {
    defined: all('defined'),
    read: all('read'),
    members: all('members'),
    functions: all('functions'),
    strings: all('strings'),
  };
}
