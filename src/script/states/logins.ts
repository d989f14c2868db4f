import { UserError } from '../../base/problem.ts';
import { isImmortal, type Player } from '../../world/player.ts';
import { characterHandle } from '../objects/properties.ts';
import type { ScriptHost } from './runner.ts';
import { LastGoodFiles, type ScriptFiles, Snapshot } from './last-good-files.ts';
import { fireWhileLoading, runStartupFile, updateDocument } from './states.ts';
import { APOLOGY, LOAD_HEADING, showFault } from './reports.ts';
import { Script } from './script.ts';
import { StateDocument, stateFilePath } from './document.ts';

/** What a new state starts from. */
interface Opening {
  player: Player;
  content: Uint8Array | undefined;
  reason: 'new' | 'login' | 'reload';
}

/** Runs in each character's state after startup.lua and before the first hook. Returns the report of a failure. */
export type LoadStep = (script: Script) => string | undefined;

/** Opens, saves, reloads and closes the state of each character. A failed load never leads to a save. */
export class CharacterScripts {
  readonly loadSteps: LoadStep[] = [];
  private readonly lastGood: LastGoodFiles;
  /** The body of each state file as the store has it. */
  private readonly stored = new WeakMap<Player, string>();
  private saving = false;

  constructor(private readonly host: ScriptHost) {
    const { events } = host.world;
    this.lastGood = new LastGoodFiles(host.files, host.storage);
    events.on('player_opened', ({ player, isNew }) => this.open(player, isNew));
    events.on('entered_game', ({ player }) => this.enter(player));
    events.on('removed', ({ character }) => {
      host.characters.get(character)?.close();
      host.characters.delete(character);
    });
    host.storage.checkpoints.collectStatesWith((player) => this.collect(player));
    // A `saving` hook that asked for a save would be run again for that one, without end.
    events.on('commanding', ({ command }) => command !== 'save' || !this.saving);
  }

  /** Gives the player a new state with the old one's saved data. On a failure, which it returns, the old goes on. */
  reload(player: Player): string | undefined {
    const { host } = this;
    const old = host.characters.get(player);
    const trusted = old?.document.loadFault === undefined ? old : undefined;
    if (trusted) updateDocument(trusted);
    const opening = trusted
      ? { player, content: trusted.document.content(host.world.clock.now()), reason: 'reload' as const }
      : this.fromStore(player, 'reload');
    if (typeof opening === 'string') return opening;
    const snapshot = new Snapshot(host.files);
    const fault = this.load(opening, snapshot);
    if (fault) {
      if (old && !player.gone) host.characters.set(player, old);
      else old?.close();
      return fault;
    }
    old?.close();
    this.lastGood.accept(snapshot);
    return undefined;
  }

  private open(player: Player, isNew: boolean): void {
    const opening = this.fromStore(player, isNew ? 'new' : 'login');
    if (typeof opening === 'string') return this.report(player, opening, false);
    const snapshot = new Snapshot(this.host.files);
    const fault = this.load(opening, snapshot);
    if (!fault) return this.lastGood.accept(snapshot);
    const { files } = this.lastGood;
    const canFallBack = !isImmortal(player) && !player.gone && snapshot.differsFrom(files);
    this.report(player, fault, canFallBack && !this.load(opening, files));
  }

  /** Scripts may load more of themselves in this hook, and even their state file. */
  private enter(player: Player): void {
    const script = this.host.characters.get(player);
    if (!script) return;
    const { document } = script;
    const yetToLoad = document.hasOwnPart && !document.consulted;
    const { failure } = script.fire('entered_game', [player.name], { loadOrSave: true });
    if (yetToLoad && script.hears('saving')) document.loadFault ??= failure?.message;
  }

  /** Returns a report if the state file cannot be read. */
  private fromStore(player: Player, reason: Opening['reason']): Opening | string {
    try {
      const content = this.host.storage.scriptState(player.name);
      this.stored.set(player, new StateDocument('', content).body);
      // Whatever an earlier bearer of the name left is not this character's.
      return { player, content: reason === 'new' ? undefined : content, reason };
    } catch (error) {
      if (error instanceof UserError) return `${LOAD_HEADING}\n${error.message}`;
      throw error;
    }
  }

  /** Returns the report of a failure, after which the player has no state. */
  private load({ player, content, reason }: Opening, files: ScriptFiles): string | undefined {
    const { host } = this;
    const document = new StateDocument(stateFilePath(player.name), content, player.name);
    const script = new Script(host, { kind: 'character', player }, files, document);
    host.characters.set(player, script);
    script.state.globals.set('me', characterHandle(player));
    host.beginCall();
    try {
      const fault = this.runScripts(script, player, reason);
      script.loading = false;
      if (fault) {
        script.close();
        host.characters.delete(player);
      } else if (reason === 'new') {
        script.fire('new_player', [player.name], { loadOrSave: true });
      }
      return fault;
    } finally {
      host.endCall();
    }
  }

  private runScripts(script: Script, player: Player, reason: Opening['reason']): string | undefined {
    let fault = runStartupFile(script, 'startup.lua');
    for (const step of this.loadSteps) fault ??= step(script);
    if (reason !== 'new') fault ??= this.reconnect(script, player);
    if (reason === 'reload') fault ??= fireWhileLoading(script, 'entered_game', [player.name]);
    const { loadFault } = script.document;
    return fault ?? (loadFault && `${LOAD_HEADING}\n${loadFault}`);
  }

  /** A script that cannot cope without a state file has nothing to lose, and would never get one if it were closed. */
  private reconnect(script: Script, player: Player): string | undefined {
    const fault = fireWhileLoading(script, 'reconnected', [player.name]);
    const { consulted, hasOwnPart } = script.document;
    if (!fault || !consulted || hasOwnPart) return fault;
    this.host.reports.logFault(player.name, fault);
    if (isImmortal(player)) showFault(player, fault);
    return undefined;
  }

  private report(player: Player, fault: string, fellBack: boolean): void {
    const { reports } = this.host;
    const outcome = fellBack
      ? `${player.name} has been given the last scripts that loaded.`
      : `${player.name} is playing without scripts. Their saved state is untouched.`;
    reports.logFault(player.name, `${fault}\n${outcome}`);
    reports.tellStaff(`${outcome}\n${fault}`, fault, player);
    if (isImmortal(player)) showFault(player, fault);
    else if (!fellBack) player.send(APOLOGY);
  }

  private collect(player: Player): Uint8Array | undefined {
    const script = this.host.characters.get(player);
    if (!script || script.loading) return undefined;
    const { document } = script;
    if (document.loadFault !== undefined) {
      const text = `The script state of ${player.name} is not being saved, since it was never loaded: ${document.loadFault}`;
      this.host.reports.tellStaff(text);
      return undefined;
    }
    const body = this.update(script) ? document.body : undefined;
    if (body === undefined || body === this.stored.get(player)) return undefined;
    this.stored.set(player, body);
    return document.content(this.host.world.clock.now());
  }

  private update(script: Script): boolean {
    this.saving = true;
    try {
      return updateDocument(script);
    } finally {
      this.saving = false;
    }
  }
}
