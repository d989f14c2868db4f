import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renewIds } from '../../src/building/entry-paths.ts';
import { Conflict, merge } from '../../src/building/merge.ts';
import { hasConflicts, mergeText, settleConflicts } from '../../src/building/merge-text.ts';

const reset = (mob, more = {}) => ({ mob, room: 1, count: 1, ...more });
const [cat, dog, owl, rat] = [1, 2, 3, 4].map((mob) => reset(mob));

describe('merging data', () => {
  test.each([
    ['flags', ['dark'], ['dark', 'safe'], ['nomob'], ['safe', 'nomob']],
    ['one flag added twice', [], ['dark', 'safe'], ['safe'], ['dark', 'safe']],
    ['two fields', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1 }, { a: 2 }],
    ['a paragraph', 'a\nb\nc\n', 'A\nb\nc\n', 'a\nb\nC\n', 'A\nb\nC\n'],
    ['an edit and a removal', [cat, dog], [cat, reset(2, { count: 5 })], [dog], [reset(2, { count: 5 })]],
    ['additions', [cat], [cat, dog], [owl, cat, rat], [owl, cat, dog, rat]],
    [
      'one reset',
      [cat],
      [reset(1, { count: 2 })],
      [reset(1, { chance: 5 })],
      [reset(1, { count: 2, chance: 5 })],
    ],
  ])('joins %s', (_, base, mine, theirs, merged) => {
    expect(merge(base, mine, theirs, [])).toEqual(merged);
  });

  test.each([
    ['a word', 'a', 'b', 'c'],
    ['a range', [1, 5], [2, 5], [1, 9]],
    ['two new records of one vnum', undefined, { name: 'a' }, { name: 'b' }],
    ['the removal of a changed record', { name: 'a' }, undefined, { name: 'b' }],
    ['an edit of a removed reset', [cat, dog], [reset(1, { count: 2 }), dog], [dog]],
  ])('finds a conflict in %s, which either side can win', (_, base, mine, theirs) => {
    expect(() => merge(base, mine, theirs, [])).toThrow(Conflict);
    expect(merge(base, mine, theirs, [], 'mine')).toEqual(mine);
    expect(merge(base, mine, theirs, [], 'theirs')).toEqual(theirs);
  });

  test('keeps both sides of any changes to different resets', () => {
    const fate = fc.record({ side: fc.nat(1), act: fc.constantFrom('keep', 'edit', 'remove', 'follow') });
    const outcome = (fates, sides) =>
      fates.flatMap(({ side, act }, mob) => {
        const acts = { edit: reset(mob, { count: 2 }), remove: [], follow: [reset(mob), reset(100 + mob)] };
        return (sides.includes(side) && acts[act]) || reset(mob);
      });
    const isKept = (fates) => {
      const [base, mine, theirs, both] = [[], [0], [1], [0, 1]].map((sides) => outcome(fates, sides));
      expect(merge(base, mine, theirs, [])).toEqual(both);
    };
    fc.assert(fc.property(fc.array(fate), isKept), { seed: 1, numRuns: 200 });
  });
});

test('a conflict in a text holds both versions until it is settled', () => {
  const text = mergeText('a\nb\n', 'a\nb\n$1 mine\n', 'a\nb\ntheirs\n');
  expect(hasConflicts(text)).toBe(true);
  expect(settleConflicts(text, 'both')).toBe('a\nb\ntheirs\n$1 mine\n');
  expect(settleConflicts(text, 'mine')).toBe('a\nb\n$1 mine\n');
});

test('a draft finds its entry after a restart, and never takes a twin for it', () => {
  const data = (...ids) => ({ resets: ids.map(($id) => ({ $id })) });
  const path = ['resets', 'mob 1 1#old:1', 'count'];
  expect(renewIds(data('mob 2 1#new:1', 'mob 1 1#new:2'), path)[1]).toBe('mob 1 1#new:2');
  expect(renewIds(data('mob 1 1#new:1', 'mob 1 1#new:2'), path)).toEqual(path);
  expect(renewIds(data('mob 1 1#old:2'), path)).toEqual(path);
});
