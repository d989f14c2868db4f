import { didYouMean } from '../../text/suggest.ts';
import { HOOKS, isHook } from '../events/index.ts';
import type { Script } from '../states/script.ts';
import { type Call, declare, raise, type Topic } from '../door/declare.ts';
import { anything, callback, repeated, text } from '../door/parameters.ts';
import { REGISTRATIONS } from '../api/registration-handle.ts';
import { commandFunction } from './commands.ts';

/** Listeners, commands and timers that one owner may have. */
const MOST_REGISTRATIONS = 10_000;
/** The mark keeps scripts' events apart from hooks, present and future, and lets a misspelt hook be caught. */
const OWN_EVENT = /^[\w-]{1,50}[.:][\w.:-]{1,100}$/;

export const isOwnEvent = (name: string) => OWN_EVENT.test(name);

export function requireOwnEvent(name: string): void {
  if (!isOwnEvent(name)) raise('an event of your own needs a dot in its name, such as "tasks.done"');
}

function checkListenable({ subject }: Script, name: string): void {
  if (isOwnEvent(name) || isHook(subject.kind, name)) return;
  const known = HOOKS.filter((hook) => hook.state === subject.kind).map((hook) => hook.name);
  const hint =
    didYouMean(name, known) || ' An event of your own needs a dot in its name, such as "tasks.done".';
  raise(`there is no hook '${name}' in this state.${hint}`);
}

function chargeRegistration({ script, lua }: Call): void {
  const { size } = script.owner.registrations;
  lua.charge(100 + size / 10);
  if (size >= MOST_REGISTRATIONS) lua.stop(`more than ${MOST_REGISTRATIONS} listeners and commands`);
}

export const events: Topic = {
  title: 'Listeners and commands',
  functions: [
    declare({
      name: 'on',
      params: { hook: { ...text, type: 'mud.HookName|string' }, listener: callback },
      returns: 'mud.Registration',
      doc: 'Adds a listener to a hook, or to an event of your own. Listeners run after the global function, in the order added.',
      run(call, { hook, listener }) {
        checkListenable(call.script, hook);
        chargeRegistration(call);
        return REGISTRATIONS.wrap(call.script.listen(hook, listener));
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
    commandFunction(chargeRegistration),
  ],
};
