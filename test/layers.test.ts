import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { packageFile } from '../src/base/package-files.ts';

const eslint = new ESLint({ cwd: packageFile('') });
const LAYERS = 'import-x/no-restricted-paths';

async function rulesBroken(file: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: packageFile(`src/${file}`) });
  return result!.messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['a value', 'world/new.ts', "import { refuse } from '../rules/refusal.ts';\nrefuse('');", LAYERS],
  ['a type', 'world/new.ts', "import type { Game } from '../game/game.ts';\nexport type G = Game;", LAYERS],
  ['a re-export', 'world/new.ts', "export * from '../rules/refusal.ts';", LAYERS],
  ['a dynamic import', 'world/new.ts', "await import('../rules/refusal.ts');", LAYERS],
  ['a roundabout path', 'world/new.ts', "import '../../src/text/../rules/refusal.ts';", LAYERS],
  ['a folder of the same row', 'vm/new.ts', "import '../net/messages.ts';", LAYERS],
  ['a type, in the page', 'web/client/new.tsx', "export type { Game } from '../../game/game.ts';", LAYERS],
  [
    'an inline type',
    'world/new.ts',
    "export type G = import('../game/game.ts').Game;",
    'no-restricted-syntax',
  ],
  [
    'a circle of files',
    'rules/combat/resistance.ts',
    "import { rulesOf } from '../families/index.ts';\nrulesOf.toString();",
    'import-x/no-cycle',
  ],
  ['Fengari', 'rules/new.ts', "import 'fengari';", 'no-restricted-imports'],
])('the linter refuses %s against the layers', async (_what, file, code, rule) => {
  expect(await rulesBroken(file, code)).toEqual([rule]);
});

test.each([
  ['a lower layer', 'rules/new.ts', "import '../world/world.ts';"],
  ['its own folder, by way of src/', 'rules/magic/new.ts', "import '../../rules/refusal.ts';"],
])('the linter allows %s', async (_what, file, code) => {
  expect(await rulesBroken(file, code)).toEqual([]);
});
