/** The tabs of an area's tasks and tests, and of lua/. */
import { useState } from 'preact/hooks';
import type { Place } from '../../../../building/protocol.ts';
import {
  AREA_DOCUMENT_FILE,
  type DocumentKind,
  type StudioDocument,
  type Template,
  TEMPLATES,
} from '../../../../building/studio-protocol.ts';
import { Link } from '../link.tsx';
import type { Bench, Tab } from '../tab.ts';
import { Desk } from './desk.tsx';
import { studioOf } from './studio-state.ts';

type ShelfKind = Exclude<DocumentKind, 'script'>;

const NOUNS = { task: 'task', test: 'test', lua: 'file' };
const NONE_YET = {
  task: 'This area has no tasks yet. Give one a name and a template: it is a draft until an administrator releases it.',
  test: 'This area has no tests yet. A test makes players, has them type commands, and says what they should see.',
  lua: 'There are no files in lua/.',
};

/** The id of the text that a link leads to. */
function textAt(place: Place | undefined): string | undefined {
  if (place?.kind === 'text') return place.id;
  if (place?.kind !== 'file') return undefined;
  const [, area, kind, name] = AREA_DOCUMENT_FILE.exec(place.file) ?? [];
  return place.file.startsWith('lua/') ? place.file.replace('/', ':') : kind && `${kind}:${area}/${name}`;
}

const describe = ({ title, standing, submittedBy }: StudioDocument) =>
  standing ? `${title} (${submittedBy ? 'submitted' : standing})` : title;

function Maker({ session, kind }: Bench & { kind: ShelfKind }) {
  const [name, setName] = useState('');
  const [template, setTemplate] = useState<Template>(TEMPLATES[0]);
  const [refusal, setRefusal] = useState<string>();
  async function make(event: Event) {
    event.preventDefault();
    const reply = await session.request({
      do: 'begin',
      name: name.trim(),
      template: kind === 'task' ? template : kind,
    });
    setRefusal(reply.ok ? undefined : reply.message);
    if (!reply.ok) return;
    setName('');
    await session.go({ kind: 'text', id: reply.text });
  }
  return (
    <form class="buttons maker" onSubmit={make}>
      {refusal && <small class="refusal">{refusal}</small>}
      <input
        aria-label={`Name of a new ${NOUNS[kind]}`}
        placeholder={kind === 'lua' ? 'folder/name.lua' : 'name'}
        required
        autocapitalize="off"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {kind === 'task' && (
        <select
          aria-label="Template"
          value={template}
          onChange={(event) => setTemplate(event.currentTarget.value as Template)}
        >
          {TEMPLATES.map((each) => (
            <option>{each}</option>
          ))}
        </select>
      )}
      <button disabled={session.line.waiting > 0}>New {NOUNS[kind]}</button>
    </form>
  );
}

function Shelf({ kind, ...bench }: Bench & { kind: ShelfKind }) {
  const { session, area, place } = bench;
  const { shelf, lastShown } = studioOf(session);
  if (!shelf) return <p>Reading…</p>;
  const documents = shelf.documents.filter((document) => document.kind === kind);
  const [key, linked] = [`${area.file} ${kind}`, textAt(place)];
  const id = linked ?? lastShown.get(key) ?? documents.find(({ standing }) => standing !== 'removed')?.id;
  if (id) lastShown.set(key, id);
  const awaiting = kind === 'task' ? shelf.awaiting.filter((task) => task.id !== id) : [];

  return (
    <div class="shelf">
      <div class="buttons">
        {documents.length > 0 && (
          <select
            aria-label={`Open a ${NOUNS[kind]}`}
            value={id}
            onChange={(event) => session.go({ kind: 'text', id: event.currentTarget.value })}
          >
            {!documents.some((document) => document.id === id) && <option value={id} />}
            {documents.map((document) => (
              <option value={document.id}>{describe(document)}</option>
            ))}
          </select>
        )}
        {awaiting.length > 0 && <small>Awaiting review:</small>}
        {awaiting.map((task) => (
          <Link session={session} to={{ kind: 'text', id: task.id, area: task.area }}>
            {task.title}
          </Link>
        ))}
        <Maker {...bench} kind={kind} />
      </div>
      {id ? <Desk key={id} bench={bench} id={id} /> : <p>{NONE_YET[kind]}</p>}
    </div>
  );
}

const shelfTab = (name: string, kind: ShelfKind): Tab => ({
  name,
  isWide: true,
  opens: (place) => textAt(place)?.startsWith(`${kind}:`) ?? false,
  Panel: (bench) => <Shelf {...bench} kind={kind} />,
});

export const STUDIO_TABS: Tab[] = [
  {
    ...shelfTab('Tasks', 'task'),
    badge({ session }) {
      const count = studioOf(session).shelf?.awaiting.length;
      return count ? <b class="warning"> {count}</b> : undefined;
    },
  },
  shelfTab('Tests', 'test'),
  {
    ...shelfTab('Files', 'lua'),
    isOffered: ({ session }) => studioOf(session).shelf?.isAdministrator ?? false,
  },
];
