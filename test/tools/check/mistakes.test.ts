import { expect, test } from 'vitest';
import { parseYaml } from '../../../src/content/yaml/parse.ts';
import { taskGame } from '../../support/tasks.ts';

test('a no-break space pasted into YAML is named, at its line', () => {
  expect(() => parseYaml('# Mine\nname:\u00a0Well\nlevels: [1, 5]\n')).toThrow(
    expect.objectContaining({ line: 2, message: expect.stringContaining('no-break space') }),
  );
});

test('a reward in a stage where the task cannot end is an error', () => {
  const { logs } = taskGame({ errand: 'stages = { { id = "one", reward = { gold = 7 } }, { id = "two" } }' });
  expect(logs.map(({ msg }) => msg).join('\n')).toContain(
    'errand.lua:3: stages[1].reward: would never be paid',
  );
});
