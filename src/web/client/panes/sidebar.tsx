import { useRef, useState } from 'preact/hooks';
import type { Game } from '../game.ts';
import { Markup } from '../markup.tsx';
import type { Task } from '../packages.ts';
import { Log } from './log.tsx';
import { VisitedMap } from './visited-map.tsx';

const STATUS_LABELS = { active: '', ready: 'Ready to hand in', failed: 'Failed' };

function TaskLog({ tasks }: { tasks: Task[] }) {
  if (tasks.length === 0) {
    return (
      <p class="empty">
        No tasks yet. Type <kbd>task</kbd> near someone who may have work for you.
      </p>
    );
  }
  return (
    <ul class="tasks" tabindex={0} aria-label="Tasks">
      {tasks.map(({ name, status, objectives }) => (
        <li class={status}>
          <h3>
            <Markup text={name} /> <small>{STATUS_LABELS[status]}</small>
          </h3>
          {objectives.map(({ text, done, count }) => (
            <p class={done >= count ? 'done' : ''}>
              <span>
                <Markup text={text} />
              </span>
              <span class="amount">
                {done}/{count}
              </span>
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}

const PANES = ['Map', 'Tasks', 'Chat'] as const;
type Pane = (typeof PANES)[number];

/** A wide screen shows all three panes. A narrow one shows the chosen one, or none. */
export function Sidebar({ game }: { game: Game }) {
  const [chosen, setChosen] = useState<Pane | undefined>('Map');
  const lastRead = useRef(game.chat.entries.at(-1));
  if (chosen === 'Chat') lastRead.current = game.chat.entries.at(-1);
  const unread = lastRead.current !== game.chat.entries.at(-1);
  const classOf = (pane: Pane) => `pane ${pane.toLowerCase()}-pane ${pane === chosen ? 'chosen' : ''}`;
  const { here } = game.atlas;

  return (
    <aside class="sidebar">
      <nav class="tabs" aria-label="Panes">
        {PANES.map((pane) => (
          <button
            class={pane === 'Chat' && unread ? 'unread' : ''}
            aria-pressed={pane === chosen}
            onClick={() => setChosen(pane === chosen ? undefined : pane)}
          >
            {pane}
          </button>
        ))}
      </nav>
      <section class={classOf('Map')}>
        <h2>
          {here?.name ?? 'Map'} <small>{here?.area}</small>
        </h2>
        <VisitedMap game={game} />
      </section>
      <section class={classOf('Tasks')}>
        <h2>Tasks</h2>
        <TaskLog tasks={game.tasks} />
      </section>
      <section class={classOf('Chat')}>
        <h2>Chat</h2>
        {game.chat.entries.length > 0 ? (
          <Log id="chat" label="Chat" entries={game.chat.entries} quiet />
        ) : (
          <p class="empty">
            What people say is kept here. Try <kbd>say hello</kbd>.
          </p>
        )}
      </section>
    </aside>
  );
}
