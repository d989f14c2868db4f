import { isPet } from '../rules/groups/pets.ts';
import type { Character } from '../world/character.ts';
import { Player } from '../world/player.ts';
import { Room } from '../world/room.ts';
import type { World } from '../world/world.ts';
import type { Change } from './changes.ts';
import { characterChange } from './character-record.ts';
import { CommitGroups } from './commit-groups.ts';
import type { Corpses } from './corpses.ts';
import type { Store } from './store.ts';

/** Something that is saved besides characters and corpses, such as one key of the scripts' shared store. */
export interface Saveable {
  takeChanges(): Change[];
}

/** Mobs and floors are not saved, but they pass things on between those who are. */
export type Member = Character | Room | Saveable;

/** Runs a player's `saving` hook, and gives the new text of its state file, or nothing to keep the last. */
export type StateCollector = (player: Player) => Uint8Array | undefined;

/** A group is saved in one go, so it is saved at once when it grows past either of these. */
const LARGEST_GROUP = { players: 12, members: 256 };
/** How long waiting saves may run before the players' commands have a turn. */
const SLICE_MS = 0.1;

/** A pet's load is in its owner's record. */
const savedWith = (holder: Character | Room) =>
  holder instanceof Room || !isPet(holder) ? holder : (holder.master ?? holder);

const isPlayer = (member: Member) => member instanceof Player;

/**
 * Decides what is saved with what, and when. A snapshot is never taken in the middle of a command, where a script
 * might have paid a reward and not yet noted it.
 */
export class Saver {
  private readonly groups = new CommitGroups<Member>();
  /** Those to save soon, each with whoever awaits its snapshot. */
  private readonly due = new Map<Member, (() => void)[]>();
  /** The last snapshots of players who have just left, until the rest of their groups can be taken too. */
  private readonly departed = new Map<Player, Change[]>();
  /** Trust as the database has it. `moonkeep player` writes there too, so only a change is saved. */
  private readonly storedTrust = new WeakMap<Player, number>();
  private collectState: StateCollector = () => undefined;
  private nextSlice: NodeJS.Immediate | undefined;
  private closed = false;

  constructor(
    private readonly world: World,
    private readonly store: Store,
    private readonly corpses: Corpses,
  ) {
    const { events } = world;
    events.on('player_opened', ({ player, isNew }) => {
      this.storedTrust.set(player, store.account(player.name)?.trust ?? 0);
      if (isNew) this.saveAfterThisTurn(player);
    });
    events.on('save_wanted', ({ player }) => this.saveSoon(player));
    events.on('closing_player', ({ player }) => {
      this.departed.set(player, [...this.stateChanges(player), ...this.characterChanges(player)]);
      this.saveAfterThisTurn(player);
    });
    events.on('transferred', (transfer) => {
      const [from, to] = [savedWith(transfer.from), savedWith(transfer.to)];
      if (from !== to && (this.matters(from) || this.matters(to))) this.join(from, to);
    });
    events.on('item_destroyed', ({ item }) => {
      const room = corpses.savedRoomOf(item);
      if (room) this.saveSoon(room);
    });
  }

  collectStatesWith(collector: StateCollector): void {
    this.collectState = collector;
  }

  /** From now until they are next saved, neither is saved without the other. */
  join(one: Member, other: Member): void {
    if (!this.groups.join(one, other)) return;
    const group = [...this.groups.groupOf(one)];
    const players = group.filter((member) => isPlayer(member) && !member.gone).length;
    // Without a player, a group has no autosave coming.
    if (players === 0) this.saveSoon(one);
    if (players > LARGEST_GROUP.players || group.length > LARGEST_GROUP.members) this.saveAfterThisTurn(one);
  }

  /** Saves it with whatever is next saved soon, or at the close. */
  saveAtLeisure(member: Member): void {
    if (!this.closed && !this.due.has(member)) this.due.set(member, []);
  }

