import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAreas } from '../../src/import/load.ts';
import { areaSchema } from '../../src/content/areas/schema.ts';
import { areaToYaml } from '../../src/content/areas/yaml-out.ts';
import { parseYaml } from '../../src/content/yaml/parse.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { DIALECTS, edited, load, sample } from './samples.ts';

const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
/** Without the script, whose comments may give line numbers. */
const recordsOf = (name, text = sample(name)) => ({ ...load({ [name]: text }).data, script: undefined });

describe("a live game's private additions are reported, and change nothing else", () => {
  test.each([
    ['smaug.are', '#MOBILES', '#PLANET Tarn~\n1 2 3\n\n#MOBILES', '#PLANET'],
    ['smaug.are', '35&1 8 -400 C', '0\nClan none~\n35&1 8 -400 C', '0\nClan'],
    ['smaug.are', '10 0 0 0d0', '77\n10 0 0 0d0', '77'],
    ['smaug.are', '25 0\n', '25 0 77\n', '25 0 77'],
    ['smaug.are', '> speech', '7 7 7 7 7 7 7 7\n> speech', '7 7 7'],
    ['smaug.are', '4 4 0\n', '4 4 0\n77 77\n', '77 77'],
    ['smaug.are', '4 30 3\n', '4 30 3\n77\nS 0 0\n', '77'],
    ['smaug.are', '0 0 2\n', '0 0 2\nN\nBy night the reeds\nhiss.\n~\n', 'N\nBy'],
    ['smaug.are', 'R 0 201 4', 'R 0 201 4\nZ 77 ogres', 'Z 77'],
    ['rom.are', 'ABT V 250 0', 'ABT V 250 0 77', 'ABT V 250 0 77'],
    ['rom.are', 'F res L', 'Q 77\nF res L', 'Q 77'],
    ['rom.are', '9 50 120 P', '9 50 120 P 77', '9 50 120 P 77'],
    ['rom.are', '4 -1 301', '4 -1 301 77', '4 -1 301 77'],
    ['rom.are', '4 -1 301', '4 0 -1 301', '4 0 -1 301'],
    ['rom.are', '4 -1 301', '4 AB -1 301', '4 AB'],
    ['rom.are', 'H 120', '#SMELL\nH 120', '#SMELL'],
    ['merc.are', '0 8 1\n', '0 8 1 77\n', '0 8 1 77'],
    ['fuss.are', 'Race ', 'Faction    salters\nRace ', 'Faction'],
    ['fuss.are', 'Stats1 ', 'Rumour  She is\nShort of temper.\n~\nStats1 ', 'Rumour'],
    ['fuss.are', 'Stats2     3 8 20', 'Stats2     3 8 20 77', 'Stats2'],
    [
      'fuss.are',
      'Name     The Mill Floor',
      '#SHRINE\nName Other~\n#ENDSHRINE\nName     The Mill Floor',
      '#SHRINE',
    ],
    ['fuss.are', 'Race ', 'Rumour  Her\n\nclass is a secret.\n~\nRace ', 'Rumour'],
    [
      'fuss.are',
      'Race ',
      '#QUEST\n#STEP\n#ENDSTEP\nRace imp~\n#MUDPROG\n#ENDPROG\n#ENDQUEST\nRace ',
      '#QUEST',
    ],
    ['fuss.are', '#FUSSAREA', '#TARNAREA', '#TARNAREA'],
    ['smaug.are', '\n#201\n', '\n#201 77 owned\n', '#201 77'],
    ['smaug.are', '\n#201\n', '\n#201\n77 77\n', '77 77'],
    ['smaug.are', '\nD1\n', '\nD1 77\n', 'D1 77'],
    ['fuss.are', '#MOBILE', '#SHIP\nVnum 9\n#ENDSHIP\n#MOBILE', '#SHIP'],
  ])('%s: %j becomes %j', (name, from, to, marker) => {
    const text = edited(name, from, to);
    const { report } = load({ [name]: text });
    expect(report).toEqual([expect.stringMatching(`^${name}:${lineOf(text, marker)}: warning: passed over`)]);
    expect(recordsOf(name, text)).toEqual(recordsOf(name));
  });

  test('does not take the next line for a word that has no ~', () => {
    const text = sample('fuss.are').replace(/^(Race +\w+)~/m, '$1');
    expect(load({ 'fuss.are': text }).report).toEqual([expect.stringContaining('has no ~')]);
    expect(recordsOf('fuss.are', text)).toEqual(recordsOf('fuss.are'));
  });

  test('does not take numbers for a text that is missing', () => {
    const rooms = '#ROOMS\n#1\nHut~\n~\n0 0 1\nD0\n~\n0 -1 1\nD1\n~\n~\n0 -1 1\nS\n#0\n#$\n';
    const { data, report } = load({ 'a.are': rooms });
    expect(data.rooms[1].exits).toMatchObject({ north: { to: 1 }, east: { to: 1 } });
    expect(report).toEqual([expect.stringMatching(/^a.are:8: warning: a text, or the ~ of one, is missing/)]);
  });

  test.each(['5 9 0 0 0 0 0 150 40 6 22', '5 9 150 40 6 22', '5 9 0 0 0 0 150 40 6 22 0 1'])(
    'finds the terms of the shop %s',
    (columns) => {
      const mob = '#MOBILES\n#1\nimp~\nan imp~\nAn imp.~\n~\n1 0 0 S\n1 0 0 1d1+1 1d1+1\n0 0\n8 8 0\n#0\n';
      const { data, report } = load({ 'a.are': `${mob}#SHOPS\n1 ${columns}\n0\n#$\n` });
      expect(data.mobs[1].shop).toEqual({
        buys: ['weapon', 'armor'],
        markup: 150,
        offer: 40,
        hours: [6, 22],
      });
      expect(report).toEqual([expect.stringContaining('usual ten columns')]);
    },
  );

  test("reads ROM's programs in a Merc file, and Merc's in a ROM file", () => {
    const mob = '#MOBILES\n#1\nimp~\nan imp~\nAn imp.~\n~\n';
    const merc = `${mob}1 0 0 S\n1 0 0 1d1+1 1d1+1\n0 0\n8 8 0\nM greet 5 100~\n#0\n#MOBPROGS\n#5\nmob echo Boo.\n~\n#0\n#$\n`;
    const rom = `${mob}imp~\nA 0 0 0\n1 0 1d1+1 1d1+1 1d1+1 bite\n0 0 0 0\n0 0 0 0\nstand stand male 0\n0 0 tiny 0\n>greet_prog 100~\nmpecho Boo.\n~\n|\n#0\n#$\n`;
    for (const text of [merc, rom]) {
      const { area, report } = load({ 'a.are': text });
      expect([report, area.counts.programs]).toEqual([[], 1]);
      expect(area.data.script).toContain('self:echo("Boo.")');
    }
  });

  test('reads a renamed section, and says how many records an unknown one held', () => {
    const text = edited('rom.are', '#MOBILES', '#SHIPS\n#1\nA~\n#2\nB~\n#0\n#NEW_MOBILES');
    expect(load({ 'rom.are': text }).report).toEqual([
      expect.stringContaining('#SHIPS, with its numbered records (2)'),
      expect.stringContaining('#NEW_MOBILES is read as #MOBILES'),
    ]);
    expect(recordsOf('rom.are', text)).toEqual(recordsOf('rom.are'));
  });

  test('takes several names, and a comment, on a line of area.lst', () => {
    const files = { 'rom.are': sample('rom.are'), 'merc.are': sample('merc.are') };
    const { areas, report } = load({ ...files, 'area.lst': 'rom.are merc.are * the old ones\n$\n' });
    expect([areas.length, report]).toEqual([2, []]);
  });

  test('groups warnings that repeat', () => {
    const { report } = load({
      'fuss.are': sample('fuss.are').replaceAll('#ENDOBJECT', 'Material tin~\n#ENDOBJECT'),
    });
    expect(report).toEqual([
      expect.stringMatching(/"Material tin~" \(and 2 more like it, at lines \d+, \d+\)$/),
    ]);
  });
});

