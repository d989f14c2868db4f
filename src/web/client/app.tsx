import { useState } from 'preact/hooks';
import type { Status } from './connection.ts';
import type { Editor } from './editor/editor.tsx';
import type { Game } from './game.ts';
import { Markup } from './markup.tsx';
import { useObserved } from './observable.ts';
import { CommandLine } from './panes/command-line.tsx';
import { Gauges } from './panes/gauges.tsx';
import { Guide } from './panes/guide.tsx';
import { Log } from './panes/log.tsx';
import { Shortcuts } from './panes/shortcuts.tsx';
import { Sidebar } from './panes/sidebar.tsx';

const STATUS_LABELS: Record<Status, string> = {
  connecting: 'Connecting…',
  online: 'Connected',
  reconnecting: 'Reconnecting…',
  ended: 'Disconnected',
  replaced: 'Continued in another tab',
};

export function App({ game }: { game: Game }) {
  useObserved(game);
  const { character, connection } = game;
  const [editor, setEditor] = useState<{ Editor: typeof Editor }>();
  const mayBuild = game.buildableAreas.length > 0 && !connection.over;
  const building = mayBuild && editor;
  const toggleEditor = async () => setEditor(editor ? undefined : await import('./editor/editor.tsx'));
  return (
    <div class={`app ${building ? 'building' : ''} ${game.colour ? '' : 'colourless'}`}>
      <header>
        <img src="icon.svg" alt="" />
        <h1>{game.name}</h1>
        {mayBuild && <button onClick={toggleEditor}>{building ? 'Play' : 'Build'}</button>}
        {character && (
          <span class="character">
            {character.name} <small>level {character.level}</small>
          </span>
        )}
        <span class={`status ${connection.status}`} role="status">
          <span>{STATUS_LABELS[connection.status]}</span>
        </span>
      </header>
      <Terminal game={game} />
      {character ? <Sidebar game={game} /> : <Guide />}
      {building && <editor.Editor game={game} />}
    </div>
  );
}

function Terminal({ game }: { game: Game }) {
  const { character, connection } = game;
  return (
    <main>
      <Log id="transcript" label="Game" entries={game.transcript.entries}>
        {/* Questions are read aloud, but not the game's prompt, which the gauges repeat. */}
        <div class="prompt" aria-live={character ? 'off' : 'polite'}>
          {!connection.over && <Markup text={game.prompt} />}
        </div>
      </Log>
      {connection.over ? (
        <div class="controls">
          <button class="primary" ref={(button) => button?.focus()} onClick={() => location.reload()}>
            Play again
          </button>
        </div>
      ) : (
        <div class="controls">
          {character && <Gauges vitals={game.vitals} />}
          <CommandLine game={game} />
          {character && <Shortcuts game={game} />}
        </div>
      )}
    </main>
  );
}
