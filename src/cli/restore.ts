import { requireGameFolder } from '../content/settings/load.ts';
import { restoreBackup } from '../store/restore.ts';
import { counted } from '../text/words.ts';

export function restore(file: string, folder: string, { character }: { character?: string }): void {
  requireGameFolder(folder);
  const { names, previous } = restoreBackup(folder, file, character);
  const who = character === undefined ? counted(names.length, 'character') : names.join();
  console.log(`Restored ${who} from ${file}`);
  if (character !== undefined) {
    console.log(
      `Nobody else was changed. So what ${who} has given away or stored since the backup now exists twice, ` +
        `and what ${who} has received since is gone.`,
    );
  }
  if (previous) console.log(`What was there before is kept in ${previous}`);
}
