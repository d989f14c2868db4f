import * as z from 'zod';
import { subscriberOf } from '../../net/addresses.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Storage } from '../../store/storage.ts';
import { abridged, formatDate } from '../../text/layout.ts';
import { splitWord } from '../../text/words.ts';
import { type Command, forPlayers } from '../command.ts';
import { RANK, staffCommand } from '../staff/authority.ts';

const MOST_OPEN_REPORTS = 50;
const KINDS = {
  bug: 'something that is broken',
  idea: 'something that you would like',
  typo: 'a slip in the text',
};

/** Kept by number. */
const reportSchema = z.object({
  kind: z.string(),
  by: z.string(),
  room: z.number(),
  at: z.number(),
  text: z.string(),
  /** Its author's address, as limits count it. */
  origin: z.string().optional(),
});

export function reportCommands(storage: Storage, sharesPerAddress: number): Command[] {
  const reports = storage.table('reports', reportSchema);
  let lastNumber = [...reports.all.keys()].reduce((last, key) => Math.max(last, Number(key)), 0);

  const filing = Object.entries(KINDS).map(([kind, subject]) =>
    forPlayers({
      name: kind,
      private: true,
      category: 'communication',
      usage: ['TEXT'],
      help: `Tell the staff of ${subject}. They see which room you were in.`,
      position: 'sleeping',
      run({ actor, text }) {
        if (text === '') refuse(`Say what it is: "${kind} TEXT".`);
        const origin = actor.link && subscriberOf(actor.link.address);
        const open = [...reports.all.values()];
        if (
          open.filter(({ by }) => by === actor.name).length >= MOST_OPEN_REPORTS ||
          (origin &&
            open.filter((report) => report.origin === origin).length >= MOST_OPEN_REPORTS * sharesPerAddress)
        )
          refuse('The staff have yet to read many reports of yours. Please keep this one for later.');
        reports.set(`${++lastNumber}`, {
          kind,
          by: actor.name,
          room: actor.room.vnum,
          at: actor.world.clock.now(),
          text,
          origin,
        });
        actor.world.events.postpone('staff_alerted', {
          kind,
          text: `${actor.name}, in room ${actor.room.vnum}: ${text}`,
        });
        actor.send('Thank you. The staff will see it.');
      },
    }),
  );

  const reading = staffCommand(RANK.immortal, {
    name: 'reports',
    usage: ['', 'bug|idea|typo', 'done NUMBER', 'done NAME'],
    help: "Read players' bugs, ideas and typos, or remove one that has been dealt with, or all of one player's.",
    run({ actor, text }) {
      const [word, which] = splitWord(text.toLowerCase());
      if (word === 'done') {
        const done = [...reports.all].filter(([key, { by }]) => key === which || by.toLowerCase() === which);
        if (done.length === 0) refuse('No report has that number or author.');
        for (const [key] of done) reports.set(key, undefined);
        return actor.send(
          done.length > 1 ? `${done.length} reports are removed.` : `Report ${done[0]?.[0]} is removed.`,
        );
      }
      const found = [...reports.all]
        .filter(([, { kind }]) => word === '' || word.startsWith(kind))
        .sort(([a], [b]) => Number(a) - Number(b));
      const lines = abridged(found, (shown) =>
        shown.map(
          ([key, { kind, by, room, at, text }]) =>
            `&c${key}. ${kind} from ${by} in room ${room}, ${formatDate(at)}:&D ${text}`,
        ),
      );
      actor.send(lines.join('\n') || 'There are no reports.');
    },
  });

  return [...filing, reading];
}
