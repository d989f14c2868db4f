import type { Content } from '../content/content.ts';
import type { Settings } from '../settings/schema.ts';

/** A game folder whose settings and areas have been read. */
export interface CheckedGame extends Content {
  folder: string;
  settings: Settings;
}
