import { type Command, forPlayers } from '../../commands/command.ts';
import { refuse } from '../../rules/refusal.ts';
import { runVerb, SCRIPTED_VERBS } from '../library/commands.ts';
import type { ScriptHost } from '../states/runner.ts';
import { LuaFunction } from '../../vm/index.ts';

const DESCRIPTIONS = {
  task: { usage: ['[WHAT]'], help: 'List, take on and finish tasks. Type it alone to learn more.' },
  whereis: { usage: ['[PLACE]'], help: 'Ask the way to a place.' },
};

/** The commands that call the Lua global of their name. */
export function scriptedCommands(host: ScriptHost): Command[] {
  return SCRIPTED_VERBS.map((name) =>
    forPlayers({
      name,
      category: 'quests',
      position: 'sleeping',
      ...DESCRIPTIONS[name],
      run(call) {
        const { actor, text } = call;
        const script = host.characters.get(actor);
        const handler = script?.state.globals.get(name);
        const added = script?.commands.get(name) ?? host.mud?.commands.get(name);
        if (script && handler instanceof LuaFunction)
          runVerb(script, script.main.routine(name), handler, actor, text);
        else if (added && (added.trust ?? 0) <= call.interpreter.trustOf(actor)) added.run(call);
        else if (script?.hears(name)) script.fire(name, [text]);
        else refuse(`The ${name} command is not available just now.`);
      },
    }),
  );
}
