import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const IN_MEMORY = '/dev/shm';
const ROOM_NEEDED = 2 ** 31;

function hasRoomInMemory() {
  const space = existsSync(IN_MEMORY) && statfsSync(IN_MEMORY);
  return space && space.bavail * space.bsize >= ROOM_NEEDED;
}

/**
 * A server that is killed cannot clear up, so all temporary folders go in one, which is removed after the last test.
 * It is in memory where that can be, since each new game waits for the disk several times.
 */
export function setup() {
  process.env.TMPDIR_ON_DISK = tmpdir();
  const folder = mkdtempSync(join(hasRoomInMemory() ? IN_MEMORY : tmpdir(), 'moonkeep-tests-'));
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
