import { requireGameFolder } from '../content/settings/load.ts';
import { restoreBackup } from '../store/restore.ts';
import { stripMarkup } from '../text/markup.ts';
import { counted } from '../text/words.ts';

const listed = (names: string[]) => names.map(stripMarkup).join(', ');

export function restore(file: string, folder: string, { character }: { character?: string }): void {
  requireGameFolder(folder);
  const { names, previous, adjustments } = restoreBackup(folder, file, character);
  const who = character === undefined ? counted(names.length, 'character') : names.join();
  console.log(`Restored ${who} from ${file}`);
  if (adjustments) {
    const { leftOut, kept, coins } = adjustments;
    if (leftOut.length > 0) console.log(`Left out, since they are now elsewhere: ${listed(leftOut)}`);
    if (kept.length > 0) console.log(`Kept, since they came from others: ${listed(kept)}`);
    if (coins < 0) console.log(`Left out ${counted(-coins, 'coin')} that ${who} has since passed on.`);
    if (coins > 0) console.log(`Kept ${counted(coins, 'coin')} that came from others.`);
  }
  if (previous) console.log(`What was there before is kept in ${previous}`);
}
