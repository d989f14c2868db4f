const KIB = 1024;
const MIB = 1024 * KIB;

/** Work is counted in units of one simple Lua instruction, so a limit means the same on any machine. */
export interface Limits {
  /** Work for an outermost call, with everything that it sets off. */
  callWork: number;
  /** Work for loading or saving, before what the size of the state and of its file add. */
  loadWork: number;
  /** Work that a background job does in one turn of the event loop. */
  jobSliceWork: number;
  /** Work that a background job may do without once waiting for something. */
  jobWork: number;
  /** How deep calls from the game into Lua may nest. */
  callDepth: number;
  /** Characters that an outermost call may send or log. */
  outputLength: number;
  memoryBytes: number;
  stringBytes: number;
  stateFileBytes: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  callWork: 1_200_000,
  loadWork: 1_500_000,
  jobSliceWork: 150_000,
  jobWork: 1_000_000_000,
  callDepth: 24,
  outputLength: 256 * KIB,
  memoryBytes: 16 * MIB,
  stringBytes: 2 * MIB,
  stateFileBytes: MIB,
};

export function describeSize(bytes: number): string {
  return bytes >= MIB ? `${+(bytes / MIB).toFixed(1)} MiB` : `${Math.ceil(bytes / KIB)} KiB`;
}
