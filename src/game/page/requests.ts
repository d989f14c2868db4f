/** Answers what the browser's page asks for itself. The page asks only at need, so the game keeps nothing for it. */
import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { CommandTable } from '../../commands/command-table.ts';
import { chartAround } from '../../rules/chart.ts';
import type { PageNotices } from '../../web/page-packages.ts';
import type { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { chartRoom, whereabouts } from './chart.ts';
import { choicesFor } from './choices.ts';

const ROOMS_CHARTED = 300;
const serialsSchema = z.array(z.number()).max(100);

function notify<Name extends keyof PageNotices>({ link }: Player, name: Name, data: PageNotices[Name]): void {
  link?.sendData(name, data);
}

/** Gestures come last, since they are many and seldom meant. */
function commandForms(player: Player, table: CommandTable): string[] {
  const commands = table
    .available(player)
    .sort((a, b) => Number(a.category === 'socials') - Number(b.category === 'socials'));
  return [
    ...player.profile.aliases.map(({ name }) => name),
    ...commands.flatMap(({ name, usage = [] }) => [
      name,
      ...usage.filter((form) => /[a-z]/.test(form)).map((form) => `${name} ${form}`),
    ]),
    ...commands.flatMap(({ aliases = [] }) => aliases),
  ];
}

export function answerPages({ events }: World, table: CommandTable): void {
  events.on('data_received', ({ player, name, data }) => {
    if (player.link?.client.transport !== 'web') return;
    if (name === 'Page.Map' && whereabouts(player).room) {
      notify(
        player,
        name,
        chartAround(player, ROOMS_CHARTED).map((room) => chartRoom(player, room)),
      );
    } else if (name === 'Page.Choices') {
      notify(
        player,
        name,
        choicesFor(player.link.puppet ?? player, serialsSchema.safeParse(data).data ?? []),
      );
    } else if (name === 'Page.Commands') {
      const forms = commandForms(player, table);
      const digest = createHash('sha256').update(forms.join('\n')).digest('base64url');
      if (digest !== data) notify(player, name, { digest, forms });
    }
  });
}
