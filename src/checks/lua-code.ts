/** Syntax errors, and names that a script has got wrong. */
import type { Node } from 'luaparse';
import type { Problem } from '../base/problem.ts';
import { HOOKS } from '../script/events/index.ts';
import { MUD_FUNCTIONS } from '../script/library/index.ts';
import { isOwnEvent } from '../script/library/listening.ts';
import { didYouMean, nearMatches } from '../text/suggest.ts';
import { LuaRuntime } from '../vm/index.ts';
import { assignedBy, type GameScript, isGlobal, mudCalls, mudMember, problemIn } from './scripts.ts';

const HOOK_NAMES: ReadonlySet<string> = new Set(HOOKS.map(({ name }) => name));
/** A shorter name is near some hook's by chance too often to be called an error. */
const SHORTEST_SURE_MISSPELLING = 6;

function syntaxErrors(scripts: GameScript[]): Problem[] {
  const runtime = new LuaRuntime({ now: Date.now, seed: 1, onHostError() {} });
  return scripts.flatMap(({ file, firstLine, content }): Problem[] => {
    const error = runtime.syntaxError({ name: 'script', content });
    if (error === undefined) return [];
    const [, line = 1, message = error] = /^script:(\d+): (.*)$/s.exec(error) ?? [];
    return [{ severity: 'error', file, line: firstLine + Number(line) - 1, message }];
  });
}

function unknownMembers(script: GameScript, known: Set<string>): Problem[] {
  const called = new Set<Node>(mudCalls(script).map(({ node }) => node.base));
  const strangers = script.nodes.filter((node) => !known.has(mudMember(node) ?? 'self'));
  // A script that looks before it calls is written for more than one server.
  const tested = new Set(strangers.filter((node) => !called.has(node)).map(mudMember));
  return strangers.map((node) => {
    const name = mudMember(node) ?? '';
    const message = `there is no function mud.${name}.${didYouMean(name, known)}`;
    return problemIn(script, node, tested.has(name) ? 'warning' : 'error', message);
  });
}

/** The keys of `hooks = { … }` in a kind of objective. */
function hooksOfKind({ file, nodes }: GameScript): [name: string, Node][] {
  if (!/(^|\/)objectives\//.test(file)) return [];
  return nodes.flatMap((node) => {
    if (node.type !== 'TableKeyString' || node.key.name !== 'hooks') return [];
    const fields = node.value.type === 'TableConstructorExpression' ? node.value.fields : [];
    return fields.flatMap((field): [string, Node][] =>
      field.type === 'TableKeyString' ? [[field.key.name, field]] : [],
    );
  });
}

function unknownListeners(script: GameScript): Problem[] {
  const listened = mudCalls(script).flatMap(({ name, args: [hook] }): [string, Node][] =>
    name === 'on' && hook?.type === 'StringLiteral' ? [[hook.value, hook]] : [],
  );
  return [...listened, ...hooksOfKind(script)]
    .filter(([name]) => !HOOK_NAMES.has(name) && !isOwnEvent(name))
    .map(([name, node]) =>
      problemIn(script, node, 'error', `there is no hook '${name}'.${didYouMean(name, HOOK_NAMES)}`),
    );
}

function globalFunctionsDefinedBy(node: Node): Node[] {
  if (node.type !== 'AssignmentStatement') return assignedBy(node);
  return node.variables.filter((_variable, index) => node.init[index]?.type === 'FunctionDeclaration');
}

/** Global functions that nothing calls, and whose names are nearly a hook's. */
function misspeltHooks(scripts: GameScript[]): Problem[] {
  const assigned = new Set(scripts.flatMap(({ nodes }) => nodes.flatMap(assignedBy)));
  const used = new Set<string>();
  for (const node of scripts.flatMap(({ nodes }) => nodes)) {
    if (node.type === 'StringLiteral') used.add(node.value);
    if (node.type === 'Identifier' && !assigned.has(node)) used.add(node.name);
  }
  return scripts.flatMap((script) =>
    script.nodes
      .flatMap(globalFunctionsDefinedBy)
      .filter(isGlobal)
      .flatMap((node) => {
        const { name } = node;
        const [hook] = HOOK_NAMES.has(name) || used.has(name) ? [] : nearMatches(name, HOOK_NAMES);
        if (hook === undefined) return [];
        const message = `nothing calls the function ${name}, and it is not a hook. Did you mean "${hook}"?`;
        return problemIn(
          script,
          node,
          name.length < SHORTEST_SURE_MISSPELLING ? 'warning' : 'error',
          message,
        );
      }),
  );
}

export function checkLuaCode(scripts: GameScript[]): Problem[] {
  const added = scripts.flatMap(({ nodes }) =>
    nodes.flatMap(assignedBy).flatMap((node) => mudMember(node) ?? []),
  );
  const members = new Set([...Object.keys(MUD_FUNCTIONS), 'self', ...added]);
  return [
    ...syntaxErrors(scripts),
    ...scripts.flatMap((script) => [...unknownMembers(script, members), ...unknownListeners(script)]),
    ...misspeltHooks(scripts),
  ];
}
