/** The editor's requests to open and change an area and its texts. */
import * as z from 'zod';
import { UserError } from '../base/problem.ts';
import { DIRECTIONS } from '../content/vocabulary.ts';
import { changeSchema, pathSchema } from './changes.ts';
import { dig, link, requireRoom } from './digging.ts';
import { otherSideOf } from './doors.ts';
import type { Asker } from './editor-requests.ts';
import { Gone } from './entry-ids.ts';
import { withoutIds } from './entry-paths.ts';
import { Conflict } from './merge.ts';
import { describePath } from './names.ts';
import { mayChange } from './permissions.ts';
import type { BuildRequests } from './protocol.ts';
import { reload, settle } from './reloading.ts';
import { isMapping } from './tree.ts';
import type { Views } from './views.ts';
import type { Workshop } from './workshop.ts';

const nothing = z.object({});
const exit = z.object({ room: z.int(), direction: z.enum(DIRECTIONS) });
const setting = z.object({
  path: pathSchema,
  value: z.unknown().optional(),
  base: z.unknown(),
  bothSides: z.boolean().optional(),
});

function set(workshop: Workshop, { builder, area }: Asker, asks: BuildRequests['set']['asks']): string {
  const value = withoutIds(asks.value);
  const path = workshop.ids.locate(area.data, asks.path);
  const edit = { area, path, value, base: withoutIds(asks.base) ?? null };
  const other = asks.bothSides ? otherSideOf(workshop.world, edit) : undefined;
  const isOwn = other && mayChange(builder, other.area);
  const verb = value === undefined ? 'remove' : edit.base === null && isMapping(value) ? 'add' : 'set';
  workshop.change(builder, `${verb} ${describePath(path)}`, isOwn ? [edit, other] : [edit]);
  if (!other) return { remove: 'Removed.', add: 'Added.', set: 'Changed.' }[verb];
  return isOwn
    ? 'Changed on both sides.'
    : `Changed on this side only. The other is in ${other.area.file}, which is not yours.`;
}

function save(workshop: Workshop, { builder, area }: Asker): string {
  const saved: string[] = [];
  const refusals: string[] = [];
  for (const each of new Set([area, ...workshop.unsavedWith(builder, area)])) {
    try {
      workshop.drafts.save(each, builder);
      saved.push(each.file);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusals.push(error.message);
    }
  }
  const report = [...(saved.length > 0 ? [`Saved ${saved.join(' and ')}.`] : []), ...refusals].join(' ');
  if (refusals.length > 0) throw new UserError(report);
  return report;
}

export function answerAreaRequests(workshop: Workshop, views: Views): void {
  const { world, requests, texts, history } = workshop;

  requests.onQuery('open', nothing, ({ builder, area }) => {
    views.open(builder, area);
    return { message: `Opened ${area.file}.` };
  });
  requests.onQuery(
    'read',
    z.object({ id: z.string() }),
    ({ builder }, { id }) => (views.watch(builder, id), {}),
  );

  requests.onChange('set', setting, (asker, asks) => {
    try {
      return { message: set(workshop, asker, asks) };
    } catch (error) {
      if (error instanceof Gone && asks.value === undefined) throw new UserError('That was already gone.');
      throw error;
    }
  });
  requests.onChange('dig', exit, ({ builder }, { room, direction }) => {
    const { vnum } = dig(workshop, builder, requireRoom(world, room), direction);
    return { message: `Dug room ${vnum}.`, vnum };
  });
  requests.onChange('link', exit.extend({ to: z.int(), back: z.boolean() }), ({ builder }, asks) => {
    link(workshop, builder, requireRoom(world, asks.room), asks.direction, requireRoom(world, asks.to), asks);
    return { message: 'Linked.' };
  });
  requests.onChange('undo', nothing, ({ builder, area }) => {
    const step = history.lastIn(builder.name, area);
    if (!step) throw new UserError(`You have nothing to undo in ${area.file}.`);
    try {
      return { message: workshop.undo(builder, step) };
    } catch (error) {
      views.refresh(builder);
      throw error;
    }
  });
  requests.onChange('save', nothing, (asker) => ({ message: save(workshop, asker) }));
  requests.onChange('reload', nothing, ({ builder, area }) => ({
    message: reload(workshop, builder, area.file),
  }));
  requests.onChange(
    'settle',
    z.object({ change: changeSchema, restore: z.boolean() }),
    ({ builder, area }, asks) => {
      settle(workshop, builder, area, asks.change, asks.restore);
      return { message: asks.restore ? 'Brought back.' : 'Discarded.' };
    },
  );

  const writing = z.object({ id: z.string(), version: z.string(), text: z.string() });
  requests.onChange('write', writing, ({ builder }, { id, version, text }) => {
    try {
      texts.write(builder, id, version, text);
    } catch (error) {
      if (error instanceof Conflict) views.watch(builder, id);
      throw error;
    }
    return { message: `Applied ${texts.read(builder, id).title}.` };
  });
}
