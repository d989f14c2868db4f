import { useEffect, useState } from 'preact/hooks';
import { NEW_ENTRY } from '../../../building/entry-paths.ts';
import { scriptId, type Usage } from '../../../building/protocol.ts';
import { exampleTrigger } from '../../../building/names.ts';
import type { RecordKind } from '../../../content/areas/schema.ts';
import type { BuildSession } from './build-session.ts';
import { Link, Pointers } from './link.tsx';
import { recordOf } from './navigation.ts';
import type { Bench } from './tab.ts';

const LISTS = { loads: 'Loads', triggers: 'Triggers', referrers: 'Used by' } as const;

async function writeTrigger(session: BuildSession, kind: RecordKind, vnum: number): Promise<void> {
  const { texts } = session;
  const id = scriptId(session.file);
  const reply = await texts.read(id);
  if (!reply.ok) return void session.tell(reply);
  const before = texts.typed(id)?.trimEnd().replace(/.$/, '$&\n\n') ?? '';
  texts.type(id, `${before}${exampleTrigger(kind, vnum)}\n`);
  await session.go({ kind: 'text', id, line: before.split('\n').length });
}

/** How a record is tied to the rest of the game. The lists are folded, so that the form below stays still as they come. */
export function UsageOf({
  bench: { session, area },
  kind,
  vnum,
}: {
  bench: Bench;
  kind: RecordKind;
  vnum: number;
}) {
  const [usage, setUsage] = useState<Usage>();
  const [shown, setShown] = useState<keyof typeof LISTS>();
  useEffect(() => {
    void session.ask({ do: 'usage', kind, vnum }).then((reply) => reply.ok && setUsage(reply));
  }, [area]);

  const { room = 0 } = session.navigation.at.selected;
  const load = () =>
    session.request({ do: 'set', path: ['resets', NEW_ENTRY], value: { [kind]: vnum, room }, base: null });
  const problems = area.problems.filter(({ place }) => {
    const record = place && recordOf(place);
    return record?.kind === kind && record.vnum === vnum;
  });
  const lists = (['loads', 'triggers', 'referrers'] as const).filter(
    (list) => kind !== 'room' || list !== 'loads',
  );
  return (
    <div class="usage">
      <div class="buttons">
        {lists.map((list) => (
          <button aria-expanded={list === shown} onClick={() => setShown(list === shown ? undefined : list)}>
            {LISTS[list]} <b>{usage?.[list].length ?? '·'}</b>
          </button>
        ))}
      </div>
      {shown && usage && <Pointers session={session} pointers={usage[shown]} />}
      {shown === 'triggers' && (
        <button onClick={() => writeTrigger(session, kind, vnum)}>Write a trigger</button>
      )}
      {shown === 'loads' && room in area.data.rooms && (
        <button class="once" onClick={load}>
          Load it in {session.nameOf('room', room)} [{room}]
        </button>
      )}
      {problems.map(({ severity, message, place }) => (
        <p class={severity}>
          <Link session={session} to={place}>
            {message.replace(`${kind}s.${vnum}.`, '')}
          </Link>
        </p>
      ))}
    </div>
  );
}
