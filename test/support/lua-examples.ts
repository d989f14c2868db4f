import { readFileSync } from 'node:fs';
import { packageFile } from '../../src/base/package-files.ts';

/** The blocks of Lua on a page of docs/. */
export const luaExamples = (page: string) =>
  [...readFileSync(packageFile(`docs/${page}`), 'utf8').matchAll(/^```lua\n(.*?)^```/gms)].map(
    ([, code]) => code!,
  );
