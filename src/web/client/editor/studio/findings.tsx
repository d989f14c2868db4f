import type { Finding } from '../../../../building/studio-protocol.ts';
import { AreaMap } from '../area-map.tsx';
import { Link } from '../link.tsx';
import type { Bench } from '../tab.ts';

const MARKS = { ok: ['✓', 'Passed'], warning: ['!', 'Note'], error: ['✗', 'Failed'] };

const scrollToEnd = (element: HTMLElement | null) => element?.scrollTo(0, element.scrollHeight);

/** The map of the open area, from which a click leads to a room. */
export function SmallMap({ session, area, marked }: Bench & { marked: number[] }) {
  const here = marked.filter((vnum) => vnum in area.data.rooms);
  const pick = (vnum: number) => vnum in area.data.rooms && session.go({ kind: 'room', vnum });
  return here.length > 0 ? <AreaMap area={area} marked={here} onPick={pick} isSmall /> : null;
}

export function Findings({ findings, ...bench }: Bench & { findings: Finding[] }) {
  const { session } = bench;
  const firstStuck = findings.find(({ room }) => room);
  return (
    <ul class="findings">
      {findings.map((finding) => {
        const { status, title, details, lines, room, transcript } = finding;
        const [mark, meaning] = MARKS[status];
        return (
          <li data-status={status}>
            <p>
              <b role="img" aria-label={meaning}>
                {mark}
              </b>{' '}
              {title}
            </p>
            {details.map((text) => (
              <pre>{text}</pre>
            ))}
            {lines.map(({ label, place }) => (
              <Link session={session} to={place}>
                {label}
              </Link>
            ))}
            {room && (
              <p>
                Stuck in{' '}
                <Link session={session} to={room.place}>
                  {room.label}
                </Link>
              </p>
            )}
            {transcript && (
              <pre class="transcript" tabindex={0} aria-label="Transcript" ref={scrollToEnd}>
                {transcript.join('\n')}
              </pre>
            )}
            {finding === firstStuck && room?.place?.kind === 'room' && (
              <SmallMap {...bench} marked={[room.place.vnum]} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
