import { useEffect, useState } from 'preact/hooks';
import { stripMarkup } from '../../../text/markup.ts';
import type { Game } from '../game.ts';
import { useObserved } from '../observable.ts';
import { BuildSession } from './build-session.ts';
import { Toolbar } from './toolbar.tsx';
import { Workbench } from './workbench.tsx';

/** The map editor. While the builder plays it is hidden, and keeps its place. */
export function Editor({ game, isShown }: { game: Game; isShown: boolean }) {
  const [session] = useState(() => new BuildSession(game));
  useObserved(session);
  const { area } = session;

  useEffect(() => {
    const areas = game.buildableAreas;
    const first =
      areas.find(({ file }) => file === session.navigation.at.file) ??
      areas.find(({ name }) => stripMarkup(name) === game.atlas.here?.area) ??
      areas[0];
    if (first) void session.open(first.file);
    const guard = (event: Event) => session.drafts.unstored.size > 0 && event.preventDefault();
    addEventListener('beforeunload', guard);
    return () => {
      removeEventListener('beforeunload', guard);
      session.close();
    };
  }, []);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => isShown && runShortcut(event, session);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [isShown]);

  return (
    <div class="editor" role="main" hidden={!isShown} onClickCapture={ignoreSecondClick}>
      <Toolbar session={session} />
      {area && (
        <Workbench key={area.file} session={session} area={area} place={session.navigation.at.place} />
      )}
    </div>
  );
}

/** By a double click's second half, something else may have moved under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (
    event.detail > 1 &&
    event.target instanceof Element &&
    event.target.closest('.remove, .flags, .dig, .once')
  )
    event.stopPropagation();
}

function runShortcut(event: KeyboardEvent, session: BuildSession): void {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey) return;
  const { target, key } = event;
  // Inside a field, undo is the field's own.
  const isTyping = target instanceof Element && target.closest('input, textarea, .code-editor');
  if (key !== 's' && (key !== 'z' || isTyping)) return;
  event.preventDefault();
  void (key === 's' ? session.save() : session.request({ do: 'undo' }));
}
