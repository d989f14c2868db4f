import { isCall } from './syntax.ts';
import type { Tree } from './tree.ts';

/**
 * The names that some scripts have: the globals, and members of globals, that they define; what they put in any table;
 * the globals that they read; and their strings that could be names.
 */
export type Vocabulary = Record<'defined' | 'members' | 'read' | 'strings', string[]>;

export function vocabularyOf(tree: Tree): Vocabulary {
  const words: Vocabulary = { defined: [], members: [], read: [], strings: [] };
  for (const node of tree.nodes) {
    const isAssigned = tree.assigned.has(node);
    if (tree.isGlobal(node)) words[isAssigned ? 'defined' : 'read'].push(node.name);
    else if (node.type === 'TableKeyString') words.members.push(node.key.name);
    else if (node.type === 'StringLiteral' && /^\w+$/.test(node.value)) {
      const parent = tree.parentOf(node);
      // A word that is given to the API names nothing of the script's.
      const isForApi = isCall(parent) && tree.pathOf(parent.base)?.startsWith('mud.');
      if (!isForApi) words.strings.push(node.value);
    } else if (node.type === 'MemberExpression' && isAssigned) {
      words.members.push(node.identifier.name);
      const path = tree.pathOf(node);
      if (path) words.defined.push(path.replace(/^(_G|_ENV)\./, ''));
    }
  }
  return merged([words]);
}

export function merged(vocabularies: Vocabulary[]): Vocabulary {
  const all = (part: keyof Vocabulary) => [...new Set(vocabularies.flatMap((words) => words[part]))];
  return { defined: all('defined'), members: all('members'), read: all('read'), strings: all('strings') };
}
