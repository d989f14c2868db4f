import type { AreaNames, CodeKnowledge } from '../../../../building/code-protocol.ts';
import type { Directory, VnumKind } from '../../../../lint/api.ts';
import type { BuildSession } from '../build-session.ts';

const MOST_FOUND = 50;

/** The page's copy of the API's declarations and of the world's names, so that reading a script waits for no link. */
export class Knowledge implements Directory {
  declarations: CodeKnowledge['declarations'];
  names: Directory['names'] = { spell: [], ability: [], area: [], endpoint: [], social: [] };
  /** Until then, a vnum that is missing here may yet exist. */
  isWhole = false;
  private areas = new Map<string, AreaNames>();
  private asking: Promise<void> | undefined;

  constructor(private readonly session: BuildSession) {}

  get isPartial(): boolean {
    return this.session.area?.data.partial ?? false;
  }

  /** The open area is the session's, which hears of each change at once. */
  nameOf(kind: VnumKind, vnum: number): string | undefined {
    const others = [...this.areas].filter(([file]) => file !== this.session.file);
    return (
      this.session.nameOf(kind, vnum) ??
      others.map(([, area]) => area[kind][vnum]).find((name) => name !== undefined)
    );
  }

  /** Vnums with their names, the open area's first. */
  find(kind: VnumKind, typed: string): [vnum: string, name: string][] {
    const { area, file } = this.session;
    const own = Object.keys(area?.data[`${kind}s`] ?? {}).map((vnum): [string, string] => [
      vnum,
      this.session.nameOf(kind, Number(vnum)) ?? '',
    ]);
    const others = [...this.areas].flatMap(([other, names]) =>
      other === file ? [] : Object.entries(names[kind]),
    );
    const wanted = ` ${typed.toLowerCase().replaceAll('_', ' ')}`;
    return [...own, ...others]
      .filter(([vnum, name]) => vnum.startsWith(typed) || ` ${name.toLowerCase()}`.includes(wanted))
      .slice(0, MOST_FOUND);
  }

  /** Fetches what has changed. */
  refresh(): Promise<void> {
    return (this.asking ??= this.fetch().finally(() => (this.asking = undefined)));
  }

  private async fetch(): Promise<void> {
    const have = Object.fromEntries(Array.from(this.areas, ([file, { version }]) => [file, version]));
    const reply = await this.session.ask({ do: 'knowledge', version: this.declarations?.version, have });
    if (!reply.ok) return;
    this.take(reply);
    if (reply.isWhole) this.isWhole = true;
    else await this.fetch();
  }

  private take({ declarations, names, areas }: CodeKnowledge): void {
    this.declarations = declarations ?? this.declarations;
    this.names = names;
    const latest = [...this.areas, ...Object.entries(areas)];
    this.areas = new Map(latest.filter(([file]) => names.area.includes(file)));
  }
}

const KNOWN = new WeakMap<BuildSession, Knowledge>();

/** All the editors of a session share one. */
export function knowledgeOf(session: BuildSession): Knowledge {
  const knowledge = KNOWN.get(session) ?? new Knowledge(session);
  KNOWN.set(session, knowledge);
  return knowledge;
}
