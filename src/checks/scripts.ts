/** Every script of a game, parsed. */
import { join } from 'node:path';
import type { CallExpression, Node, StringCallExpression, TableCallExpression } from 'luaparse';
import { packageFile } from '../base/package-files.ts';
import type { Problem } from '../base/problem.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { scriptsIn } from '../lua-files/files.ts';
import { parseLua } from '../lua-files/locate.ts';
import { FolderSource } from '../vm/index.ts';

/** The game that a plug-in keeps for its tests has a world of its own. */
const PLUGIN_GAME = /^plugins\/[^/]+\/tests\/game\//;

export interface GameScript {
  /** Within the game folder. */
  file: string;
  /** The line of that file on which the Lua starts. */
  firstLine: number;
  content: Uint8Array;
  /** Every node of its syntax tree, or none if it does not parse. */
  nodes: Node[];
}

/** A call such as `mud.oinvoke(21021)`. */
export interface MudCall {
  name: string;
  node: CallExpression | StringCallExpression | TableCallExpression;
  args: Node[];
}

const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && 'type' in value;

export function nodesUnder(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const [key, field] of Object.entries(node)) {
      if (key === 'globals') continue;
      for (const child of [field].flat()) if (isNode(child)) nodes.push(child);
    }
  }
  return nodes;
}

function parsed(file: string, firstLine: number, content: Uint8Array): GameScript {
  const chunk = parseLua(content);
  return { file, firstLine, content, nodes: chunk ? nodesUnder(chunk) : [] };
}

/** A list of one, or of none. */
export function scriptOfArea({ data: { script }, scriptSource }: LoadedArea, folder: string): GameScript[] {
  if (script === undefined || !scriptSource) return [];
  return [parsed(join(folder, scriptSource.file), scriptSource.line, Buffer.from(script))];
}

export function readScripts(folder: string, areas: LoadedArea[], areasPath: string): GameScript[] {
  const source = new FolderSource(join(folder, 'lua'), packageFile('lua/lib'));
  const ofLuaFolder = scriptsIn(source, '').flatMap((path) => {
    const file = source.read(path);
    return file && !PLUGIN_GAME.test(path) ? [parsed(`lua/${path}`, 1, file.content)] : [];
  });
  return [...ofLuaFolder, ...areas.flatMap((area) => scriptOfArea(area, areasPath))];
}

export function problemIn(
  script: GameScript,
  node: Node,
  severity: Problem['severity'],
  message: string,
): Problem {
  return { severity, file: script.file, line: script.firstLine + (node.loc?.start.line ?? 1) - 1, message };
}

export function isGlobal(node: Node | null): node is Node & { type: 'Identifier' } {
  return node?.type === 'Identifier' && !('isLocal' in node && node.isLocal);
}

/** The NAME of `mud.NAME`. */
export function mudMember(node: Node | null): string | undefined {
  const isMud = node?.type === 'MemberExpression' && isGlobal(node.base) && node.base.name === 'mud';
  return isMud ? node.identifier.name : undefined;
}

export function mudCalls({ nodes }: GameScript): MudCall[] {
  return nodes.flatMap((node) => {
    if (
      node.type !== 'CallExpression' &&
      node.type !== 'StringCallExpression' &&
      node.type !== 'TableCallExpression'
    )
      return [];
    const name = mudMember(node.base);
    const args = node.type === 'StringCallExpression' ? [node.argument] : [node.arguments].flat();
    return name === undefined ? [] : [{ name, node, args }];
  });
}

/** What a statement gives a value to. */
export function assignedBy(node: Node): Node[] {
  if (node.type === 'AssignmentStatement') return node.variables;
  return node.type === 'FunctionDeclaration' && node.identifier ? [node.identifier] : [];
}
