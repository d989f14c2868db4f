import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { areaSchema } from '../../src/content/areas/schema.ts';
import { areaToYaml } from '../../src/content/areas/yaml-out.ts';
import { parseYaml } from '../../src/content/yaml/parse.ts';
import { load } from '../import/samples.ts';

const AREA = `name: The Well

rooms:
  1:
    name: The Yard
    description: |
      A well stands in the nettles.
    flags: [safe]
    exits:
      down: {to: 2, keywords: wooden lid cover, door: closed, flags: [nomob, climb]}

  2:
    name: '&BThe Bottom'
    exits: {up: 1}

mobs:
  1: {keywords: toad, short: a toad}

objects:
  1: {keywords: pail, short: a pail, type: container}

resets:
  - {mob: 1, room: 2, carries: [1]}
  - {object: 1, contains: [1], room: 1}
`;

const loadWith = (from, to) => load({ 'well.yaml': AREA.replace(from, to) });

describe('reading', () => {
  test('expands short forms and fills in defaults', () => {
    const { area, report } = load({ 'well.yaml': AREA });
    expect(report).toEqual([]);
    expect(area.data.rooms[2]).toMatchObject({ sector: 'inside', exits: { up: { to: 1, flags: [] } } });
    expect(area.counts).toEqual({
      rooms: 2,
      mobs: 1,
      objects: 1,
      exits: 2,
      resets: 4,
      shops: 0,
      programs: 0,
    });
    expect(area.lineOf(['rooms', 2])).toBe(12);
    expect(area.incomplete).toBe(false);
  });

  test("lets no edit of one record's defaults reach another record", () => {
    const { rooms } = load({ 'well.yaml': AREA }).data;
    expect(() => (rooms[2].extras.well = 'Deep.')).toThrow(TypeError);
    expect(() => rooms[2].flags.push('dark')).toThrow(TypeError);
  });

  test('is the same with CRLF, a byte order mark and keys that have nothing under them', () => {
    const text = `\ufeff${AREA.replace('{up: 1}', '\n      up: 1\n      down:')}helps:\n`.replaceAll(
      '\n',
      '\r\n',
    );
    const { data, report } = load({ 'WELL.YML': text });
    expect(report).toEqual([]);
    expect(data).toStrictEqual(load({ 'well.yaml': AREA }).data);
  });

  test.each([
    ['flags:', 'flgas:', '8: rooms.1.flgas: unknown key. Did you mean "flags"?'],
    ['[safe]', '[saef, dark]', '8: rooms.1.flags: "saef" is not known. Did you mean "safe"?'],
    ['{up: 1}', '{upp: 1}', '14: rooms.2.exits.upp: unknown key. Did you mean "up"?'],
    ['{up: 1}', '{up: 9}', '14: rooms.2.exits.up.to: there is no room 9'],
    ['carries: [1]', 'carries: [9]', '23: resets.carries.object: there is no object 9'],
    ['carries: [1]', 'cuont: 2', '23: resets.cuont: unknown key. Did you mean "count"?'],
    ['a toad', 'a toad, level: high', '17: mobs.1.level: should be a number, not "high"'],
    ['a toad', 'a toad, hit: 20', '17: mobs.1.hit: should be dice, such as 2d6 or 1d8+3'],
    [
      '{mob: 1, room: 2, carries: [1]}',
      '{door: up, room: 2, state: open}',
      '23: resets: room 2 has no door up',
    ],
  ])('reports %j changed to %j, and loads the rest', (from, to, problem) => {
    const { report, area } = loadWith(from, to);
    expect(report).toEqual([`well.yaml:${problem}`]);
    expect(area.counts).toMatchObject({ rooms: 2, mobs: 1, objects: 1 });
  });

  test('leaves out a reset that cannot stand, and keeps the lines of those after it', () => {
    const { report, area } = load({
      'well.yaml': AREA.replace('room: 2, ', '').replace('room: 1}', 'room: 9}'),
    });
    expect(report).toEqual([
      'well.yaml:23: resets.room: is missing',
      'well.yaml:24: resets.room: there is no room 9',
    ]);
    expect(area.incomplete).toBe(true);
  });

  test.each([
    ["'&BThe Bottom'", '&BThe Bottom', /:13: text that starts with & needs quotes/],
    ['The Yard', 'Yard: North', /:5: .* needs quotes/],
    ['    flags', '\tflags', /:8: .*tab/],
    ['  2:', '  1:', /:12: .*already defined at line 4/],
    ['carries: [1]', 'carries: &a [{object: 1, contains: *a}]', /:23: \*a repeats too much/],
  ])('refuses a file with %j changed to %j, and loads the others', (from, to, problem) => {
    const { areas, report } = load({ 'well.yaml': AREA.replace(from, to), 'other.yaml': 'name: Other' });
    expect(report).toEqual([expect.stringMatching(problem)]);
    expect(areas.map(({ file }) => file)).toEqual(['other.yaml']);
  });

  test('only warns of missing vnums in a partial area', () => {
    const { report } = load({ 'well.yaml': `${AREA.replace('up: 1', 'up: 9')}partial: true` });
    expect(report).toEqual(['well.yaml:14: warning: rooms.2.exits.up.to: there is no room 9']);
  });

  test('takes a script from the file or from beside it, and knows where it starts', () => {
    const inline = load({ 'well.yaml': 'name: Well\nscript: |\n  x = 1\n' }).area;
    expect([inline.data.script, inline.scriptSource]).toEqual(['x = 1\n', { file: 'well.yaml', line: 3 }]);
    const beside = load({ 'well.yaml': 'name: Well', 'Well.lua': 'x = 2\r\n' }).area;
    expect([beside.data.script, beside.scriptSource]).toEqual(['x = 2\n', { file: 'Well.lua', line: 1 }]);
    expect(load({ 'well.yaml': 'name: Well\nscript: x = 1', 'well.lua': '' }).report).toEqual([
      expect.stringContaining('Keep one'),
    ]);
  });
});

