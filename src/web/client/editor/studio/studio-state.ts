import type { Finding, Review, RunRequest, Shelf } from '../../../../building/studio-protocol.ts';
import { Observable } from '../../observable.ts';
import type { BuildSession } from '../build-session.ts';

/** The latest run that was asked for from one text. It has no findings while it is under way. */
export interface Run {
  job: RunRequest['job'] | 'review';
  /** The text as it was then. */
  text?: string;
  findings?: Finding[];
  review?: Review;
  seconds?: number;
}

/** What the studio knows, for as long as the editor is open. */
class StudioState extends Observable {
  shelf?: Shelf;
  faults: Finding[] = [];
  readonly runs = new Map<string, Run>();
  /** The text that each tab last showed. */
  readonly lastShown = new Map<string, string>();

  constructor(private readonly session: BuildSession) {
    super();
    const open = () => void session.ask({ do: 'studio' });
    session.onNotice('Build.Shelf', (shelf) => (this.shelf = shelf));
    session.onNotice('Build.Faults', (faults) => (this.faults = faults));
    let file = session.file;
    session.onNotice('Build.Area', (area) => {
      if (area.file !== file) [file, this.shelf, this.faults] = [area.file, undefined, []];
      open();
    });
    open();
  }

  /** On the text as it is typed, with all else that is typed for this area. */
  async run(id: string, job: RunRequest['job']): Promise<void> {
    const { session } = this;
    const typed = session.drafts.all.flatMap((draft) =>
      draft.kind === 'text' && draft.area === session.file ? [[draft.id, draft.value]] : [],
    );
    await this.follow(id, job, async () => {
      // After the changes that are on their way, so that the run has them.
      await session.line.inTurn(async () => {});
      const reply = await session.ask({ do: 'run', job, id, typed: Object.fromEntries(typed) });
      return reply.ok ? { findings: reply.findings } : reply;
    });
  }

  async review(id: string): Promise<void> {
    await this.follow(id, 'review', async () => {
      if (!(await this.session.texts.apply(id)))
        return { message: 'What you have typed could not be applied.' };
      const reply = await this.session.ask({ do: 'review', id });
      return reply.ok ? { findings: reply.findings, review: reply } : reply;
    });
  }

  forget(id: string): void {
    this.runs.delete(id);
    this.changed();
  }

  private async follow(id: string, job: Run['job'], ask: () => Promise<Partial<Run> | { message: string }>) {
    const run: Run = { job, text: this.session.texts.typed(id) };
    const started = performance.now();
    this.runs.set(id, run);
    this.changed();
    const outcome = await ask();
    const refused = 'message' in outcome && {
      findings: [{ status: 'error', title: outcome.message, details: [], lines: [] }],
    };
    Object.assign(run, refused || outcome, { seconds: (performance.now() - started) / 1000 });
    this.changed();
  }
}

const STATES = new WeakMap<BuildSession, StudioState>();

export function studioOf(session: BuildSession): StudioState {
  const state = STATES.get(session) ?? new StudioState(session);
  STATES.set(session, state);
  return state;
}
