/** The tabs that edit the area's own data. */
import { useState } from 'preact/hooks';
import { fieldsNotFor } from '../../../building/object-fields.ts';
import { type Place, scriptId } from '../../../building/protocol.ts';
import { Collection } from './collection.tsx';
import { ExitMaker } from './exit-maker.tsx';
import { Fields } from './fields.tsx';
import { formOf } from './form.ts';
import { recordOf } from './navigation.ts';
import { Records } from './records.tsx';
import { only, recordSchema, without } from './schema.ts';
import { Desk } from './studio/desk.tsx';
import type { Bench, Tab } from './tab.ts';

/** They come after the exits and resets. */
const LESSER_ROOM_FIELDS = ['extras', 'capacity', 'teleport'];

const isIn = (section: string, place: Place) => place.kind === 'field' && place.path[0] === section;

function resetsOf(bench: Bench) {
  const { schema, data } = bench.area;
  return {
    form: formOf(bench),
    schema: schema.properties?.resets ?? {},
    path: ['resets'],
    value: data.resets,
  };
}

export const ROOMS_TAB: Tab = {
  name: 'Rooms',
  opens: (place) => recordOf(place)?.kind === 'room',
  Panel(bench) {
    const { session, area } = bench;
    const { room: vnum = 0 } = session.navigation.at.selected;
    const room = area.data.rooms[vnum];
    const [bothSides, setBothSides] = useState(session.fields.bothSides);
    const schema = recordSchema(area.schema, 'room');
    const exits = { ...schema.properties?.exits, description: 'Unfold one to give it a door' };
    return (
      <Records bench={bench} kind="room" except={['exits', ...LESSER_ROOM_FIELDS]}>
        <Collection
          form={formOf(bench)}
          schema={exits}
          path={['rooms', vnum, 'exits']}
          value={room?.exits}
          label="exits"
        >
          {room && <ExitMaker room={room} />}
          <label hidden={Object.keys(room?.exits ?? {}).length === 0}>
            <input
              type="checkbox"
              checked={bothSides}
              onChange={({ currentTarget }) =>
                setBothSides((session.fields.bothSides = currentTarget.checked))
              }
            />{' '}
            change doors on both sides
          </label>
        </Collection>
        <Collection {...resetsOf(bench)} label="resets here" matching={{ room: vnum }} />
        <Fields
          form={formOf(bench)}
          schema={only(schema, LESSER_ROOM_FIELDS)}
          path={['rooms', vnum]}
          value={room}
        />
      </Records>
    );
  },
};

export const MOBS_TAB: Tab = {
  name: 'Mobs',
  opens: (place) => recordOf(place)?.kind === 'mob',
  Panel: (bench) => <Records bench={bench} kind="mob" />,
};

export const OBJECTS_TAB: Tab = {
  name: 'Objects',
  opens: (place) => recordOf(place)?.kind === 'object',
  Panel(bench) {
    const { session, area } = bench;
    const { object: vnum = 0 } = session.navigation.at.selected;
    const object = area.data.objects[vnum];
    const hidden =
      object && fieldsNotFor(object).filter((key) => !session.fields.draftAt(['objects', vnum, key]));
    return <Records bench={bench} kind="object" except={hidden} />;
  },
};

export const RESETS_TAB: Tab = {
  name: 'Resets',
  opens: (place) => isIn('resets', place),
  Panel: (bench) => <Collection {...resetsOf(bench)} label="resets" />,
};

export const SCRIPT_TAB: Tab = {
  name: 'Script',
  isWide: true,
  opens: (place) => place.kind === 'text' && place.id.startsWith(scriptId('')),
  Panel(bench) {
    const { area } = bench;
    const id = scriptId(area.file);
    const problems = area.problems.flatMap(({ place: at, ...problem }) =>
      at?.kind === 'text' && at.id === id ? { ...problem, line: at.line ?? 1 } : [],
    );
    return <Desk key={id} bench={bench} id={id} problems={problems} />;
  },
};

export const AREA_TAB: Tab = {
  name: 'Area',
  opens: (place) => place.kind === 'field',
  Panel(bench) {
    const { session, area } = bench;
    const schema = without(area.schema, ['rooms', 'mobs', 'objects', 'resets', 'script']);
    return (
      <>
        <Fields form={formOf(bench)} schema={schema} path={[]} value={area.data} />
        <div class="buttons">
          <button onClick={() => session.request({ do: 'reload' })}>Read again</button>
          <small>Takes in edits made to {area.file} on the server, and keeps what is unsaved</small>
        </div>
      </>
    );
  },
};