describe('writing', () => {
  test('gives back a tidy file as it was', () => {
    expect(areaToYaml(load({ 'well.yaml': AREA }).data)).toBe(AREA);
  });

  test('keeps any text', () => {
    const unit = fc.constantFrom(...' \n\t#:&*|-\'"{[é7', 'a', 'null', '\n  12:\n', '\nrooms:\n', '<<');
    const property = fc.property(fc.string({ unit }), fc.string({ unit }), (text, key) => {
      const room = { name: key, description: text, extras: { [key]: text } };
      const data = areaSchema.parse({
        name: text,
        script: text,
        rooms: { 1: room, 2: room },
        unused_resets: [key],
      });
      expect(areaSchema.parse(parseYaml(areaToYaml(data)))).toEqual(data);
    });
    fc.assert(property, { seed: 2007, numRuns: 300 });
  });
});

test('describes every field in its JSON Schema', () => {
  const fields = [];
  JSON.stringify(z.toJSONSchema(areaSchema, { io: 'input' }), (key, value) => {
    if (key === 'properties') fields.push(...Object.entries(value));
    return value;
  });
  expect(fields.length).toBeGreaterThan(100);
  expect(fields.filter(([, field]) => !field.description && !field.$ref)).toEqual([]);
});

describe('docs/areas.md', () => {
  const page = readFileSync(new URL('../../docs/areas.md', import.meta.url), 'utf8');

  test('has an example that loads', () => {
    const { area, report } = load({ 'well.yaml': /```yaml\n(.*?)```/s.exec(page)![1] });
    expect([report, area.counts.rooms]).toEqual([[], 2]);
  });

  test('names every key and word of the schema', () => {
    const words = [];
    JSON.stringify(z.toJSONSchema(areaSchema, { io: 'input' }), (key, value) => {
      if (key === 'properties') words.push(...Object.keys(value));
      if (key === 'enum') words.push(...value);
      return value;
    });
    expect(words).toEqual(expect.arrayContaining(['exits', 'sentinel']));
    expect(words.filter((word) => !page.includes(`\`${word}\``) && !page.includes(` ${word}: `))).toEqual([]);
  });
});
