/** Other processes, as Linux's /proc describes them. */
import { type ChildProcess, spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { onExit } from './cleanup.ts';

/** The child is killed if this process ends first. */
export function spawnNode(args: string[]) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  onExit(() => child.kill('SIGKILL'));
  return child;
}

/** Resolves with all that the child has printed, once that includes `text`. */
export function printed(child: ChildProcess, text: string): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    child.stdout?.on('data', (chunk) => (output += chunk).includes(text) && resolve(output));
    child.on('exit', () => reject(new Error(`The process ended before it printed "${text}".`)));
  });
}

const read = (pid: number, file: string) => readFileSync(`/proc/${pid}/${file}`, 'latin1');

export function childrenOf(pid: number): number[] {
  return read(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number);
}

/** Empty if the process has just ended. */
function readIfAlive(pid: number, file: string): string {
  try {
    return read(pid, file);
  } catch {
    return '';
  }
}

export const commandLineOf = (pid: number) => readIfAlive(pid, 'cmdline');

/** Of all the threads of these processes. */
export function cpuMs(...pids: number[]): number {
  const nanoseconds = pids.flatMap((pid) =>
    readdirSync(`/proc/${pid}/task`).map((thread) => parseInt(read(pid, `task/${thread}/schedstat`))),
  );
  return sum(nanoseconds) / 1e6;
}

export const residentKib = (...pids: number[]) => sum(pids.map((pid) => statusKib(pid, 'VmRSS')));
export const peakResidentKib = (...pids: number[]) => sum(pids.map((pid) => statusKib(pid, 'VmHWM')));

/** Pages that several processes share, such as Node's own code, are divided among them. */
export const proportionalKib = (...pids: number[]) =>
  sum(pids.map((pid) => statusKib(pid, 'Pss', 'smaps_rollup')));

/** What they would take if no other process shared Node's code with them. */
export const aloneKib = (...pids: number[]) =>
  sum(pids.map((pid) => statusKib(pid, 'RssAnon') + statusKib(pid, 'RssShmem'))) +
  Math.max(...pids.map((pid) => statusKib(pid, 'RssFile')));

/** The same at each one's peak, though their peaks need not have come together. */
export const peakAloneKib = (...pids: number[]) =>
  aloneKib(...pids) + peakResidentKib(...pids) - residentKib(...pids);

/** A process that has ended takes none. */
function statusKib(pid: number, field: string, file = 'status'): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readIfAlive(pid, file))?.[1] ?? 0);
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
