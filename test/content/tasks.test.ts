import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { TASK_TABLES, writtenAs } from '../../src/content/tasks.ts';

function luaTable([name, { shape }]: [string, { shape: object }]) {
  const fields = Object.entries(shape).flatMap(([key, schema]) => {
    const written = writtenAs.get(schema);
    return written ? [{ key, ...written }] : [];
  });
  const required = fields.filter(({ required }) => required).map(({ key }) => `"${key}"`);
  return [
    `  ${name} = {`,
    `    required = {${required.length > 0 ? ` ${required.join(', ')} ` : ''}},`,
    '    fields = {',
    ...fields.map(({ key, type }) => `      ${key} = "${type}",`),
    '    },',
    '  },',
  ];
}

test("the reader's table of fields is that of the schema (npm run docs)", async () => {
  const lines = [
    '-- Made from src/content/tasks.ts by `npm run docs`. Change that file, not this one.',
    'return {',
    ...Object.entries(TASK_TABLES).flatMap(luaTable),
    '}\n',
  ];
  await expect(lines.join('\n')).toMatchFileSnapshot(packageFile('lua/lib/task/reader/schema.lua'));
});
