import type { Outbound } from '../net/messages.ts';
import { removeCharacter } from '../rules/mobs.ts';
import { narrate } from '../rules/narration.ts';
import { enterGame, leaveGame } from '../rules/presence.ts';
import { lookAround } from '../rules/room-view.ts';
import { PULSES, type Timer } from '../world/clock.ts';
import { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import type { Roster } from '../store/roster.ts';
import { Session } from './session.ts';
import { showMessageOfTheDay } from './message-of-the-day.ts';

const LINK_DEAD_PULSES = 5 * PULSES.tick;

/** Joins sessions to players and parts them again. A name never has two bodies, or a body two sessions. */
export class Bodies {
  private readonly linkDead = new Map<Player, Timer>();

  constructor(
    private readonly world: World,
    private readonly roster: Roster,
    private readonly post: (message: Outbound) => void,
  ) {
    world.events.on('removed', ({ character }) => {
      if (character instanceof Player) this.unlink(character);
    });
  }

  /** For a session that has proved its right to the name. Throws a UserError if the record is damaged. */
  enter(session: Session, name: string, { resumed = false, onAdmitted = () => {} } = {}): void {
    if (!session.open) return;
    const present = this.world.players.get(name);
    const { player, room } = present ? { player: present, room: present.room } : this.roster.load(name);
    if (!this.world.events.allows('admitting', { name, link: session, player, resumed })) {
      if (!present) removeCharacter(player, 'logout');
      return session.close();
    }
    onAdmitted();
    if (present) {
      this.takeOver(session, player);
    } else {
      this.link(session, player);
      if (!resumed) showMessageOfTheDay(player);
      // Quietly, since a crowd in one room would otherwise each be told of all the others.
      enterGame(player, room, { quiet: resumed });
      this.announceLink(player);
    }
  }

  enterNew(session: Session, player: Player): void {
    this.link(session, player);
    showMessageOfTheDay(player, { isNew: true });
    enterGame(player, this.world.startRoom, { isNew: true });
    if (!player.gone) this.world.events.emit('save_wanted', { player });
    this.announceLink(player);
  }

  /** The body stays for a while, so that dropping the link is no way out of a fight. */
  loseLink(player: Player): void {
    this.unlink(player);
    this.linkDead.set(
      player,
      this.world.clock.after(LINK_DEAD_PULSES, () => leaveGame(player)),
    );
    narrate({ actor: player, commonplace: true }, { room: '$n has lost $s link.' });
    this.world.events.emit('lost_link', { player });
    if (!player.gone) this.world.events.emit('save_wanted', { player });
  }

  private takeOver(session: Session, player: Player): void {
    player.send('This character has been taken over by another connection.');
    this.unlink(player);
    this.link(session, player);
    narrate(
      { actor: player, commonplace: true },
      { actor: 'You take up where you left off.', room: '$n has reconnected.' },
    );
    lookAround(player);
    this.announceLink(player);
  }

  private announceLink(player: Player): void {
    if (!player.gone) this.world.events.emit('linked', { player });
  }

  private link(session: Session, player: Player): void {
    session.player = player;
    player.link = session;
    if (session.screenReader) player.update({ screenReader: true });
    this.post({ type: 'playing', id: session.id, character: player.name });
    session.write('\n');
  }

  private unlink(player: Player): void {
    const { link } = player;
    this.linkDead.get(player)?.cancel();
    this.linkDead.delete(player);
    player.link = undefined;
    if (link instanceof Session) link.player = undefined;
    link?.close();
  }
}
