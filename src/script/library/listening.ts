import { didYouMean } from '../../text/suggest.ts';
import { raise } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import { anything, callback, repeated, text } from '../door/parameters.ts';
import { hookNames, isHook } from '../events/index.ts';
import { REGISTRATIONS } from '../objects/handles.ts';
import type { Script } from '../states/script.ts';
import { commandFunction, payToListen } from './commands.ts';

/** The mark keeps scripts' events apart from hooks, present and future, and lets a misspelt hook be caught. */
const OWN_EVENT = /^[\w-]{1,50}[.:][\w.:-]{1,100}$/;

export const isOwnEvent = (name: string) => OWN_EVENT.test(name);

export function requireOwnEvent(name: string): void {
  if (!isOwnEvent(name)) raise('an event of your own needs a dot in its name, such as "tasks.done"');
}

function checkListenable({ subject }: Script, name: string): void {
  if (isOwnEvent(name) || isHook(subject.hooks, name)) return;
  const hint =
    didYouMean(name, hookNames(subject.hooks)) ||
    ' An event of your own needs a dot in its name, such as "tasks.done".';
  raise(`there is no hook '${name}' in this state.${hint}`);
}

export const listening: Topic = {
  title: 'Listeners and commands',
  functions: [
    declare({
      name: 'on',
      params: { hook: { ...text, type: 'mud.HookName|string' }, listener: callback },
      returns: 'mud.Registration',
      doc: 'Adds a listener to a hook, or to an event of your own. Listeners run after the global function, in the order added.',
      run(call, { hook, listener }) {
        checkListenable(call.script, hook);
        payToListen(call);
        return REGISTRATIONS.wrap(call.script.listen(call.owner, hook, listener));
      },
    }),
    declare({
      name: 'emit',
      params: { event: text, rest: repeated(anything) },
      returns: 'any[]',
      doc: "Fires an event of your own, whose name has a dot in it, in this state. Returns each listener's result that is not nil. A listener that fails is reported, and stops neither the others nor the caller.",
      run({ script }, { event, rest }) {
        requireOwnEvent(event);
        return script.fire(event, rest, { character: script.activity.character }).results;
      },
    }),
    commandFunction,
  ],
};
