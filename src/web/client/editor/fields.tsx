/** Forms made from the area schema, so that a new field needs no code here. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { childOf } from '../../../building/tree.ts';
import { Collection } from './collection.tsx';
import { startsWith } from './field-edits.ts';
import { type FieldProps, useReveal } from './form.ts';
import { Choice, Flags, NumberInput, Range, Switch, TextInput, Words } from './inputs.tsx';
import { Adder } from './new-entry.tsx';
import { resolve, summarise } from './schema.ts';

export function Field(given: FieldProps) {
  const props = { ...given, schema: resolve(given.schema, given.form.root, given.value) };
  const { type, items, prefixItems, properties, anyOf } = props.schema;
  if (props.schema.enum) return <Choice {...props} />;
  if (type === 'string') return <TextInput {...props} />;
  if (type === 'integer' || type === 'number') return <NumberInput {...props} />;
  if (type === 'boolean') return <Switch {...props} />;
  if (prefixItems || anyOf?.some((shape) => shape.prefixItems)) return <Range {...props} />;
  if (items && items.enum) return <Flags {...props} words={items.enum} />;
  if (items && items.type === 'string') return <Words {...props} />;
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

/** A record inside another, such as a shop or an exit. It stays folded until it is wanted. */
function Part(props: FieldProps) {
  const { form, schema, path, value, label } = props;
  const { session, target } = form;
  const hasDraft = () =>
    session.drafts.all.some(
      (draft) => draft.area === session.file && 'path' in draft && startsWith(draft.path, path),
    );
  const [open, setOpen] = useState(hasDraft);
  const [isGoing, setGoing] = useState(false);
  const element = useReveal<HTMLDetailsElement>(form, path);
  useLayoutEffect(() => void (target && startsWith(target, path) && setOpen(true)), [target]);

  async function remove(): Promise<void> {
    setGoing(true);
    setOpen(!(await session.fields.remove(path)));
    setGoing(false);
  }

  if (value === undefined) {
    return (
      <Group {...props}>
        <Adder
          form={form}
          shapes={[schema]}
          label={label}
          path={path.slice(0, -1)}
          fixedKey={String(path.at(-1))}
          onAdded={() => setOpen(true)}
        />
      </Group>
    );
  }
  return (
    <details ref={element} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {label} <small>{summarise(value, schema, (kind, vnum) => session.nameOf(kind, vnum))}</small>
      </summary>
      {open && (
        <div role="group" aria-label={label}>
          <Fields {...props} />
          <button type="button" class="remove" disabled={isGoing} onClick={remove}>
            Remove {label}
          </button>
        </div>
      )}
    </details>
  );
}

export function Group({ label, schema, children }: FieldProps & { children: ComponentChildren }) {
  return (
    <fieldset>
      <legend>
        {label} <small>{schema.description}</small>
      </legend>
      {children}
    </fieldset>
  );
}
