import { useState } from 'preact/hooks';
import { type RunRequest, type StudioDocument, taskIdOf } from '../../../../building/studio-protocol.ts';
import { useObserved } from '../../observable.ts';
import type { CodeProps } from '../code/code-view.ts';
import type { Bench } from '../tab.ts';
import { TextEditor } from '../text-editor.tsx';
import { Findings } from './findings.tsx';
import { Outline } from './outline.tsx';
import { Results } from './results.tsx';
import { studioOf } from './studio-state.ts';
import { Versions } from './versions.tsx';

const JOBS = { check: 'Check', test: 'Test', walk: 'Walk', difficulty: 'Difficulty' } as const;
const STANDINGS = {
  draft: 'Not released: only builders are offered it.',
  changed: 'Changed: players keep the released text.',
  released: 'Released.',
  removed: 'Removed. Versions can bring it back.',
};

type Side = 'Outline' | 'Results' | 'Versions' | 'Errors';

/** Where a task stands, and the steps that lead on from there. */
function Steps({ session, task, onReview }: Bench & { task: StudioDocument; onReview(): void }) {
  const { id, title, standing = 'draft', submittedBy } = task;
  const isAdministrator = studioOf(session).shelf?.isAdministrator;
  const hasDraft = standing === 'draft' || standing === 'changed';
  const isTyped = session.texts.draft(id) !== undefined;
  const submit = async () => (await session.texts.apply(id)) && session.request({ do: 'submit', id });
  const ifSure = (step: 'discard' | 'withdraw', question: string) => () =>
    confirm(question) && session.request({ do: step, id });
  return (
    <div class="buttons steps">
      <small role="status">
        {submittedBy ? `Submitted by ${submittedBy}: it awaits an administrator.` : STANDINGS[standing]}
      </small>
      {!isAdministrator && (isTyped || (hasDraft && !submittedBy)) && (
        <button onClick={submit}>Submit</button>
      )}
      {isAdministrator && (isTyped || hasDraft) && <button onClick={onReview}>Review</button>}
      {hasDraft && (
        <button
          class="remove"
          onClick={ifSure('discard', `Drop the draft of ${title}? It stays among its versions.`)}
        >
          Drop draft
        </button>
      )}
      {isAdministrator && (standing === 'released' || standing === 'changed') && (
        <button
          class="remove"
          onClick={ifSure('withdraw', `Take ${title} from the players? Their progress is kept.`)}
        >
          Withdraw
        </button>
      )}
    </div>
  );
}

/** One text, with the buttons that prove it, and beside it what there is to know of it. */
export function Desk({ bench, id, problems }: { bench: Bench; id: string } & Pick<CodeProps, 'problems'>) {
  const { session, place } = bench;
  const studio = studioOf(session);
  useObserved(studio);
  const isTask = taskIdOf(id) !== undefined;
  const sides: Side[] = [...(isTask ? (['Outline'] as const) : []), 'Results', 'Versions', 'Errors'];
  const [side, setSide] = useState<Side>(isTask && !studio.runs.has(id) ? 'Outline' : 'Results');
  const task = studio.shelf?.documents.find((document) => document.id === id && document.kind === 'task');
  const jobs = (Object.keys(JOBS) as RunRequest['job'][]).slice(0, isTask ? undefined : 2);
  const showing = (work: () => Promise<void>) => () => (setSide('Results'), void work());

  return (
    <div class="desk">
      <TextEditor
        bench={bench}
        id={id}
        line={place && 'line' in place ? place.line : undefined}
        problems={problems}
      >
        {jobs.map((job) => (
          <button onClick={showing(() => studio.run(id, job))}>{JOBS[job]}</button>
        ))}
      </TextEditor>
      <aside>
        {task && <Steps {...bench} task={task} onReview={showing(() => studio.review(id))} />}
        <nav class="tabs" aria-label="Beside the text">
          {sides.map((name) => (
            <button aria-pressed={name === side} onClick={() => setSide(name)}>
              {name}
              {name === 'Errors' && studio.faults.length > 0 && <b class="error"> {studio.faults.length}</b>}
            </button>
          ))}
        </nav>
        <section aria-label={side} tabindex={0}>
          {side === 'Outline' && <Outline {...bench} id={id} />}
          {side === 'Results' && <Results {...bench} id={id} />}
          {side === 'Versions' && <Versions {...bench} id={id} />}
          {side === 'Errors' && studio.faults.length === 0 && (
            <p>No script of this area has failed lately.</p>
          )}
          {side === 'Errors' && <Findings {...bench} findings={studio.faults} />}
        </section>
      </aside>
    </div>
  );
}
