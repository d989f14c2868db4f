/** The game's side of the studio in the browser. */
import * as z from 'zod';
import { notify } from '../building/editor-requests.ts';
import { mayChange } from '../building/permissions.ts';
import { TEMPLATES } from '../building/studio-protocol.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import { differenceOf } from './difference.ts';
import { requirePlainText } from './editable-folder.ts';
import type { Studio } from './studio.ts';

const id = z.string();
const ofText = z.object({ id });

/** Keeps each open studio's lists up to date. Gives the way to open one. */
function keepShowing(studio: Studio): (builder: Player, area: Area) => void {
  const { events, clock } = studio.workshop.world;
  const open = new Map<Player, Area>();
  const showShelf = (area: Area, builder: Player) =>
    mayChange(builder, area) && notify(builder, 'Build.Shelf', studio.shelf(builder, area));
  const showFaults = (area: Area, builder: Player) =>
    mayChange(builder, area) && notify(builder, 'Build.Faults', studio.faults.of(builder, area));
  for (const event of ['lost_link', 'leaving_game'] as const)
    events.on(event, ({ player }) => void open.delete(player));

  // A script may fail many times in a pulse.
  let areFaultsDue = false;
  studio.onChange = (what) => {
    if (what === 'shelf') return open.forEach(showShelf);
    if (areFaultsDue || open.size === 0) return;
    areFaultsDue = true;
    clock.after(1, () => {
      areFaultsDue = false;
      open.forEach(showFaults);
    });
  };
  return (builder, area) => {
    open.set(builder, area);
    showShelf(area, builder);
    showFaults(area, builder);
  };
}

export function answerRequests(studio: Studio): void {
  const { documents, releases, runs } = studio;
  const { requests } = studio.workshop;
  const open = keepShowing(studio);

  requests.onQuery('studio', z.object({}), ({ builder, area }) => (open(builder, area), {}));
  requests.onChange(
    'begin',
    z.object({ name: z.string(), template: z.enum([...TEMPLATES, 'test', 'lua']) }),
    ({ builder, area }, { name, template }) => ({
      message: `Made ${name}.`,
      text: documents.begin(builder, area, template, name),
    }),
  );
  requests.onQuery('outline', z.object({ id, text: z.string() }), ({ builder }, asks) => {
    runs.prepare();
    return { outline: studio.outline(builder, asks.id, asks.text) };
  });
  requests.onQuery(
    'run',
    z.object({
      job: z.enum(['check', 'test', 'walk', 'difficulty']),
      id: id.optional(),
      typed: z.record(id, z.string()),
    }),
    async ({ builder, area }, asks) => ({ findings: await runs.run(builder, area, asks) }),
  );

  requests.onQuery(
    'knowledge',
    z.object({ version: z.string().optional(), have: z.record(z.string(), z.string()) }),
    (_asker, { version, have }) => studio.knowledge.tell(version, have),
  );
  requests.onQuery('proofread', z.object({ id, text: z.string() }), ({ builder, area }, asks) =>
    runs.proofread(builder, area, asks.id, asks.text),
  );

  for (const step of ['submit', 'discard', 'withdraw'] as const)
    requests.onChange(step, ofText, ({ builder }, asks) => ({ message: releases[step](builder, asks.id) }));
  requests.onQuery('review', ofText, ({ builder }, asks) => releases.review(builder, asks.id));
  requests.onChange(
    'release',
    z.object({ id, seen: z.string(), despiteFailures: z.boolean() }),
    ({ builder }, asks) => ({
      message: releases.release(builder, asks.id, asks),
    }),
  );

  requests.onQuery('versions', ofText, ({ builder }, asks) => ({
    versions: [...studio.versionsOf(builder, asks.id)],
  }));
  requests.onQuery(
    'compare',
    z.object({ id, from: z.int(), to: z.int().optional(), text: z.string() }),
    ({ builder }, { id, from, to, text }) => {
      requirePlainText(text);
      const earlier = studio.version(builder, id, from);
      return {
        earlier,
        change: differenceOf(earlier, to === undefined ? text : studio.version(builder, id, to)),
      };
    },
  );
}
