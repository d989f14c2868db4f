import type { Chunk, Node } from 'luaparse';
import { appendTo } from '../base/grouping.ts';
import {
  assignedBy,
  entriesOf,
  type TextProblem,
  textProblemAt,
  type NodeOf,
  parentsIn,
  parse,
  rangeOf,
} from './syntax.ts';

/** A local variable. */
export interface Local {
  name: string;
  /** The statement, function or loop that declares it, and its place among those declared there. */
  declaration: Node;
  index: number;
  /** The offset from which it can be seen. */
  from: number;
  isReassigned?: boolean;
}

/** Any other global may be changed by another script, or by a state file. */
const CONSTANT_NAME = /^[A-Z][A-Z\d_]*$/;

/** Beyond what Lua takes of nesting, and of locals in one function. Finding a name costs more with each. */
const LIMITS = { depth: 400, locals: 200 };

/** A tree, or else why there is none. */
export function treeOf(text: string): Tree | TextProblem {
  const chunk = parse(text);
  if (!('body' in chunk)) return chunk;
  const parents = parentsIn(chunk);
  const depths = new Map<Node | undefined, number>();
  const locals = new Map<Node | undefined, number>();
  for (const [node, parent] of parents) {
    depths.set(node, (depths.get(parent) ?? 0) + 1);
    const declared = node.type === 'FunctionDeclaration' ? Number(node.isLocal) : variablesOf(node).length;
    if (node.type === 'LocalStatement' || node.type === 'FunctionDeclaration')
      locals.set(parent, (locals.get(parent) ?? 0) + declared);
    if ((depths.get(node) ?? 0) > LIMITS.depth || (locals.get(parent) ?? 0) > LIMITS.locals)
      return textProblemAt(node, 'warning', 'this script is too intricate here for its names to be checked');
  }
  return new Tree(chunk, text, parents);
}

/** A script that parses, and what its names stand for. */
export class Tree {
  readonly nodes: Node[];
  /** The places that are given a value. */
  readonly assigned: ReadonlySet<Node>;
  private readonly scopes = new Map<Node | undefined, Local[]>();
  private readonly globalAssignments = new Map<string, Node[]>();
  private readonly tables = new Map<Node, Map<string | undefined, Node>>();
  private readonly assignedMembers = new Set<string>();

  constructor(
    readonly chunk: Chunk,
    readonly text: string,
    private readonly parents: ReadonlyMap<Node, Node | undefined>,
  ) {
    this.nodes = [...this.parents.keys()];
    for (const node of this.nodes) this.declare(node);
    this.assigned = new Set(this.nodes.flatMap(assignedBy));
    for (const target of this.assigned) {
      if (target.type === 'MemberExpression') this.assignedMembers.add(target.identifier.name);
      if (target.type !== 'Identifier') continue;
      const local = this.localOf(target);
      if (local) local.isReassigned = true;
      else appendTo(this.globalAssignments, target.name, target);
    }
  }

  parentOf(node: Node): Node | undefined {
    return this.parents.get(node);
  }

  /** Innermost first, beginning with the node itself. */
  *around(node: Node): Iterable<Node> {
    for (let outer: Node | undefined = node; outer; outer = this.parentOf(outer)) yield outer;
  }

  /** Innermost first. */
  *localsAt(node: Node): Iterable<Local> {
    const [at] = rangeOf(node);
    for (const outer of this.around(node))
      yield* (
        this.scopes
          .get(outer)
          ?.filter(({ from }) => from <= at)
          .reverse() ?? []
      );
  }

  localOf(node: NodeOf<'Identifier'>): Local | undefined {
    const [at] = rangeOf(node);
    for (let outer: Node | undefined = node; outer; outer = this.parentOf(outer)) {
      const local = this.scopes.get(outer)?.findLast(({ name, from }) => name === node.name && from <= at);
      if (local) return local;
    }
    return undefined;
  }

  isGlobal(node: Node): node is NodeOf<'Identifier'> {
    if (node.type !== 'Identifier') return false;
    const parent = this.parentOf(node);
    const isLabel =
      (parent?.type === 'MemberExpression' && parent.identifier === node) ||
      (parent?.type === 'TableKeyString' && parent.key === node) ||
      parent?.type === 'LabelStatement' ||
      parent?.type === 'GotoStatement';
    return !isLabel && !(parent && variablesOf(parent).includes(node)) && !this.localOf(node);
  }

