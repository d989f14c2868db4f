import type { ComponentChildren, ComponentType } from 'preact';
import type { Place } from '../../../building/protocol.ts';
import type { BuildSession, OpenArea } from './build-session.ts';

/** What every part of the workbench is given. */
export interface Bench {
  session: BuildSession;
  area: OpenArea;
  /** Where the link that opened this tab leads. Each click makes a new object. */
  place?: Place;
}

export interface Tab {
  name: string;
  Panel: ComponentType<Bench>;
  /** The panel has the whole bench, in place of the column beside the map. */
  isWide?: boolean;
  /** Whether a link to this place leads here. The first tab that says so has it. */
  opens?(place: Place): boolean;
  isOffered?(bench: Bench): boolean;
  /** Shown after its name. */
  badge?(bench: Bench): ComponentChildren;
}
