/** Global functions that will never be called, and globals that nothing defines. */
import type { Node } from 'luaparse';
import { didYouMean, nearMatches } from '../text/suggest.ts';
import { entryOf } from './api.ts';
import { onlyFor } from './arguments.ts';
import { isCalled } from './members.ts';
import type { Reading } from './reading.ts';
import { assignedBy, type TextProblem, textProblemAt, type NodeOf } from './syntax.ts';

/** A shorter name is near some hook's by chance too often to be called an error. */
const SHORTEST_SURE_MISSPELLING = 6;

function functionsDefinedBy(node: Node): Node[] {
  if (node.type !== 'AssignmentStatement') return assignedBy(node);
  return node.variables.filter((_variable, index) => node.init[index]?.type === 'FunctionDeclaration');
}

function checkHookFunction(reading: Reading, node: NodeOf<'Identifier'>): TextProblem[] {
  const { setting, words } = reading;
  const { name } = node;
  if (words.read.has(name) || words.strings.has(name)) return [];
  const { hooks } = setting.api;
  const states = hooks.filter((hook) => hook.name === name).flatMap((hook) => hook.states);
  if (states.length > 0) {
    const message = `the hook '${name}' ${onlyFor(states)}, so nothing calls this function`;
    return reading.runsIn(states) ? [] : [textProblemAt(node, 'error', message)];
  }
  const [hook] = nearMatches(name, new Set(hooks.map((each) => each.name)));
  if (hook === undefined || words.members.has(name)) return [];
  const message = `nothing calls the function ${name}, and it is not a hook. Did you mean "${hook}"?`;
  return [textProblemAt(node, name.length < SHORTEST_SURE_MISSPELLING ? 'warning' : 'error', message)];
}

/** Those that are called or indexed, which fails for nil. */
function checkUndefined(reading: Reading): TextProblem[] {
  const { tree, setting, words } = reading;
  const { globals, values } = setting.api;
  const isKnown = (name: string) =>
    entryOf(globals, name) ?? entryOf(values, name) ?? words.defined.has(name);
  const strangers = tree.nodes.filter((node) => tree.isGlobal(node)).filter(({ name }) => !isKnown(name));
  const isUsed = (node: Node) => {
    const parent = tree.parentOf(node);
    const isIndexed = parent?.type === 'MemberExpression' || parent?.type === 'IndexExpression';
    return isCalled(reading, node) || (isIndexed && parent.base === node);
  };
  const tested = new Set(strangers.filter((node) => !isUsed(node)).map(({ name }) => name));
  return strangers
    .filter(({ name }) => !tested.has(name))
    .map((node) => {
      const { name } = node;
      const locals = Array.from(tree.localsAt(node), (local) => local.name);
      const advice = entryOf(setting.api.functions, `mud.${name}`)
        ? ` Did you mean "mud.${name}"?`
        : didYouMean(name, [...locals, ...Object.keys(globals), ...words.defined]);
      // The operator's scripts may get globals from a state file, or by `load`.
      const isSure = (advice && isCalled(reading, node)) || setting.states.join() === 'area';
      return textProblemAt(node, isSure ? 'error' : 'warning', `no script defines '${name}'.${advice}`);
    });
}

function checkMe(reading: Reading): TextProblem[] {
  const { tree, setting, words } = reading;
  if (setting.isTask || reading.runsIn(['character']) || words.defined.has('me')) return [];
  const message = `'me' ${onlyFor(['character'])}. Here, the current character is mud.self`;
  return tree.nodes
    .filter((node) => node.type === 'MemberExpression' && tree.isGlobal(node.base) && node.base.name === 'me')
    .map((node) => textProblemAt(node, 'error', message));
}

/** After any of these, a global may be defined where no reading shows it. */
const OPEN_ENDED = /\b(_ENV|_G|setfenv|module|load|loadstring)\s*[=,([)"']/;

export function checkGlobals(reading: Reading): TextProblem[] {
  const { tree, setting } = reading;
  const functions = tree.nodes.flatMap(functionsDefinedBy).filter((node) => tree.isGlobal(node));
  return [
    ...functions.flatMap((node) => checkHookFunction(reading, node)),
    ...checkMe(reading),
    ...(setting.neighbours && !OPEN_ENDED.test(tree.text) ? checkUndefined(reading) : []),
  ];
}
