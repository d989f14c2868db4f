/** How long a game of 10,000 players takes to move in, and to bring up to date. Hashing is at its cheapest. */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../src/base/package-files.ts';
import { Passwords } from '../src/store/passwords.ts';
import { settingsSchema } from '../src/content/settings/schema.ts';
import { moonkeep, temporaryFolder } from './support/folders.ts';
import { heading, report } from './support/report.ts';

const FIXTURE = packageFile('test/fixtures/old-games/smaugfuss');
/** Each has its bags and equipment so many times over, which makes 37 items. */
const OUTFITS = 3;

const model = readFileSync(join(FIXTURE, 'player/b/Brannoc'), 'latin1').replace(
  /#OBJECT[^]*(?=#MOBILE)/,
  (items) => items + items.replace(/WearLoc.*\n/g, '').repeat(OUTFITS - 1),
);

function oldGame(players: number): string {
  const root = temporaryFolder();
  cpSync(FIXTURE, root, { recursive: true });
  mkdirSync(join(root, 'player/p'));
  for (let number = 0; number < players; number++) {
    const name = `Pla${String(number).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))}`;
    writeFileSync(join(root, 'player/p', name), model.replace('Brannoc', name), 'latin1');
  }
  return root;
}

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

heading('Moving a game in');
for (const players of [1000, 10_000]) {
  const [root, folder] = [oldGame(players), temporaryFolder()];
  const move = () => moonkeep('import', root, folder, '--set', 'passwords.cost=4');
  report(`${players.toLocaleString('en')} players`, await seconds(move), 's', { atMost: 60 });
  report('  again, with nothing changed', await seconds(move), 's', { atMost: 60 });
}
const { cost } = settingsSchema.parse({}).passwords;
report(
  'One password at the default cost',
  await seconds(() => new Passwords(cost).wrap('tide', 'plain')),
  's',
);
