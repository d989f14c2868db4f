/** What the API's declarations allow at a place in a script. Completion lists these, and hovering explains one. */
import type { Node } from 'luaparse';
import { type Callable, entryOf, type Expectation, type Field } from '../../../../lint/api.ts';
import { type Reading, THING } from '../../../../lint/reading.ts';
import { fieldsOf, slotsOf } from '../../../../lint/slots.ts';
import { entriesOf, type NodeOf } from '../../../../lint/syntax.ts';

export interface Suggestion {
  label: string;
  /** As CodeMirror names its icons. */
  type: 'function' | 'method' | 'property' | 'variable' | 'enum' | 'keyword';
  /** How it is written in full. */
  signature?: string;
  doc?: string;
  /** What is put in, if not the label. `${}` is where the cursor goes. */
  template?: string;
}

const ofCallable = (label: string, { signature, returns, doc }: Callable, type: Suggestion['type']) => ({
  label,
  type,
  signature: returns ? `${signature}: ${returns}` : signature,
  doc,
});

function ofField(label: string, { type, doc, isSettable }: Field): Suggestion {
  return {
    label,
    type: 'property',
    signature: `${label}: ${type}`,
    doc: isSettable ? `${doc} Can be set.` : doc,
  };
}

/** A global, or a member of one. */
function ofPath({ setting: { api } }: Reading, label: string, path = label): Suggestion {
  const [callable, value] = [entryOf(api.functions, path), entryOf(api.values, path)];
  if (callable) return ofCallable(label, callable, 'function');
  return value ? ofField(label, value) : { label, type: 'variable' };
}

function membersOf(reading: Reading, { base, indexer }: NodeOf<'MemberExpression'>): Suggestion[] {
  const { globals, values, classes, functions } = reading.setting.api;
  const library = reading.tree.pathOf(base) ?? '';
  const names = entryOf(globals, library) ?? [];
  if (names.length > 0) {
    const more = Object.keys(values).flatMap((path) => path.split(`${library}.`)[1] ?? []);
    return [...names, ...more]
      .filter((name) => reading.runsIn(entryOf(functions, `${library}.${name}`)?.states))
      .map((name) => ofPath(reading, name, `${library}.${name}`));
  }
  const type = reading.typeOf(base) ?? (indexer === ':' || reading.isSelf(base) ? THING : undefined);
  return indexer === ':'
    ? Object.entries(reading.methodsOf(type) ?? {}).map(([name, method]) =>
        ofCallable(name, method, 'method'),
      )
    : Object.entries(entryOf(classes, type)?.fields ?? {}).map(([name, field]) => ofField(name, field));
}

function hooksOf(reading: Reading): Suggestion[] {
  return reading.setting.api.hooks
    .filter(({ states }) => reading.runsIn(states))
    .map(({ name, signature, doc }) => ({
      label: name,
      type: 'function',
      signature,
      doc,
      template: `${signature.replace('function ', '')}\n\t\${}\nend`,
    }));
}

function wordsFor(reading: Reading, { choices = {}, words = [], name }: Expectation): Suggestion[] {
  const chosen = Object.entries(choices).filter(([, { states }]) => reading.runsIn(states));
  const plain = new Set(name ? reading.setting.directory.names[name] : words);
  return [
    ...chosen.map(([label, { signature, doc }]): Suggestion => ({ label, type: 'enum', signature, doc })),
    ...Array.from(plain, (label): Suggestion => ({ label, type: 'enum' })),
  ];
}

/** A function with the parameters that the API will call it with. */
function handlerFor({ type = '' }: Expectation): Suggestion[] {
  const [, list] = /^fun\(([^)]*)\)/.exec(type) ?? [];
  if (list === undefined) return [];
  const label = `function(${list.replace(/: [^,]*/g, '')})`;
  return [{ label, type: 'keyword', template: `${label}\n\t\${}\nend` }];
}

function variablesAt(reading: Reading, node: Node): Suggestion[] {
  const { tree, setting } = reading;
  const locals = new Set(Array.from(tree.localsAt(node), ({ name }) => name));
  const own = tree.nodes.flatMap((each) =>
    each !== node && tree.assigned.has(each) && tree.isGlobal(each) ? each.name : [],
  );
  const globals = new Set([...Object.keys(setting.api.globals), 'me', ...own]);
  return [
    ...Array.from(locals, (label): Suggestion => ({ label, type: 'variable' })),
    ...[...globals].filter((name) => !locals.has(name)).map((name) => ofPath(reading, name)),
  ];
}

export function expectationAt(reading: Reading, node: Node): Expectation {
  return slotsOf(reading).find((slot) => reading.tree.valueOf(slot.node) === node)?.expects ?? {};
}

/** Those that the table still lacks, if the node is where a key goes in a table with named fields. */
function keysAt(reading: Reading, node: Node): Suggestion[] | undefined {
  const [, entry, table] = reading.tree.around(node);
  if (entry?.type !== 'TableValue' || table?.type !== 'TableConstructorExpression') return undefined;
  const [expects, entries] = [expectationAt(reading, table), entriesOf(table)];
  const fields =
    expects.keys?.words?.map((word): [string, Expectation] => [word, {}]) ??
    Object.entries(fieldsOf(expects, entries) ?? {});
  if (fields.length === 0) return undefined;
  return fields
    .filter(([label]) => !entries.some(({ name }) => name === label))
    .map(([label, { type, doc }]) => ({
      label,
      type: 'property',
      signature: type ? `${label}: ${type}` : label,
      doc,
      template: `${label} = \${}`,
    }));
}

export function suggestionsAt(reading: Reading, node: Node): Suggestion[] {
  const { tree } = reading;
  const parent = tree.parentOf(node);
  const expects = expectationAt(reading, node);
  if (node.type === 'StringLiteral') return wordsFor(reading, expects);
  if (parent?.type === 'MemberExpression' && parent.identifier === node) return membersOf(reading, parent);
  // Otherwise it is a name that is being made up.
  if (!tree.isGlobal(node)) return [];
  if (tree.assigned.has(node)) return hooksOf(reading);
  const quoted = wordsFor(reading, expects).map((word) => ({ ...word, template: `"${word.label}"` }));
  return keysAt(reading, node) ?? [...quoted, ...handlerFor(expects), ...variablesAt(reading, node)];
}
