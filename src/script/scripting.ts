import { guardReferences } from './catalogues/references.ts';
import type { Character } from '../world/character.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { AreaScripts } from './states/subjects.ts';
import { CharacterScripts } from './states/logins.ts';
import { consoleCommand } from './commands/console.ts';
import { helpCommand } from './commands/luahelp.ts';
import { reloadCommand } from './commands/luareload.ts';
import { statCommand, traceCommand } from './commands/luastat.ts';
import { scriptedCommands } from './commands/scripted.ts';
import { HOOKS } from './events/index.ts';
import { type HostOptions, ScriptHost } from './states/runner.ts';
import { MudScript } from './mud-script.ts';
import { pluginsCommand } from './plugins/command.ts';
import { Plugins } from './plugins/plugins.ts';
import { runScriptedAbilities } from './scripted-abilities.ts';

/** All the scripting of one game. */
export interface Scripting {
  host: ScriptHost;
  characters: CharacterScripts;
  mud: MudScript;
  areas: AreaScripts;
}

/** Call it once the game has its other commands, and before the first reset. */
export function startScripting(options: HostOptions, loaded: readonly LoadedArea[]): Scripting {
  const host = new ScriptHost(options);
  const scripting = {
    host,
    characters: new CharacterScripts(host),
    mud: new MudScript(host),
    areas: new AreaScripts(host, loaded),
  };
  for (const hook of HOOKS) hook.wire(host);
  watchWorld(host);
  guardReferences(host.world, host.catalogues);
  runScriptedAbilities(host);
  const plugins = new Plugins(host);
  for (const { loadSteps } of [scripting.characters, scripting.mud])
    loadSteps.push((script) => plugins.startAll(script));

  const { commands } = host.interpreter;
  commands.addSource(() => host.mud?.commands, { mayReplace: true });
  commands.addSource((actor) => host.areas.get(actor.room.area)?.commands, { mayReplace: true });
  commands.addSource((actor) => host.characters.get(actor)?.commands, { mayReplace: true });
  commands.add([
    ...scriptedCommands(host),
    consoleCommand(host),
    reloadCommand(scripting),
    statCommand(host),
    traceCommand(host),
    helpCommand,
    pluginsCommand(plugins),
  ]);
  scripting.mud.open();
  scripting.areas.openAll();
  return scripting;
}

/** Call it once the players have left. */
export function stopScripting({ areas, mud, host }: Scripting): void {
  areas.close();
  mud.close();
  host.catalogues.release();
}

function watchWorld(host: ScriptHost): void {
  const { events } = host.world;
  events.on('removed', ({ character }) => host.invocations.forget(character));
  events.on('item_destroyed', ({ item }) => host.invocations.forget(item));
  // The save of one who quits in mid-script could hold a reward and not the note that it was paid.
  const quitting = new WeakSet<Character>();
  events.on('commanding', ({ character, command }) => {
    if (command !== 'quit' || !host.busy) return true;
    if (quitting.has(character)) return false;
    quitting.add(character);
    host.whenIdle(() => {
      host.interpreter.run(character, 'quit');
      quitting.delete(character);
    });
    return false;
  });
}
