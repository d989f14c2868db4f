import { refuse } from '../../rules/refusal.ts';
import type { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Command } from '../command.ts';
import { RANK, requireSubordinatePlayer, staffCommand } from './authority.ts';

/** Snoops see commands once they are recognised, and never a typed line, which might be a password. */
class Snoops {
  /** The watcher of each player who is watched. */
  private readonly watchers = new Map<Player, Player>();

  constructor({ events }: World) {
    events.on('commanded', ({ character, command, text }) => {
      const player = character.link?.player;
      if (player && this.watchers.has(player)) this.relay(player, `> ${command.name} ${text}\n`);
    });
    events.on('lost_link', ({ player }) => this.forget(player));
    events.on('linked', ({ player }) => this.forget(player));
    events.on('closing_player', ({ player }) => this.forget(player));
  }

  start(watcher: Player, watched: Player): void {
    if (!watched.link) refuse('They have no link to snoop on.');
    if (this.watchers.has(watched)) refuse('They are being snooped on already.');
    this.watchers.set(watched, watcher);
    watched.link.onOutput = (markup) => this.relay(watched, markup);
    watcher.send(`You snoop on ${watched.name}. Type "snoop" to stop.`);
  }

  stopAllBy(watcher: Player): void {
    for (const [watched, other] of this.watchers) if (other === watcher) this.stop(watched);
  }

  private forget(player: Player): void {
    this.stop(player);
    this.stopAllBy(player);
  }

  private stop(watched: Player): void {
    const watcher = this.watchers.get(watched);
    if (!watcher) return;
    this.watchers.delete(watched);
    if (watched.link) watched.link.onOutput = undefined;
    watcher.send(`You stop snooping on ${watched.name}.`);
  }

  /** Ranks can change during a snoop. Checking them here also rules out a loop of watchers. */
  private relay(watched: Player, markup: string): void {
    const watcher = this.watchers.get(watched);
    if (!watcher || watcher.trust <= watched.trust || watcher.trust < RANK.moderator)
      return this.stop(watched);
    watcher.send(markup.trimEnd().replace(/^/gm, `&z${watched.name}%&D `));
  }
}

export function snoopCommand(world: World): Command {
  const snoops = new Snoops(world);
  return staffCommand(RANK.moderator, {
    name: 'snoop',
    usage: ['WHO', ''],
    help: 'See all that a player sees and does. With no name, or your own, stop.',
    run(call) {
      const { actor, text } = call;
      if (text !== '' && !/^(self|me)$/i.test(text) && world.findPlayer(text) !== actor)
        return snoops.start(actor, requireSubordinatePlayer(call, text));
      snoops.stopAllBy(actor);
      actor.send('You are snooping on nobody.');
    },
  });
}
