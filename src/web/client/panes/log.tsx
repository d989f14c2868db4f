import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Markup, type OnMark } from '../markup.tsx';
import type { ScrollbackEntry } from '../scrollback.ts';

const NEAR_END_PX = 24;

interface LogProps {
  id: string;
  label: string;
  entries: ScrollbackEntry[];
  /** For a log that repeats another, which a screen reader should not read twice. */
  quiet?: boolean;
  /** When this changes, the log jumps to its end. */
  catchUpOn?: unknown;
  /** Makes the marks in the game's output clickable. */
  onMark?: OnMark;
  children?: ComponentChildren;
}

/** Scrolling text that follows its end, unless the reader has scrolled back. */
export function Log({ id, label, entries, quiet, catchUpOn, onMark, children }: LogProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  const [behind, setBehind] = useState(false);

  const follow = () => following.current && scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  const catchUp = () => {
    following.current = true;
    follow();
  };
  const onScroll = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement) => {
    // Text that arrives faster than scroll events must not count as scrolling back.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) following.current = true;
    else if (scrollTop < lastTop.current) following.current = false;
    lastTop.current = scrollTop;
    setBehind(!following.current);
  };

  useLayoutEffect(catchUp, [catchUpOn]);
  useLayoutEffect(() => void follow());
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(follow);
    if (scroller.current) resizes.observe(scroller.current);
    return () => resizes.disconnect();
  }, []);

  return (
    <div class="log">
      <div
        id={id}
        class="scroller"
        tabindex={0}
        ref={scroller}
        onScroll={(event) => onScroll(event.currentTarget)}
      >
        <div role="log" aria-label={label} aria-live={quiet ? 'off' : 'polite'}>
          {entries.map((entry) => (
            <LogEntry key={entry.id} entry={entry} onMark={onMark} />
          ))}
        </div>
        {children}
      </div>
      {behind && (
        <button class="catch-up" onClick={catchUp}>
          ↓ Latest
        </button>
      )}
    </div>
  );
}

function LogEntry({ entry, onMark }: { entry: ScrollbackEntry; onMark?: OnMark }) {
  return useMemo(
    () => (
      <div class={entry.kind}>
        <Markup text={entry.markup} onMark={entry.kind === 'output' ? onMark : undefined} />
      </div>
    ),
    [entry],
  );
}
