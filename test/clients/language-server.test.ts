import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { init } from '../../src/cli/init.ts';
import { codeBlocks } from '../support/manual.ts';
import { temporaryFolder } from '../support/temporary.ts';

type Report = Record<string, { code: string; message: string; range: { start: { line: number } } }[]>;

/** What an editor would underline in a new game folder, with these files added to lua/. */
function warningsWith(files: Record<string, string>) {
  const scratch = temporaryFolder();
  const [folder, report] = [join(scratch, 'mygame'), join(scratch, 'report.json')];
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  init(folder, {});
  log.mockRestore();
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, 'lua', name), code);
  const { error } = spawnSync('lua-language-server', [
    `--check=${folder}`,
    '--check_format=json',
    `--check_out_path=${report}`,
    `--logpath=${scratch}`,
  ]);
  if (error) throw error;
  return Object.entries(JSON.parse(readFileSync(report, 'utf8')) as Report).flatMap(([file, found]) =>
    found.map(({ code, message, range }) => ({
      file: basename(file),
      line: range.start.line + 1,
      code,
      message,
    })),
  );
}

test('a new game folder has no warnings', () => {
  expect(warningsWith({})).toEqual([]);
});

test("the manual's examples have none", () => {
  const examples = readdirSync(packageFile('docs'))
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) => codeBlocks(`docs/${page}`, 'lua').map((code, at) => [`${page}-${at + 1}.lua`, code]));
  expect(examples.length).toBeGreaterThan(20);
  expect(warningsWith(Object.fromEntries(examples))).toEqual([]);
});

test('real mistakes are warned of', () => {
  const mistakes = {
    'mud.on_mob(1, "gret", function() end)': 'param-type-mismatch',
    'mud.on_room(1, "leave")': 'missing-parameter',
    'mud.on_room(1, "leave", { chance = "half" }, function() end)': 'assign-type-mismatch',
    'mud.on_mob(1, "greet", function(_, actor) actor:sya "Hello" end)': 'undefined-field',
    'mud.on_mob(1, "give", { object = 2 }, function(_, _, item) send(item.gold) end)': 'undefined-field',
    'mud.on_room(1, "enter", function(self) send(self.level) end)': 'undefined-field',
    'mud.on("speech", function(text) mud.gain_gold(text) end)': 'param-type-mismatch',
    'send(me.levle)': 'undefined-field',
    'require("machine").state(me, "idle")': 'redundant-parameter',
  };
  const warnings = warningsWith({ 'mistakes.lua': Object.keys(mistakes).join('\n') });
  expect(warnings.sort((a, b) => a.line - b.line).map(({ line, code }) => [line, code])).toEqual(
    Object.values(mistakes).map((code, at) => [at + 1, code]),
  );
});
