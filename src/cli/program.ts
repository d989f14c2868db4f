import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

/** What every verb that reads the settings is given. */
export interface SettingsOptions {
  set?: string[];
}

/** The list of verbs. Each is imported only when it is called, so that none pays for the others. */
export function createProgram(): Command {
  const program = new Command('moonkeep')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();

  program
    .command('init')
    .description('make a game folder, overwriting nothing')
    .argument('<dir>', 'the folder to make')
    .option('--empty', 'leave out the starter world and its tasks')
    .action(async (dir, options) => (await import('./init.ts')).init(dir, options));

  inGameFolder(program.command('check'))
    .description('report problems in the settings, areas and scripts')
    .option('--json', 'print one JSON object')
    .action(async (dir, options) => (await import('./check.ts')).check(dir, options));

  return program;
}

/** Gives a verb its last argument, the game folder, and `--set`. */
function inGameFolder(verb: Command): Command {
  return verb
    .argument('[dir]', 'the game folder', '.')
    .option('--set <key=value>', 'override a setting; repeatable', collect);
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];
