/** Moves a SMAUG or ROM game into a game folder, or brings an earlier move up to date. */
import { join } from 'node:path';
import { formatProblem, isError, UserError } from '../../base/problem.ts';
import type { LoadedArea } from '../../content/areas/loaded-area.ts';
import type { Settings } from '../../content/settings/schema.ts';
import { readRulebook } from '../../game/content.ts';
import { allItems } from '../../import/game/items.ts';
import type { OnProgress } from '../../import/game/players.ts';
import type { OldServer } from '../../import/game/old-server.ts';
import { type OldGame, readOldGame, serverOf, sourceOf } from '../../import/game/read.ts';
import { MoveReport, type Topic } from '../../import/game/report.ts';
import { convertRulebook } from '../../import/game/rulebook/index.ts';
import type { OldTree } from '../../import/game/tree.ts';
import { loadAreFiles } from '../../import/load.ts';
import { backUp, newBackupFile } from '../../store/backup.ts';
import { type Database, databaseFile, openDatabase } from '../../store/database.ts';
import { describeFailure, errorCode } from '../../store/failure.ts';
import { lockOutServers } from '../../store/folder-lock.ts';
import { counted } from '../../text/words.ts';
import { playerName } from '../../world/player.ts';
import { holdersOf } from './characters.ts';
import { writeClans } from './clans.ts';
import { areaFiles, writeFiles, writeSettings } from './files.ts';
import { ledgerEntries, type Fate, writeHolders } from './holders.ts';
import { Ledger, type MoveTarget } from './ledger.ts';
import { type Hashing, hashPasswords, passwordsDue } from './passwords.ts';
import { writeBans, writeNotes } from './society.ts';
import { noteWhatStays, noteWorld } from './world-report.ts';

export interface Move {
  tree: OldTree;
  folder: string;
  settings: Settings;
  now: number;
  /** Overwrite files and settings that were edited here. */
  force?: boolean;
  /** Characters, storerooms and clans to overwrite though they have changed here, or `all`. */
  replace?: string[];
  /** Is told of each phase as it begins, and gives what follows its progress. */
  onPhase(title: string): OnProgress;
  /** Hashing can take an hour, and the game may open meanwhile, so the report is needed first. */
  beforeHashing?(report: MoveReport): void;
}

const AREA_ERRORS: Topic = {
  title: 'Parts of areas that were left out',
  advice: 'Mend these, and import again.',
  isFailure: true,
};
const AREA_WARNINGS: Topic = {
  title: 'What the areas have that did not come, or needs a look',
  advice: 'The areas play without it. See "Not carried over" in docs/importing.md.',
};
const NO_OWNER: Topic = {
  title: 'Corpses left out, since their owners have not come',
  advice: 'A corpse comes with its owner.',
};
const GONE: Topic = {
  title: 'Characters that came earlier, and have no sound file in the old game now',
  advice: 'They are as they were. If one was deleted or renamed there, use "moonkeep player delete NAME".',
};
const NOTHING_TO_REPLACE: Topic = {
  title: 'Given to --replace, and not in the old game',
  advice: "Give a character's name, a storeroom's vnum, a clan's name as one word, or all.",
  isFailure: true,
};
const FATES: Partial<Record<Fate, string>> = {
  new: 'new',
  updated: 'brought up to date',
  replaced: 'replaced',
  unchanged: 'up to date already',
  kept: 'changed here, and left so',
};

export async function moveGame(move: Move): Promise<MoveReport> {
  const { folder, settings, tree } = move;
  const report = new MoveReport();
  let unlock: (() => void) | undefined = lockOutServers(folder);
  let db: Database | undefined;
  try {
    const { server, ...world } = readAreas(move, report);
    db = openDatabase(databaseFile(folder));
    const ledger = new Ledger(db, report);
    const { files, numbering } = convertRulebook(tree, server, world.areas, report);
    db.transaction(() => writeWorld(move, ledger, report, world.areas, files))();

    const { rulebook } = readRulebook(folder);
    const source = sourceOf({ tree, server, report, rulebook, numbering }, world);
    const game = readOldGame(source, move.now, move.onPhase('Reading players'));
    move.onPhase('Writing players');
    if (move.replace?.length) {
      const file = newBackupFile(folder, 'before-import');
      backUp(folder, file);
      report.came.push(`What was here before is kept in ${file}`);
    }
    const target = { db, ledger, report };
    const { due, isImported } = db.transaction(() => writeGame(move, target, game, server)).immediate();
    noteWhatStays(source, game, settings);

    unlock();
    unlock = undefined;
    if (due.length > 0) {
      move.beforeHashing?.(report);
      const onProgress = move.onPhase(
        'Hashing passwords (the server may be started now; to go on after a stop, import again)',
      );
      await hashPasswords({ ...target, isImported }, due, settings.passwords.cost, onProgress);
    }
    report.came.push(
      `Passwords: ${due.length} hashed. Each old one works, and is hashed anew at its first use.`,
    );
    return report;
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new UserError(`The import stopped: ${describeFailure(error)}. Mend that, and import again.`);
  } finally {
    db?.close();
    unlock?.();
  }
}

