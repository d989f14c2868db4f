/** Functions, methods and properties that are not there. */
import type { Node } from 'luaparse';
import { didYouMean } from '../text/suggest.ts';
import { entryOf } from './api.ts';
import { type Reading, THING } from './reading.ts';
import { argumentsOf, type TextProblem, textProblemAt, isCall, type NodeOf } from './syntax.ts';

type Member = NodeOf<'MemberExpression'>;

export function isCalled({ tree }: Reading, node: Node): boolean {
  const parent = tree.parentOf(node);
  return isCall(parent) && parent.base === node;
}

/** Of `mud`, and of Lua's own libraries. */
function checkLibraries(reading: Reading, members: Member[]): TextProblem[] {
  const { tree, setting, words } = reading;
  const strangers = members.flatMap((node) => {
    const path = tree.pathOf(node);
    const [library = '', name = ''] = path?.split('.') ?? [];
    const known = entryOf(setting.api.globals, library);
    if (!path || !known?.length || known.includes(name) || entryOf(setting.api.values, path)) return [];
    return words.defined.has(path) || words.defined.has(library) ? [] : [{ node, path, name, known }];
  });
  // A script that looks before it calls is written for more than one server.
  const tested = new Set(strangers.filter(({ node }) => !isCalled(reading, node)).map(({ path }) => path));
  return strangers
    .filter(({ path }) => path.startsWith('mud.') || (setting.neighbours && !tested.has(path)))
    .map(({ node, path, name, known }) => {
      const message = `there is no function ${path}.${didYouMean(name, known)}`;
      return textProblemAt(node, tested.has(path) ? 'warning' : 'error', message);
    });
}

function faultInMember(reading: Reading, node: Member, type: string): string | undefined {
  const { noun, fields } = entryOf(reading.setting.api.classes, type) ?? {};
  if (!noun || !fields) return undefined;
  const { name } = node.identifier;
  const methods = reading.methodsOf(type) ?? {};
  const [field, method] = [entryOf(fields, name), entryOf(methods, name)];
  const call = reading.tree.parentOf(node);
  const advice = () => didYouMean(name, [...Object.keys(fields), ...Object.keys(methods)]);
  if (isCall(call) && call.base === node) {
    if (!method)
      return field
        ? `'${name}' is a property, so it is not called`
        : `${noun} has no method '${name}'.${advice()}`;
    const [first] = argumentsOf(call);
    const lacksSelf = node.indexer === '.' && (!first || first.type.endsWith('Literal'));
    return lacksSelf ? `write :${name}(), with a colon` : undefined;
  }
  if (!field && !method) return `${noun} has no property '${name}'.${advice()}`;
  return reading.tree.assigned.has(node) && !field?.isSettable
    ? `the property '${name}' cannot be set`
    : undefined;
}

/** A method that no script defines, and that is neither the API's nor Lua's, is missing whatever it is called on. */
function checkUntypedMethod(reading: Reading, node: Member): TextProblem[] {
  const { setting, words } = reading;
  const { name } = node.identifier;
  if (node.indexer !== ':' || !setting.neighbours || words.functions.has(name) || words.strings.has(name))
    return [];
  const { methods, luaMethods, classes } = setting.api;
  const ofTables = Object.values(classes).flatMap(({ noun, fields }) => (noun ? [] : Object.keys(fields)));
  const known = [...Object.values(methods).flatMap(Object.keys), ...luaMethods];
  if (known.includes(name) || ofTables.includes(name) || words.defined.has(name)) return [];
  const advice = didYouMean(name, known);
  const severity = advice ? 'error' : 'warning';
  return [textProblemAt(node.identifier, severity, `nothing has a method '${name}'.${advice}`)];
}

/** `self` in a function that is not written where it is used, such as one of a state machine. */
function isSurelyThing(reading: Reading, { base, identifier: { name } }: Member): boolean {
  const { setting, words } = reading;
  return reading.isSelf(base) && !!setting.neighbours && !words.members.has(name) && !words.strings.has(name);
}

export function checkMembers(reading: Reading): TextProblem[] {
  const members = reading.tree.nodes.filter((node) => node.type === 'MemberExpression');
  const ofValues = members.flatMap((node) => {
    const type = reading.typeOf(node.base) ?? (isSurelyThing(reading, node) ? THING : undefined);
    if (!type) return checkUntypedMethod(reading, node);
    const fault = faultInMember(reading, node, type);
    return fault ? [textProblemAt(node.identifier, 'error', fault)] : [];
  });
  return [...checkLibraries(reading, members), ...ofValues];
}
