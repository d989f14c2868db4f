/** Forms made from the area schema, so that a new field needs no code here. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Path } from '../../../building/changes.ts';
import { Choice, Flags, NumberInput, Switch, TextInput } from './inputs.tsx';
import { blank, essentials, resolve, summarise, type Schema, type FieldProps, type Form } from './schema.ts';
import { childOf, entriesOf, withValue } from './tree.ts';

function Field(given: FieldProps) {
  const props = { ...given, schema: resolve(given.schema, given.form.root, given.value) };
  const { type, items, prefixItems, properties } = props.schema;
  if (props.schema.enum) return <Choice {...props} />;
  if (type === 'string') return <TextInput {...props} />;
  if (type === 'integer' || type === 'number') return <NumberInput {...props} />;
  if (type === 'boolean') return <Switch {...props} />;
  if (items && items.enum) return <Flags {...props} words={items.enum} />;
  if (prefixItems) return <Range {...props} ends={prefixItems} />;
  return properties ? <Part {...props} /> : <Collection {...props} />;
}

/** Each field of one record. */
export function Fields({ form, schema, path, value }: Omit<FieldProps, 'label'>) {
  const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => (
    <Field
      key={key}
      form={form}
      schema={field}
      path={[...path, key]}
      value={childOf(value, key)}
      label={key.replaceAll('_', ' ')}
      optional={!schema.required?.includes(key)}
    />
  ));
  return <>{fields}</>;
}

/** Both ends are sent together, since the pair may not exist yet. */
function Range({ form, schema, path, value, label, ends }: FieldProps & { ends: Schema[] }) {
  const whole: Form = {
    ...form,
    change: (end, number) => form.change(path, withValue(value ?? blank(schema), end, number)),
  };
  const inputs = ends.map((end, index) => (
    <NumberInput
      form={whole}
      schema={index === 0 ? end : { ...end, description: schema.description }}
      path={[index]}
      value={childOf(value, index)}
      label={`${label} ${index === 0 ? 'from' : 'to'}`}
    />
  ));
  return <>{inputs}</>;
}

/** A record inside another, such as a shop or an exit. It stays folded until it is wanted. */
function Part(props: FieldProps) {
  const { form, schema, path, value, label } = props;
  const [open, setOpen] = useState(false);
  if (value === undefined) {
    return (
      <Group {...props}>
        <Adder
          form={form}
          shapes={[schema]}
          label={label}
          pathFor={() => path}
          onAdded={() => setOpen(true)}
        />
      </Group>
    );
  }
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {label} <small>{summarise(value, schema, form.nameOf)}</small>
      </summary>
      {open && (
        <div role="group" aria-label={label}>
          <Fields {...props} />
          <button
            type="button"
            class="remove"
            onClick={async () => setOpen(!(await form.change(path, undefined)))}
          >
            Remove {label}
          </button>
        </div>
      )}
    </details>
  );
}

interface CollectionProps extends FieldProps {
  /** Shows only the entries that have these values, and gives them to new ones. */
  matching?: Record<string, unknown>;
  /** Takes the place of the usual way of adding an entry. */
  children?: ComponentChildren;
}

/** A list, or a table of entries by key. */
export function Collection(props: CollectionProps) {
  const { form, schema, path, value, label, matching, children } = props;
  const isList = schema.type === 'array';
  const entrySchema = resolve(schema.items || schema.additionalProperties || {}, form.root);
  const entries = entriesOf(value);
  const keys = entries.map(([key]) => key);
  const shown = entries.filter(([, entry]) =>
    entriesOf(matching).every(([key, wanted]) => childOf(entry, key) === wanted),
  );
  // An optional list has no end to append to until it exists.
  const starting: Form = { ...form, create: (_, entry) => form.create(path, [entry]) };
  return (
    <Group {...props}>
      {shown.map(([key, entry]) => (
        <Field
          key={key}
          form={form}
          schema={entrySchema}
          path={[...path, isList ? Number(key) : key]}
          value={entry}
          label={isList ? `#${Number(key) + 1}` : key}
          optional
        />
      ))}
      {children ?? (
        <Adder
          form={isList && value === undefined ? starting : form}
          shapes={entrySchema.anyOf ?? [entrySchema]}
          label={`to ${label}`}
          preset={matching}
          keySchema={
            schema.propertyNames && {
              ...schema.propertyNames,
              enum: schema.propertyNames.enum?.filter((key) => !keys.includes(key)),
            }
          }
          pathFor={(key) => [...path, isList ? entries.length : String(key)]}
        />
      )}
    </Group>
  );
}

function Group({ label, schema, children }: FieldProps & { children: ComponentChildren }) {
  return (
    <fieldset>
      <legend>
        {label} <small>{schema.description}</small>
      </legend>
      {children}
    </fieldset>
  );
}

interface AdderProps {
  form: Form;
  /** Each kind of value that may be added. One of several is known by its first field. */
  shapes: Schema[];
  label: string;
  /** For a table, what its keys are like. */
  keySchema?: Schema;
  preset?: object;
  pathFor(key: unknown): Path;
  onAdded?(key: unknown): void;
}

/** Buttons that open a draft of a new value, which reaches the game only once it is whole. */
export function Adder(props: AdderProps) {
  const { shapes, label } = props;
  const [shape, setShape] = useState<Schema>();
  if (shape) return <Draft {...props} shape={shape} onClose={() => setShape(undefined)} />;
  return (
    <div class="buttons">
      {shapes.map((choice) => (
        <button type="button" onClick={() => setShape(choice)}>
          Add {shapes.length > 1 ? `${choice.required?.[0]} reset` : label}
        </button>
      ))}
    </div>
  );
}

function Draft({
  form,
  shape,
  keySchema,
  preset,
  pathFor,
  onAdded,
  onClose,
}: AdderProps & { shape: Schema; onClose(): void }) {
  const [draft, setDraft] = useState<unknown>(() => ({
    key: keySchema && blank(keySchema),
    value: shape.properties
      ? Object.fromEntries([...entriesOf(blank(shape)), ...entriesOf(preset)])
      : blank(shape),
  }));
  const [key, value] = [childOf(draft, 'key'), childOf(draft, 'value')];
  const local: Form = {
    ...form,
    isDraft: true,
    change: async (path, changed) => {
      setDraft((latest: unknown) => withValue(latest, path, changed));
      return true;
    },
  };

  const element = useRef<HTMLFormElement>(null);
  useLayoutEffect(
    () => element.current?.querySelector<HTMLElement>('input, select, textarea, button')?.focus(),
    [],
  );

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (value === undefined || !(await form.create(pathFor(key), value))) return;
    onClose();
    onAdded?.(key);
  }

  return (
    <form ref={element} class="draft" aria-label="New entry" onSubmit={add}>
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
      <div class="buttons">
        <button class="primary">Add</button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}
