import { Character } from '../world/character.ts';
import type { Noted } from '../world/journal.ts';
import { Mob } from '../world/mob.ts';
import { Player } from '../world/player.ts';
import { Room } from '../world/room.ts';
import { Vault } from '../world/vault.ts';
import type { World } from '../world/world.ts';
import type { RowWrite } from './rows.ts';
import { characterChange } from './character-record.ts';
import type { Floors } from './floors.ts';
import type { GameDatabase } from './game-database.ts';

/** The journal's `Saveable`, with the type of its rows. */
export interface RowSource {
  takeChanges(): RowWrite[];
}

/** Runs a player's `saving` hook, and gives the new text of its state file, or nothing to keep the last. */
export type StateCollector = (player: Player) => Uint8Array | undefined;

/** Changes gather for this long, so that a busy player is saved once for many of them. */
const GATHER_MS = 1500;
/** How long snapshots may run before the players' commands have a turn, by the age of the checkpoint. */
const SLICES = [
  { until: 500, ms: 0.1 },
  { until: 1000, ms: 2 },
  { until: 2500, ms: 15 },
];
/** `saving` hooks that keep changing one another's owners are followed this far, and go on at the next checkpoint. */
const LONGEST_CHAIN = 4;

/**
 * Moves the database from one moment of the game to a later one. A checkpoint takes a snapshot of each thing in the
 * journal, a few at a time between commands. Whatever changes meanwhile is taken again, and once nothing is left, all
 * the snapshots show the same moment and commit in one transaction.
 */
export class Checkpoints {
  /** Yet to be taken, each with the number of `saving` hooks that led to its change. */
  private pending = new Map<Noted, number>();
  private putOff: Noted[] = [];
  /** Trust as the database has it. `moonkeep player` writes there too, so only a change is saved. */
  private readonly storedTrust = new WeakMap<Player, number>();
  private collectState: StateCollector = () => undefined;
  private gathering: NodeJS.Timeout | undefined;
  private underWay: { since: number; nextSlice: NodeJS.Immediate } | undefined;
  private closed = false;

  constructor(
    private readonly world: World,
    private readonly database: GameDatabase,
    private readonly floors: Floors,
    private readonly itemIds: RowSource,
  ) {
    const { events, journal } = world;
    journal.take();
    journal.onNews = () => {
      if (!this.underWay && !this.closed) this.gathering ??= setTimeout(() => this.begin(), GATHER_MS);
    };
    events.on('player_opened', ({ player }) => {
      this.storedTrust.set(player, database.account(player.name)?.trust ?? 0);
      journal.note(player);
    });
    events.on('save_wanted', ({ player }) => journal.note(player));
    events.on('closing_player', ({ player }) =>
      this.saveRows([...this.stateChanges(player), ...this.characterChanges(player)]),
    );
  }

  collectStatesWith(collector: StateCollector): void {
    this.collectState = collector;
  }

  /** Begins a checkpoint without waiting for more changes to gather. */
  saveSoon(thing?: Noted): void {
    this.world.journal.note(thing);
    this.begin();
  }

  /** Resolves once it, and all that is noted, is on the disk. Rejects with the cause if not yet; retries go on. */
  save(thing?: Noted): Promise<void> {
    this.saveSoon(thing);
    return this.database.durable();
  }

  saveEveryone(): Promise<void> {
    for (const player of this.world.players.values()) this.world.journal.note(player);
    return this.save();
  }

  /** For what will not be there to take later, such as a player who is leaving. */
  saveRows(rows: RowWrite[]): void {
    this.begin();
    for (const row of rows) this.database.stage(row);
  }

  /** Takes in a change of trust that was made from outside the game. */
  refreshTrust(player: Player): void {
    const trust = this.database.account(player.name)?.trust;
    if (trust === undefined || trust === this.storedTrust.get(player)) return;
    player.update({ trust });
    this.storedTrust.set(player, trust);
  }

  /** Stages what is still waiting, and then saves no more. */
  close(): void {
    this.begin();
    this.runSlice(Infinity);
    this.closed = true;
  }

  private begin(): void {
    if (this.underWay || this.closed) return;
    clearTimeout(this.gathering);
    this.gathering = undefined;
    this.database.beginBatch();
    this.underWay = { since: performance.now(), nextSlice: setImmediate(() => this.runSlice()) };
  }

  /** A game that changes faster than it can be saved must wait in the end, or nothing would ever commit. */
  private runSlice(ms?: number): void {
    const { underWay } = this;
    if (!underWay) return;
    clearImmediate(underWay.nextSlice);
    const now = performance.now();
    const end = now + (ms ?? SLICES.find(({ until }) => now - underWay.since < until)?.ms ?? Infinity);
    this.readJournal(0);
    for (const [thing, chain] of this.pending) {
      for (const row of this.snapshot(thing, chain)) this.database.stage(row);
      this.readJournal(chain + 1);
      this.pending.delete(thing);
      if (performance.now() > end) break;
    }
    if (this.pending.size > 0) underWay.nextSlice = setImmediate(() => this.runSlice());
    else this.finish();
  }

  private finish(): void {
    this.underWay = undefined;
    this.pending = new Map();
    for (const row of this.itemIds.takeChanges()) this.database.stage(row);
    this.database.endBatch();
    for (const thing of this.putOff.splice(0)) this.world.journal.note(thing);
  }

  private readJournal(chain: number): void {
    for (const noted of this.world.journal.take()) {
      const thing = noted instanceof Mob ? noted.load?.owner : noted;
      if (thing) this.pending.set(thing, Math.min(chain, this.pending.get(thing) ?? chain));
    }
  }

  private snapshot(thing: Noted, chain: number): RowWrite[] {
    if (thing instanceof Room) return this.floors.takeChanges(thing);
    // A vault runs none, and must never wait while the character who gave or took an item is saved.
    const mayRunLua = chain < LONGEST_CHAIN || thing instanceof Vault;
    if (!mayRunLua) this.putOff.push(thing);
    if (!(thing instanceof Character)) return mayRunLua ? (thing as RowSource).takeChanges() : [];
    if (!this.isPlaying(thing)) return [];
    const state = mayRunLua ? this.stateChanges(thing) : [];
    // Its `saving` hook may have made it quit, and then it has had its last save.
    return thing.gone ? [] : [...state, ...this.characterChanges(thing)];
  }

  private isPlaying(character: Character): character is Player {
    return character instanceof Player && this.world.players.get(character.name) === character;
  }

  private stateChanges(player: Player): RowWrite[] {
    const source = this.collectState(player);
    return source ? [{ type: 'state', name: player.name, source }] : [];
  }

  private characterChanges(player: Player): RowWrite[] {
    const { name, profile } = player;
    const changes = [characterChange(player)];
    if (profile.trust !== this.storedTrust.get(player))
      changes.push({ type: 'trust', name, trust: profile.trust });
    this.storedTrust.set(player, profile.trust);
    return changes;
  }
}
