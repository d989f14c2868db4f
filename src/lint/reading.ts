import type { Node } from 'luaparse';
import { type Api, type Callable, type ApiChoice, type Directory, entryOf } from './api.ts';
import type { Expectation, Param, StateKind } from './api.ts';
import { argumentsOf, type CallNode, isCall, type NodeOf } from './syntax.ts';
import type { Local, Tree } from './tree.ts';
import { type Vocabulary, vocabularyOf } from './vocabulary.ts';

export const THING = 'mud.Thing';

/** What is known of a script besides its text. */
export interface Setting {
  api: Api;
  directory: Directory;
  /** Where it runs. Empty if that is not known. */
  states: readonly StateKind[];
  /** Its area is part of a larger world, so what it names may be elsewhere. */
  isPartial?: boolean;
  /** A task's functions have `me` wherever they run. */
  isTask?: boolean;
  /** Of the game's other scripts and the library. Without it, no name is called a stranger on a guess. */
  neighbours?: Vocabulary;
  /** What the file must return. */
  returns?: Expectation;
}

/** A call of something that the API declares, with the argument that each parameter gets. */
export interface ApiCall {
  node: CallNode;
  callable: Callable;
  slots: { param: Param; argument: Node | undefined }[];
  /** Its last argument may stand for any number. */
  isOpen: boolean;
}

const firstType = (types: string | undefined) => types?.split(', ')[0]?.replace(/\?$|\|nil$/, '');

/** From such as `fun(self: mud.Character, text: string)`. */
const parameterTypes = (type = '') =>
  /fun\(([^)]*)\)/
    .exec(type)?.[1]
    ?.split(', ')
    .map((parameter) => parameter.split(': ')[1]) ?? [];

/** A script as the API's declarations explain it: the types of its values, and its calls of the API. */
export class Reading {
  /** Its own names together with its neighbours'. */
  readonly words: Record<keyof Vocabulary, ReadonlySet<string>>;
  private readonly types = new Map<Node, string | undefined>();
  private readonly apiCalls = new Map<Node, ApiCall | undefined>();

  constructor(
    readonly tree: Tree,
    readonly setting: Setting,
  ) {
    const own = vocabularyOf(tree);
    const all = (part: keyof Vocabulary) => new Set([...own[part], ...(setting.neighbours?.[part] ?? [])]);
    this.words = {
      defined: all('defined'),
      members: all('members'),
      functions: all('functions'),
      read: all('read'),
      strings: all('strings'),
    };
  }

  get calls(): ApiCall[] {
    return this.tree.nodes.flatMap((node) => this.apiCall(node) ?? []);
  }

  /** Whether something that is only for those states can work here. */
  runsIn(states: readonly StateKind[] | undefined): boolean {
    const own = this.setting.states;
    return !states || own.length === 0 || own.some((state) => states.includes(state));
  }

  /** Only where the declarations leave no doubt. */
  typeOf(node: Node): string | undefined {
    if (!this.types.has(node)) this.types.set(node, firstType(this.infer(this.tree.valueOf(node))));
    return this.types.get(node);
  }

  /**
   * By custom, in an area's script a parameter that is written out as `self` is the mob, object or room whose trigger it
   * is. But a script that makes objects of its own may call those `self` too.
   */
  isSelf(node: Node): boolean {
    const local = node.type === 'Identifier' && node.name === 'self' ? this.tree.localOf(node) : undefined;
    const isFirst = local?.index === 0 && local.declaration.type === 'FunctionDeclaration';
    return isFirst && this.setting.states.join() === 'area' && !this.words.read.has('setmetatable');
  }

  methodsOf(type: string | undefined): Record<string, Callable> | undefined {
    const { classes, methods } = this.setting.api;
    return entryOf(methods, entryOf(classes, type)?.methods);
  }

  /** The function or method that an expression names. */
  callableOf(node: Node): Callable | undefined {
    const { api } = this.setting;
    if (node.type !== 'MemberExpression' || node.indexer === '.') {
      const path = this.tree.pathOf(node) ?? '';
      return this.isReplaced(path) ? undefined : entryOf(api.functions, path);
    }
    const { name } = node.identifier;
    const type = this.typeOf(node.base);
    if (type) return entryOf(this.methodsOf(type), name);
    const hasRival = api.luaMethods.includes(name) || this.words.functions.has(name);
    return hasRival && !this.isSelf(node.base) ? undefined : entryOf(this.methodsOf(THING), name);
  }

