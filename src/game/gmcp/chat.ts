import { nameSeenBy } from '../../rules/narration.ts';
import { hearersOf } from '../../rules/speech.ts';
import { stripMarkup } from '../../text/markup.ts';
import type { World } from '../../world/world.ts';

/** Copies speech to chat panes. Mudlet stops reading chat from the text once it gets any, so every channel is sent. */
export function sendChat({ events }: World): void {
  events.on('spoke', (speech) => {
    const { speaker, channel, lineFor } = speech;
    for (const listener of hearersOf(speech)) {
      if (!listener.link?.client.structured) continue;
      const talker = stripMarkup(nameSeenBy(listener, speaker));
      listener.link.sendData('Comm.Channel.Text', { channel, talker, text: lineFor(listener) });
    }
  });
}
