import { nameSeenBy } from '../../rules/narration.ts';
import { hearersOf } from '../../rules/speech.ts';
import { stripMarkup } from '../../text/markup.ts';
import { counted } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';

const MOST_UNREAD = { tells: 50, characters: 16 * 1024 };

/** A page's link may be down without the game knowing, so a tell to one is unread until the page returns its receipt. */
function keepIfUnread(listener: Character, talker: string, text: string): number | undefined {
  if (!(listener instanceof Player) || (listener.link && listener.link.client.transport !== 'web'))
    return undefined;
  const receipt = listener.world.nextItemId();
  const tells = [...(listener.unreadTells ?? []), { talker, text, receipt }].slice(-MOST_UNREAD.tells);
  while (tells.reduce((sum, tell) => sum + tell.text.length, 0) > MOST_UNREAD.characters) tells.shift();
  listener.unreadTells = tells;
  return receipt;
}

function showUnread(player: Player): void {
  const { unreadTells: tells, link } = player;
  if (!tells || !link) return;
  player.send(
    [`&PYou missed ${counted(tells.length, 'tell')}:&D`, ...tells.map(({ text }) => text)].join('\n'),
  );
  for (const tell of tells) link.sendData('Comm.Channel.Text', { channel: 'tell', ...tell });
  if (link.client.transport !== 'web') player.unreadTells = undefined;
}

function markRead(player: Player, latest: number): void {
  const rest = player.unreadTells?.filter(({ receipt }) => receipt > latest);
  player.unreadTells = rest?.length ? rest : undefined;
}

/** Copies speech to chat panes. Mudlet stops reading chat from the text once it gets any, so every channel is sent. */
export function sendChat({ events }: World): void {
  events.on('spoke', (speech) => {
    const { speaker, channel, lineFor } = speech;
    const isTell = channel === 'tell';
    for (const listener of hearersOf(speech)) {
      if (!isTell && !listener.link?.client.structured) continue;
      const talker = stripMarkup(nameSeenBy(listener, speaker));
      const text = lineFor(listener);
      const receipt = isTell && listener !== speaker ? keepIfUnread(listener, talker, text) : undefined;
      listener.link?.sendData('Comm.Channel.Text', { channel, talker, text, receipt });
    }
  });
  events.on('linked', ({ player }) => showUnread(player));
  events.on('data_received', ({ player, name, data }) => {
    if (name === 'Page.Heard' && typeof data === 'number') markRead(player, data);
  });
}
