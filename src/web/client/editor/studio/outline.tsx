import { useRef } from 'preact/hooks';
import type { TaskOutline } from '../../../../building/studio-protocol.ts';
import { Link } from '../link.tsx';
import type { Bench } from '../tab.ts';
import { SmallMap } from './findings.tsx';
import { StageGraph } from './stage-graph.tsx';
import { useAnswer } from './use-answer.ts';

export function Rewards({ outline: { rewards, supplies, warnings } }: { outline: TaskOutline }) {
  return (
    <ul aria-label="Rewards">
      {rewards.map(({ ending, pays }) => (
        <li>
          {rewards.length > 1 ? `The ending "${ending}"` : 'It'} pays {pays}.
        </li>
      ))}
      {supplies.map((label) => (
        <li>It makes {label}.</li>
      ))}
      {warnings.map((warning) => (
        <li class="warning">{warning}</li>
      ))}
    </ul>
  );
}

/** A task's stages as a graph, and its targets on the map. While the text does not load, the last that did is shown. */
export function Outline({ id, ...bench }: Bench & { id: string }) {
  const { session, area } = bench;
  const [text, version] = [session.texts.typed(id), session.texts.latest(id)?.version];
  const reply = useAnswer(session, text === undefined ? undefined : { do: 'outline', id, text }, [
    area.data,
    version,
  ]);
  const last = useRef<TaskOutline | undefined>(undefined);
  const fresh = reply?.ok ? reply.outline : undefined;
  const outline = (last.current = fresh ?? last.current);
  if (!outline)
    return <p>{reply ? (reply.message ?? 'The task is drawn here once it loads.') : 'Reading…'}</p>;

  return (
    <>
      {!fresh && <p class="warning">The text does not load. This is the task as it last did.</p>}
      <StageGraph stages={outline.stages} onPick={(line) => session.go({ kind: 'text', id, line })} />
      <Rewards outline={outline} />
      <SmallMap {...bench} marked={outline.targets.flatMap(({ rooms }) => rooms)} />
      <ul aria-label="Targets">
        {outline.targets.map(({ label, place, rooms }) => (
          <li>
            <Link session={session} to={place}>
              {label}
            </Link>{' '}
            {rooms.length === 0 && <small class="warning">no reset loads it</small>}
            {rooms.length > 0 && !rooms.some((vnum) => vnum in area.data.rooms) && (
              <small>in another area</small>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
