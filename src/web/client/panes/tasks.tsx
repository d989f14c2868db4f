import type { Game } from '../game.ts';
import { Markup } from '../markup.tsx';

const STATUS_LABELS = { active: '', ready: 'Ready to hand in', failed: 'Failed' };

export function Tasks({ game }: { game: Game }) {
  const { tasks } = game.sheet;
  if (tasks.length === 0)
    return <p class="empty">No tasks yet. Those who have work for you are marked (!).</p>;
  return (
    <ul class="listing tasks" tabindex={0} aria-label="Tasks">
      {tasks.map(({ id, name, status, objectives }) => (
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
          {id && (
            <div class="actions">
              <button onClick={() => game.click(`task show "${id}"`)}>Details</button>
              {status !== 'failed' && <button onClick={() => game.click(`run ${id}`)}>Go there</button>}
              {status === 'ready' && (
                <button onClick={() => game.click(`task finish "${id}"`)}>Hand in</button>
              )}
              {status === 'failed' && (
                <button onClick={() => game.click(`task abandon "${id}"`)}>Abandon</button>
              )}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
