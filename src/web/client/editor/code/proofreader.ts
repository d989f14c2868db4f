import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import type { EditorView, ViewUpdate } from '@codemirror/view';
import type { Mark, Proofreading } from '../../../../building/code-protocol.ts';
import { taskIdOf } from '../../../../building/studio-protocol.ts';
import { lint } from '../../../../lint/index.ts';
import { Reading, type Setting } from '../../../../lint/reading.ts';
import { parse } from '../../../../lint/syntax.ts';
import { Tree, treeOf } from '../../../../lint/tree.ts';
import type { BuildSession } from '../build-session.ts';
import { type Knowledge, knowledgeOf } from './knowledge.ts';
import { showNames } from './vnum-names.ts';

/** How long after the last key the page reads the script, and the game is asked to load it. */
const PAUSE_MS = { read: 80, load: 1000 };

export const lineAt = (doc: Text, line: number) => doc.line(Math.max(1, Math.min(line, doc.lines)));

function diagnosticOf(doc: Text, { line, severity, message }: Mark): Diagnostic {
  const { to, text } = lineAt(doc, line);
  return { from: to - text.trimStart().length, to, severity, message };
}

/**
 * Marks the problems of one text. The page runs the part of `moonkeep check` that only reads, at every pause. After a
 * longer one, the game runs the whole of it in another process.
 */
export class Proofreader {
  readonly knowledge: Knowledge;
  private given: Diagnostic[] = [];
  private loaded: Diagnostic[] = [];
  private surroundings: Proofreading['surroundings'];
  private readonly timers = { read: 0, load: 0 };
  private isLoading = false;
  private isClosed = false;

  constructor(
    private readonly view: EditorView,
    private readonly session: BuildSession,
    private readonly id: string,
  ) {
    this.knowledge = knowledgeOf(session);
  }

  get setting(): Setting | undefined {
    const { knowledge, id } = this;
    const { declarations, isWhole, isPartial } = knowledge;
    if (!declarations || !isWhole) return undefined;
    const { api, task } = declarations;
    const isOfArea = /^(script|task):/.test(id);
    return {
      api,
      directory: knowledge,
      states: isOfArea ? ['area'] : [],
      isTask: id.startsWith('task:'),
      isPartial: isOfArea && isPartial,
      returns: taskIdOf(id) ? task : undefined,
      ...this.surroundings,
    };
  }

  /** The world, or the scripts beside this one, may have changed. */
  refresh(): void {
    this.later('read');
    void this.knowledge.refresh().then(() => this.read());
    if (!this.surroundings) this.later('load');
  }

  give(marks: readonly Mark[]): void {
    this.given = marks.map((mark) => diagnosticOf(this.view.state.doc, mark));
    this.later('read');
  }

  /** A mark from elsewhere moves with its line, until that is edited. */
  noteEdit({ changes }: ViewUpdate): void {
    const moved = (marks: Diagnostic[]) =>
      marks
        .filter(({ from, to }) => !changes.touchesRange(from, to))
        .map((mark) => ({ ...mark, from: changes.mapPos(mark.from), to: changes.mapPos(mark.to) }));
    [this.given, this.loaded] = [moved(this.given), moved(this.loaded)];
    this.later('read');
    this.later('load');
  }

  close(): void {
    this.isClosed = true;
    Object.values(this.timers).forEach(clearTimeout);
  }

  private later(step: keyof typeof PAUSE_MS): void {
    clearTimeout(this.timers[step]);
    if (!this.isClosed) this.timers[step] = window.setTimeout(() => this[step](), PAUSE_MS[step]);
  }

  private read(): void {
    const { view, setting } = this;
    if (this.isClosed) return;
    const { doc } = view.state;
    const tree = treeOf(doc.toString());
    const reading = tree instanceof Tree && setting ? new Reading(tree, setting) : undefined;
    const marks: Diagnostic[] = tree instanceof Tree ? (reading ? lint(reading) : []) : [tree];
    // Each source finds much of what the one before has, in other words.
    for (const others of [this.loaded, this.given]) {
      const marked = new Set(marks.map(({ from, severity }) => `${doc.lineAt(from).number} ${severity}`));
      marks.push(
        ...others.filter(({ from, severity }) => !marked.has(`${doc.lineAt(from).number} ${severity}`)),
      );
    }
    view.dispatch(setDiagnostics(view.state, marks), { effects: reading ? showNames(reading) : [] });
  }

  private async load(): Promise<void> {
    const { doc } = this.view.state;
    const text = doc.toString();
    if (this.isLoading || !('body' in parse(text))) return;
    this.isLoading = true;
    const [reply] = await Promise.all([
      this.session.ask({ do: 'proofread', id: this.id, text }),
      this.knowledge.refresh(),
    ]);
    this.isLoading = false;
    if (reply.ok) this.surroundings = reply.surroundings ?? this.surroundings;
    if (this.view.state.doc !== doc) this.later('load');
    else if (reply.ok) this.loaded = reply.marks.map((mark) => diagnosticOf(doc, mark));
    this.read();
  }
}