describe('a file as it was really saved', () => {
  test.each(DIALECTS)('%s with CRLF, LF CR, a byte order mark or trailing spaces', (dialect) => {
    const name = `${dialect}.are`;
    const clean = recordsOf(name);
    for (const end of ['\r\n', '\n\r', '\r', ' \n']) {
      expect(recordsOf(name, `\ufeff${sample(name).replaceAll('\n', end)}`)).toEqual(clean);
    }
  });

  test('may break lines anywhere among the numbers', () => {
    const text = edited('merc.are', '5 0 1|8192\n0 9 9 2\n1 10 0', '5 0 1|8192 0 9\n9 2 1 10 0');
    expect(load({ 'merc.are': text }).report).toEqual([]);
    expect(recordsOf('merc.are', text)).toEqual(recordsOf('merc.are'));
  });

  test.each([
    ['leather~\n', ''],
    ['leather~', 'leather\n~'],
    ['#ROOMS', '#ROOMDATA'],
  ])('may have %j as %j', (from, to) => {
    expect(recordsOf('rom.are', edited('rom.are', from, to))).toEqual(recordsOf('rom.are'));
  });

  test('may start a text with a raw escape byte', () => {
    const { rooms } = recordsOf('rom.are', edited('rom.are', 'The Pottery', '\x1b[31mThe Pottery'));
    expect(rooms[300].name).toBe('&rThe Pottery');
  });

  test('keeps a ~ in the middle of a word', () => {
    const { data, report } = load({ 'merc.are': edited('merc.are', 'quarter mile', 'quarter~mile') });
    expect(data.rooms[400].description).toContain('quarter~mile long');
    expect(report).toEqual([expect.stringContaining('~ in the middle')]);
  });

  test('is decoded by areas.encoding, and names the line that does not fit', () => {
    const folder = temporaryFolder({ 'rom.are': sample('rom.are') });
    const text = edited('fuss.are', 'The Chute', 'The \x93Ch\xfbte\x94');
    writeFileSync(join(folder, 'fuss.are'), text, 'latin1');
    expect(loadAreas(folder, { encoding: 'latin1' }).areas[0].data.rooms[101].name).toBe('The “Chûte”');

    const { areas, problems } = loadAreas(folder, { encoding: 'utf-8' });
    expect(areas.map(({ file }) => file)).toEqual(['rom.are']);
    const message = expect.stringContaining('areas.encoding');
    expect(problems[0]).toEqual({ severity: 'error', file: 'fuss.are', line: lineOf(text, '\x93'), message });
  });
});

