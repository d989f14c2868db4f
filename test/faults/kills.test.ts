import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { temporaryFolder, useTheDisk } from '../support/temporary.ts';
import { killRepeatedly } from './kills/harness.ts';

/** `npm run test:kills` raises this to 1,000. */
const kills = Number(process.env.KILLS ?? 6);
const seed = Number(process.env.SEED ?? 1);

// A kill must be able to land in the middle of a real write.
useTheDisk();

/** A copy of the built package, with one piece of its code replaced. Returns its command. */
function sabotagedBuild(code: string, replacement: string): string {
  const root = temporaryFolder();
  for (const name of ['dist', 'package.json'])
    cpSync(packageFile(name), join(root, name), { recursive: true });
  for (const name of ['node_modules', 'lua', 'data']) symlinkSync(packageFile(name), join(root, name));
  const bundle = join(root, 'dist/game.cjs');
  const built = readFileSync(bundle, 'utf8');
  // The bundler numbers the names that occur twice.
  const [found = code] = new RegExp(code.replace(/\W/g, '\\$&').replace(/\w\b/g, '$&\\d*')).exec(built) ?? [];
  expect(built).toContain(found);
  const numbered = (name: string) => new RegExp(`\\b${name}\\d+\\b`).exec(found)?.[0] ?? name;
  writeFileSync(bundle, built.replace(found, replacement.replace(/(?<![.\w])[a-z]\w*/g, numbered)));
  return join(root, 'dist/moonkeep.js');
}

test(`loses and doubles nothing in ${kills} kills`, { timeout: kills * 30_000 }, async () => {
  expect(await killRepeatedly({ seed, kills })).toEqual([]);
});

type Sabotage = [fault: string, code: string, replacement: string, complaint: RegExp];

// The administrator's saves are left alone, so that the bots start with all that they should.
const SABOTAGES: Sabotage[] = [
  [
    'characters who trade are saved apart',
    'saveSoon(thing) {',
    'saveSoon(thing) { if (thing?.name !== "Admin") this.world.journal.take();',
    /exists? twice|has vanished/,
  ],
  [
    '"Saved." comes before the save',
    'return this.checkpoints.save(player);',
    'return player.name === "Admin" ? this.checkpoints.save(player) : Promise.resolve();',
    /was saved at/,
  ],
  [
    'a character is saved without its task log',
    'const source = this.collectState(player);',
    'const source = Math.random() < 0.5 ? this.collectState(player) : undefined;',
    /has a reward too/,
  ],
];

/** These take too long for `npm test`. */
const FURTHER_SABOTAGES: Sabotage[] = [
  [
    'what leaves a vault stays saved there',
    'if (!this.saved.has(id))',
    'if (false)',
    /id \d+, .* exists twice/,
  ],
  [
    'vaults are saved late',
    'const { saved: before,',
    'if (Math.random() < 0.5) return []; const { saved: before,',
    /escrow is out/,
  ],
  ["vaults' items are not saved", 'item.changed || order !== before.get(item.id)', 'false', /ore is out/],
  ["vaults' coins are not saved", '? { size, gold } :', '? { size, gold: 0 } :', /coins has vanished/],
  [
    'a vault keeps what it pays out',
    'party.gold += amount;',
    'party.gold += Math.max(0, amount);',
    /coins exist twice/,
  ],
  [
    "a script's changes to items are not saved",
    'contents.map(record) : void 0',
    'contents.map(record) : void 0, state: { ...arguments[0].state, own: void 0 }',
    /lost its maker's work/,
  ],
  [
    'what is left in an instance is not saved',
    'belongingsAmong(room.items, instance), keyOf',
    '[], keyOf',
    /has vanished/,
  ],
  ['saved tables of areas and the MUD are saved late', '(this.save(script), [])', '[]', /trades are out/],
  ['floors are not saved', 'this.floors.takeChanges(thing)', '[]', /has vanished/],
  ['what leaves a floor stays saved there', 'if (!now.has(key))', 'if (false)', /exists? twice/],
  ["pets' loads are not saved", '[...player.bearers]', '[]', /has vanished/],
  ['furnishings are saved and laid again', 'if (double) destroyItem(', 'if (false) destroyItem(', /2 chests/],
];

test.each(process.env.KILLS ? [...SABOTAGES, ...FURTHER_SABOTAGES] : SABOTAGES)(
  'is caught out when %s',
  { timeout: 900_000 },
  async (_, code, replacement, complaint) => {
    const faults = await killRepeatedly({
      seed,
      kills: 100,
      command: sabotagedBuild(code, replacement),
      sought: complaint,
    });
    expect(faults).toContainEqual(expect.stringMatching(complaint));
  },
);
