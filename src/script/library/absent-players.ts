import { LEVEL } from '../../content/vocabulary.ts';
import type { CharacterFacts } from '../../store/roster.ts';
import { playerName } from '../../world/player.ts';
import { characterId } from '../../world/profile.ts';
import { LEFT_EVENT_LIMITS } from '../absent/left-events.ts';
import { leaveEvent } from '../door/absent-actions.ts';
import type { Call } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import { anything, repeated, text } from '../door/parameters.ts';
import { ownEvent, requireOwnEvent } from './listening.ts';

const WORK_PER_LOOKUP = 5000;

const inSeconds = (ms: number) => Math.floor(ms / 1000);

function factsOf({ world, services, lua }: Call, name: string): CharacterFacts | undefined {
  const player = world.players.get(name);
  if (player) {
    const { level, sex, profile } = player;
    return { level, sex, profile, savedAt: world.clock.now() };
  }
  lua.charge(WORK_PER_LOOKUP);
  return services.roster.facts(name, (bytes) => lua.charge(bytes >> 1));
}

export const absentPlayers: Topic = {
  title: 'Absent players',
  functions: [
    declare({
      name: 'player',
      params: { name: text },
      returns: 'mud.PlayerFacts?',
      doc: 'Facts about a character, online or not, by its whole name in any letter case. Nil if there is none.',
      run(call, args) {
        const name = playerName(args.name);
        const facts = name && factsOf(call, name);
        if (!facts) return null;
        const { level, sex, profile, savedAt } = facts;
        const known = { name, level, online: call.findPlayer(name) !== undefined };
        // No more than `whois` tells anyone.
        if (!call.authority.isFull) return known;
        return {
          ...known,
          id: characterId(profile),
          sex,
          class: profile.class,
          race: profile.race,
          title: profile.title,
          is_immortal: Math.max(level, profile.trust) >= LEVEL.immortal,
          created: inSeconds(profile.createdAt),
          last_seen: inSeconds(savedAt),
          ignoring: profile.ignoring,
        };
      },
    }),
    declare({
      name: 'leave_event',
      params: { name: text, event: ownEvent, rest: repeated(anything) },
      doc: `Leaves an event of your own for a character, online or not. It fires once, in their state and in the MUD-wide one with them as the current character, as soon as they are playing and something listens. Its arguments are plain data, of at most ${LEFT_EVENT_LIMITS.bytes / 1024} KiB. An error if there is no such character, or if ${LEFT_EVENT_LIMITS.ofOneName} events of that name are waiting for them. For the scripts in lua/ only.`,
      run(call, { name, event, rest }) {
        requireOwnEvent(event);
        leaveEvent(call, name, event, rest);
      },
    }),
  ],
};