  apiCall(node: Node | undefined): ApiCall | undefined {
    if (!isCall(node)) return undefined;
    if (!this.apiCalls.has(node)) this.apiCalls.set(node, this.match(node));
    return this.apiCalls.get(node);
  }

  /** The hook that a global function of that name would be, here. */
  hookCalled(name: string): Api['hooks'][number] | undefined {
    const named = this.setting.api.hooks.filter((hook) => hook.name === name && this.runsIn(hook.states));
    return named.length === 1 ? named[0] : undefined;
  }

  private isReplaced(path: string): boolean {
    return this.words.defined.has(path) || this.words.defined.has(path.replace(/\..*/, ''));
  }

  private match(node: CallNode): ApiCall | undefined {
    const callable = this.callableOf(node.base);
    if (!callable) return undefined;
    const waiting = argumentsOf(node);
    const last = waiting.at(-1);
    const isOpen = isCall(last) || last?.type === 'VarargLiteral';
    const spare = waiting.length - callable.params.length;
    const slots: ApiCall['slots'] = [];
    let chosen: ApiChoice | undefined;
    for (const declared of callable.params) {
      const param = { ...declared, ...chosen?.params[declared.label] };
      const isTable = waiting[0] && this.tree.valueOf(waiting[0]).type === 'TableConstructorExpression';
      if (param.place === 'may be skipped' && spare < 0 && !isTable) continue;
      if (param.label === '...') slots.push(...waiting.splice(0).map((argument) => ({ param, argument })));
      else slots.push({ param, argument: waiting.shift() });
      if (param.place === 'may be two' && spare > 0) waiting.shift();
      chosen ??= entryOf(param.choices, this.tree.stringOf(slots.at(-1)?.argument));
    }
    return { node, callable, slots, isOpen };
  }

  private infer(node: Node): string | undefined {
    const { tree, setting } = this;
    if (isCall(node)) {
      // A method is only guessed to be the API's when the type of its owner is not known.
      const isGuess =
        node.base.type === 'MemberExpression' &&
        node.base.indexer === ':' &&
        !this.typeOf(node.base.base) &&
        !this.isSelf(node.base.base);
      return isGuess ? undefined : this.callableOf(node.base)?.returns;
    }
    const path = tree.pathOf(node) ?? '';
    const value = this.isReplaced(path) ? undefined : entryOf(setting.api.values, path);
    if (value) return value.type;
    if (node.type === 'MemberExpression') {
      const fields = entryOf(setting.api.classes, this.typeOf(node.base))?.fields;
      return entryOf(fields, node.identifier.name)?.type;
    }
    const local = node.type === 'Identifier' ? tree.localOf(node) : undefined;
    return local && !local.isReassigned ? this.typeOfLocal(local) : undefined;
  }

  private typeOfLocal({ declaration, index }: Local): string | undefined {
    if (declaration.type === 'FunctionDeclaration') return parameterTypes(this.roleOf(declaration))[index];
    const [iterator] = declaration.type === 'ForGenericStatement' && index === 1 ? declaration.iterators : [];
    if (!isCall(iterator) || !/^i?pairs$/.test(this.tree.pathOf(iterator.base) ?? '')) return undefined;
    const [list] = argumentsOf(iterator);
    return list && /^([\w.]+)\[\]$/.exec(this.typeOf(list) ?? '')?.[1];
  }

  /** The type of a function that is a hook, or is written where the API takes one. */
  private roleOf(node: NodeOf<'FunctionDeclaration'>): string | undefined {
    const { identifier } = node;
    if (!identifier)
      return this.apiCall(this.tree.parentOf(node))?.slots.find(({ argument }) => argument === node)?.param
        .type;
    const isHook = this.tree.isGlobal(identifier) && !this.words.read.has(identifier.name);
    return isHook ? this.hookCalled(identifier.name)?.type : undefined;
  }
}
