import { useEffect, useState } from 'preact/hooks';
import { stripMarkup } from '../../../text/markup.ts';
import type { Game } from '../game.ts';
import { useObserved } from '../observable.ts';
import { BuildSession } from './build-session.ts';
import { Workbench } from './workbench.tsx';

/** The map editor. It opens on the area that the builder stands in, if that is theirs. */
export function Editor({ game }: { game: Game }) {
  const [session] = useState(() => new BuildSession(game));
  useObserved(session);
  const { area, news } = session;
  const areas = game.buildableAreas;
  const open = (file: string) => session.request({ do: 'open', area: file });

  useEffect(() => {
    const first = areas.find(({ name }) => stripMarkup(name) === game.atlas.here?.area) ?? areas[0];
    if (first) void open(first.file);
    const onKeyDown = (event: KeyboardEvent) => runShortcut(event, session);
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
      session.close();
    };
  }, []);

  return (
    <div class="editor">
      <div class="buttons toolbar">
        <select aria-label="Area" value={area?.file} onChange={(event) => open(event.currentTarget.value)}>
          {areas.map(({ file, name }) => (
            <option value={file}>{stripMarkup(name)}</option>
          ))}
        </select>
        <button onClick={() => session.request({ do: 'undo' })}>Undo</button>
        <button class={area?.unsaved ? 'primary' : ''} onClick={() => session.request({ do: 'save' })}>
          Save
        </button>
        {area?.unsaved && <small>Unsaved changes</small>}
        <output class={news.ok ? '' : 'refusal'}>{news.message}</output>
      </div>
      {area && <Workbench key={area.file} session={session} area={area} start={game.atlas.here?.num} />}
    </div>
  );
}

function runShortcut(event: KeyboardEvent, session: BuildSession): void {
  if (!(event.ctrlKey || event.metaKey)) return;
  const { target, key } = event;
  const field =
    target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement ? target : undefined;
  // Inside a field, undo is the browser's own.
  if (key !== 's' && (key !== 'z' || field)) return;
  event.preventDefault();
  // Leaving a field sends what was typed in it, which the save should include.
  field?.blur();
  field?.focus();
  void session.request({ do: key === 's' ? 'save' : 'undo' });
}
