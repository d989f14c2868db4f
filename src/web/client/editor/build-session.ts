import type { AreaData, RecordKind } from '../../../content/areas/schema.ts';
import type { MapTask } from '../../../content/tasks.ts';
import { describePath, nameOf } from '../../../building/names.ts';
import type {
  AreaStatus,
  BuildAction,
  BuildNotices,
  Patch,
  Place,
  Reply,
  RequestName,
} from '../../../building/protocol.ts';
import { valueAt, withValue } from '../../../building/tree.ts';
import type { Game } from '../game.ts';
import { Observable } from '../observable.ts';
import { Drafts } from './drafts.ts';
import { FieldEdits } from './field-edits.ts';
import { Navigation } from './navigation.ts';
import { RequestLine } from './request-line.ts';
import type { Schema } from './schema.ts';
import { TextEdits } from './text-edits.ts';

export interface OpenArea extends AreaStatus {
  file: string;
  /** Without the script, which is one of the session's texts. */
  data: AreaData;
  schema: Schema;
  tasks: MapTask[];
}

type Listener<Name extends keyof BuildNotices> = (notice: BuildNotices[Name]) => void;

function patched(data: unknown, { path, value, splice }: Patch): unknown {
  const list = valueAt(data, path);
  const isSplice = splice && Array.isArray(list) && Array.isArray(value);
  return withValue(data, path, isSplice ? list.toSpliced(...splice, ...value) : value);
}

/** One character's editor. Only the game changes its copy of the open area, so every builder's copy is the same. */
export class BuildSession extends Observable {
  area?: OpenArea;
  /** Counts the times that an area has been sent whole. What was asked of the game before then should be asked again. */
  openings = 0;
  /** The latest thing to tell the builder. */
  news: { ok: boolean; message?: string } = { ok: true };
  readonly line: RequestLine;
  readonly drafts: Drafts;
  readonly fields = new FieldEdits(this);
  readonly texts = new TextEdits(this);
  readonly navigation: Navigation;
  private readonly listeners = new Set<(name: string, notice: unknown) => void>();
  private readonly opened = new Set<string>();

  constructor(readonly game: Game) {
    super();
    const character = game.character?.name ?? '';
    const redraw = () => this.changed();
    this.line = new RequestLine(game.connection, redraw);
    this.drafts = new Drafts(character, redraw);
    this.navigation = new Navigation(character, redraw);
    game.onBuildNotice = (name, notice) => {
      for (const listener of [...this.listeners]) listener(name, notice);
      redraw();
    };
    this.onNotice('Build.Reply', (reply) => this.line.settle(reply));
    this.onNotice('Build.Text', (text) => this.texts.received(text));
    this.onNotice('Build.Tasks', (tasks) => (this.area &&= { ...this.area, tasks }));
    this.onNotice('Build.Area', (area) => this.take(area));
    this.onNotice('Build.Changed', (changes) => this.update(changes));
    // This also comes after a reboot or a crash, when the game no longer knows which area is open.
    this.onNotice('Build.Areas', (areas) => {
      const area = areas.find(({ file }) => file === this.file) ?? areas[0];
      if (area) void this.line.send(area.file, { do: 'open' });
      this.line.sendAllAgain();
    });
  }

  get file(): string {
    return this.area?.file ?? '';
  }

  /** Returns the function that stops the listening. */
  onNotice<Name extends keyof BuildNotices>(wanted: Name, listener: Listener<Name>): () => void {
    const filter = (name: string, notice: unknown) =>
      name === wanted && listener(notice as BuildNotices[Name]);
    this.listeners.add(filter);
    return () => this.listeners.delete(filter);
  }

  /** Makes a change, after those that are waiting, and shows the reply in the toolbar. */
  async request<Name extends RequestName>(action: BuildAction<Name>): Promise<Reply<Name>> {
    const { line, file } = this;
    return this.tell(await line.inTurn(() => line.send(file, action)));
  }

  /** Asks something at once, and shows nothing. */
  ask<Name extends RequestName>(action: BuildAction<Name>): Promise<Reply<Name>> {
    return this.line.send(this.file, action);
  }

  async open(file: string): Promise<boolean> {
    return this.tell(await this.line.inTurn(() => this.line.send(file, { do: 'open' }))).ok;
  }

  /** Shows a place, in another area if need be. */
  async go(place: Place): Promise<void> {
    const file = ('area' in place && place.area) || this.file;
    if (file === this.file || (await this.open(file))) this.navigation.go(place);
  }

  /** Sends all that is typed for this area, and writes it to its file. Never says "Saved" while anything is left out. */
  async save(): Promise<void> {
    const ofArea = () => this.drafts.all.filter(({ area }) => area === this.file);
    for (const draft of ofArea()) {
      if (draft.kind === 'text') void this.texts.apply(draft.id);
      else if (draft.kind === 'field' && !draft.sentAs && !draft.conflict) void this.fields.send(draft);
    }
    const asked = ofArea();
    const { ok } = await this.request({ do: 'save' });
    const left = asked
      .flatMap((draft) => this.drafts.get(draft) ?? [])
      .filter(({ kind, refusal }) => refusal || kind === 'entry');
    if (!ok || !left[0]) return;
    const reason = left[0].refusal ?? 'A new entry has not been added.';
    this.tell({ ok: false, message: `Not all is saved: see Drafts. ${reason}` });
  }

  nameOf(kind: RecordKind, vnum: number): string | undefined {
    return this.area && (nameOf(this.area.data, kind, vnum) ?? this.area.borrowed[`${kind} ${vnum}`]);
  }

  tell<News extends BuildSession['news']>(news: News): News {
    this.news = news;
    this.changed();
    return news;
  }

  close(): void {
    this.line.close();
    this.game.onBuildNotice = undefined;
  }

  private take(area: BuildNotices['Build.Area']): void {
    this.area = { ...area, schema: area.schema as Schema };
    this.openings++;
    this.navigation.enter(area.file, area.data, this.game.atlas.here?.vnum);
    this.fields.resume({ isFirstTime: !this.opened.has(area.file) });
    this.opened.add(area.file);
  }

  private update({ file, patches, by, ...status }: BuildNotices['Build.Changed']): void {
    const { area } = this;
    if (area?.file !== file) return;
    const data = patches.reduce(patched, area.data) as AreaData;
    this.area = { ...area, lastStep: undefined, ...status, data };
    const wasSaved = area.unsaved.includes(file) && !status.unsaved.includes(file);
    const what = patches[0] ? `changed ${describePath(patches[0].path)}` : wasSaved && 'saved the area';
    if (by && what && by !== this.game.character?.name && this.news.ok)
      this.news = { ok: true, message: `${by} ${what}.` };
  }
}
