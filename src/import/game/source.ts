import type { AreaData, MobData, ObjectData } from '../../content/areas/schema.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import type { Dialect } from '../are/dialect.ts';
import type { OldServer } from './old-server.ts';
import type { MoveReport } from './report.ts';
import type { Numbering } from './rulebook/drafts.ts';
import type { OldTree } from './tree.ts';

/** What the readers of an old game's saved files share. */
export interface OldGameSource {
  tree: OldTree;
  server: OldServer;
  dialect: Dialect;
  report: MoveReport;
  /** The new game's, once the old one's classes and races are in it. */
  rulebook: Rulebook;
  numbering: Numbering;
  objects: ReadonlyMap<number, ObjectData>;
  mobs: ReadonlyMap<number, MobData>;
  rooms: ReadonlyMap<number, AreaData['rooms'][string]>;
  markup(bytes: string): string;
}

export const hasBit = (bits: bigint, bit: number) => ((bits >> BigInt(bit)) & 1n) === 1n;
