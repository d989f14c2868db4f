/** `npm run bench [NAME...]`. Each benchmark is a script of this folder, and has a process to itself. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { basename } from 'node:path';
import { Argument, program } from 'commander';
import { bundle } from './support/bundle.ts';

/** The longest that one benchmark may take, besides the soak's own length. */
const PATIENCE_SECONDS = 600;

const NAMES = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== basename(import.meta.filename))
  .map((file) => basename(file, '.ts'));

program
  .name('npm run bench --')
  .addArgument(new Argument('[names...]', 'the benchmarks to run').choices(NAMES).default(NAMES, 'all'))
  .option('--soak-seconds <seconds>', 'how long the soak plays', (text) => parseInt(text), 600)
  .option('--every-row', 'list every command, function and runaway, not only the slowest')
  .parse();
const [names] = program.processedArgs;
const { soakSeconds, everyRow } = program.opts<{ soakSeconds: number; everyRow?: boolean }>();

for (const name of names) {
  const machine = `${cpus().length} cores, load ${loadavg()[0]}, Node ${process.versions.node}`;
  console.log(`\n=== ${name} (${machine})`);
  const script = await bundle(`bench/${name}.ts`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--v8-pool-size=1', script], {
    stdio: 'inherit',
    env: { ...process.env, SOAK_SECONDS: String(soakSeconds), EVERY_ROW: everyRow ? 'yes' : '' },
    timeout: (PATIENCE_SECONDS + soakSeconds) * 1000,
  });
  if (status === 0) continue;
  console.error(`The benchmark "${name}" did not finish.`);
  process.exitCode = 1;
}
