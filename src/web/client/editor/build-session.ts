import type { AreaData } from '../../../content/areas/schema.ts';
import type { MapTask } from '../../../content/tasks.ts';
import { stripMarkup } from '../../../text/markup.ts';
import type { AreaStatus, BuildAction, BuildNotices } from '../../../building/protocol.ts';
import type { Path } from '../../../building/changes.ts';
import { MAX_PAGE_FRAME_BYTES } from '../../protocol.ts';
import type { Game } from '../game.ts';
import { Observable } from '../observable.ts';
import type { RecordKind, Schema } from './schema.ts';
import { childOf, withValue } from './tree.ts';

export interface OpenArea extends AreaStatus {
  file: string;
  data: AreaData;
  schema: Schema;
  tasks: MapTask[];
}

type Reply = Omit<BuildNotices['Build.Reply'], 'id'>;
type Notice = { [Name in keyof BuildNotices]: { name: Name; data: BuildNotices[Name] } }[keyof BuildNotices];

/** Leaves room for the frame around a request. */
const MAX_REQUEST_BYTES = MAX_PAGE_FRAME_BYTES - 1024;

/** The editor's copy of one area. Only the game changes it, so every builder's copy is the same. */
export class BuildSession extends Observable {
  area?: OpenArea;
  /** The latest thing to tell the builder. */
  news: Reply = { ok: true, message: '' };
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  // Replies to an earlier load of the page may still arrive.
  private lastId = Date.now();

  constructor(private readonly game: Game) {
    super();
    game.onBuildNotice = (name, data) => this.receive({ name, data } as Notice);
  }

  async request(action: BuildAction): Promise<Reply> {
    return this.tell(await this.ask(action));
  }

  async change(path: Path, value: unknown): Promise<boolean> {
    return (await this.request(value === undefined ? { do: 'delete', path } : { do: 'set', path, value })).ok;
  }

  async create(path: Path, value: unknown): Promise<boolean> {
    if (path.reduce<unknown>(childOf, this.area?.data) === undefined) return this.change(path, value);
    return this.tell({ ok: false, message: `There is already a ${path.at(-1)} in ${path.at(-2)}.` }).ok;
  }

  close(): void {
    void this.ask({ do: 'close' });
    this.game.onBuildNotice = undefined;
  }

  private tell(news: Reply): Reply {
    this.news = news;
    this.changed();
    return news;
  }

  private ask(action: BuildAction): Promise<Reply> | Reply {
    if (this.game.connection.over) return { ok: false, message: 'You are no longer connected.' };
    if (new Blob([JSON.stringify(action)]).size > MAX_REQUEST_BYTES) {
      return {
        ok: false,
        message: `That is over the limit of ${MAX_REQUEST_BYTES / 1024} KiB for one field.`,
      };
    }
    const id = ++this.lastId;
    this.game.connection.send({ type: 'gmcp', name: 'Build.Request', data: { id, action } }, () =>
      this.game.note(`The map editor's "${action.do}" may not have reached the game.`),
    );
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private receive({ name, data: notice }: Notice): void {
    if (name === 'Build.Reply') {
      this.waiting.get(notice.id)?.(notice);
      this.waiting.delete(notice.id);
    } else if (name === 'Build.Area') {
      this.area = { ...notice, schema: notice.schema as Schema };
    } else if (name === 'Build.Changed' && this.area) {
      const { changes, by, ...status } = notice;
      const data = changes.reduce<unknown>(
        (tree, { path, value }) => withValue(tree, path, value),
        this.area.data,
      );
      this.area = { ...this.area, ...status, data: data as AreaData };
      const what = changes[0] ? `changed ${changes[0].path.join(' ')}` : 'saved the area';
      if (by !== this.game.character?.name) this.news = { ok: true, message: `${by} ${what}.` };
    } else if (name === 'Build.Areas' && this.area) {
      // This also comes after a reboot, when the game no longer knows which area is open.
      void this.request({ do: 'open', area: this.area.file });
    }
    this.changed();
  }
}

export function nameOf(data: AreaData, kind: RecordKind, vnum: number): string | undefined {
  const name = kind === 'room' ? data.rooms[vnum]?.name : data[`${kind}s`][vnum]?.short;
  return name && stripMarkup(name);
}
