import type { Path } from '../../../building/changes.ts';
import type { RecordKind, Schema } from './schema.ts';

/** What the fields of a form share. */
export interface Form {
  root: Schema;
  nameOf(kind: RecordKind, vnum: number): string | undefined;
  /** Sets a value, or without one removes it. Resolves to whether the change was accepted. */
  change(path: Path, value: unknown): Promise<boolean>;
  /** As `change`, but refuses to replace a value that is there. */
  create(path: Path, value: unknown): Promise<boolean>;
  /** A draft has nothing to lose by taking each keystroke, and then Enter can submit it. */
  isDraft?: boolean;
}

export interface FieldProps {
  form: Form;
  schema: Schema;
  path: Path;
  value: unknown;
  label: string;
  optional?: boolean;
}
