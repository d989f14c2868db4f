import js from '@eslint/js';
import tseslint from 'typescript-eslint';

/** What each folder of src/ may import, besides itself and text/. Types may come from anywhere. */
const MAY_IMPORT = {
  text: [],
  settings: [],
  world: [],
  net: [],
  areas: ['world'],
  rules: ['world'],
  building: ['rules', 'world', 'areas'],
  commands: ['building', 'rules', 'world', 'areas'],
  session: ['commands', 'rules', 'world'],
  store: ['rules', 'world', 'areas'],
  script: ['commands', 'rules', 'world'],
  map: ['world'],
  web: ['map', 'net', 'world'],
  gateway: ['web', 'net', 'store'],
  content: ['rules', 'world', 'areas'],
  check: ['content', 'script', 'commands', 'rules', 'world', 'areas'],
  proof: ['check', 'content', 'game', 'script', 'store', 'commands', 'rules', 'world'],
};
/** game/ and cli/ put the rest together, so they may import any of it. */
const FOLDERS = [...Object.keys(MAY_IMPORT), 'game', 'cli'];
const FENGARI = { regex: '^fengari', message: 'Only script/vm/ imports Fengari.' };

const restrictImports = (files, ...patterns) => ({
  files: [files],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

/** `up` matches the way from a file to src/. */
function wrongDirection(folder, up = '(\\.\\./)+') {
  const allowed = [folder, 'text', ...MAY_IMPORT[folder]];
  const barred = FOLDERS.filter((other) => !allowed.includes(other));
  return {
    regex: `^${up}(${barred.join('|')})/`,
    allowTypeImports: true,
    message: `${folder}/ may import only ${allowed.join(', ')}.`,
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
  restrictImports('src/**', FENGARI),
  Object.keys(MAY_IMPORT).map((folder) =>
    restrictImports(`src/${folder}/**`, FENGARI, wrongDirection(folder)),
  ),
  // From a folder in script/, ../areas/ is the script/areas/ beside it.
  restrictImports('src/script/*/*', FENGARI, wrongDirection('script', '(\\.\\./){2,}')),
  restrictImports('src/script/vm/**', wrongDirection('script')),
);
