import * as z from 'zod';
import { AddressRange } from '../../net/addresses.ts';
import { leaveGame } from '../../rules/presence.ts';
import { refuse } from '../../rules/refusal.ts';
import { type Ban, BAN_RECORDS, banSchema, banTarget, coverOf } from '../../store/bans.ts';
import type { Storage } from '../../store/storage.ts';
import { abridgedTable, formatDate } from '../../text/layout.ts';
import { splitWord } from '../../text/words.ts';
import { isImmortal } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Command } from '../command.ts';
import { outranks, RANK, requirePowerOver, staffCommand, storedRank } from './authority.ts';

function readTarget(word: string): string {
  return (
    banTarget(word) ?? refuse('Give a name, an address, or a range such as 203.0.113.0/24 or 203.0.113.*.')
  );
}

const until = ({ expires }: Ban) => (expires === undefined ? '' : ` until ${formatDate(expires)}`);

function banNotice(ban: Ban): string {
  const { reason } = ban;
  return `You are banned from this game${until(ban)}${reason ? `: ${reason}` : '.'}`;
}

export function banCommands(world: World, storage: Storage): Command[] {
  const bans = storage.table(BAN_RECORDS, banSchema);

  /** Each target is read once, since every login is held against every ban. */
  const tests = new Map<string, ReturnType<typeof coverOf>>();

  function covers(target: string, name: string, address: AddressRange | undefined): boolean {
    const test = tests.get(target) ?? coverOf(target);
    tests.set(target, test);
    return test(name, address);
  }

  function dropExpired(): void {
    for (const [target, { expires = Infinity }] of bans.all)
      if (expires <= world.clock.now()) bans.set(target, undefined);
  }

  world.events.on('admitting', ({ name, link, player }) => {
    const address = AddressRange.parse(link.address);
    dropExpired();
    for (const [target, ban] of bans.all) {
      if ((player?.trust ?? 0) >= ban.trust || !covers(target, name, address)) continue;
      link.write(`${banNotice(ban)}\n`);
      return false;
    }
  });

  function listBans(): string {
    dropExpired();
    const rows = abridgedTable([...bans.all], ([target, ban]) => [
      banTarget(target) ?? target,
      formatDate(ban.at) + until(ban),
      ban.by,
      ban.reason,
    ]);
    return rows.join('\n') || 'Nobody is banned.';
  }

  /** Lifts a target's bans, however they were spelt when stored, and says whether it had any. */
  function lift(actorTrust: number, target: string): boolean {
    const found = [...bans.all].filter(([key]) => banTarget(key) === target);
    if (found.some(([, ban]) => ban.trust > actorTrust)) refuse('A superior set that ban.');
    for (const [key] of found) bans.set(key, undefined);
    return found.length > 0;
  }

  const ban = staffCommand(RANK.warden, {
    name: 'ban',
    verbatim: true,
    aliases: ['deny'],
    usage: ['', 'NAME [REASON]', 'ADDRESS [REASON]', 'ADDRESS/BITS [REASON]', 'ADDRESS* [REASON]'],
    help: 'List the bans, or keep out a name, an address or a range. An IPv6 address stands for its /64. Those it covers are disconnected, and see the reason.',
    run(call) {
      const { actor, text, interpreter } = call;
      if (text === '') return actor.send(listBans());
      const [word, reason] = splitWord(text);
      const target = readTarget(word);
      const entry = { by: actor.name, trust: interpreter.trustOf(actor), at: world.clock.now(), reason };
      requirePowerOver(call, storedRank(world, storage.roster, target));
      lift(entry.trust, target);
      bans.set(target, entry);
      actor.send(`${target} is banned.`);
      for (const player of [...world.players.values()]) {
        const address = AddressRange.parse(player.link?.address ?? '');
        if (!outranks(call, player.trust) || !covers(target, player.name, address)) continue;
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
      if (!lift(interpreter.trustOf(actor), target)) refuse('There is no such ban. Type "ban" for the list.');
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
