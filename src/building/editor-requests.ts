/** The game's side of the map editor in the browser. */
import * as z from 'zod';
import { UserError } from '../base/problem.ts';
import { areaSchema } from '../content/areas/schema.ts';
import type { MapTask } from '../content/tasks.ts';
import { LEVEL } from '../content/vocabulary.ts';
import type { Area } from '../world/area.ts';
import { isImmortal, type Player } from '../world/player.ts';
import { isYaml } from './area-file.ts';
import { difference } from './changes.ts';
import { dig, link, requireRoom } from './digging.ts';
import { mayChange, requireEditable } from './permissions.ts';
import type { AreaStatus, BuildAction, BuildNotices } from './protocol.ts';
import type { Workshop } from './workshop.ts';

/** What one editor has open, and the data that it was last sent. */
interface View {
  area: Area;
  data: Area['data'];
}

function notify<Name extends keyof BuildNotices>(player: Player, name: Name, data: BuildNotices[Name]): void {
  player.link?.sendData(name, data);
}

export class EditorRequests {
  private readonly views = new Map<Player, View>();
  private schema: unknown;

  constructor(
    private readonly workshop: Workshop,
    private readonly tasks: () => MapTask[],
  ) {
    const { events, players } = workshop.world;
    const offerIfStaff = ({ player }: { player: Player }) => isImmortal(player) && this.offerAreas(player);
    events.on('linked', offerIfStaff);
    events.on('gained_level', offerIfStaff);
    events.on('rank_changed', ({ player }) => this.offerAreas(player));
    events.on('lost_link', ({ player }) => void this.views.delete(player));
    events.on('leaving_game', ({ player }) => void this.views.delete(player));
    events.on('area_changed', ({ area: { data }, before }) => {
      if (data.builders === before.builders && data.name === before.name) return;
      for (const player of players.values()) offerIfStaff({ player });
    });
    workshop.drafts.onChange((area, by) => this.broadcast(area, by));
  }

  answer(builder: Player, id: number, action: BuildAction): void {
    try {
      const found = { name: 'redit', trust: LEVEL.immortal };
      const request = { character: builder, command: found.name, text: '', found, secret: false };
      if (!this.workshop.world.events.allows('commanding', request))
        throw new UserError('You may not build just now.');
      notify(builder, 'Build.Reply', { id, ok: true, ...this.perform(builder, action) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notify(builder, 'Build.Reply', { id, ok: false, message: error.message });
    }
  }

  private perform(builder: Player, action: BuildAction): { message: string; vnum?: number } {
    const { workshop } = this;
    const { world } = workshop;
    if (action.do === 'open') return this.open(builder, action.area);
    if (action.do === 'close') {
      this.views.delete(builder);
      return { message: 'Closed.' };
    }
    const area = this.views.get(builder)?.area;
    if (!area) throw new UserError('No area is open.');
    requireEditable(builder, area);
    switch (action.do) {
      case 'set':
      case 'delete': {
        const label = `${action.do} ${action.path.join('.')}`;
        workshop.change(builder, label, [
          { area, path: action.path, value: action.do === 'set' ? action.value : undefined },
        ]);
        return { message: action.do === 'set' ? 'Changed.' : 'Deleted.' };
      }
      case 'dig': {
        const { vnum } = dig(workshop, builder, requireRoom(world, action.room), action.direction);
        return { message: `Dug room ${vnum}.`, vnum };
      }
      case 'link':
        link(
          workshop,
          builder,
          requireRoom(world, action.room),
          action.direction,
          requireRoom(world, action.to),
          action,
        );
        return { message: 'Linked.' };
      case 'undo':
        return { message: `Undid: ${workshop.undo(builder)}.` };
      case 'save':
        workshop.drafts.save(area, builder);
        return { message: `Saved ${area.file}.` };
    }
  }

  private open(builder: Player, file: string) {
    const area = this.workshop.world.areas.get(file);
    if (!area || !mayChange(builder, area)) throw new UserError('That area is not assigned to you.');
    requireEditable(builder, area);
    this.views.set(builder, { area, data: area.data });
    // The editor is sent checked data, so unlike the schema of `moonkeep types` this has no short forms.
    const schema = (this.schema ??= z.toJSONSchema(areaSchema, { io: 'input' }));
    notify(builder, 'Build.Area', {
      file,
      data: area.data,
      schema,
      tasks: this.tasks(),
      ...this.status(area),
    });
    return { message: `Opened ${file}.` };
  }

  private offerAreas(player: Player): void {
    const areas = [...this.workshop.world.areas.values()].filter(
      (area) => isYaml(area.file) && mayChange(player, area),
    );
    notify(
      player,
      'Build.Areas',
      areas.map(({ file, data }) => ({ file, name: data.name })),
    );
  }

  private broadcast(area: Area, by?: Player): void {
    let status: AreaStatus | undefined;
    for (const [player, view] of this.views) {
      if (view.area !== area || !mayChange(player, area)) continue;
      status ??= this.status(area);
      notify(player, 'Build.Changed', {
        changes: difference(view.data, area.data),
        by: by?.name ?? 'Someone',
        ...status,
      });
      view.data = area.data;
    }
  }

  private status(area: Area): AreaStatus {
    const { drafts, world } = this.workshop;
    const exits = Object.values(area.data.rooms).flatMap((room) => Object.values(room.exits));
    const beyond = exits
      .flatMap(({ to = 0 }) => world.rooms.get(to) ?? [])
      .filter((room) => room.area !== area);
    const neighbours = Object.fromEntries(beyond.map((room) => [room.vnum, room.area.data.name]));
    return { unsaved: drafts.isUnsaved(area), problems: drafts.problems(area), neighbours };
  }
}
