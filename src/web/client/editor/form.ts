import { useEffect, useRef } from 'preact/hooks';
import type { Path } from '../../../building/tree.ts';
import type { BuildSession } from './build-session.ts';
import type { FieldDraft } from './drafts.ts';
import { startsWith } from './field-edits.ts';
import type { Schema } from './schema.ts';
import type { Bench } from './tab.ts';

/** What the fields of a form share. Paths name the entries of lists by id. */
export interface Form {
  session: BuildSession;
  root: Schema;
  /** The field or entry that a link has led to. */
  target?: Path;
  draftAt(path: Path): FieldDraft | undefined;
  /** At every key. With no value, the field is emptied. */
  type(path: Path, value: unknown): void;
  /** The builder has done with the field. */
  commit(path: Path): void;
}

export interface FieldProps {
  form: Form;
  schema: Schema;
  path: Path;
  value: unknown;
  label: string;
  optional?: boolean;
}

export function formOf({ session, area, place }: Bench): Form {
  const { fields } = session;
  return {
    session,
    root: area.schema,
    target: place?.kind === 'field' ? place.path : undefined,
    draftAt: (path) => fields.draftAt(path),
    type: (path, value) => fields.type(path, value),
    commit: (path) => fields.commit(path),
  };
}

/** For the element that shows `path`: brings it into sight when a link leads there. */
export function useReveal<Shown extends HTMLElement>({ target }: Form, path: Path) {
  const element = useRef<Shown>(null);
  useEffect(() => {
    if (target?.length !== path.length || !startsWith(target, path)) return;
    element.current?.scrollIntoView({ block: 'center' });
    element.current?.querySelector<HTMLElement>('summary, input, select, textarea')?.focus();
  }, [target]);
  return element;
}
