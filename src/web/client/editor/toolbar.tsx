import { stripMarkup } from '../../../text/markup.ts';
import type { BuildSession } from './build-session.ts';
import { Search } from './search.tsx';

export function Toolbar({ session }: { session: BuildSession }) {
  const { area, news, game, line, navigation } = session;
  const unsaved = area?.unsaved ?? [];
  const isUnsaved = unsaved.length > 0 || session.drafts.all.some((draft) => draft.area === area?.file);
  return (
    <div class="buttons toolbar">
      <select
        aria-label="Area"
        value={area?.file}
        onChange={(event) => session.open(event.currentTarget.value)}
      >
        {game.buildableAreas.map(({ file, name }) => (
          <option value={file}>{stripMarkup(name)}</option>
        ))}
      </select>
      <button
        aria-label="Back"
        title="Back to where you were"
        disabled={!navigation.canGoBack}
        onClick={() => navigation.back()}
      >
        ←
      </button>
      <Search session={session} />
      <button
        title={area?.lastStep && `Undo: ${area.lastStep}`}
        onClick={() => session.request({ do: 'undo' })}
      >
        Undo
      </button>
      <button class={isUnsaved ? 'primary' : ''} onClick={() => session.save()}>
        Save
      </button>
      {unsaved.length > 0 && <small class="unsaved">Unsaved: {unsaved.join(', ')}</small>}
      <output class={news.ok ? '' : 'refusal'} title={news.message} aria-busy={line.waiting > 0}>
        {news.message}
      </output>
    </div>
  );
}
