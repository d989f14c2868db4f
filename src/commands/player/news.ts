/** What the staff have to tell everyone: the news, and the message of the day. */
import * as z from 'zod';
import { refuse } from '../../rules/refusal.ts';
import type { Storage } from '../../store/storage.ts';
import { formatDate } from '../../text/layout.ts';
import { unescapeMarkup } from '../../text/markup.ts';
import { counted, splitWord } from '../../text/words.ts';
import type { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { type Command, type CommandCall, forPlayers } from '../command.ts';
import { pageNamed, topicPages } from '../help/topics.ts';
import { RANK } from '../staff/authority.ts';

const MOST_SHOWN = 10;
const MOST_KEPT = 200;

const announcementSchema = z.object({ by: z.string(), at: z.number(), text: z.string() });

function requireStaff({ actor, interpreter }: CommandCall<Player>): void {
  if (interpreter.trustOf(actor) < RANK.moderator) refuse('Only the staff can change that.');
}

function announcementBy(call: CommandCall<Player>, text: string) {
  const { actor } = call;
  requireStaff(call);
  // Staff may use colours, as in a title.
  return { by: actor.name, at: actor.world.clock.now(), text: unescapeMarkup(text) };
}

/** A game that was moved in, or that has a page in its help file, has its say too. */
function pageCalled({ world, trust }: Player, name: string): string[] {
  const page = pageNamed(topicPages(world, trust), name);
  return page ? [`${page.text.trimEnd()}&D`] : [];
}

export function newsCommands(world: World, storage: Storage): Command[] {
  /** By number. */
  const news = storage.table('news', announcementSchema);
  const motd = storage.table('motd', announcementSchema);
  const items = () => [...news.all].sort(([one], [other]) => Number(one) - Number(other));
  const todays = () => [...motd.all.values()].map(({ text }) => `${text}&D`);

  world.events.on('greeting', ({ player, pages }) => {
    pages.push(...todays());
    const since = Math.max(player.profile.newsReadAt, player.profile.createdAt);
    const unread = [...news.all.values()].filter(({ at }) => at > since).length;
    if (unread > 0) pages.push(`&YYou have ${counted(unread, 'piece')} of news to read. Type "news".&D`);
  });

  function read(player: Player, most: number): void {
    const all = items();
    const lines = all
      .slice(-most)
      .map(([number, { by, at, text }]) => `&c${number}. ${formatDate(at)}, from ${by}:&D ${text}&D`);
    if (lines.length < all.length) lines.unshift('"news all" has the older news.');
    player.send([...pageCalled(player, 'news'), ...lines].join('\n') || 'There is no news.');
    player.update({ newsReadAt: world.clock.now() });
  }

  function add(call: CommandCall<Player>, text: string): void {
    const item = announcementBy(call, text);
    if (text === '') refuse('Say what the news is: "news add TEXT".');
    const numbers = items().map(([number]) => number);
    news.set(String(Number(numbers.at(-1) ?? 0) + 1), item);
    for (const oldest of numbers.slice(0, -MOST_KEPT + 1)) news.set(oldest, undefined);
    for (const player of world.players.values()) player.send(`&YNews from ${item.by}:&D ${item.text}&D`);
  }

  const about = { category: 'information', position: 'sleeping', verbatim: true } as const;
  return [
    forPlayers({
      ...about,
      name: 'news',
      usage: ['', 'all', 'add TEXT', 'remove NUMBER'],
      help: 'Read what has changed in the game. Staff add and remove the news.',
      run(call) {
        const [word, rest] = splitWord(call.text);
        const verb = word.toLowerCase();
        if (verb === 'add') return add(call, rest);
        if (verb !== 'remove') return read(call.actor, verb === 'all' ? MOST_KEPT : MOST_SHOWN);
        requireStaff(call);
        if (!news.get(rest)) refuse('No news has that number.');
        news.set(rest, undefined);
        call.actor.send(`News ${rest} is removed.`);
      },
    }),
    forPlayers({
      ...about,
      name: 'motd',
      usage: ['', 'set TEXT', 'clear'],
      help: 'Read the message of the day, which is shown at each login. Staff set and clear it.',
      run(call) {
        const [word, rest] = splitWord(call.text);
        const verb = word.toLowerCase();
        if (verb === 'set' || verb === 'clear') {
          const message = announcementBy(call, rest);
          if (verb === 'set' && rest === '') refuse('Give the message: "motd set TEXT".');
          motd.set('everyone', verb === 'set' ? message : undefined);
        }
        const lines = [...pageCalled(call.actor, 'motd'), ...todays()];
        call.actor.send(lines.join('\n') || 'There is no message of the day.');
      },
    }),
  ];
}
