/** Loads a game's scripts as a server would, in a scratch game: nothing that they save or post goes anywhere. */
import type { Problem } from '../../base/problem.ts';
import type { Home } from '../../checks/homes.ts';
import type { ReadScript } from '../../checks/readings.ts';
import { ownerName } from '../../script/plugins/finding.ts';
import { describeScriptFailure } from '../../script/states/reports.ts';
import { Compiler, type ScriptFile } from '../../vm/index.ts';
import type { Player } from '../../world/player.ts';
import type { Driver } from '../testing/driver.ts';
import { discard, ScratchGame, type TestedGame } from '../testing/scratch-game.ts';
import { placeFault } from './fault-lines.ts';

const NAME = 'Proofreader';
const STARTUP = 'lua/startup.lua';

/** Knows which files have been run, since each is compiled first. */
class RecordingCompiler extends Compiler {
  readonly seen = new Set<string>();

  constructor(private readonly shared: Compiler) {
    super();
  }

  override compile(file: ScriptFile) {
    this.seen.add(file.name);
    return this.shared.compile(file);
  }

  override isShared(...args: Parameters<Compiler['isShared']>): boolean {
    return this.shared.isShared(...args);
  }
}

/** A new character comes, leaves and comes back, which runs every hook that is part of loading or saving. */
async function logInTwice(driver: Driver): Promise<Player | undefined> {
  const { world } = driver;
  const [[calling], [race]] = [world.rulebook.classes.keys(), world.rulebook.races.keys()];
  const first = await driver.login(NAME, { class: calling, race });
  if (!world.findPlayer(NAME)) return undefined;
  await first.answer('quit');
  if (!world.findPlayer(NAME)) await driver.login(NAME);
  return world.findPlayer(NAME);
}

/** Runs one file where it belongs, and gives the report of its failure. */
function runIn({ world, game }: Driver, player: Player | undefined, home: Home, { file }: ReadScript) {
  const { states } = game.scripting;
  const subject = home.kind === 'area' ? world.areas.get(home.area ?? '') : player;
  const script = home.kind === 'mud' ? states.mud : subject && states.of(subject);
  const owner = home.plugin ? script?.owners.get(ownerName(home.plugin)) : script?.main;
  // Whatever should have loaded it has failed, which has been reported, or is switched off.
  if (!script || !owner || (home.plugin && !owner.globals)) return undefined;
  const name = file.slice('lua/'.length, -'.lua'.length).replaceAll('/', '.');
  script.runner.beginStep();
  const outcome = script.attempt(
    { routine: owner.routine('load'), character: player },
    () => script.state.runFile(`../${file}`, { environment: owner.globals, args: [name] }),
    { loadOrSave: true },
  );
  return outcome?.ok === false ? describeScriptFailure('', outcome.failure) : undefined;
}

/** Files that the game loads only when they are first needed, or never. */
function loadTheRest(driver: Driver, player: Player | undefined, scripts: ReadScript[]) {
  return scripts.flatMap((script) => {
    const { role, file, homes, tree } = script;
    const isWaiting = tree && (role === 'module' || role === 'objective');
    if (!isWaiting || (homes.length === 0 && file.startsWith('lua/plugins/'))) return [];
    const places: Home[] = homes.length > 0 ? homes.slice(0, 1) : [{ kind: 'character' }, { kind: 'mud' }];
    const [fault] = places.slice(0, 1).map((home) => runIn(driver, player, home, script));
    const failsAnywhere = fault && places.slice(1).every((home) => runIn(driver, player, home, script));
    // What `dofile` runs, or nothing is seen to load, may count on circumstances that are missing here.
    const isSure = role === 'objective' || homes.some(({ isRequired }) => isRequired);
    return failsAnywhere ? [{ fault, isSure }] : [];
  });
}

/** `inspect` sees the game once everything has loaded. Its player is absent if none can log in. */
export async function loadScripts(
  game: TestedGame,
  scripts: ReadScript[],
  inspect: (driver: Driver, player: Player | undefined) => Problem[],
): Promise<Problem[]> {
  const compiler = new RecordingCompiler(game.compiler);
  const scratch = new ScratchGame({
    ...game,
    settings: { ...game.settings, seed: game.settings.seed ?? 1 },
    compiler,
  });
  const place = ({ fault, isSure }: { fault: string; isSure: boolean }): Problem => ({
    severity: isSure ? 'error' : 'warning',
    ...placeFault(fault, game, scripts),
  });
  const problems: Problem[] = [];
  const takeErrors = () => scratch.errors.splice(0).map((fault) => place({ fault, isSure: true }));
  const unloaded = new Set<string>();
  try {
    const { driver } = scratch;
    const player = await logInTwice(driver);
    for (const { file } of scripts)
      if (file.startsWith('lua/') && !compiler.seen.has(`../${file}`)) unloaded.add(file);
    problems.push(...takeErrors(), ...inspect(driver, player));
    problems.push(
      ...loadTheRest(
        driver,
        player,
        scripts.filter(({ file }) => unloaded.has(file)),
      ).map(place),
    );
    const message = 'this was not loaded, because a new character could not log in';
    if (unloaded.has(STARTUP)) problems.push({ severity: 'warning', file: STARTUP, line: 1, message });
  } finally {
    discard(await scratch.stop());
  }
  // Stopping runs hooks too, among them those of files that the game itself would not have loaded.
  return [...problems, ...takeErrors().filter(({ file }) => !unloaded.has(file))];
}
