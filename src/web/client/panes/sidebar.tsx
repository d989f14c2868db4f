import { useRef, useState } from 'preact/hooks';
import type { Game } from '../game.ts';
import { Group } from './group.tsx';
import { Items } from './items.tsx';
import { Log } from './log.tsx';
import { Tasks } from './tasks.tsx';
import { VisitedMap } from './visited-map.tsx';

const LISTS = { Tasks, Items, Group };
type List = keyof typeof LISTS;
const PANES = ['Map', 'Tasks', 'Items', 'Group', 'Chat'] as const;
type Pane = (typeof PANES)[number];

const isList = (pane: Pane): pane is List => pane in LISTS;

/** A large screen shows the map, one of the lists and the chat. A small one shows the chosen pane, or none. */
export function Sidebar({ game }: { game: Game }) {
  const [chosen, setChosen] = useState<Pane | undefined>('Map');
  const [list, setList] = useState<List>('Tasks');
  const lastRead = useRef(game.chat.entries.at(-1));
  if (chosen === 'Chat') lastRead.current = game.chat.entries.at(-1);
  const unread = lastRead.current !== game.chat.entries.at(-1);
  const classOf = (pane: Pane) => `pane ${pane.toLowerCase()}-pane ${pane === chosen ? 'chosen' : ''}`;
  const { here } = game.atlas;
  const Listed = LISTS[list];

  function choose(pane: Pane | undefined): void {
    setChosen(pane);
    if (pane && isList(pane)) setList(pane);
  }

  return (
    <aside class="sidebar">
      <nav class="tabs" aria-label="Panes">
        {PANES.map((pane) => (
          <button
            class={pane === 'Chat' && unread ? 'unread' : ''}
            aria-pressed={pane === chosen}
            onClick={() => choose(pane === chosen ? undefined : pane)}
          >
            {pane}
          </button>
        ))}
      </nav>
      <section class={classOf('Map')}>
        <h2>
          {here?.name ?? 'You cannot see where you are'} <small>{here?.area}</small>
        </h2>
        <VisitedMap game={game} />
      </section>
      <section class={`list-pane ${classOf(list)}`}>
        <h2 class="unseen">{list}</h2>
        <div class="list-tabs" role="group" aria-label="Lists">
          {PANES.filter(isList).map((pane) => (
            <button aria-pressed={pane === list} onClick={() => choose(pane)}>
              {pane}
            </button>
          ))}
        </div>
        <Listed game={game} />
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
