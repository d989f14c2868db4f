import { useEffect, useState } from 'preact/hooks';
import type { Connection, Status } from './connection.ts';
import type { Editor } from './editor/editor.tsx';
import type { Game } from './game.ts';
import { Markup } from './markup.tsx';
import { useObserved } from './observable.ts';
import { CommandLine } from './panes/command-line.tsx';
import { Gauges } from './panes/gauges.tsx';
import { Guide } from './panes/guide.tsx';
import { Log } from './panes/log.tsx';
import { Menu } from './panes/menu.tsx';
import { Shortcuts } from './panes/shortcuts.tsx';
import { Sidebar } from './panes/sidebar.tsx';
import { previewOf, type SentLine } from './sent-lines.ts';
import { recall, remember } from './storage.ts';

const BUILDING_KEY = 'moonkeep.building';
const MOST_WAITING_SHOWN = 5;
const STATUS_LABELS: Record<Status, string> = {
  connecting: 'Connecting…',
  online: 'Connected',
  reconnecting: 'Reconnecting…',
  ended: 'Disconnected',
  waiting: 'Waiting…',
};

const SOURCE_URL = document.querySelector<HTMLLinkElement>('link#source')?.href;

export function App({ game }: { game: Game }) {
  useObserved(game);
  const { character, connection } = game;
  const [editor, setEditor] = useState<{ Editor: typeof Editor }>();
  const [wantsEditor, setWantsEditor] = useState(() => recall('sessionStorage', BUILDING_KEY) !== undefined);
  const mayBuild = game.buildableAreas.length > 0 && character !== undefined && !connection.over;
  const building = mayBuild && wantsEditor && editor !== undefined;
  // The page outlives a restart, and so an upgrade, which renames the editor's file.
  const cannotLoad = () => {
    setWantsEditor(false);
    game.note('The editor could not be fetched. Try again, or reload the page.');
  };
  useEffect(() => {
    remember('sessionStorage', BUILDING_KEY, wantsEditor ? 'yes' : undefined);
    if (wantsEditor && mayBuild) import('./editor/editor.tsx').then(setEditor, cannotLoad);
  }, [wantsEditor, mayBuild]);
  return (
    <div class={`app ${building ? 'building' : ''} ${game.colour ? '' : 'colourless'}`}>
      <header>
        <img src="icon.svg" alt="" />
        <h1>{game.name}</h1>
        {mayBuild && <button onClick={() => setWantsEditor(!building)}>{building ? 'Play' : 'Build'}</button>}
        {character && (
          <button
            class="character"
            aria-haspopup="dialog"
            onClick={({ currentTarget }) => game.follow({ things: [] }, currentTarget)}
          >
            {character.name} <small>level {character.level}</small>
          </button>
        )}
        {SOURCE_URL && (
          <a class="source" href={SOURCE_URL} title={SOURCE_URL} target="_blank">
            Source
          </a>
        )}
        <span class={`status ${connection.status}`} role="status">
          <span>{STATUS_LABELS[connection.status]}</span>
        </span>
      </header>
      <Terminal game={game} />
      {character ? <Sidebar game={game} /> : <Guide />}
      {mayBuild && editor && <editor.Editor game={game} isShown={building} />}
      {game.menu && <Menu game={game} menu={game.menu} />}
    </div>
  );
}

function Terminal({ game }: { game: Game }) {
  const { character, connection } = game;
  return (
    <main>
      <Log
        id="transcript"
        label="Game"
        entries={game.transcript.entries}
        catchUpOn={game.linesSent}
        onMark={game.follow}
      >
        {/* Questions are read aloud, but not the game's prompt, which the gauges repeat. */}
        <div class="prompt" aria-live={character ? 'off' : 'polite'}>
          {!connection.over && <Markup text={game.prompt} />}
        </div>
        <Waiting lines={game.sent.waiting} />
      </Log>
      <div class="controls">
        {connection.over ? (
          <Ended connection={connection} />
        ) : (
          character && <Gauges vitals={game.sheet.vitals} />
        )}
        <CommandLine game={game} />
        {character && !connection.over && <Shortcuts game={game} />}
      </div>
    </main>
  );
}

function Waiting({ lines }: { lines: SentLine[] }) {
  if (lines.length === 0) return null;
  return (
    <div class="waiting-lines">
      {lines.slice(0, MOST_WAITING_SHOWN).map((line) => (
        <div>
          Waiting: <Markup text={previewOf(line)} />
        </div>
      ))}
      {lines.length > MOST_WAITING_SHOWN && <div>and {lines.length - MOST_WAITING_SHOWN} more</div>}
    </div>
  );
}

/** The button does not take the focus, since whoever is typing would press it by accident. */
function Ended({ connection }: { connection: Connection }) {
  return (
    <div class="ended-notice">
      <p>
        {connection.status === 'waiting'
          ? 'Waiting for the game to answer. This page keeps trying.'
          : 'Your session has ended.'}
      </p>
      <button
        class="primary"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => connection.playAgain()}
      >
        Play again
      </button>
    </div>
  );
}