describe('a broken record is reported, and the next one loads', () => {
  test.each([
    ['smaug.are', 'She smells of the river.\n~', 'She smells of the river.', 'mobs', 201],
    ['smaug.are', 'A gaff lies in the mud.~\n~\n', '', 'objects', 201],
    ['rom.are', '#301\njug', '#3O1\njug', 'objects', 302],
    ['fuss.are', 'Long     A bin is bolted to the floor.~', 'Long     A bin', 'objects', 102],
    ['fuss.are', 'Vnum     101\nKeywords', 'Keywords', 'objects', 102],
  ])('%s: %j', (name, from, to, kind, next) => {
    const { data, report } = load({ [name]: edited(name, from, to) });
    expect(report).not.toEqual([]);
    expect(data[kind][next]).toEqual(recordsOf(name)[kind][next]);
  });

  test('says that a ~ is missing', () => {
    const { report } = load({
      'merc.are': edited('merc.are', 'A wooden fid lies here.~\n~', 'A wooden fid lies here.'),
    });
    expect(report[0]).toMatch(/^merc.are:\d+: object 400 is left out: a ~ is missing/);
  });

  test('names both places of a vnum that is used twice, in one file or in two', () => {
    const text = edited('rom.are', '#302', '#301');
    expect(load({ 'rom.are': text }).report).toEqual([
      `rom.are:${lineOf(text, '#301\narch')}: object 301 is already defined at rom.are:${lineOf(text, '#301')}, so this one is left out`,
    ]);
    const { report, areas } = load({
      'rom.are': sample('rom.are'),
      'z.yaml': 'name: Z\nrooms:\n  301: { name: Other }',
    });
    expect(report).toEqual([
      expect.stringContaining(
        `z.yaml:3: room 301 is already defined at rom.are:${lineOf(text, '#301\nThe Kiln')}`,
      ),
    ]);
    expect(areas[1].data.rooms).toEqual({});
  });
});

