import js from '@eslint/js';
import vitest from '@vitest/eslint-plugin';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import tseslint from 'typescript-eslint';

/** The folders of src/, top down. Each imports only from the rows below its own. */
const LAYERS = [
  ['cli'],
  ['gateway'],
  ['tools'],
  ['game'],
  ['studio'],
  ['checks'],
  ['script'],
  ['session', 'web'],
  ['commands'],
  ['building', 'map'],
  ['store'],
  ['rules'],
  ['import', 'lua-files'],
  ['world'],
  ['content'],
  ['vm', 'net', 'lint'],
  ['text'],
  ['base'],
];

/** A folder that has no row may neither import another nor be imported, so a new one has to be given its place. */
const FOLDERS = readdirSync(join(import.meta.dirname, 'src'));

function allowedImports(folder) {
  const row = LAYERS.findIndex((folders) => folders.includes(folder));
  return {
    target: `src/${folder}`,
    from: 'src',
    except: [folder, ...(row < 0 ? [] : LAYERS.slice(row + 1).flat())],
    message: `${folder} may import only from the rows below its own in LAYERS (eslint.config.js).`,
  };
}

/**
 * These call one another in circles: a blow may cast a spell, a key may lie behind a door, a field may hold fields.
 * That is safe while none uses another as it loads.
 */
const RECURSIVE = [
  'src/rules/combat/{attack,manoeuvres,moves,weapon-powers}.ts',
  'src/rules/magic/{body-effects,casting,effects,poison}.ts',
  'src/tools/testing/walk/{fetching,hunting,powers,resets,travel}.ts',
  'src/web/client/editor/{collection,fields,new-entry}.tsx',
];

const FENGARI = { regex: '^fengari', message: 'Only vm/ imports Fengari.' };

const CHANGING_RULES = {
  regex: '/rules/|/world/placement',
  message:
    'A script changes the world only by an action of door/actions.ts. List a rule here if it only reads.',
  allowImportNames:
    `armorForLevel BorrowedBodies canDetect canSee clickable controllerOf corpseRooms findAbility findPath groupOf improvise INSTANCE_LIMITS mobDice MOST_ROUNDS_HELD
    proficiency protection Refusal refuse renderScene speedwalk spellCalled TAG_LIMITS toldRoute VAULT_CAPACITY weaponDice`.split(
      /\s+/,
    ),
};

const STYLE = [
  {
    selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind="let"]',
    message: 'No module-level mutable state: several games can share a process.',
  },
  { selector: 'TSImportType', message: 'Use `import type`, which the rule on layers can see.' },
  { selector: 'PrivateIdentifier', message: 'Use `private`, as constructor parameters must.' },
  {
    selector: "ImportDeclaration[source.value='zod'][importKind='value'] > [imported.name='z']",
    message: 'Use `import * as z`, so that the bundle leaves out the parts of zod that nothing uses.',
  },
];

const SHARED_ROOMS = {
  selector:
    "MemberExpression[property.name='rooms']:matches([object.name='world'], [object.property.name='world'])",
  message: 'Instances have rooms too: use findRoom, sharedRoom or allRooms.',
};

export default tseslint.config(
  { ignores: ['dist', 'test/.compiled', 'test/fixtures'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['test/**'],
    plugins: { vitest },
    rules: {
      ...vitest.configs.recommended.rules,
      '@typescript-eslint/no-non-null-assertion': 'off',
      'vitest/no-disabled-tests': 'error',
      // A helper that asserts is named for it. These methods of the clients fail unless their text comes.
      'vitest/expect-expect': [
        'error',
        { assertFunctionNames: ['expect*', '**.expect', '**.sees', '**.command', 'fc.assert'] },
      ],
      'vitest/valid-expect': ['error', { maxArgs: 2 }],
      'vitest/require-to-throw-message': 'error',
      'vitest/require-awaited-expect-poll': 'error',
      'vitest/no-restricted-vi-methods': [
        'error',
        { waitFor: 'It gives up after a second. Use `eventually`.' },
      ],
    },
  },
  { files: ['test/**'], ignores: ['**/*.test.ts'], rules: { 'vitest/no-standalone-expect': 'off' } },
  {
    files: ['src/**'],
    ignores: ['src/web/client/**'],
    rules: {
      'no-restricted-syntax': ['error', ...STYLE],
    },
  },
  {
    files: ['src/**'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts', '.tsx'], 'import-x/resolver-next': [createNodeResolver()] },
    rules: {
      'import-x/no-restricted-paths': [
        'error',
        { basePath: import.meta.dirname, zones: FOLDERS.map(allowedImports) },
      ],
    },
  },
  {
    files: ['src/**'],
    ignores: RECURSIVE,
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  {
    files: ['src/**'],
    ignores: ['src/vm/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [FENGARI] }] },
  },
  {
    files: ['src/{rules,script,session}/**', 'src/commands/{player,staff}/**', 'src/game/gmcp/**'],
    // These three mean the shared world: to change it, to pick a vnum from it, and to ask which vnums exist.
    ignores: ['src/rules/remodel.ts', 'src/rules/magic/transport.ts', 'src/script/library/triggers.ts'],
    rules: {
      'no-restricted-syntax': ['error', ...STYLE, SHARED_ROOMS],
    },
  },
  {
    files: ['src/script/**'],
    ignores: ['src/script/door/{actions,*-actions,creations}.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [FENGARI, CHANGING_RULES] }] },
  },
);
