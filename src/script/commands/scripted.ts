import { type Command, forPlayers } from '../../commands/command.ts';
import type { Interpreter } from '../../commands/interpreter.ts';
import { refuse } from '../../rules/refusal.ts';
import { LuaFunction } from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import type { World } from '../../world/world.ts';
import { mayTakeLine } from '../door/authority.ts';
import { runHandler, SCRIPTED_VERBS } from '../library/listening.ts';
import type { Runner } from '../states/runner.ts';
import type { States } from '../states/states.ts';

const DESCRIPTIONS = {
  task: {
    usage: ['', 'list|available|history', 'show|accept|finish|abandon|talk [TASK]', 'reply NUMBER'],
    help: 'List, take on and finish tasks. Type it alone to learn more.',
  },
  whereis: { usage: ['[PLACE]'], help: 'Ask the way to a place.' },
};

/** A command that calls the Lua global of its name. */
function globalCommand(name: (typeof SCRIPTED_VERBS)[number], states: States): Command {
  return forPlayers({
    name,
    category: 'quests',
    position: 'sleeping',
    ...DESCRIPTIONS[name],
    run(call) {
      const { actor, text } = call;
      const script = states.of(actor);
      const handler = script?.state.globals.get(name);
      const added = script?.commands.get(name) ?? states.mud?.commands.get(name);
      if (script && handler instanceof LuaFunction)
        runHandler(script, script.main.routine(name), handler, actor, text);
      else if (added && (added.trust ?? 0) <= call.interpreter.trustOf(actor)) added.run(call);
      else if (script?.hears(name)) script.fire(name, [text]);
      else refuse(`The ${name} command is not available just now.`);
    },
  });
}

export const globalCommands = (states: States) => SCRIPTED_VERBS.map((name) => globalCommand(name, states));

/** Lets players type the commands that scripts define. */
export function offerScriptedCommands(
  world: World,
  interpreter: Interpreter,
  states: States,
  runner: Runner,
): void {
  const { commands } = interpreter;
  /** What a word would mean without the script in hand, if that is the operator's command or the game's own. */
  const rivalOf = (actor: Character, word: string) =>
    states.of(actor)?.commands.get(word) ??
    states.mud?.commands.get(word) ??
    commands.builtInFor(word, actor.trust);
  const sources = [
    () => states.mud,
    (actor: Character) => states.of(actor.room.area),
    (actor: Character) => states.of(actor),
    (actor: Character) => states.of(actor)?.console,
  ];
  for (const scriptFor of sources) {
    commands.addSource(
      (actor, word) => {
        const script = scriptFor(actor);
        if (!script || script.commands.size === 0) return undefined;
        const { authority } = script.main;
        const isOffered =
          word === undefined || authority.isFull || mayTakeLine(authority, actor, rivalOf(actor, word));
        return isOffered ? script.commands : undefined;
      },
      { mayReplace: true },
    );
  }

  // The save of one who quits in mid-script could hold a reward and not the note that it was paid.
  const quitting = new WeakSet<Character>();
  world.events.on('commanding', ({ character, command }) => {
    if (command !== 'quit' || !runner.busy) return true;
    if (quitting.has(character)) return false;
    quitting.add(character);
    runner.whenIdle(() => {
      interpreter.run(character, 'quit');
      quitting.delete(character);
    });
    return false;
  });
}
