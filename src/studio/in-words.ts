/** What the studio shows, as plain text for telnet. */
import type {
  DiffLine,
  Finding,
  Review,
  Shelf,
  StudioDocument,
  TaskOutline,
  Version,
} from '../building/studio-protocol.ts';
import { formatDate } from '../text/layout.ts';

const STATUS = { ok: 'ok   ', warning: 'note ', error: 'FAIL ' };

const indent = (text: string) => text.replace(/^/gm, '     ');

export function formatFindings(findings: readonly Finding[]): string {
  return findings
    .flatMap(({ status, title, details, room, transcript = [] }) => [
      STATUS[status] + title,
      ...[
        ...details,
        ...(room ? [`Stuck in ${room.label}.`] : []),
        ...transcript.map((line) => `| ${line}`),
      ].map(indent),
    ])
    .join('\n');
}

export function formatChange(change: readonly DiffLine[]): string {
  return (
    change.map(({ mark, text }) => (mark === '…' ? `  (${text})` : `${mark} ${text}`)).join('\n') ||
    'They are the same.'
  );
}

export function formatOutline({ stages, rewards, supplies, warnings, targets }: TaskOutline): string {
  return [
    ...stages.flatMap(({ id, objectives, ways }) => [
      `Stage ${id}: ${objectives.join('; ') || 'nothing to do'}`,
      ...ways.map(({ to, by }) => `  -> ${to}${by ? `, by ${by}` : ''}`),
    ]),
    ...targets.map(
      ({ label, rooms }) =>
        `Needs ${label}: ${rooms.length > 0 ? `room ${rooms.join(', ')}` : 'no reset loads it'}`,
    ),
    ...supplies.map((label) => `Makes ${label}`),
    ...rewards.map(({ ending, pays }) => `The ending "${ending}" pays ${pays}.`),
    ...warnings,
  ].join('\n');
}

export function formatReview({ change, outline, findings }: Review): string {
  return [formatChange(change), formatOutline(outline), formatFindings(findings)].join('\n\n');
}

export function formatVersions(versions: readonly Version[]): string {
  const rows = versions.map(
    ({ number, at, by, releasedBy }) =>
      `${String(number).padStart(3)}  ${formatDate(at)}  ${by ?? 'from the file'}${releasedBy ? `, released by ${releasedBy}` : ''}`,
  );
  return rows.join('\n') || 'It has not been changed in the game.';
}

/** What the command knows a text by. */
export function nameOf({ kind, title }: StudioDocument): string {
  return { task: title, script: 'script', test: `tests/${title}`, lua: `lua/${title}` }[kind];
}

/** The files of lua/ are many, and are listed only on request. */
export function formatShelf({ documents, awaiting }: Shelf, ofLua: boolean): string {
  const row = (document: StudioDocument) => {
    const { standing, submittedBy } = document;
    return `${nameOf(document).padEnd(30)} ${[standing, submittedBy && `submitted by ${submittedBy}`].filter(Boolean).join(', ')}`.trimEnd();
  };
  const own = documents.filter(({ kind }) => (kind === 'lua') === ofLua).map(row);
  return [...own, ...(awaiting.length > 0 && !ofLua ? ['Awaiting review:', ...awaiting.map(row)] : [])].join(
    '\n',
  );
}
