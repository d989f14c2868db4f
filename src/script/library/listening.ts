/** Listeners and commands: `mud.on`, `mud.emit` and `mud.command`. */
import * as z from 'zod';
import { isReplaceable } from '../../commands/command-table.ts';
import { CATEGORIES, type Command, isVerbatim } from '../../commands/command.ts';
import { LEVEL, POSITIONS } from '../../content/vocabulary.ts';
import type { ApiChoice, StateKind } from '../../lint/api.ts';
import { refuse } from '../../rules/refusal.ts';
import { didYouMean } from '../../text/suggest.ts';
import type { LuaFunction } from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import { DELETION_HOOK } from '../absent/deletions.ts';
import { type Call, raise } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import { expecting } from '../door/expectations.ts';
import { anything, callback, optional, record, refine, repeated, text } from '../door/parameters.ts';
import { handlerType, type Hook } from '../events/declare.ts';
import { hookNames, HOOKS, isHook } from '../events/index.ts';
import { REGISTRATIONS } from '../objects/handles.ts';
import type { Routine } from '../states/owner.ts';
import type { Script } from '../states/script.ts';

export const VERB = /^[a-z][a-z\d_-]{0,29}$/;
const MOST_COMMANDS = 500;
/** Listeners, commands and timers that one owner may have. */
const MOST_REGISTRATIONS = 10_000;
/** Built in only to call Lua, so a script may define them either way. */
export const SCRIPTED_VERBS = ['task', 'whereis'] as const;

const optionsSchema = z.strictObject({
  help: z.string().max(10_000).optional(),
  usage: z.string().max(1000).optional(),
  category: z.enum(CATEGORIES).optional(),
  trust: z.int().min(0).max(LEVEL.maximum).optional(),
  position: z.enum(POSITIONS).optional(),
  peaceful: z.boolean().optional(),
  private: z.boolean().optional(),
  typed_only: z.boolean().optional(),
  verbatim: z.boolean().optional(),
});

const optionsTable = record('mud.CommandOptions', optionsSchema);

const options: typeof optionsTable = {
  type: `string|${optionsTable.type}`,
  expects: optionsTable.expects,
  read: (args) => (typeof args.peek() === 'string' ? { help: text.read(args) } : optionsTable.read(args)),
};

const oneWord = { pattern: { source: VERB.source, complaint: 'should be one word of letters and digits' } };

const verb = refine(expecting(text, oneWord), (given, args) => {
  const name = given.toLowerCase();
  if (!VERB.test(name)) args.reject('one word of letters and digits expected');
  const builtIn = args.call.services.interpreter.commands.builtIn(name);
  // The name of a staff command is free for mortals' use.
  const isTaken = builtIn && !builtIn.trust && !isReplaceable(builtIn);
  return isTaken ? raise(`'${name}' is a built-in command that no script may replace`) : name;
});

/** Pays for one more listener or command. An owner's triggers have a limit of their own. */
export function payToListen({ owner, lua }: Call): void {
  const size = owner.registrations.size - owner.triggers;
  lua.charge(100 + size / 10);
  if (size >= MOST_REGISTRATIONS) lua.stop(`more than ${MOST_REGISTRATIONS} listeners and commands`);
}

/** Runs a command that is written in Lua. */
export function runHandler(
  script: Script,
  routine: Routine,
  handler: LuaFunction,
  actor: Character,
  text: string,
): void {
  if (script.runner.isOff(routine)) refuse('That command is out of order.');
  script.runner.reports.trace(script, routine, [text]);
  script.start({ routine, character: actor }, handler, [text]);
}

const commandFunction = declare({
  name: 'command',
  params: { name: verb, handler: { ...callback, type: 'fun(text: string)' }, options: optional(options) },
  returns: 'mud.Registration',
  doc: 'Adds a command for the character or, in the MUD-wide state, for everyone. The handler gets the rest of the line, and runs as a coroutine. Options are its help, or a table of `help`, `usage`, `category`, `trust`, `position`, `peaceful`, `private`, `typed_only` and `verbatim`. With `verbatim = false`, a `;` ends its line and begins another command. It stands in for an earlier or built-in command of the same name until cancelled, and its handler can reach the built-in one with `mud.interpret`.',
  run(call, { name, handler, options = {} }) {
    const { script, owner, services } = call;
    payToListen(call);
    if (script.commandCount >= MOST_COMMANDS) raise(`a state may have at most ${MOST_COMMANDS} commands`);
    const isScripted = SCRIPTED_VERBS.some((own) => own === name);
    const builtIn = services.interpreter.commands.builtIn(name);
    const command: Command = {
      private: builtIn?.private,
      phrases: builtIn?.phrases,
      moves: builtIn?.moves,
      cutsIn: builtIn?.cutsIn,
      // Nothing is known of what a new command does with its text.
      verbatim: builtIn && !builtIn.trust ? (actor, text) => isVerbatim(builtIn, actor, text) : true,
      ...options,
      typedOnly: options.typed_only,
      name,
      category: options.category ?? 'quests',
      help: options.help ?? 'A command of this game.',
      usage: options.usage?.split('\n'),
      // Its own handler gets the built-in command, and so can wrap it.
      replacesBuiltIn: () => !isScripted && script.activity.routine !== owner.routine(name, handler),
      run: ({ actor, text }) => runHandler(script, owner.routine(name, handler), handler, actor, text),
    };
    return REGISTRATIONS.wrap(script.addCommand(owner, command, handler));
  },
});

/** The mark keeps scripts' events apart from hooks, present and future, and lets a misspelt hook be caught. */
const OWN_EVENT = /^[\w-]{1,50}[.:][\w.:-]{1,100}$/;

const NEEDS_A_DOT = 'needs a dot in its name, such as "tasks.done"';

const isOwnEvent = (name: string) => OWN_EVENT.test(name);

export const ownEvent = expecting(text, { pattern: { source: OWN_EVENT.source, complaint: NEEDS_A_DOT } });

export function requireOwnEvent(name: string): void {
  if (!isOwnEvent(name)) raise(`an event of your own ${NEEDS_A_DOT}`);
}

function checkListenable({ subject }: Script, name: string): void {
  if (isOwnEvent(name) || isHook(subject.hooks, name) || (subject.area && name === DELETION_HOOK)) return;
  const hint = didYouMean(name, hookNames(subject.hooks)) || ` An event of your own ${NEEDS_A_DOT}.`;
  raise(`there is no hook '${name}' in this state.${hint}`);
}

function hookChoice(hook: Hook): ApiChoice {
  const namesakes = HOOKS.filter(({ name }) => name === hook.name);
  const states: StateKind[] = namesakes.map(({ kind }) => kind);
  return {
    signature: `function(${Object.keys(hook.params).join(', ')})`,
    doc: hook.doc,
    states: hook.name === DELETION_HOOK ? [...states, 'area'] : states,
    params: namesakes.length > 1 ? {} : { listener: { type: handlerType(hook) } },
  };
}

const hookName = expecting({ ...text, type: 'mud.HookName|string' }, () => ({
  choices: Object.fromEntries(HOOKS.map((hook) => [hook.name, hookChoice(hook)])),
  noun: 'hook',
  pattern: { source: OWN_EVENT.source, complaint: `An event of your own ${NEEDS_A_DOT}` },
}));

export const listening: Topic = {
  title: 'Listeners and commands',
  functions: [
    declare({
      name: 'on',
      params: { hook: hookName, listener: callback },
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
      params: { event: ownEvent, rest: repeated(anything) },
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
