import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaSchema } from '../../src/content/areas/schema.ts';
import { areaToYaml } from '../../src/content/areas/yaml-out.ts';
import { applyChanges } from '../../src/building/changes.ts';
import { patchYaml } from '../../src/building/yaml-patch.ts';
import { UserError } from '../../src/base/problem.ts';
import { parseYaml } from '../../src/content/yaml/parse.ts';

const BY_HAND = `# first
name: "Odd # name"   # second
rooms:
    1:
        name: One
        description: |
            Text.
            # not a comment

        flags:
        - dark
        - safe
        sector: inside
        exits:
            north:
                to: 2

    2: {name: Two,
        exits: {south: 1}}
mobs:
    1:
        keywords: rat
        short: a rat
# third
resets:
-   count: 2
    mob: 1
    room: 1
    carries: [1, 2]
- {object: 1, room: 2}
# last
`;

const read = (text) => areaSchema.parse(parseYaml(text));
const text = fc.oneof(
  fc.string(),
  fc.constantFrom('two\nlines\n', 'a: b # c', '&Ycolour', ' lead\n\ntrail', '# hash\n', '12', 'ends\n\n'),
);
const at = (path, value) =>
  fc.record({
    path: fc.tuple(...path.map((key) => (typeof key === 'object' ? key : fc.constant(key)))),
    value: fc.option(value, { nil: undefined }),
  });
const small = fc.integer({ min: 1, max: 3 });
const index = fc.nat(2);
const change = fc.oneof(
  at([fc.constantFrom('name', 'author', 'reset_message')], text),
  at(['rooms', small], fc.record({ name: text })),
  at(['rooms', small, fc.constantFrom('name', 'description')], text),
  at(['rooms', small, 'flags'], fc.shuffledSubarray(['dark', 'safe', 'nomob'])),
  at(['rooms', small, 'sector'], fc.constantFrom('inside', 'city')),
  at(['rooms', small, 'extras', fc.constantFrom('sign', 'a: b', '7')], text),
  at(['rooms', small, 'exits', fc.constantFrom('north', 'south'), fc.constantFrom('to', 'key')], small),
  at(['mobs', small], fc.record({ keywords: text, short: text })),
  at(['objects', small], fc.record({ keywords: text, short: text })),
  at(
    ['resets', index],
    fc.oneof(fc.record({ mob: small, room: small }), fc.record({ object: small, room: small })),
  ),
  at(['resets', index, 'count'], small),
  at(['resets', index, 'carries'], fc.array(small, { maxLength: 3 })),
);

function applyIfValid(data, edit) {
  try {
    return applyChanges(data, [edit]);
  } catch (error) {
    if (error instanceof UserError) return data;
    throw error;
  }
}

test.each([
  ['by hand', BY_HAND],
  ['by the game', areaToYaml(read(BY_HAND))],
])('any run of edits to a file written %s reads back as it was made', (_how, original) => {
  let rewrites = 0;
  fc.assert(
    fc.property(fc.array(fc.array(change, { maxLength: 4 }), { maxLength: 4 }), (saves) => {
      let source = original;
      for (const edits of saves) {
        const before = read(source);
        const after = edits.reduce(applyIfValid, before);
        source = patchYaml(source, before, after);
        expect(read(source)).toEqual(after);
        if (source !== original) rewrites++;
      }
      for (const comment of original.match(/# (first|second|third|last)/g) ?? [])
        expect(source).toContain(comment);
    }),
    { seed: 8, numRuns: 400 },
  );
  expect(rewrites).toBeGreaterThan(300);
});