function readAreas({ tree, settings, onPhase }: Move, report: MoveReport) {
  onPhase('Reading areas');
  const folder = tree.areaFolder ?? '';
  const world = loadAreFiles(join(tree.root, folder), settings.areas);
  const { areas, problems } = world;
  const lines = problems.map((problem) => formatProblem({ ...problem, file: `${folder}/${problem.file}` }));
  if (areas.length === 0)
    throw new UserError(
      [...lines, `Nothing was imported: ${tree.root} has no area that can be read.`].join('\n'),
    );
  const server = serverOf(tree, areas);
  if (!server) {
    throw new UserError(
      `Nothing was imported: ${tree.root} is a game of neither SMAUG nor ROM. ` +
        `Its areas alone can be had, from ${join(tree.root, folder)}.`,
    );
  }
  problems.forEach((problem, index) =>
    report.note(isError(problem) ? AREA_ERRORS : AREA_WARNINGS, lines[index] ?? ''),
  );
  return { ...world, server };
}

function writeWorld(
  move: Move,
  ledger: Ledger,
  report: MoveReport,
  areas: LoadedArea[],
  rules: Map<string, string>,
): void {
  const { folder, settings, force = false } = move;
  const onProgress = move.onPhase('Converting areas');
  const files = new Map(rules);
  const converted = areaFiles(areas);
  for (const [index, { name, text }] of converted.entries()) {
    files.set(`${settings.areas.path}/${name}`, text());
    onProgress(index + 1, converted.length);
  }
  writeFiles(folder, ledger, files, force);
  noteWorld(folder, settings, areas, report);
}

function writeGame(
  { folder, tree, now, force = false, replace = [] }: Move,
  { db, ledger, report }: Omit<MoveTarget, 'isImported'>,
  game: OldGame,
  { dialect }: OldServer,
): { due: Hashing[]; isImported: MoveTarget['isImported'] } {
  const holders = holdersOf(db, ledger, game);
  const chosen = new Set(replace.map((word) => word.toLowerCase()));
  const mayReplace = (key: string) => chosen.has('all') || chosen.has(key.toLowerCase());
  const known = new Set([
    'all',
    ...holders.map(({ key }) => key.toLowerCase()),
    ...game.clans.map(({ id }) => id),
  ]);
  for (const word of chosen) if (!known.has(word)) report.note(NOTHING_TO_REPLACE, word);

  const fates = writeHolders({ db, ledger, report, now }, holders, mayReplace);
  const isImported = (name: string) => (fates.get(name) ?? 'blocked') !== 'blocked';
  const exists = db.prepare('SELECT 1 FROM characters WHERE name = ?');
  for (const key of ledgerEntries(ledger).keys())
    if (!fates.has(key) && exists.get(key)) report.note(GONE, key);
  for (const owner of game.corpses.keys()) if (!isImported(owner)) report.note(NO_OWNER, owner);

  function tally(noun: string, areCharacters: boolean): string {
    const those = holders.filter(({ key }) => isImported(key) && Boolean(playerName(key)) === areCharacters);
    const items = those.reduce((sum, holder) => sum + allItems(holder.items).length, 0);
    const parts = Object.entries(FATES).flatMap(([fate, words]) => {
      const count = those.filter(({ key }) => fates.get(key) === fate).length;
      return count > 0 ? `${count} ${words}` : [];
    });
    return `${counted(those.length, noun)}${those.length > 0 ? `, with ${counted(items, 'item')}: ${parts.join(', ')}` : ''}.`;
  }
  const target = { db, ledger, report, isImported };
  const wanted = { name: game.name, start_room: game.startRoom, rules: dialect.family };
  const set = writeSettings(folder, ledger, wanted, force);
  const corpses = [...game.corpses].flatMap(([owner, some]) => (isImported(owner) ? some : []));
  const shown = Object.entries(wanted).filter(([key]) => set.has(key));
  report.came.push(
    `Settings: ${shown.map((setting) => setting.join(' ')).join(', ') || 'none'}.`,
    `Players: ${tally('character', true)}`,
    `Floors: ${counted(corpses.length, 'corpse')}, and ${tally('storeroom', false)}`,
    `Clans: ${writeClans(target, game, mayReplace)}. Notes: ${writeNotes(target, game)}. Bans: ${writeBans(target, game)}.`,
  );
  const sources = new Map(holders.map(({ key, source }) => [key, source]));
  return { due: passwordsDue(target, game, tree, sources), isImported };
}
