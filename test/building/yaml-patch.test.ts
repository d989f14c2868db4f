import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaSchema } from '../../src/content/areas/schema.ts';
import { areaToYaml } from '../../src/content/areas/yaml-out.ts';
import { abridge } from '../../src/building/abridge.ts';
import { applyChanges } from '../../src/building/changes.ts';
import { patchYaml } from '../../src/building/yaml-patch.ts';
import { UserError } from '../../src/base/problem.ts';
import { outlineOf } from '../../src/content/yaml/outline.ts';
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

const MORE_ROOMS = [9, 8, 7, 6, 5, 4].map(
  (vnum) =>
    `    # before ${vnum}\n    ${vnum}:\n        name: "&YRoom *${vnum}"\n        description: |\n            1: no key\n\n`,
);
const LONG = BY_HAND.replace('rooms:\n', `rooms:\n${MORE_ROOMS.join('')}`);

test('a patch is the same without the records that it leaves alone, and what is left reads back', () => {
  const room = fc.integer({ min: 1, max: 11 });
  const edit = fc.oneof(
    change,
    at(['rooms', room], fc.record({ name: text })),
    at(['rooms', room, 'sector'], fc.constant('city')),
  );
  const before = read(LONG);
  let shortened = 0;
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
      const after = edits.reduce(applyIfValid, before);
      const patched = patchYaml(LONG, before, after)!;
      expect(patched).toBe(patchYaml(LONG, before, after, outlineOf(LONG)));
      const part = abridge({ text: patched, data: after }, before);
      expect(read(part.text)).toEqual(part.data);
      expect(read(patched)).toEqual(after);
      if (part.text.length < patched.length) shortened++;
    }),
    { seed: 8, numRuns: 300 },
  );
  expect(shortened).toBeGreaterThan(200);
});

test('a file with aliases is read whole', () => {
  const text = LONG.replace('"&YRoom *9"', '&shared Hall').replace('"&YRoom *6"', '*shared');
  const data = read(text);
  expect(abridge({ text, data }, data)).toEqual({ text, data });
});
