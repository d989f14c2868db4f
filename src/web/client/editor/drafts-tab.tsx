import { withoutSerials } from '../../../building/entry-paths.ts';
import { describePath } from '../../../building/names.ts';
import { type Place, scriptId } from '../../../building/protocol.ts';
import type { Draft } from './drafts.ts';
import { Link } from './link.tsx';
import type { Bench, Tab } from './tab.ts';

const asText = (value: unknown) =>
  typeof value === 'string' ? value : (JSON.stringify(value, null, 1) ?? '(nothing)');

function titleOf(draft: Draft): string {
  if (draft.kind === 'text') return draft.title;
  return `${draft.kind === 'entry' ? 'New in ' : ''}${withoutSerials(draft.path).join(' › ')}`;
}

function placeOf(draft: Draft): Place {
  if (draft.kind === 'text')
    return { kind: 'text', id: draft.id, area: draft.id === scriptId(draft.area) ? draft.area : undefined };
  const room = draft.kind === 'entry' ? Number(draft.where) : 0;
  return room
    ? { kind: 'room', vnum: room, area: draft.area }
    : { kind: 'field', path: draft.path, area: draft.area };
}

/** Those on their way to the game need no attention. */
const lingering = ({ session }: Bench) => session.drafts.all.filter(({ sentAs }) => !sentAs);

/** Everything that is typed and not in the game, even if what it belonged to is gone. */
export const DRAFTS_TAB: Tab = {
  name: 'Drafts',
  badge(bench) {
    const drafts = lingering(bench);
    const count = drafts.length + bench.area.setAside.length;
    const isUrgent = count > drafts.length || drafts.some(({ refusal }) => refusal);
    return count > 0 && <b class={isUrgent ? 'error' : 'warning'}> {count}</b>;
  },
  Panel(bench) {
    const { session, area } = bench;
    const drafts = lingering(bench);
    if (drafts.length + area.setAside.length === 0) return <p>All that you have typed is in the game.</p>;
    return (
      <ul class="drafts">
        {session.drafts.unstored.size > 0 && (
          <li class="refusal">
            This browser will not store drafts, so these last only until the page is closed.
          </li>
        )}
        {drafts.map((draft) => (
          <li>
            <div class="buttons">
              <Link session={session} to={placeOf(draft)}>
                {titleOf(draft)}
              </Link>
              {draft.area !== area.file && <small>in {draft.area}</small>}
              <button class="remove" onClick={() => session.drafts.drop(draft)}>
                Discard
              </button>
            </div>
            {draft.refusal && <p class="refusal">{draft.refusal}</p>}
            <pre tabindex={0}>{asText(draft.value)}</pre>
          </li>
        ))}
        {area.setAside.map((change) => (
          <li>
            <div class="buttons">
              {describePath(change.path)}
              <button onClick={() => session.request({ do: 'settle', change, restore: true })}>
                Bring back
              </button>
              <button
                class="remove"
                onClick={() => session.request({ do: 'settle', change, restore: false })}
              >
                Discard
              </button>
            </div>
            <p class="refusal">
              This was unsaved when {area.file} changed the same thing. The game has the file's.
            </p>
            <pre tabindex={0}>{asText(change.value)}</pre>
          </li>
        ))}
      </ul>
    );
  },
};
