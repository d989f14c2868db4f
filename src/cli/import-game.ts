import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { SingleBar } from 'cli-progress';
import { UserError } from '../base/problem.ts';
import { loadSettings } from '../content/settings/load.ts';
import type { OnProgress } from '../import/game/players.ts';
import type { MoveReport } from '../import/game/report.ts';
import { OldTree } from '../import/game/tree.ts';
import { moveGame } from '../tools/moving/move.ts';
import type { ImportOptions } from './import.ts';
import { makeGame } from './init.ts';

const REPORT_FILE = 'import-report.txt';
const ENTRIES_SHOWN = 10;
/** Where no bar can be drawn, a line is printed this often. */
const LINE_EVERY_MS = 5000;

/** Follows links as far as the path exists. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

function requireOutside(root: string, path: string, what: string): void {
  if (!join(realPath(resolve(path)), sep).startsWith(join(realpathSync(root), sep))) return;
  throw new UserError(`Nothing was imported: ${what} is inside ${root}, which an import never changes.`);
}

class Phases {
  private bar: SingleBar | undefined;

  begin(title: string): OnProgress {
    this.end();
    console.log(title);
    let printedAt = Date.now();
    return (done, total) => {
      if (process.stderr.isTTY) {
        if (!this.bar) {
          this.bar = new SingleBar({
            format: '  {bar} {value}/{total}, {eta_formatted} to go',
            etaBuffer: 100,
          });
          this.bar.start(total, 0);
        }
        this.bar.update(done);
      } else if (done === total || Date.now() - printedAt >= LINE_EVERY_MS) {
        console.log(`  ${done}/${total}`);
        printedAt = Date.now();
      }
    };
  }

  end(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}

export async function importGame(
  root: string,
  folder: string,
  { set, force, replace }: ImportOptions,
): Promise<void> {
  requireOutside(root, folder, 'the game folder');
  if (!existsSync(join(folder, 'moonkeep.yaml'))) makeGame(folder, { empty: true });
  const settings = loadSettings(folder, set);
  requireOutside(root, resolve(folder, settings.areas.path), 'the folder of the setting areas.path');

  const tree = new OldTree(root, settings.areas.encoding);
  const phases = new Phases();
  const onPhase = (title: string) => phases.begin(title);
  const file = join(folder, REPORT_FILE);
  function beforeHashing(report: MoveReport): void {
    writeFileSync(file, report.text());
    phases.begin(`All but the passwords has been written. The report is in ${file}`);
  }
  const move = { tree, folder, settings, now: Date.now(), force, replace, onPhase, beforeHashing };
  const report = await moveGame(move).finally(() => phases.end());
  writeFileSync(file, report.text());
  console.log(`\n${report.text(ENTRIES_SHOWN)}\nThe whole report is in ${file}`);
  if (report.hasFailures) throw new UserError('Not everything came. The end of the report says what to do.');
  console.log('Next, run "moonkeep check" and "moonkeep serve" on the game folder.');
}
