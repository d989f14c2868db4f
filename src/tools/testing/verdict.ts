/** Ends a test or a walk. The message is for the builder. */
export class TestFailure extends Error {}

export function fail(message: string): never {
  throw new TestFailure(message);
}

/** How one test, or one walk through a task, came out. */
export interface Verdict {
  title: string;
  /** Absent if it passed. */
  failure?: string;
  /** What else the builder should know. */
  notes?: string[];
  /** The last lines that were typed and seen. */
  transcript?: string[];
}
