import { expect, test } from 'vitest';
import { edited, forkSample, load, sample } from './samples.ts';

/** Without the script, whose comments may give line numbers. */
function read(name, text) {
  const { data, report } = load({ [name]: text });
  return { ...data, script: undefined, report };
}

test('a part, a record or the end of a section may follow on the line of the last numbers', () => {
  const { objects, rooms, report } = read('a.are', forkSample('token-stream.are'));
  expect(Object.values(objects).map(({ short }) => short)).toEqual(['a peg', 'a cork', 'a bung']);
  expect(objects[31051].modifiers).toEqual({ hitroll: 3 });
  expect([Object.keys(rooms), report]).toEqual([['31051'], []]);
});

/** Changes the white space of those lines of records that hold no text. */
function respaced(name, change) {
  const records = /(?<=^#(?:MOBILES|OBJECTS|ROOMS)\n)[^]*?^#0$/gm;
  const numbers = /^(?:(?:[-\d|][^~\n]*|[AS]|#\d+)\n)+/gm;
  const text = sample(name).replace(records, (section) => section.replace(numbers, change));
  expect(text).not.toBe(sample(name));
  return text;
}

test.each(['merc.are', 'rom.are'])('%s is the same with its lines of numbers joined, or split', (name) => {
  const clean = read(name, sample(name));
  expect(
    read(
      name,
      respaced(name, (lines) => lines.replace(/\n(?!$)/g, ' ')),
    ),
  ).toEqual(clean);
  expect(
    read(
      name,
      respaced(name, (lines) => lines.replace(/ (?![a-z]+')/g, '\n')),
    ),
  ).toEqual(clean);
});

test.each([
  ['two texts with nothing between them', /(#400\n.*~)\n/, '$1'],
  ['spaces in dice', /(\d+)d(\d+)\+/, '$1 d $2 + '],
  ['a letter against a number', ' 100 S', ' 100S'],
  ['a reset over three lines', /^(M \d+) (\d+) /m, '$1\n$2\n'],
  ['the end of a list before the next section', /^S\n+(#[A-Z$])/gm, 'S $1'],
])('%s', (_title, from, to) => {
  const text = sample('merc.are').replace(from, to);
  expect(text).not.toBe(sample('merc.are'));
  expect(read('merc.are', text)).toEqual(read('merc.are', sample('merc.are')));
});

test('a record that has a private column does not swallow the next one', () => {
  const text = edited('merc.are', '1 10 0\n#401', '1 10 0 77 #401');
  const { objects, report } = read('merc.are', text);
  expect(objects).toEqual(read('merc.are', sample('merc.are')).objects);
  expect(report).toEqual([expect.stringContaining('passed over unknown columns')]);
});
