import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isSame } from '../../../building/tree.ts';
import type { FieldDraft } from './drafts.ts';
import { type FieldProps, type Form, useReveal } from './form.ts';
import { Link } from './link.tsx';

const PROSE_FIELDS = ['description', 'text'];

/** What the builder has typed, or else what the game has. */
function shownValue({ form, path, value }: FieldProps): unknown {
  const draft = form.draftAt(path);
  return draft ? draft.value : value;
}

function choose({ form, path }: FieldProps, value: unknown): void {
  form.type(path, value);
  form.commit(path);
}

/** Text that is no number goes as it is, for the game to say what it expects. */
const toNumber = (text: string) => (text.trim() === '' ? undefined : Number.isFinite(+text) ? +text : text);

/** The attributes of a box to type in. Its very text is kept for as long as that means the value, so "1." can become "1.5". */
function useTyping(
  props: FieldProps,
  parse: (text: string) => unknown,
  format = (value: unknown) => String(value ?? ''),
) {
  const { form, path } = props;
  const [typed, setTyped] = useState('');
  const value = shownValue(props);
  return {
    value: isSame(parse(typed), value) ? typed : format(value),
    'aria-invalid': form.draftAt(path)?.refusal !== undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      setTyped(currentTarget.value);
      form.type(path, parse(currentTarget.value));
    },
    onBlur: () => form.commit(path),
    onKeyDown: ({ key, currentTarget }: KeyboardEvent) =>
      key === 'Enter' && currentTarget instanceof HTMLInputElement && form.commit(path),
  };
}

/** Says why a field shows something that the game does not have. */
function DraftNote({ form: { session }, draft }: { form: Form; draft: FieldDraft }) {
  const { fields, drafts } = session;
  const { refusal, conflict, path } = draft;
  return (
    <div class={`draft-note buttons ${refusal ? 'refusal' : 'unsent'}`} role={refusal ? 'alert' : undefined}>
      <span>
        {conflict ? 'Someone has changed this meanwhile, to:' : (refusal ?? 'A draft, not yet sent.')}
      </span>
      {conflict && <pre>{String(fields.valueAt(path) ?? '(nothing)')}</pre>}
      <button type="button" onClick={() => (conflict ? fields.insist(draft) : fields.send(draft))}>
        {conflict ? 'Keep mine' : refusal ? 'Try again' : 'Apply'}
      </button>
      <button type="button" onClick={() => drafts.drop(draft)}>
        {conflict ? 'Keep theirs' : 'Discard'}
      </button>
    </div>
  );
}

function Row({
  form,
  path,
  hint,
  children,
}: FieldProps & { hint: ComponentChildren; children: ComponentChildren }) {
  const draft = form.draftAt(path);
  return (
    <div class="field" ref={useReveal<HTMLDivElement>(form, path)}>
      {children}
      {draft && !draft.sentAs && <DraftNote form={form} draft={draft} />}
      {hint && <small>{hint}</small>}
    </div>
  );
}

function Labelled({
  children,
  ...props
}: FieldProps & { hint?: ComponentChildren; children: ComponentChildren }) {
  return (
    <Row hint={props.schema.description} {...props}>
      <label>
        <span>{props.label}</span>
        {children}
      </label>
    </Row>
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
  const { form, schema } = props;
  const typing = useTyping(props, toNumber);
  const { refers: kind, description } = schema;
  const vnum = Number(shownValue(props));
  const { session } = form;
  const name = kind && session.nameOf(kind, vnum);
  const isOwn = kind && session.area?.data[`${kind}s`][vnum];
  const named = name && (
    <Link session={session} to={isOwn && { kind, vnum }}>
      {name}
    </Link>
  );
  return (
    <Labelled {...props} hint={named ?? description}>
      <input list={kind && `${kind}-vnums`} autocomplete="off" {...typing} />
    </Labelled>
  );
}

/** Two numbers in one box, so that they reach the game together. `schema` may also allow a single one. */
export function Range(props: FieldProps) {
  const parse = (text: string) => {
    const numbers = text
      .trim()
      .split(/\s*(?:to|-|–|,|\s)\s*/)
      .map(toNumber);
    return numbers.length > 1 ? numbers.map((number) => number ?? '') : numbers[0];
  };
  const typing = useTyping(props, parse, (value) => [value ?? []].flat().join(' to '));
  return (
    <Labelled {...props}>
      <input placeholder="low to high" {...typing} />
    </Labelled>
  );
}

/** A list of any words, in one box. */
export function Words(props: FieldProps) {
  const isLines = Array.isArray(props.value) && props.value.some((word) => String(word).includes(','));
  const parse = (text: string) => {
    const words = text.split(isLines ? '\n' : ',').flatMap((word) => word.trim() || []);
    return words.length === 0 && props.schema.default === undefined ? undefined : words;
  };
  const typing = useTyping(props, parse, (value) => [value ?? []].flat().join(isLines ? '\n' : ', '));
  return (
    <Labelled {...props}>
      {isLines ? <textarea {...typing} /> : <input placeholder="with commas between" {...typing} />}
    </Labelled>
  );
}

export function Choice(props: FieldProps) {
  const { schema, optional } = props;
  return (
    <Labelled {...props}>
      <select
        aria-label={props.label}
        value={String(shownValue(props) ?? '')}
        onChange={(event) => choose(props, event.currentTarget.value || undefined)}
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
  return (
    <Labelled {...props}>
      <input
        type="checkbox"
        checked={shownValue(props) === true}
        onChange={(event) => choose(props, event.currentTarget.checked)}
      />
    </Labelled>
  );
}

/** A list of words from a closed set. */
export function Flags(props: FieldProps & { words: string[] }) {
  const { schema, label, words } = props;
  const chosen: unknown[] = [shownValue(props) ?? []].flat();
  const remove = (word: unknown) =>
    choose(
      props,
      chosen.filter((other) => other !== word),
    );
  return (
    <Row {...props} hint={schema.description}>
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
            onChange={(event) => choose(props, [...chosen, event.currentTarget.value])}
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
    </Row>
  );
}