  saveSoon(member: Member): void {
    if (this.closed) return;
    this.saveAtLeisure(member);
    this.nextSlice ??= setImmediate(() => this.runSlice());
  }

  /** Resolves once the member is on the disk. Rejects with the cause if it is not yet; the store keeps trying. */
  async save(member: Member): Promise<void> {
    this.saveSoon(member);
    const waiters = this.due.get(member);
    if (waiters) await new Promise<void>((resolve) => waiters.push(resolve));
    await this.store.durable();
  }

  /** Takes everything in this turn, so whatever else is staged in it joins the same commit. */
  saveEveryone(): Promise<void> {
    const { world, departed, due, groups } = this;
    this.commit([...world.players.values(), ...departed.keys(), ...due.keys(), ...groups.members()]);
    return this.store.durable();
  }

  /** Writes these in place of the last snapshot of a player who has just left. */
  replaceLastSave(player: Player, changes: Change[]): void {
    this.departed.set(player, changes);
  }

  /** Takes in a change of trust that was made from outside the game. */
  refreshTrust(player: Player): void {
    const trust = this.store.account(player.name)?.trust;
    if (trust === undefined || trust === this.storedTrust.get(player)) return;
    player.profile.trust = trust;
    this.storedTrust.set(player, trust);
  }

  /** Stages what is still waiting, and then saves no more. */
  close(): void {
    this.commit([...this.departed.keys(), ...this.due.keys(), ...this.groups.members()]);
    clearImmediate(this.nextSlice);
    this.closed = true;
  }

  /** Whether a transfer with this holder can bear on anything that is saved. */
  private matters(holder: Character | Room): boolean {
    return (
      isPlayer(holder) || this.groups.has(holder) || (holder instanceof Room && this.corpses.lieIn(holder))
    );
  }

  private saveAfterThisTurn(member: Member): void {
    this.saveSoon(member);
    queueMicrotask(() => this.due.has(member) && this.commit([member]));
  }

  private runSlice(): void {
    const end = performance.now() + SLICE_MS;
    for (const member of this.due.keys()) {
      this.commit([member]);
      if (performance.now() > end) break;
    }
    this.nextSlice = this.due.size > 0 ? setImmediate(() => this.runSlice()) : undefined;
  }

  private commit(first: Member[]): void {
    const members = new Set(first);
    const states: Change[] = [];
    // A `saving` hook may pass on an item or write to the shared store, and so draw in more members.
    for (let seen = 0; seen < members.size;) {
      const fresh = [...members].slice(seen);
      seen = members.size;
      states.push(
        ...fresh.filter(isPlayer).flatMap((player) => (player.gone ? [] : this.stateChanges(player))),
      );
      for (const member of [...members]) {
        for (const other of this.groups.dissolve(member)) members.add(other);
      }
    }
    const changes = [...states, ...[...members].flatMap((member) => this.changesOf(member))];
    for (const change of changes) this.store.stage(change);
    for (const member of members) {
      for (const resolve of this.due.get(member) ?? []) resolve();
      this.due.delete(member);
    }
  }

  private changesOf(member: Member): Change[] {
    if (member instanceof Room) return this.corpses.takeChanges(member);
    if (!isPlayer(member)) return 'takeChanges' in member ? member.takeChanges() : [];
    if (!member.gone) return this.characterChanges(member);
    const last = this.departed.get(member) ?? [];
    this.departed.delete(member);
    return last;
  }

  private stateChanges(player: Player): Change[] {
    const source = this.collectState(player);
    return source ? [{ type: 'state', name: player.name, source }] : [];
  }

  private characterChanges(player: Player): Change[] {
    const { name, profile } = player;
    const changes = [characterChange(player)];
    if (profile.trust !== this.storedTrust.get(player))
      changes.push({ type: 'trust', name, trust: profile.trust });
    this.storedTrust.set(player, profile.trust);
    return changes;
  }
}
