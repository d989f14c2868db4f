import { useState } from 'preact/hooks';
import { formatProblem, type Problem } from '../../../base/problem.ts';
import type { Direction } from '../../../content/vocabulary.ts';
import { AreaMap } from './area-map.tsx';
import { nameOf, type BuildSession, type OpenArea } from './build-session.ts';
import { ExitMaker, type LinkPlan } from './exit-maker.tsx';
import { Collection, Fields } from './fields.tsx';
import { Records, VnumOptions } from './records.tsx';
import { without, type RecordKind, type Form } from './schema.ts';

const TABS = ['Rooms', 'Mobs', 'Objects', 'Resets', 'Area', 'Problems'] as const;
const KINDS: RecordKind[] = ['room', 'mob', 'object'];

/** The map of one area, beside the forms for what is selected. `start` is the room to begin with, if the area has it. */
export function Workbench({
  session,
  area,
  start = 0,
}: {
  session: BuildSession;
  area: OpenArea;
  start?: number;
}) {
  const { data, schema, problems } = area;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Rooms');
  const [selected, setSelected] = useState({
    room: start in data.rooms ? start : Number(Object.keys(data.rooms)[0]),
    mob: 0,
    object: 0,
  });
  const [linking, setLinking] = useState<LinkPlan>();
  const select = (kind: RecordKind, vnum: number) => setSelected((latest) => ({ ...latest, [kind]: vnum }));
  const room = data.rooms[selected.room];
  const form: Form = {
    root: schema,
    nameOf: (kind, vnum) => nameOf(data, kind, vnum),
    change: (path, value) => session.change(path, value),
    create: (path, value) => session.create(path, value),
  };

  function showRoom(vnum: number): void {
    select('room', vnum);
    setTab('Rooms');
  }

  async function dig(direction: Direction): Promise<void> {
    const { vnum } = await session.request({ do: 'dig', room: selected.room, direction });
    if (vnum !== undefined) showRoom(vnum);
  }

  function link(plan: LinkPlan, to?: number): void {
    setLinking(to === undefined ? plan : undefined);
    if (to !== undefined) void session.request({ do: 'link', room: selected.room, to, ...plan });
  }

  const pick = (vnum: number) => (linking ? link(linking, vnum) : vnum in data.rooms && showRoom(vnum));
  const records = (kind: RecordKind) => ({
    form,
    data,
    kind,
    selected: selected[kind],
    onSelect: (vnum: number) => select(kind, vnum),
  });
  const resets = { form, schema: schema.properties?.resets ?? {}, path: ['resets'], value: data.resets };
  const exitsSchema = (schema.properties?.rooms?.additionalProperties || {}).properties?.exits ?? {};

  return (
    <>
      <AreaMap area={area} selected={selected.room} onPick={pick} onDig={dig} />
      {linking && (
        <p class="linking">
          Click the room that {linking.direction} leads to.{' '}
          <button onClick={() => setLinking(undefined)}>Cancel</button>
        </p>
      )}
      <section class="pane forms">
        <nav class="buttons" aria-label="Parts of the area">
          {TABS.map((name) => (
            <button aria-pressed={name === tab} onClick={() => setTab(name)}>
              {name}
              {name === 'Problems' && problems.length > 0 && <b> {problems.length}</b>}
            </button>
          ))}
        </nav>
        <div class="sheet" key={tab}>
          {tab === 'Rooms' && (
            <Records {...records('room')} except={['exits']}>
              <Collection
                form={form}
                schema={exitsSchema}
                path={['rooms', selected.room, 'exits']}
                value={room?.exits}
                label="exits"
              >
                {room && <ExitMaker room={room} onDig={dig} onLink={link} />}
              </Collection>
              <Collection {...resets} label="resets here" matching={{ room: selected.room }} />
            </Records>
          )}
          {tab === 'Mobs' && <Records {...records('mob')} />}
          {tab === 'Objects' && <Records {...records('object')} />}
          {tab === 'Resets' && <Collection {...resets} label="resets" />}
          {tab === 'Area' && (
            <Fields
              form={form}
              schema={without(schema, ['rooms', 'mobs', 'objects', 'resets'])}
              path={[]}
              value={data}
            />
          )}
          {tab === 'Problems' && <Problems problems={problems} />}
        </div>
      </section>
      {KINDS.map((kind) => (
        <datalist id={`${kind}-vnums`}>
          <VnumOptions data={data} kind={kind} />
        </datalist>
      ))}
    </>
  );
}

function Problems({ problems }: { problems: Problem[] }) {
  if (problems.length === 0) return <p>No problems found.</p>;
  return (
    <ul class="problems">
      {problems.map((problem) => (
        <li class={problem.severity}>{formatProblem(problem)}</li>
      ))}
    </ul>
  );
}
