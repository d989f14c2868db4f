import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { render, RenderCache } from '../../src/net/render/render.ts';
import { escapeMarkup } from '../../src/text/markup.ts';

const pieces = [
  '&',
  '&R',
  '&D',
  '&[#ff8800]',
  '&[on b]',
  ' ',
  '  ',
  '\n',
  'word',
  'é',
  '漢字',
  '👍🏽',
  'x'.repeat(15),
];
const markup = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(''));
const squeezed = (text: string) => text.replace(/\s/g, '');

describe('render', () => {
  test.each([
    [0, '&Rhot &[#ff8800]warm', 'hot warm'],
    [4, '&Rhot&r warm&D', '\x1b[1;31mhot\x1b[22;31m warm\x1b[0m'],
    [4, '&[#ffff40]x\n', '\x1b[1;33mx\x1b[0m\r\n'],
    [8, '&[#ff8700]x', '\x1b[22;38;5;208mx\x1b[0m'],
    [24, '&[on #003366]&ux', '\x1b[48;2;0;51;102m\x1b[4mx\x1b[0m'],
    [4, 'a && b &q\n\r\x1b[2J\x07', 'a & b &q\r\n[2J'],
  ])('at depth %i shows %j', (depth, text, expected) => {
    expect(render(text, depth)).toBe(expected);
  });

  test('wraps at spaces by display width, and leaves the exits whole', () => {
    expect(render('  one two three four\n', 0, 10)).toBe('  one two\r\nthree four\r\n');
    expect(render('漢字漢字漢字 x', 0, 10)).toBe('漢字漢字漢\r\n字 x');
    expect(render('&WExits: north east south', 0, 10)).toBe('Exits: north east south');
  });

  test('keeps every line within the width, loses no text, and lets no colour leak', () => {
    const holds = fc.property(markup, fc.integer({ min: 10, max: 40 }), (text, width) => {
      const wrapped = render(text, 24, width);
      for (const line of wrapped.split('\r\n')) expect(stringWidth(line)).toBeLessThanOrEqual(width);
      expect(squeezed(wrapped)).toBe(squeezed(render(text, 24)));
      expect(`\x1b[0m${wrapped}`.split('\x1b').at(-1)).toMatch(/^\[0m/);
    });
    fc.assert(holds, { seed: 1, numRuns: 300 });
  });

  test('shows escaped text as it was typed', () => {
    const holds = fc.property(
      markup,
      (text) => render(escapeMarkup(text), 24) === text.replaceAll('\n', '\r\n'),
    );
    fc.assert(holds, { seed: 1 });
  });

  test('never gives one client what was cached for another', () => {
    const cache = new RenderCache();
    const holds = fc.property(markup, fc.constantFrom(0, 4, 8, 24), fc.constantFrom(0, 10, 80), (...call) => {
      return cache.render(...call) === render(...call);
    });
    fc.assert(holds, { seed: 1, numRuns: 1000 });
  });
});
