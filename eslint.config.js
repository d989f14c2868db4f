import js from '@eslint/js';
import tseslint from 'typescript-eslint';

/** The folders of src/, top down. Each imports only from the rows below its own. */
const LAYERS = [
  ['cli'],
  ['gateway'],
  ['tools'],
  ['game'],
  ['checks'],
  ['script'],
  ['session', 'web'],
  ['commands'],
  ['building', 'map'],
  ['store'],
  ['rules'],
  ['import'],
  ['world'],
  ['content'],
  ['vm', 'net'],
  ['text'],
  ['base'],
];
const FENGARI = { regex: '^fengari', message: 'Only vm/ imports Fengari.' };

const restrictImports = (files, ...patterns) => ({
  files: [files],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

function wrongDirection(folder, row) {
  const barred = LAYERS.slice(0, row + 1)
    .flat()
    .filter((other) => other !== folder);
  return {
    regex: `^(\\.\\./)+(${barred.join('|')})/`,
    allowTypeImports: true,
    message: `${folder}/ may import only from the layers below it.`,
  };
}

export default tseslint.config(
  { ignores: ['dist', 'test/fixtures'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/**'],
    ignores: ['src/web/client/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind="let"]',
          message: 'No module-level mutable state: several games can share a process.',
        },
        { selector: 'PrivateIdentifier', message: 'Use `private`, as constructor parameters must.' },
      ],
    },
  },
  LAYERS.flatMap((folders, row) =>
    folders.map((folder) =>
      restrictImports(`src/${folder}/**`, wrongDirection(folder, row), ...(folder === 'vm' ? [] : [FENGARI])),
    ),
  ),
);
