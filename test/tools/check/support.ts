import { loadSettings } from '../../../src/content/settings/load.ts';
import { loadContent } from '../../../src/game/content.ts';
import { TASK_AREA } from '../../support/tasks.ts';
import { temporaryFolder } from '../../support/temporary.ts';

/** The area of the tests of tasks, with both sides to the door of its vault, so that it has no problem of its own. */
export const SOUND_AREA = {
  ...TASK_AREA,
  rooms: { ...TASK_AREA.rooms, 4: { name: 'Vault', exits: { west: { to: 3, door: 'locked', key: 24 } } } },
};

export const folderWith = (files: Record<string, string>, area = {}) =>
  temporaryFolder({
    'moonkeep.yaml': '{}',
    'areas/test.yaml': JSON.stringify({ name: 'Test', ...SOUND_AREA, ...area }),
    ...files,
  });

export function gameIn(folder: string) {
  const settings = loadSettings(folder);
  return { ...loadContent(folder, settings), folder, settings };
}
