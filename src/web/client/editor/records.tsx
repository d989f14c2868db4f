import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { AreaData } from '../../../content/areas/schema.ts';
import { nameOf } from './build-session.ts';
import { Adder, Fields } from './fields.tsx';
import { without, type RecordKind, type Form } from './schema.ts';

interface RecordsProps {
  form: Form;
  data: AreaData;
  kind: RecordKind;
  selected?: number;
  onSelect(vnum: number): void;
  /** Fields that `children` show in a way of their own. */
  except?: string[];
  children?: ComponentChildren;
}

/** Picks, makes, edits and deletes the rooms, the mobs or the objects of an area. */
export function Records({ form, data, kind, selected = 0, onSelect, except = [], children }: RecordsProps) {
  const table = `${kind}s` as const;
  const schema = form.root.properties?.[table]?.additionalProperties || {};
  const record = data[table][selected];
  return (
    <>
      <div class="picker">
        <select
          aria-label={`The ${kind} to edit`}
          value={record ? selected : ''}
          onChange={(event) => onSelect(Number(event.currentTarget.value))}
        >
          {!record && <option value="">Choose…</option>}
          <VnumOptions data={data} kind={kind} />
        </select>
        <Adder
          form={form}
          shapes={[schema]}
          label={kind}
          keySchema={{ type: 'integer', default: freeVnum(data, kind) }}
          pathFor={(vnum) => [table, Number(vnum)]}
          onAdded={(vnum) => onSelect(Number(vnum))}
        />
      </div>
      {record && (
        <div key={selected} class="record">
          <Fields form={form} schema={without(schema, except)} path={[table, selected]} value={record} />
          {children}
          <button class="remove" onClick={() => form.change([table, selected], undefined)}>
            Delete {kind} {selected}
          </button>
        </div>
      )}
    </>
  );
}

export function VnumOptions({ data, kind }: { data: AreaData; kind: RecordKind }) {
  const table = data[`${kind}s`];
  const option = (vnum: string) => (
    <option value={vnum}>{`${vnum} ${nameOf(data, kind, Number(vnum))}`}</option>
  );
  return useMemo(() => <>{Object.keys(table).map(option)}</>, [table]);
}

function freeVnum(data: AreaData, kind: RecordKind): number {
  let vnum = data.vnums?.[0] ?? Number(Object.keys(data.rooms)[0] ?? 1);
  while (vnum in data[`${kind}s`]) vnum++;
  return vnum;
}
