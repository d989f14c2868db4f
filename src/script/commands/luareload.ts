import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Command, forPlayers } from '../../commands/command.ts';
import { appendTo } from '../../base/grouping.ts';
import { counted } from '../../text/words.ts';
import type { Area } from '../../world/area.ts';
import type { Player } from '../../world/player.ts';
import { showFault } from '../states/reports.ts';
import type { Scripting } from '../scripting.ts';
import { requirePlayer, SCRIPTING_COMMAND } from './scope.ts';

/** States reloaded in one turn of the event loop, unless one does as much work as a runaway. */
const SLICE = 10;

function reportFailure({ host }: Scripting, actor: Player, name: string, fault: string): void {
  host.reports.logFault(name, fault);
  showFault(actor, fault);
  actor.send(`The scripts of ${name} were not reloaded, and go on as they were.`);
}

/** Tells `actor` how it went. */
export function reloadPlayer(scripting: Scripting, actor: Player, player: Player): void {
  if (player.gone) return;
  const fault = scripting.characters.reload(player);
  if (fault) reportFailure(scripting, actor, player.name, fault);
  else actor.send(`Reloaded the scripts of ${player.name}.`);
}

function reloadMud(scripting: Scripting, actor: Player): void {
  const fault = scripting.mud.reload();
  if (fault) reportFailure(scripting, actor, 'the MUD', fault);
  else actor.send('Reloaded the MUD-wide scripts.');
}

function reloadArea(scripting: Scripting, actor: Player, area: Area): void {
  const fault = scripting.areas.reload(area);
  if (fault) reportFailure(scripting, actor, area.file, fault);
  else actor.send(`Restarted the script of ${area.file}.`);
}

async function reloadEveryone(scripting: Scripting, actor: Player): Promise<void> {
  const faults = new Map<string, string[]>();
  let reloaded = 0;
  const { runtime } = scripting.host;
  let workBefore = runtime.workDone;
  for (const [index, player] of [...actor.world.players.values()].entries()) {
    if ((index > 0 && index % SLICE === 0) || runtime.workDone - workBefore > runtime.limits.callWork) {
      await nextTurn();
      workBefore = runtime.workDone;
    }
    if (player.gone) continue;
    const fault = scripting.characters.reload(player);
    if (fault) appendTo(faults, fault, player.name);
    else reloaded++;
  }
  for (const [fault, [first = '', ...others]] of faults) {
    const names = others.length > 0 ? `${first} and ${counted(others.length, 'other')}` : first;
    reportFailure(scripting, actor, names, fault);
  }
  if (reloaded > 0) actor.send(`Reloaded the scripts of ${counted(reloaded, 'player')}.`);
}

export function reloadCommand(scripting: Scripting): Command {
  return forPlayers({
    ...SCRIPTING_COMMAND,
    name: 'luareload',
    usage: ['[WHO]', 'AREA_FILE', 'mud', 'all'],
    help: "Load the scripts afresh, keeping saved data: your own, a player's, an area's, the MUD-wide ones, or all of them. If the new code fails to load, the old goes on.",
    typedOnly: true,
    run({ actor, text }) {
      const word = text.toLowerCase();
      scripting.host.reports.forgetNotices();
      scripting.host.catalogues.release();
      const area = actor.world.areas.get(text);
      if (area) return reloadArea(scripting, actor, area);
      if (word === 'mud' || word === 'all') reloadMud(scripting, actor);
      if (word === 'all') {
        for (const scripted of [...scripting.host.areas.keys()]) reloadArea(scripting, actor, scripted);
        const work = reloadEveryone(scripting, actor).catch(scripting.host.onFault);
        if (actor.world.players.size > SLICE) actor.link?.holdUntil(work);
      } else if (word !== 'mud') {
        reloadPlayer(scripting, actor, word === '' ? actor : requirePlayer(actor, word));
      }
    },
  });
}
