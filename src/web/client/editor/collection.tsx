import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { idOf } from '../../../building/entry-paths.ts';
import { childOf, entriesOf } from '../../../building/tree.ts';
import { Field, Group } from './fields.tsx';
import type { FieldProps } from './form.ts';
import { Adder } from './new-entry.tsx';
import { resolve } from './schema.ts';

const PAGE = 100;

interface CollectionProps extends FieldProps {
  /** Shows only the entries that have these values, and gives them to new ones. */
  matching?: Record<string, unknown>;
  /** Takes the place of the usual way of adding an entry. */
  children?: ComponentChildren;
}

/** A list, or a table of entries by key. */
export function Collection(props: CollectionProps) {
  const { form, schema, path, value, label, matching, children } = props;
  const [most, setMost] = useState(PAGE);
  const isList = schema.type === 'array';
  const entrySchema = resolve(schema.items || schema.additionalProperties || {}, form.root);
  const wanted = entriesOf(matching);
  const entries = entriesOf(value)
    .filter(([, entry]) => wanted.every(([key, match]) => childOf(entry, key) === match))
    .map(([key, entry]) => ({
      entry,
      key: isList ? idOf(entry) : key,
      name: isList ? `#${Number(key) + 1}` : key,
    }));
  // The last is the one just added.
  const shown = entries.filter(
    ({ key }, index) => index < most || index === entries.length - 1 || form.target?.includes(key),
  );
  const { propertyNames } = schema;
  return (
    <Group {...props}>
      {shown.map(({ key, entry, name }) => (
        <Field
          key={key}
          form={form}
          schema={entrySchema}
          path={[...path, key]}
          value={entry}
          label={name}
          optional
        />
      ))}
      {shown.length < entries.length && (
        <button type="button" onClick={() => setMost(most + PAGE)}>
          Show more of the {entries.length}
        </button>
      )}
      {children ?? (
        <Adder
          form={form}
          shapes={entrySchema.anyOf ?? [entrySchema]}
          label={`to ${label}`}
          path={path}
          preset={matching}
          keySchema={
            propertyNames && {
              ...propertyNames,
              enum: propertyNames.enum?.filter((key) => childOf(value, key) === undefined),
            }
          }
        />
      )}
    </Group>
  );
}