describe('a folder', () => {
  test('follows area.lst in any letter case, and warns of a file that is missing', () => {
    const { areas, report } = load({
      'AREA.LST': '\ufeffROM.ARE\r\n\r\ngone.are\r\nfuss.are\r\n$\r\nmerc.are\r\n',
      ...Object.fromEntries(DIALECTS.map((name) => [`${name}.are`, sample(`${name}.are`)])),
    });
    expect(areas.map(({ file }) => file)).toEqual(['rom.are', 'fuss.are']);
    expect(report).toEqual(['AREA.LST:3: warning: there is no file gone.are']);
  });

  test('reports a file that is no area, and loads the rest', () => {
    const { areas, report } = load({ 'notes.are': 'Buy more rope.', 'rom.are': sample('rom.are') });
    expect(areas).toHaveLength(1);
    expect(report).toEqual([expect.stringMatching(/^notes.are:1: this is not an area file/)]);
  });

  test.each(['rom.yaml', 'rom.yml'])('lets %s take the place of the .are of the same name', (file) => {
    const { areas, report } = load({ 'rom.are': sample('rom.are'), [file]: 'name: Rebuilt' });
    expect(areas.map(({ data }) => data.name)).toEqual(['Rebuilt']);
    expect(report).toEqual([expect.stringContaining(`${file} takes its place`)]);
  });
});

describe.each(DIALECTS)('mutations of %s', (dialect) => {
  const name = `${dialect}.are`;
  const junk = fc.constantFrom(
    '',
    '~',
    '\n',
    '#',
    '\n#0\n',
    '\n#7\n',
    '-',
    '9'.repeat(30),
    '9'.repeat(400),
    "'",
    '\nE\n',
    '\nD3\n',
    '\n>',
    '\0',
    '\u00a0',
    ' __proto__ ',
    '\n#ROOM\n',
    '\n#HELPS\n',
  );
  const mutations = fc.array(fc.tuple(fc.nat(sample(name).length), fc.nat(30), junk), {
    minLength: 1,
    maxLength: 4,
  });

  test('give problems on real lines, and data that survives being written as YAML', () => {
    const folder = temporaryFolder();
    const property = fc.property(mutations, (changes) => {
      const text = changes.reduce(
        (old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut),
        sample(name),
      );
      writeFileSync(join(folder, name), text);
      const { areas, problems } = loadAreas(folder, { encoding: 'utf-8' });
      for (const { line } of problems) expect(line >= 1 && line <= text.split('\n').length).toBe(true);
      for (const { data } of areas) expect(areaSchema.parse(parseYaml(areaToYaml(data)))).toEqual(data);
    });
    fc.assert(property, { seed: 2007, numRuns: 150 });
  });

  test('never cut the file short in silence', () => {
    const folder = temporaryFolder({ 'roper.prg': sample('roper.prg') });
    const text = sample(name).trimEnd();
    for (let length = 0; length < text.length; length += 23) {
      writeFileSync(join(folder, name), text.slice(0, length));
      const { problems } = loadAreas(folder, { encoding: 'utf-8' });
      expect(problems.map(({ message }) => message).join()).toMatch(/cut short|not an area file/);
    }
  });
});
