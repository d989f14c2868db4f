import { RECORD_KINDS } from '../../../building/names.ts';
import type { Place } from '../../../building/protocol.ts';
import type { AreaData, RecordKind } from '../../../content/areas/schema.ts';
import { recall, remember } from '../storage.ts';

interface Position {
  file?: string;
  /** Without one, the tab is that which shows `place`. */
  tab?: string;
  /** Where the last link led. */
  place?: Place;
  selected: Partial<Record<RecordKind, number>>;
}

/** The record that a place is, or lies within. */
export function recordOf(place: Place): { kind: RecordKind; vnum: number } | undefined {
  if ('vnum' in place) return place;
  if (place.kind !== 'field') return undefined;
  const kind = RECORD_KINDS.find((each) => `${each}s` === place.path[0]);
  return kind && { kind, vnum: Number(place.path[1]) };
}

/** Where in the editor a builder is. It lasts over a reload. */
export class Navigation {
  at: Position;
  private readonly earlier: Position[] = [];
  private readonly key: string;

  constructor(
    character: string,
    private readonly onChange: () => void,
  ) {
    this.key = `moonkeep.editor.${character}`;
    this.at = JSON.parse(recall('sessionStorage', this.key) ?? '{"selected":{}}');
  }

  get canGoBack(): boolean {
    return this.earlier.length > 0;
  }

  /** `here` is the room to begin with, if the area has it. */
  enter(file: string, { rooms }: AreaData, here = 0): void {
    if (file === this.at.file) return;
    this.earlier.length = 0;
    this.move({ file, selected: { room: here in rooms ? here : Number(Object.keys(rooms)[0]) } });
  }

  showTab(tab: string): void {
    this.move({ ...this.at, tab, place: undefined });
  }

  go(place: Place): void {
    const { file, selected } = this.at;
    const record = recordOf(place);
    this.earlier.push(this.at);
    this.move({
      file,
      place: { ...place },
      selected: { ...selected, ...(record && { [record.kind]: record.vnum }) },
    });
  }

  back(): void {
    this.move(this.earlier.pop() ?? this.at);
  }

  private move(position: Position): void {
    this.at = position;
    remember('sessionStorage', this.key, JSON.stringify(position));
    this.onChange();
  }
}
