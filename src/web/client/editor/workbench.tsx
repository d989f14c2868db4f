import { useMemo } from 'preact/hooks';
import { RECORD_KINDS } from '../../../building/names.ts';
import { AreaMap } from './area-map.tsx';
import { AREA_TAB, MOBS_TAB, OBJECTS_TAB, RESETS_TAB, ROOMS_TAB, SCRIPT_TAB } from './area-tabs.tsx';
import { DRAFTS_TAB } from './drafts-tab.tsx';
import { DiggingContext, useDigging } from './exit-maker.tsx';
import { PROBLEMS_TAB } from './problems-tab.tsx';
import { roomsLoading, VnumOptions } from './records.tsx';
import { STUDIO_TABS } from './studio/tabs.tsx';
import type { Bench } from './tab.ts';

const TABS = [
  ROOMS_TAB,
  MOBS_TAB,
  OBJECTS_TAB,
  RESETS_TAB,
  SCRIPT_TAB,
  ...STUDIO_TABS,
  AREA_TAB,
  PROBLEMS_TAB,
  DRAFTS_TAB,
];

/** The map of one area beside the forms of a tab, or a tab that needs the room. */
export function Workbench(bench: Bench) {
  const { session, area, place } = bench;
  const { navigation } = session;
  const { selected, tab: chosen } = navigation.at;
  const tab = TABS.find(({ name, opens }) => (place ? opens?.(place) : name === chosen)) ?? ROOMS_TAB;
  const digging = useDigging(session);
  const shown = tab === MOBS_TAB ? 'mob' : tab === OBJECTS_TAB ? 'object' : undefined;
  const marked = useMemo(
    () => shown && roomsLoading(area.data, shown, selected[shown]),
    [area.data.resets, shown, selected],
  );
  const pick = (vnum: number) =>
    digging.linking
      ? digging.link(digging.linking, vnum)
      : vnum in area.data.rooms && session.go({ kind: 'room', vnum });

  return (
    <DiggingContext value={digging}>
      <nav class="tabs" aria-label="Parts of the area">
        {TABS.filter((each) => each === tab || (each.isOffered?.(bench) ?? true)).map((each) => (
          <button key={each.name} aria-pressed={each === tab} onClick={() => navigation.showTab(each.name)}>
            {each.name}
            {each.badge?.(bench)}
          </button>
        ))}
      </nav>
      <div class="map-side" hidden={tab.isWide}>
        <AreaMap area={area} selected={selected.room} marked={marked} onPick={pick} onDig={digging.dig} />
        {digging.linking && (
          <p class="linking">
            Click the room that {digging.linking.direction} leads to.{' '}
            <button onClick={digging.cancel}>Cancel</button>
          </p>
        )}
      </div>
      <section key={tab.name} class={tab.isWide ? 'wide' : 'forms'}>
        <tab.Panel {...bench} />
      </section>
      {RECORD_KINDS.map((kind) => (
        <datalist id={`${kind}-vnums`}>
          <VnumOptions data={area.data} kind={kind} />
        </datalist>
      ))}
    </DiggingContext>
  );
}
