import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { nameOf } from '../../../building/names.ts';
import type { AreaData, RecordKind } from '../../../content/areas/schema.ts';
import { spawnPlaces } from '../../../world/spawn-places.ts';
import { Fields } from './fields.tsx';
import { formOf } from './form.ts';
import { Adder } from './new-entry.tsx';
import { recordSchema, without } from './schema.ts';
import type { Bench } from './tab.ts';
import { UsageOf } from './usage.tsx';

interface RecordsProps {
  bench: Bench;
  kind: RecordKind;
  /** Fields that do not apply, or that `children` show in a way of their own. */
  except?: string[];
  children?: ComponentChildren;
}

/** Picks, makes, edits and deletes the rooms, the mobs or the objects of an area. */
export function Records({ bench, kind, except = [], children }: RecordsProps) {
  const { session, area } = bench;
  const { data, range } = area;
  const form = formOf(bench);
  const table = `${kind}s` as const;
  const schema = recordSchema(area.schema, kind);
  const selected = session.navigation.at.selected[kind] ?? 0;
  const record = data[table][selected];
  const select = (vnum: unknown) => session.go({ kind, vnum: Number(vnum) });
  let free = range[0];
  while (free in data[table]) free++;
  return (
    <>
      <div class="picker">
        <select
          aria-label={`The ${kind} to edit`}
          value={record ? selected : ''}
          onChange={(event) => select(event.currentTarget.value)}
        >
          {!record && (
            <option value="">{Object.keys(data[table]).length > 0 ? 'Choose…' : `No ${table} yet`}</option>
          )}
          <VnumOptions data={data} kind={kind} />
        </select>
        <Adder
          form={form}
          shapes={[schema]}
          label={kind}
          path={[table]}
          keySchema={{ type: 'integer', default: free }}
          onAdded={select}
        />
      </div>
      {record && (
        <div key={selected} class="record">
          <UsageOf bench={bench} kind={kind} vnum={selected} />
          <Fields form={form} schema={without(schema, except)} path={[table, selected]} value={record} />
          {children}
          <button class="remove" onClick={() => session.fields.remove([table, selected])}>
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

export function roomsLoading({ resets }: AreaData, kind: RecordKind, vnum?: number): number[] {
  return resets
    .flatMap(spawnPlaces)
    .flatMap((place) => (place.kind === kind && place.vnum === vnum ? place.room : []));
}
