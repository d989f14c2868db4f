#!/usr/bin/env node
import { run } from './run.ts';

// Whoever reads the output, such as `head`, may stop first. The work and its exit status are still wanted.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

await run(process.argv.slice(2));
