import { findCorpses } from '../rules/combat/death.ts';
import { destroyItem } from '../rules/items/lifecycle.ts';
import { leaveGame } from '../rules/presence.ts';
import type { CharacterFacts, CharacterSummary, Roster } from './roster.ts';
import { UserError } from '../base/problem.ts';
import { PULSES } from '../world/clock.ts';
import type { Player } from '../world/player.ts';
import type { Room } from '../world/room.ts';
import { LEVEL } from '../content/vocabulary.ts';
import type { World } from '../world/world.ts';
import { DELETION, DELETION_RECORDS } from './accounts.ts';
import { characterChange, reviveCharacter } from './character-record.ts';
import { readFacts } from './character-facts.ts';
import { describeDamage } from './damage.ts';
import { describeFailure } from './failure.ts';
import { isPasswordHash, NOT_IMPORTED, type Passwords } from './passwords.ts';
import type { Checkpoints } from './checkpoints.ts';
import type { Requester } from './fair-queue.ts';
import type { Account, GameDatabase } from './game-database.ts';
import type { Report } from './write-queue.ts';

const DELETIONS_PULSES = 2 * PULSES.second;

export class StoredRoster implements Roster {
  constructor(
    private readonly world: World,
    private readonly database: GameDatabase,
    private readonly checkpoints: Checkpoints,
    private readonly passwords: Passwords,
    private readonly report: Report,
  ) {}

  has(name: string): boolean {
    return this.account(name) !== undefined;
  }

  summary(name: string): CharacterSummary | undefined {
    return this.database.summary(name);
  }

  facts(name: string, onRead: (bytes: number) => void): CharacterFacts | undefined {
    const account = this.account(name);
    const json = account && this.database.characterRecord(name);
    if (!account || json === undefined) return undefined;
    onRead(json.length);
    const { body, profile } = readFacts(json);
    const savedAt = this.summary(name)?.savedAt ?? this.world.clock.now();
    return { ...body, profile: { ...profile, trust: account.trust }, savedAt };
  }

  staff(): { name: string; rank: number }[] {
    return this.database
      .ranked(LEVEL.immortal)
      .map(({ name, level, trust }) => ({ name, rank: Math.max(level, trust) }));
  }

  hasAdministrator(): boolean {
    return this.database.ranked(LEVEL.maximum).length > 0;
  }

  hashPassword(password: string, requester: Requester): Promise<string> {
    return this.passwords.hash(password, requester);
  }

  async checkPassword(name: string, password: string, requester: Requester): Promise<boolean> {
    const hash = this.account(name)?.password;
    if (hash === undefined) return false;
    if (hash === NOT_IMPORTED)
      throw new UserError(
        'Your password has not come over from the old game yet. Try later, or ask the staff.',
      );
    if (!isPasswordHash(hash))
      throw this.damaged(name, 'its password is damaged. "moonkeep player password" sets another');
    if (!(await this.passwords.verify(password, hash, requester))) return false;
    const renewed = this.passwords.isOutdated(hash)
      ? await this.passwords.hash(password, requester)
      : undefined;
    // The password may have been changed while this one waited its turn.
    if (this.account(name)?.password !== hash) return this.checkPassword(name, password, requester);
    if (renewed) this.database.stage({ type: 'password', name, hash: renewed });
    return true;
  }

  register(player: Player, hash: string): void {
    if (!this.has(player.name)) {
      // The name may have been freed a moment ago, and its last bearer must be forgotten first.
      this.finishDeletions();
      this.database.stage(characterChange(player));
    }
    this.database.stage({ type: 'password', name: player.name, hash });
  }

  load(name: string): { player: Player; room: Room } {
    const trust = this.account(name)?.trust ?? 0;
    try {
      const loaded = reviveCharacter(this.world, name, this.database.characterRecord(name) ?? '');
      loaded.player.update({ trust });
      return loaded;
    } catch (error) {
      throw this.damaged(name, describeDamage(error));
    }
  }

  save(player: Player): Promise<void> {
    return this.checkpoints.save(player);
  }

  delete(player: Player): Promise<void> {
    this.erase(player.name);
    return this.save(player);
  }

  followDeletions(): void {
    this.finishDeletions();
    this.world.clock.every(DELETIONS_PULSES, () => this.finishDeletions());
  }

  private finishDeletions(): void {
    for (const [name, how] of this.database.records(DELETION_RECORDS)) {
      this.checkpoints.saveRows([{ type: 'record', kind: DELETION_RECORDS, key: name, value: undefined }]);
      if (how === DELETION.replaced) {
        this.world.events.emit('player_deleted', { name });
        continue;
      }
      const player = this.world.players.get(name);
      player?.send('The staff have erased your character.');
      if (player) leaveGame(player);
      this.erase(name);
    }
  }

  private erase(name: string): void {
    // The next character of this name could otherwise empty them.
    for (const corpse of findCorpses(this.world, name)) destroyItem(this.world, corpse, 'purged');
    this.checkpoints.saveRows([
      { type: 'character', name, record: undefined },
      { type: 'state', name, source: undefined },
      // Should the name be taken again before this is written, the row is reused.
      { type: 'trust', name, trust: 0 },
    ]);
    this.world.events.emit('player_deleted', { name });
  }

  /** A name that cannot be looked up must not pass for a free one. */
  private account(name: string): Account | undefined {
    try {
      return this.database.account(name);
    } catch (error) {
      this.report('error', `Cannot look up ${name} in players/players.db: ${describeFailure(error)}.`);
      throw new UserError(
        'The characters cannot be read just now. The staff have been told; please try later.',
      );
    }
  }

  private damaged(name: string, detail: string): UserError {
    this.report('error', `The record of ${name} cannot be loaded, and is left as it is: ${detail}.`);
    return new UserError(`The record of ${name} is damaged. The staff have been told, and can restore it.`);
  }
}
