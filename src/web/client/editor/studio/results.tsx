import type { Review } from '../../../../building/studio-protocol.ts';
import type { Bench } from '../tab.ts';
import { Findings } from './findings.tsx';
import { Rewards } from './outline.tsx';
import { studioOf } from './studio-state.ts';
import { Change } from './versions.tsx';

const TITLES = { check: 'Check', test: 'Test', walk: 'Walk', difficulty: 'Difficulty', review: 'Review' };

function Release({ session, id, review }: Bench & { id: string; review: Review }) {
  const despiteFailures = review.findings.some(({ status }) => status === 'error');
  async function release() {
    const { ok } = await session.request({ do: 'release', id, seen: review.seen, despiteFailures });
    if (ok) studioOf(session).forget(id);
  }
  return (
    <button
      class={despiteFailures ? 'remove' : 'primary'}
      disabled={session.line.waiting > 0}
      onClick={release}
    >
      {despiteFailures ? 'Release anyway' : 'Release'}
    </button>
  );
}

/** The latest check, test, walk or review. */
export function Results({ id, ...bench }: Bench & { id: string }) {
  const { session } = bench;
  const run = studioOf(session).runs.get(id);
  if (!run) return <p>Each button tries your work, saved or not, in a copy of the game.</p>;
  const { job, text, findings, review, seconds = 0 } = run;
  if (!findings) return <p aria-busy>{TITLES[job]}: running…</p>;
  return (
    <>
      <p>
        <strong>{TITLES[job]}</strong> <small>took {seconds.toFixed(1)} s</small>
      </p>
      {text !== session.texts.typed(id) && <p class="warning">The text has changed since.</p>}
      {review && <Rewards outline={review.outline} />}
      <Findings {...bench} findings={findings} />
      {review && <Change change={review.change} />}
      {review && <Release {...bench} id={id} review={review} />}
    </>
  );
}
