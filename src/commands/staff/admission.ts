import { BlockList, isIP } from 'node:net';
import { z } from 'zod';
import { leaveGame } from '../../rules/presence.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Storage } from '../../store/storage.ts';
import { columns, formatDate } from '../../text/layout.ts';
import { splitWord } from '../../text/words.ts';
import { isImmortal, playerName } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Command } from '../command.ts';
import { outranks, RANK, requirePowerOver, staffCommand } from './authority.ts';

/** Kept by name, address or range. A ban holds only against those below the `trust` of whoever set it. */
const banSchema = z.object({ by: z.string(), trust: z.number(), at: z.number(), reason: z.string() });
type Ban = z.output<typeof banSchema>;

const addressSchema = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function readTarget(word: string): string {
  return (
    playerName(word) ??
    addressSchema.safeParse(word.toLowerCase()).data ??
    refuse('Give a name, an address, or a range such as 203.0.113.0/24.')
  );
}

function covers(target: string, name: string, address = ''): boolean {
  const [network = '', prefix] = target.split('/');
  if (!isIP(network)) return target === name;
  const range = new BlockList();
  if (prefix === undefined) range.addAddress(network, familyOf(network));
  else range.addSubnet(network, Number(prefix), familyOf(network));
  return range.check(address, familyOf(address));
}

function banNotice({ reason }: Ban): string {
  return `You are banned from this game${reason ? `: ${reason}` : '.'}`;
}

export function banCommands(world: World, storage: Storage): Command[] {
  const bans = storage.table('bans', banSchema);

  world.events.on('admitting', ({ name, link, player }) => {
    for (const [target, ban] of bans.all) {
      if ((player?.trust ?? 0) >= ban.trust || !covers(target, name, link.address)) continue;
      link.write(`${banNotice(ban)}\n`);
      return false;
    }
  });

  function listBans(): string {
    const rows = [...bans.all].map(([target, { by, at, reason }]) => [target, formatDate(at), by, reason]);
    return columns(rows).join('\n') || 'Nobody is banned.';
  }

  function requireOwnRank(actorTrust: number, target: string): void {
    if ((bans.get(target)?.trust ?? 0) > actorTrust) refuse('A superior set that ban.');
  }

  const ban = staffCommand(RANK.warden, {
    name: 'ban',
    aliases: ['deny'],
    usage: ['', 'NAME [REASON]', 'ADDRESS [REASON]', 'ADDRESS/BITS [REASON]'],
    help: 'List the bans, or keep out a name, an address or a range. Those it covers are disconnected, and see the reason.',
    run(call) {
      const { actor, text, interpreter } = call;
      if (text === '') return actor.send(listBans());
      const [word, reason] = splitWord(text);
      const target = readTarget(word);
      const entry = { by: actor.name, trust: interpreter.trustOf(actor), at: world.clock.now(), reason };
      const stored = storage.roster.summary(target);
      requirePowerOver(
        call,
        world.players.get(target)?.trust ?? Math.max(stored?.level ?? 0, stored?.trust ?? 0),
      );
      requireOwnRank(entry.trust, target);
      bans.set(target, entry);
      actor.send(`${target} is banned.`);
      for (const player of [...world.players.values()]) {
        if (!outranks(call, player.trust) || !covers(target, player.name, player.link?.address)) continue;
        player.send(banNotice(entry));
        leaveGame(player);
      }
    },
  });

  const allow = staffCommand(RANK.warden, {
    name: 'allow',
    aliases: ['unban'],
    usage: ['NAME', 'ADDRESS'],
    help: 'Lift a ban.',
    run({ actor, text, interpreter }) {
      const target = readTarget(text);
      if (!bans.get(target)) refuse('There is no such ban. Type "ban" for the list.');
      requireOwnRank(interpreter.trustOf(actor), target);
      bans.set(target, undefined);
      actor.send(`${target} is no longer banned.`);
    },
  });

  return [ban, allow];
}

export function wizlockCommand(world: World, storage: Storage): Command {
  const switches = storage.table('switches', z.literal(true));

  world.events.on('admitting', ({ name, link, player, resumed }) => {
    const isPlaying = resumed || world.players.has(name);
    if (!switches.get('wizlock') || isPlaying || (player && isImmortal(player))) return true;
    link.write('The game is closed to players for now. Please try again later.\n');
    return false;
  });

  return staffCommand(RANK.warden, {
    name: 'wizlock',
    help: 'Let only immortals log in, until you type it again. Those who are playing may stay.',
    inFull: true,
    run({ actor }) {
      const locked = !switches.get('wizlock');
      switches.set('wizlock', locked || undefined);
      actor.send(
        locked ? 'The game is wizlocked: only immortals may log in.' : 'The game is open to everyone.',
      );
    },
  });
}
