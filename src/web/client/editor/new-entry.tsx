import { useLayoutEffect, useRef } from 'preact/hooks';
import { entriesOf, type Path, withValue } from '../../../building/tree.ts';
import type { EntryDraft } from './drafts.ts';
import { Field, Fields } from './fields.tsx';
import type { Form } from './form.ts';
import { blank, essentials, type Schema } from './schema.ts';

interface AdderProps {
  form: Form;
  /** Each kind of value that may be added. One of several is known by its first field. */
  shapes: Schema[];
  label: string;
  /** Of what is added to. */
  path: Path;
  /** For a table, what its keys are like. */
  keySchema?: Schema;
  /** For a part of a record, its key. */
  fixedKey?: string;
  preset?: object;
  onAdded?(key: unknown): void;
}

/** Buttons that open a form for a new value, which reaches the game only once it is whole. */
export function Adder(props: AdderProps) {
  const { form, shapes, label, path, keySchema, fixedKey, preset } = props;
  const { drafts, file: area } = form.session;
  const name = { kind: 'entry', area, path, where: fixedKey ?? Object.values(preset ?? {}).join() } as const;
  const draft = drafts.get(name);
  if (draft) return <NewEntry {...props} draft={draft} />;

  const begin = (shape: Schema, index: number) =>
    drafts.put({
      ...name,
      shape: index,
      key: fixedKey ?? (keySchema && blank(keySchema)),
      value: shape.properties
        ? Object.fromEntries([...entriesOf(blank(shape)), ...entriesOf(preset)])
        : blank(shape),
    });
  return (
    <div class="buttons">
      {shapes.map((shape, index) => (
        <button type="button" onClick={() => begin(shape, index)}>
          Add {shapes.length > 1 ? `${shape.required?.[0]} reset` : label}
        </button>
      ))}
    </div>
  );
}

function NewEntry({ form, shapes, keySchema, onAdded, draft }: AdderProps & { draft: EntryDraft }) {
  const { drafts, fields } = form.session;
  const { key, value, refusal, sentAs } = draft;
  const shape = shapes[draft.shape] ?? {};
  const local: Form = {
    ...form,
    target: undefined,
    draftAt: () => undefined,
    type: (path, typed) => drafts.put(withValue(drafts.get(draft), path, typed) as EntryDraft),
    commit() {},
  };

  const element = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const inputs = [
      ...(element.current?.querySelectorAll<HTMLInputElement>('input, select, textarea, button') ?? []),
    ];
    (inputs.find((input) => input.value === '') ?? inputs[0])?.focus();
  }, []);

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const latest = drafts.get(draft);
    if (!latest || latest.sentAs) return;
    const isWhole = latest.value !== undefined && (!keySchema || String(latest.key ?? '') !== '');
    if (!isWhole) drafts.put({ ...latest, refusal: 'Fill in each field first.' });
    else if (await fields.add(latest)) onAdded?.(latest.key);
  }

  return (
    <form ref={element} class="draft" aria-label="New entry" inert={sentAs !== undefined} onSubmit={add}>
      {keySchema && (
        <Field
          form={local}
          schema={keySchema}
          path={['key']}
          value={key}
          label={keySchema.type === 'integer' ? 'vnum' : 'key'}
        />
      )}
      {shape.properties ? (
        <Fields
          form={local}
          schema={{ ...shape, properties: Object.fromEntries(essentials(shape)) }}
          path={['value']}
          value={value}
        />
      ) : (
        <Field form={local} schema={shape} path={['value']} value={value} label="value" />
      )}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <div class="buttons">
        <button class="primary">Add</button>
        <button type="button" onClick={() => drafts.drop(draft)}>
          Cancel
        </button>
      </div>
    </form>
  );
}