  /** The expression that a name is sure to hold, if it has only ever one. Otherwise the node itself. */
  valueOf(node: Node): Node {
    const held = this.heldBy(node);
    return held ? this.valueOf(held) : node;
  }

  stringOf(node: Node | undefined): string | undefined {
    const value = node && this.valueOf(node);
    if (value?.type !== 'StringLiteral') return undefined;
    const isPlain = /^["'][^\\]*$/.test(value.raw);
    return isPlain ? this.text.slice(...rangeOf(value)).slice(1, -1) : value.value;
  }

  numberOf(node: Node): number | undefined {
    const value = this.valueOf(node);
    if (value.type === 'NumericLiteral') return value.value;
    const isNegated = value.type === 'UnaryExpression' && value.operator === '-';
    return isNegated && value.argument.type === 'NumericLiteral' ? -value.argument.value : undefined;
  }

  /** Such as `send` or `mud.on`, for a global or a member of one, under whatever local name. */
  pathOf(node: Node): string | undefined {
    const value = this.valueOf(node);
    if (value.type !== 'MemberExpression') return this.isGlobal(value) ? value.name : undefined;
    const base = this.valueOf(value.base);
    return value.indexer === '.' && this.isGlobal(base) ? `${base.name}.${value.identifier.name}` : undefined;
  }

  private heldBy(node: Node): Node | undefined {
    if (node.type === 'MemberExpression') {
      const { name } = node.identifier;
      const table = node.base.type === 'Identifier' ? this.valueOf(node.base) : undefined;
      if (table?.type !== 'TableConstructorExpression' || this.assignedMembers.has(name)) return undefined;
      const fields =
        this.tables.get(table) ?? new Map(entriesOf(table).map((entry) => [entry.name, entry.value]));
      this.tables.set(table, fields);
      const value = fields.get(name);
      return value?.type.endsWith('Literal') ? value : undefined;
    }
    if (node.type !== 'Identifier') return undefined;
    const local = this.localOf(node);
    if (local) {
      const { declaration, index, isReassigned } = local;
      return declaration.type === 'LocalStatement' && !isReassigned ? declaration.init[index] : undefined;
    }
    const [target, again] = (CONSTANT_NAME.test(node.name) && this.globalAssignments.get(node.name)) || [];
    const statement = target && !again ? this.parentOf(target) : undefined;
    if (statement?.type !== 'AssignmentStatement') return undefined;
    const value = statement.init[statement.variables.findIndex((variable) => variable === target)];
    return value?.type.endsWith('Literal') ? value : undefined;
  }

  private declare(node: Node): void {
    const add = (scope: Node | undefined, name: string, index: number, from: number) =>
      appendTo(this.scopes, scope, { name, declaration: node, index, from });
    const [start, end] = rangeOf(node);
    if (node.type === 'LocalStatement') {
      node.variables.forEach(({ name }, index) => add(this.parentOf(node), name, index, end));
    } else if (node.type === 'FunctionDeclaration') {
      const { identifier, isLocal, parameters } = node;
      if (isLocal && identifier?.type === 'Identifier') add(this.parentOf(node), identifier.name, -1, start);
      const from = identifier ? rangeOf(identifier)[1] : start;
      if (identifier?.type === 'MemberExpression' && identifier.indexer === ':') add(node, 'self', -1, from);
      parameters.forEach((each, index) => each.type === 'Identifier' && add(node, each.name, index, from));
    } else if (node.type === 'ForNumericStatement') {
      add(node, node.variable.name, 0, rangeOf(node.step ?? node.end)[1]);
    } else if (node.type === 'ForGenericStatement') {
      const [, from] = rangeOf(node.iterators.at(-1) ?? node);
      node.variables.forEach(({ name }, index) => add(node, name, index, from));
    }
  }
}

/** The names that a statement declares, before they can be seen. */
function variablesOf(node: Node): Node[] {
  if (node.type === 'ForNumericStatement') return [node.variable];
  return node.type === 'LocalStatement' || node.type === 'ForGenericStatement' ? node.variables : [];
}
