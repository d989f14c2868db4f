import { characterHandle } from './objects/properties.ts';
import { allowed } from './events/declare.ts';
import type { ScriptHost } from './states/runner.ts';

/** Runs the `lua` effects of spells and skills. They live in the MUD-wide state, so mobs and potions have them too. */
export function runScriptedAbilities(host: ScriptHost): void {
  host.world.events.on('invoking', ({ lua, actor, victim, item, name, level, text }) => {
    const script = host.mud;
    if (!script?.hears(lua)) {
      const complaint = `"${name}" calls for the function ${lua}, which lua/startup_mud.lua does not define.`;
      host.reports.logFault('the MUD', complaint);
      host.reports.tellStaff(complaint);
      return false;
    }
    const working = {
      name,
      level,
      text,
      caster: characterHandle(actor),
      victim: characterHandle(victim),
      item: item?.vnum,
    };
    return allowed(script.fire(lua, [working], { character: actor }).results);
  });
}
