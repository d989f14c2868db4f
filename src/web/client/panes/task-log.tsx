import { Markup } from '../markup.tsx';
import type { Task } from '../packages.ts';

const STATUS_LABELS = { active: '', ready: 'Ready to hand in', failed: 'Failed' };

export function TaskLog({ tasks }: { tasks: Task[] }) {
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
