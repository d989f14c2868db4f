import { isImmortal, type Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { LastGoodFiles } from './last-good-files.ts';
import { APOLOGY, type Reports, showFault } from './reports.ts';
import type { LoadCause, States } from './states.ts';
import { characterSubject } from './subjects.ts';

/** Opens each character's state. A mortal whose scripts fail to load gets the last that did. */
export class Logins {
  constructor(
    { events }: World,
    private readonly states: States,
    private readonly reports: Reports,
    private readonly lastGood: LastGoodFiles,
  ) {
    events.on('player_opened', ({ player, isNew }) => this.open(player, isNew));
    events.on('entered_game', ({ player }) => this.enter(player));
  }

  /** Returns the report of a failure, after which the old state goes on. */
  reload(player: Player): string | undefined {
    return this.loadFromDisk(player, 'reload').fault;
  }

  private loadFromDisk(player: Player, cause: LoadCause) {
    const snapshot = this.lastGood.newSnapshot();
    const fault = this.states.load(characterSubject(player), snapshot, cause);
    if (!fault) this.lastGood.accept(snapshot);
    return { fault, snapshot };
  }

  private open(player: Player, isNew: boolean): void {
    const cause = isNew ? 'new' : 'open';
    const { fault, snapshot } = this.loadFromDisk(player, cause);
    if (fault) {
      const { files } = this.lastGood;
      const canFallBack = !isImmortal(player) && !player.gone && snapshot.differsFrom(files);
      this.report(player, fault, canFallBack && !this.states.load(characterSubject(player), files, cause));
    }
    if (isNew) this.states.of(player)?.fire('new_player', [player.name], { loadOrSave: true });
  }

  /** Scripts may load more of themselves in this hook, and even their state file. */
  private enter(player: Player): void {
    const script = this.states.of(player);
    if (!script) return;
    const { document } = script;
    const yetToLoad = document.hasOwnPart && !document.consulted;
    const { failure } = script.fire('entered_game', [player.name], { loadOrSave: true });
    if (yetToLoad && script.hears('saving')) document.loadFault ??= failure?.message;
  }

  private report(player: Player, fault: string, fellBack: boolean): void {
    const outcome = fellBack
      ? `${player.name} has been given the last scripts that loaded.`
      : `${player.name} is playing without scripts. Their saved state is untouched.`;
    this.reports.logFault(player.name, `${fault}\n${outcome}`);
    this.reports.tellStaff(`${outcome}\n${fault}`, fault, player);
    if (isImmortal(player)) showFault(player, fault);
    else if (!fellBack) player.send(APOLOGY);
  }
}
