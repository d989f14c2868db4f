import { TASK_AREA } from '../../support/tasks.ts';

/** The area of the tests of tasks, with both sides to the door of its vault, so that it has no problem of its own. */
export const SOUND_AREA = {
  ...TASK_AREA,
  rooms: { ...TASK_AREA.rooms, 4: { name: 'Vault', exits: { west: { to: 3, door: 'locked', key: 24 } } } },
};
