/** What the studio adds to the editor's protocol. Each text is known by its id among `Texts`, such as `task:bea/ferry`. */
import type { Pointer } from './protocol.ts';

export const TEMPLATES = ['hunt', 'errand', 'branching'] as const;
export type Template = (typeof TEMPLATES)[number];

export type DocumentKind = 'task' | 'test' | 'script' | 'lua';

/** The id of the task that a text is, if it is one. */
export function taskIdOf(textId: string): string | undefined {
  const [, ofArea, ofGame] = /^task:(.+)$|^lua:tasks\/(.+)\.lua$/.exec(textId) ?? [];
  return ofArea ?? ofGame;
}

/** The file of an area's task or test. It captures the area, the kind and the name. */
export const AREA_DOCUMENT_FILE = /([^/]+)\/(task|test)s\/(.+)\.lua$/;

/** `changed` is a released task that has a draft too. `removed` is a text of which only earlier versions are left. */
export type Standing = 'draft' | 'changed' | 'released' | 'removed';

export interface StudioDocument {
  id: string;
  kind: DocumentKind;
  title: string;
  standing?: Standing;
  /** Who has asked for the present draft to be released. */
  submittedBy?: string;
}

export interface Shelf {
  documents: StudioDocument[];
  /** For an administrator: the tasks of every area that have been submitted. */
  awaiting: (StudioDocument & { area: string })[];
  isAdministrator: boolean;
}

/** One result of a check, a test or a walk, or one error of the live game. */
export interface Finding {
  status: 'ok' | 'warning' | 'error';
  title: string;
  details: string[];
  /** The lines of scripts that it names. */
  lines: Pointer[];
  /** Where the bot stuck. */
  room?: Pointer;
  transcript?: string[];
}

/** A line that is kept, added or removed, or a run of kept lines that is left out. */
export interface DiffLine {
  mark: ' ' | '+' | '-' | '…';
  text: string;
}

export interface Version {
  number: number;
  /** Milliseconds since 1970. */
  at: number;
  by?: string;
  /** Who released it. */
  releasedBy?: string;
}

export interface StageOutline {
  id: string;
  line: number;
  objectives: string[];
  /** `to` is a stage's id, or `end`. `by` is the choice or objective that leads there. */
  ways: { to: string; by?: string }[];
}

export interface TaskOutline {
  stages: StageOutline[];
  /** What each ending pays, and how that is out of line. */
  rewards: { ending: string; pays: string }[];
  /** What it hands out on the way. */
  supplies: string[];
  warnings: string[];
  targets: (Pointer & { rooms: number[] })[];
}

export interface Review {
  /** Of the draft and of the release that it would replace. `release` must name it. */
  seen: string;
  change: DiffLine[];
  outline: TaskOutline;
  findings: Finding[];
}

/** `typed` has the texts that are not yet sent, by id. `id` is the one that is open. */
export interface RunRequest {
  job: 'check' | 'test' | 'walk' | 'difficulty';
  id?: string;
  typed: Record<string, string>;
}

declare module './protocol.ts' {
  interface BuildRequests {
    /** Answered by `Build.Shelf` and `Build.Faults`, now and whenever they change. */
    studio: { asks: object; gives: object };
    begin: { asks: { name: string; template: Template | 'test' | 'lua' }; gives: { text: string } };
    outline: { asks: { id: string; text: string }; gives: { outline?: TaskOutline } };
    run: { asks: RunRequest; gives: { findings: Finding[] } };
    submit: { asks: { id: string }; gives: object };
    discard: { asks: { id: string }; gives: object };
    review: { asks: { id: string }; gives: Review };
    /** `despiteFailures` is needed if the review found an error. */
    release: { asks: { id: string; seen: string; despiteFailures: boolean }; gives: object };
    withdraw: { asks: { id: string }; gives: object };
    versions: { asks: { id: string }; gives: { versions: Version[] } };
    /** From one version to another, or else to `text`. */
    compare: {
      asks: { id: string; from: number; to?: number; text: string };
      gives: { earlier: string; change: DiffLine[] };
    };
  }

  interface BuildNotices {
    'Build.Shelf': Shelf;
    'Build.Faults': Finding[];
  }
}
