import { useEffect, useState } from 'preact/hooks';
import type { DiffLine, Version } from '../../../../building/studio-protocol.ts';
import type { Bench } from '../tab.ts';
import { useAnswer } from './use-answer.ts';

export function Change({ change }: { change: DiffLine[] }) {
  if (change.length === 0) return <p>They are the same.</p>;
  return (
    <div class="change" role="group" aria-label="The change">
      {change.map(({ mark, text }) => {
        const Line = mark === '+' ? 'ins' : mark === '-' ? 'del' : 'span';
        return <Line data-mark={mark}>{text}</Line>;
      })}
    </div>
  );
}

function describe({ number, at, by, releasedBy }: Version): string {
  const time = new Date(at).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' });
  return `${number}: ${by ?? 'from the file'}, ${time}${releasedBy ? `, released by ${releasedBy}` : ''}`;
}

/** Compares an earlier version with a later one or with what is typed, and puts it in the editor. */
export function Versions({ session, id }: Bench & { id: string }) {
  const [latest, text = ''] = [session.texts.latest(id), session.texts.typed(id)];
  const list = useAnswer(session, { do: 'versions', id }, [latest?.version]);
  const versions = list?.ok ? list.versions.toReversed() : [];
  const [from, setFrom] = useState<number>();
  const [to, setTo] = useState<number>();
  useEffect(() => setFrom((chosen) => chosen ?? (versions[1] ?? versions[0])?.number), [list]);
  const comparison = useAnswer(
    session,
    from === undefined ? undefined : { do: 'compare', id, from, to, text },
  );

  if (!list?.ok) return <p>{list?.message ?? 'Reading…'}</p>;
  if (versions.length === 0) return <p>It has not been changed in the game.</p>;
  const options = versions.map((version) => <option value={version.number}>{describe(version)}</option>);
  return (
    <>
      <label>
        From
        <select value={from} onChange={(event) => setFrom(Number(event.currentTarget.value))}>
          {options}
        </select>
      </label>
      <label>
        To
        <select value={to ?? ''} onChange={(event) => setTo(Number(event.currentTarget.value) || undefined)}>
          <option value="">what is in the editor</option>
          {options}
        </select>
      </label>
      {comparison?.ok ? (
        <>
          <Change change={comparison.change} />
          <button
            disabled={comparison.isStale || comparison.earlier === text}
            onClick={() => {
              const isSure =
                !session.texts.draft(id) || confirm('Put it in the place of what you have typed?');
              if (isSure) session.texts.type(id, comparison.earlier);
            }}
          >
            Bring back version {from}
          </button>
        </>
      ) : (
        <p>{comparison?.message}</p>
      )}
    </>
  );
}
