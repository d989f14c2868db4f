import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { hasConflicts, settleConflicts, UNSETTLED } from '../../../building/merge-text.ts';
import { CodeEditor } from './code/code-editor.tsx';
import type { CodeProps } from './code/code-view.ts';
import type { Bench } from './tab.ts';

interface TextEditorProps extends Pick<CodeProps, 'problems'> {
  bench: Bench;
  /** Among the game's texts. */
  id: string;
  /** Where to put the cursor, each time that `bench.place` is new. */
  line?: number;
  /** Further buttons. */
  children?: ComponentChildren;
}

const SETTLEMENTS = { both: 'Keep both', mine: 'Keep mine', theirs: 'Keep theirs' } as const;

/** Edits one of the game's versioned texts. */
export function TextEditor({ bench: { session, place }, id, problems, line, children }: TextEditorProps) {
  const { texts } = session;
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    void texts.read(id).then((reply) => setFailure(reply.ok ? undefined : reply.message));
  }, [id, session.openings]);
  const goTo = useMemo(() => (line === undefined ? undefined : { line }), [place, line]);

  const [draft, latest, typed] = [texts.draft(id), texts.latest(id), texts.typed(id)];
  const title = latest?.title ?? draft?.title ?? '';
  if (typed === undefined) return <p class={failure && 'refusal'}>{failure ?? 'Reading…'}</p>;
  const isUnsettled = hasConflicts(typed);
  const isBehind = draft && latest && draft.base !== latest.text;
  const refusal = isUnsettled ? UNSETTLED : (draft?.refusal ?? failure);
  const discard = () => confirm(`Throw away what you have typed in ${title}?`) && texts.discard(id);

  return (
    <div class="text-editor">
      <div class="buttons">
        <strong>{title}</strong>
        <button class={draft ? 'primary' : ''} disabled={!draft} onClick={() => texts.apply(id)}>
          Apply
        </button>
        {children}
        {draft && (
          <>
            <small class="draft-state">
              {isBehind
                ? 'Someone has changed it meanwhile. Apply merges their work with yours.'
                : 'A draft, kept in this browser'}
            </small>
            <button onClick={discard}>Discard</button>
          </>
        )}
      </div>
      <CodeEditor
        session={session}
        id={id}
        label={title}
        value={typed}
        onChange={(text) => texts.type(id, text)}
        problems={draft ? undefined : problems}
        goTo={goTo}
      />
      {refusal && (
        <div class="refusal buttons" role="alert">
          <pre>{refusal}</pre>
          {isUnsettled &&
            (['both', 'mine', 'theirs'] as const).map((side) => (
              <button onClick={() => texts.type(id, settleConflicts(typed, side))}>
                {SETTLEMENTS[side]}
              </button>
            ))}
        </div>
      )}
    </div>
  );
}
