import { storedName } from '../../content/areas/loaded-area.ts';
import type { Area } from '../../world/area.ts';
import type { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { AreaAuthority, type Authority, ConsoleAuthority, OPERATOR } from '../door/authority.ts';
import type { HookKind } from '../events/declare.ts';

export interface StateLimits {
  /** Timers, waits and jobs of one owner at once. */
  waits: number;
  /** What one owner's calls may do in a pulse before the rest are put off. */
  workInPulse: number;
  /** Mobs and objects. */
  madeInCall: number;
  madeInAll: number;
}

/** Whom a state is for. All that differs between one kind of state and another is here. */
export interface Subject {
  kind: 'character' | 'console' | 'area' | 'mud';
  /** What its state is found by. */
  key: object;
  name: string;
  /** Names its code, which other states may share. */
  code: string;
  player?: Player;
  area?: Area;
  /** Of its main script. */
  authority: Authority;
  limits: StateLimits;
  /** The kind of hooks that it gets, and of plug-ins. */
  hooks?: HookKind;
  startup?: string;
  /** The hooks that are part of loading, after the first time and after a reload. A failure in one is that of the load. */
  opening: readonly string[];
  reopening: readonly string[];
  /** The record that holds its saved tables. A character has its state file instead. */
  record?: { kind: 'script_documents' | 'area_script_documents'; key: string };
}

const PERSONAL: StateLimits = { waits: 200, workInPulse: 200_000, madeInCall: 250, madeInAll: 5000 };
const SHARED = { waits: 5000, workInPulse: 1_000_000, madeInCall: 2000 };
const NO_HOOKS = { opening: [], reopening: [] };
const CHARACTER_HOOKS = { opening: ['reconnected'], reopening: ['reconnected', 'entered_game'] };

/** Where a state finds its area's script. No file can have this name. */
export const AREA_SCRIPT = ':area:';

export function characterSubject(player: Player): Subject {
  return {
    kind: 'character',
    key: player,
    name: player.name,
    code: "the characters' scripts",
    player,
    authority: OPERATOR,
    limits: PERSONAL,
    hooks: 'character',
    startup: 'startup.lua',
    ...CHARACTER_HOOKS,
  };
}

export function consoleSubject(player: Player): Subject {
  const authority = new ConsoleAuthority(player);
  return {
    ...characterSubject(player),
    ...NO_HOOKS,
    kind: 'console',
    key: authority,
    authority,
    startup: undefined,
  };
}

export function mudSubject(world: World): Subject {
  return {
    kind: 'mud',
    key: world,
    name: 'the MUD',
    code: 'the MUD-wide scripts',
    authority: OPERATOR,
    limits: { ...SHARED, madeInAll: 200_000 },
    hooks: 'mud',
    startup: 'startup_mud.lua',
    opening: ['starting_up'],
    reopening: ['starting_up'],
    record: { kind: 'script_documents', key: 'mud' },
  };
}

export function areaSubject(area: Area): Subject {
  return {
    kind: 'area',
    key: area,
    name: area.file,
    code: `the script of ${area.file}`,
    area,
    authority: new AreaAuthority(area),
    limits: { ...SHARED, madeInAll: 20_000 },
    startup: AREA_SCRIPT,
    ...NO_HOOKS,
    record: { kind: 'area_script_documents', key: storedName(area.file) },
  };
}
