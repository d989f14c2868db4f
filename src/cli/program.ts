import { Command, InvalidArgumentError } from 'commander';
import manifest from '#package' with { type: 'json' };

/** What every verb that reads the settings is given. */
export interface SettingsOptions {
  set?: string[];
}

const MOST_TRIES = 1000;

function parseTries(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_TRIES) return Number(text);
  throw new InvalidArgumentError(`It should be a whole number from 1 to ${MOST_TRIES}.`);
}

/** The list of verbs. Each is imported only when it is called, so that none pays for the others. */
export function createProgram(): Command {
  const program = new Command('moonkeep')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride()
    .hook('preAction', async (_program, verb) => {
      // The game process checks for itself, and should not wait to be started.
      if (verb.name() !== 'serve') (await import('../store/sqlite-binding.ts')).requireSqliteBinding();
    });

  program
    .command('init')
    .description('make a game folder, overwriting nothing')
    .argument('<dir>', 'the folder to make')
    .option('--empty', 'leave out the starter world and its tasks')
    .action(async (dir, options) => (await import('./init.ts')).init(dir, options));

  inGameFolder(program.command('serve'))
    .description('run the game until it is interrupted or shut down')
    .option('--port <port>', 'the telnet port; 0 picks a free one')
    .option('--host <host>', 'the address to listen on')
    .option('--watch', "reload immortals' scripts whenever one is saved")
    .action(async (dir, options) => (await import('./serve.ts')).serve(dir, options));

  inGameFolder(program.command('service'))
    .description('print a systemd unit that keeps the game running on this machine')
    .action(async (dir, options) => (await import('./service.ts')).service(dir, options));

  inGameFolder(program.command('check'))
    .description('report problems in the settings, areas and scripts')
    .option('--json', 'print one JSON object')
    .action(async (dir, options) => (await import('./check.ts')).check(dir, options));

  inGameFolder(program.command('test'))
    .description('run the tests in lua/tests/ and in plug-ins, each in a fresh world, leaving players/ alone')
    .option('--walk', 'have a bot play every branch of every task instead')
    .option('--task <id>', 'walk this task alone, even if it is a draft')
    .option('--difficulty', "walk, and give each class's wins, deaths and minutes with no help")
    .option('--tries <number>', 'for --difficulty: how often each class plays (default: 20)', parseTries)
    .option('--only <text>', 'only the tests, files or tasks with this in their names')
    .option('--seed <number>', 'seeds the dice (default: the setting, or else 1)')
    .action(async (dir, options) => (await import('./test.ts')).test(dir, options));

  program
    .command('types')
    .description('write the definitions with which an editor completes Lua scripts')
    .argument('[dir]', 'the game folder', '.')
    .action(async (dir) => (await import('./types.ts')).types(dir));

  program
    .command('copy-plugin')
    .description('copy a packaged plug-in into lua/plugins/, to change it')
    .argument('<name>', 'such as bank')
    .argument('[dir]', 'the game folder', '.')
    .action(async (name, dir) => (await import('./copy-plugin.ts')).copyPlugin(name, dir));

  addPlayerVerbs(
    program.command('player').description('list characters, reset a password, set trust or delete one'),
  );

  inGameFolder(program.command('backup'))
    .description('copy all that is saved into one file, even while the game runs')
    .option('--to <path>', 'the file to write, or its folder (default: backups/ in the game folder)')
    .action(async (dir, options) => (await import('./backup.ts')).backup(dir, options));

  inGameFolder(program.command('restore').argument('<file>', 'a backup'))
    .description('bring back everyone in a backup; the server must be stopped')
    .option('--character <name>', 'bring back only this character')
    .action(async (file, dir, options) => (await import('./restore.ts')).restore(file, dir, options));

  inGameFolder(
    program
      .command('import')
      .argument('<source>', 'a .are file, a folder of them, or the top folder of a game'),
  )
    .description('convert .are files to YAML and Lua, or move a whole SMAUG or ROM game in')
    .option('--force', 'overwrite files of the same names')
    .option(
      '--replace <name>',
      'overwrite a character, storeroom or clan that has changed here, or all',
      collect,
    )
    .action(async (source, dir, options) => (await import('./import.ts')).importSource(source, dir, options));

  inGameFolder(program.command('map'))
    .description('draw each area, and the chain of tasks, as SVG')
    .option('--area <name>', 'draw only this area')
    .option('--out <folder>', 'where to write (default: maps in the game folder)')
    .action(async (dir, options) => (await import('./map.ts')).map(dir, options));

  return program;
}

function addPlayerVerbs(player: Command): void {
  const verbs = () => import('./player.ts');

  inGameFolder(player.command('list', { isDefault: true }))
    .description('list the characters')
    .action(async (dir) => (await verbs()).listPlayers(dir));

  inGameFolder(player.command('password').argument('<name>', 'a character'))
    .description('give a character a new random password, and print it')
    .option('--stdin', 'take the password from standard input instead')
    .action(async (name, dir, options) => (await verbs()).resetPassword(name, dir, options));

  inGameFolder(player.command('trust').argument('<name>', 'a character').argument('<trust>', '0 to 65'))
    .description('let a character use the commands of a level; immortals begin at 51')
    .action(async (name, trust, dir) => (await verbs()).grantTrust(name, trust, dir));

  inGameFolder(player.command('delete').argument('<name>', 'a character'))
    .description('erase a character and all that it owns, for ever')
    .action(async (name, dir) => (await verbs()).deletePlayer(name, dir));
}

/** Gives a verb its last argument, the game folder, and `--set`. */
function inGameFolder(verb: Command): Command {
  return verb
    .argument('[dir]', 'the game folder', '.')
    .option('--set <key=value>', 'override a setting; repeatable', collect);
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];
