import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { FieldProps } from './schema.ts';

const PROSE_FIELDS = ['description', 'text', 'script'];

/** Keeps what is being typed apart from the stored value, so that neither a refusal nor another builder wipes it. */
function useTyping({ form, path, value }: FieldProps, parse: (text: string) => unknown) {
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState(false);
  async function commit(text: string): Promise<void> {
    const accepted = await form.change(path, parse(text));
    setRefused(!accepted);
    if (accepted) setTyped((latest) => (latest === text ? undefined : latest));
  }
  type Typed = { currentTarget: { value: string } };
  return {
    value: typed ?? String(value ?? ''),
    'aria-invalid': refused,
    onInput: ({ currentTarget }: Typed) => {
      setTyped(currentTarget.value);
      if (form.isDraft) void form.change(path, parse(currentTarget.value));
    },
    onChange: ({ currentTarget }: Typed) => commit(currentTarget.value),
  };
}

function Labelled({ label, schema, children }: FieldProps & { children: ComponentChildren }) {
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        {children}
      </label>
      {schema.description && <small>{schema.description}</small>}
    </div>
  );
}

export function TextInput(props: FieldProps) {
  const { path, value, optional } = props;
  const typing = useTyping(props, (text) => (text === '' && optional ? undefined : text));
  const isProse =
    PROSE_FIELDS.includes(String(path.at(-1))) || path.at(-2) === 'extras' || String(value).includes('\n');
  return (
    <Labelled {...props}>{isProse ? <textarea rows={4} {...typing} /> : <input {...typing} />}</Labelled>
  );
}

export function NumberInput(props: FieldProps) {
  const { form, schema, value } = props;
  // Text that is no number goes as it is, for the game to say what it expects.
  const typing = useTyping(props, (text) =>
    text.trim() === '' ? undefined : Number.isFinite(+text) ? +text : text,
  );
  const { refers } = schema;
  const hint = (refers && form.nameOf(refers, Number(value))) ?? schema.description;
  return (
    <Labelled {...props} schema={{ description: hint }}>
      <input list={refers && `${refers}-vnums`} autocomplete="off" {...typing} />
    </Labelled>
  );
}

export function Choice(props: FieldProps) {
  const { form, schema, path, value, optional } = props;
  return (
    <Labelled {...props}>
      <select
        aria-label={props.label}
        value={String(value ?? '')}
        onChange={(event) => form.change(path, event.currentTarget.value || undefined)}
      >
        {optional && schema.default === undefined && <option value="">(none)</option>}
        {schema.enum?.map((word) => (
          <option value={word}>{word}</option>
        ))}
      </select>
    </Labelled>
  );
}

export function Switch(props: FieldProps) {
  const { form, path, value } = props;
  return (
    <Labelled {...props}>
      <input
        type="checkbox"
        checked={value === true}
        onChange={(event) => form.change(path, event.currentTarget.checked)}
      />
    </Labelled>
  );
}

/** A list of words from a closed set. */
export function Flags({ form, schema, path, value, label, words }: FieldProps & { words: string[] }) {
  const chosen: unknown[] = Array.isArray(value) ? value : [];
  const remove = (word: unknown) =>
    form.change(
      path,
      chosen.filter((other) => other !== word),
    );
  return (
    <div class="field">
      <div>
        <span>{label}</span>
        <div class="flags">
          {chosen.map((word) => (
            <button type="button" aria-label={`Remove ${word}`} onClick={() => remove(word)}>
              {String(word)} ×
            </button>
          ))}
          <select
            aria-label={`Add to ${label}`}
            value=""
            onChange={(event) => form.change(path, [...chosen, event.currentTarget.value])}
          >
            <option value="">add…</option>
            {words
              .filter((word) => !chosen.includes(word))
              .map((word) => (
                <option value={word}>{word}</option>
              ))}
          </select>
        </div>
      </div>
      {schema.description && <small>{schema.description}</small>}
    </div>
  );
}
