import { setImmediate as nextTurn } from 'node:timers/promises';
import { appendTo } from '../../base/grouping.ts';
import { type Command, forPlayers } from '../../commands/command.ts';
import { storedName } from '../../content/areas/loaded-area.ts';
import type { ScriptFiles } from '../../lua-files/files.ts';
import { counted } from '../../text/words.ts';
import type { LuaRuntime } from '../../vm/index.ts';
import type { Area } from '../../world/area.ts';
import { isImmortal, type Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Context } from '../door/call.ts';
import type { AreaTasks } from '../states/area-tasks.ts';
import type { AreaStates } from '../states/areas.ts';
import type { Catalogues } from '../states/catalogues.ts';
import type { Logins } from '../states/logins.ts';
import { type Reports, showFault } from '../states/reports.ts';
import type { States } from '../states/states.ts';
import { mudSubject } from '../states/subjects.ts';
import { requireAdministrator, requireBuilder, requirePlayer, SCRIPTING_COMMAND } from './scope.ts';

/** States reloaded in one turn of the event loop, unless one does as much work as a runaway. */
const SLICE = 10;

interface Options {
  world: World;
  states: States;
  logins: Logins;
  areas: AreaStates;
  files: ScriptFiles;
  reports: Reports;
  catalogues: Catalogues;
  areaTasks: AreaTasks;
  runtime: LuaRuntime<Context>;
  onFault(error: unknown): void;
}

/** Loads scripts afresh for staff, and tells them how it went. */
export class Reloads {
  constructor(private readonly options: Options) {}

  /** After a reload, old troubles are news again, and the files of catalogues are looked at afresh. */
  begin(): void {
    this.options.reports.forgetNotices();
    this.options.catalogues.release();
    this.options.areaTasks.refresh();
  }

  /** Returns the report of a failure. */
  player(player: Player, ...told: Player[]): string | undefined {
    if (player.gone) return undefined;
    const fault = this.options.logins.reload(player);
    this.tell(told, player.name, fault, `Reloaded the scripts of ${player.name}.`);
    return fault;
  }

  mud(actor: Player): void {
    const { world, states, files } = this.options;
    this.tell(
      [actor],
      'the MUD',
      states.load(mudSubject(world), files, 'reload'),
      'Reloaded the MUD-wide scripts.',
    );
  }

  area(area: Area, told: Player[], options?: { ifChanged: boolean }): void {
    const result = this.options.areas.reload(area, options);
    if (result) this.tell(told, area.file, result.fault, `Restarted the script of ${area.file}.`);
  }

  everything(actor: Player): void {
    const { world, states, onFault } = this.options;
    this.mud(actor);
    for (const area of world.areas.values()) this.area(area, [actor], { ifChanged: !states.of(area) });
    const work = this.everyone(actor).catch(onFault);
    if (world.players.size > SLICE) actor.link?.holdUntil(work);
  }

  afterEdits({ inLua, areaNames }: { inLua: boolean; areaNames: string[] }): void {
    const { world } = this.options;
    const staff = [...world.players.values()].filter(isImmortal);
    this.options.areaTasks.refresh();
    if (inLua) for (const player of staff) this.player(player, player);
    for (const area of world.areas.values())
      if (areaNames.includes(storedName(area.file))) this.area(area, staff, { ifChanged: true });
  }

  private async everyone(actor: Player): Promise<void> {
    const { world, runtime, logins } = this.options;
    const faults = new Map<string, string[]>();
    let reloaded = 0;
    let workBefore = runtime.workDone;
    for (const [index, player] of [...world.players.values()].entries()) {
      if ((index > 0 && index % SLICE === 0) || runtime.workDone - workBefore > runtime.limits.callWork) {
        await nextTurn();
        workBefore = runtime.workDone;
      }
      if (player.gone) continue;
      const fault = logins.reload(player);
      if (fault) appendTo(faults, fault, player.name);
      else reloaded++;
    }
    for (const [fault, [first = '', ...others]] of faults)
      this.tell(
        [actor],
        others.length > 0 ? `${first} and ${counted(others.length, 'other')}` : first,
        fault,
        '',
      );
    if (reloaded > 0) actor.send(`Reloaded the scripts of ${counted(reloaded, 'player')}.`);
  }

  private tell(staff: Player[], name: string, fault: string | undefined, success: string): void {
    if (fault) this.options.reports.logFault(name, fault);
    for (const player of staff) {
      if (fault) showFault(player, fault);
      player.send(fault ? `The scripts of ${name} were not reloaded, and go on as they were.` : success);
    }
  }
}

export function reloadCommand(reloads: Reloads): Command {
  return forPlayers({
    ...SCRIPTING_COMMAND,
    name: 'luareload',
    usage: ['[WHO]', 'AREA_FILE', 'mud', 'all'],
    help: "Load the scripts afresh from their files, keeping saved data: your own, a player's, an area's, the MUD-wide ones, or all of them. The last two are for administrators. If the new code fails to load, the old goes on.",
    typedOnly: true,
    run({ actor, text }) {
      const word = text.toLowerCase();
      const area = actor.world.areas.get(text);
      if (word === 'mud' || word === 'all') requireAdministrator(actor);
      if (area) requireBuilder(actor, area);
      reloads.begin();
      if (area) reloads.area(area, [actor]);
      else if (word === 'mud') reloads.mud(actor);
      else if (word === 'all') reloads.everything(actor);
      else reloads.player(word === '' ? actor : requirePlayer(actor, word), actor);
    },
  });
}
