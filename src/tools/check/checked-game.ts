import type { Content } from '../../game/content.ts';
import type { Settings } from '../../content/settings/schema.ts';

/** A game folder whose settings and areas have been read. */
export interface CheckedGame extends Content {
  folder: string;
  settings: Settings;
}
