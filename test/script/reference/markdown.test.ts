import { expect, test } from 'vitest';
import { packageFile } from '../../../src/base/package-files.ts';
import { referencePage } from '../../../src/tools/reference/markdown.ts';

test('docs/lua-reference.md is up to date; "npm run docs" rewrites it', async () => {
  await expect(referencePage()).toMatchFileSnapshot(packageFile('docs/lua-reference.md'));
});
