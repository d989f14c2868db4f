/** The states that a script names for its state machines. `machine.define` checks the rest as the script loads. */
import type { Node } from 'luaparse';
import type { Slot } from './slots.ts';
import { argumentsOf, type CallNode, entriesOf, isCall } from './syntax.ts';
import type { Tree } from './tree.ts';

function callsOf(tree: Tree, name: string): CallNode[] {
  return tree.nodes.filter(isCall).filter(({ base }) => {
    if (base.type !== 'MemberExpression' || base.identifier.name !== name) return false;
    const module = tree.valueOf(base.base);
    return (
      isCall(module) &&
      tree.pathOf(module.base) === 'require' &&
      tree.stringOf(argumentsOf(module)[0]) === 'machine'
    );
  });
}

/** Nothing unless they are all written out in the call. */
function statesOf(declaration: Node | undefined): string[] | undefined {
  if (declaration?.type !== 'TableConstructorExpression') return undefined;
  const states = entriesOf(declaration).find(({ name }) => name === 'states')?.value;
  const names = states?.type === 'TableConstructorExpression' && entriesOf(states).map(({ name }) => name);
  return names && names.every((name) => name !== undefined) ? names : undefined;
}

export function machineSlots(tree: Tree): Slot[] {
  const machines = callsOf(tree, 'define').map(argumentsOf);
  const slots = machines.flatMap(([mob, declaration]): Slot[] => {
    const title = 'machine.define';
    const state = { words: statesOf(declaration), noun: 'state' };
    const transitions = { each: { fields: { to: state }, isLoose: true } };
    const states = { each: { fields: { transitions }, isLoose: true } };
    const expects = { fields: { initial: state, transitions, states }, isLoose: true };
    return [
      ...(mob ? [{ node: mob, expects: { vnum: 'mob' } as const, title }] : []),
      ...(declaration ? [{ node: declaration, expects, title }] : []),
    ];
  });
  const lists = machines.map(([, declaration]) => statesOf(declaration));
  if (lists.length === 0 || !lists.every((list) => list !== undefined)) return slots;
  const expects = { words: lists.flat(), noun: 'state' };
  const moves = callsOf(tree, 'go').flatMap((call) => argumentsOf(call)[1] ?? []);
  return [...slots, ...moves.map((node) => ({ node, expects, title: 'machine.go' }))];
}
