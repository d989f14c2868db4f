import { describe, expect, test } from 'vitest';
import { toMarkup } from '../../src/import/are/colour.ts';
import { DIALECTS, edited, load, sample } from './samples.ts';

const loadSample = (dialect) => load({ [`${dialect}.are`]: sample(`${dialect}.are`) });

describe('FUSS', () => {
  test('reads the header and counts records as written', () => {
    const { area, report } = loadSample('fuss');
    expect(report).toEqual([]);
    expect(area.data).toMatchObject({
      name: 'The Salt Mill',
      author: 'Moonkeep',
      levels: [3, 8],
      reset_minutes: 7,
    });
    expect(area.counts).toEqual({
      rooms: 2,
      mobs: 1,
      objects: 3,
      exits: 1,
      resets: 7,
      shops: 1,
      programs: 1,
    });
  });

  test('reads a mob', () => {
    expect(loadSample('fuss').data.mobs[100]).toMatchObject({
      short: 'the &Ymiller&D',
      long: 'The miller is here, white with salt.',
      level: 12,
      race: 'dwarf',
      sex: 'female',
      position: 'sitting',
      flags: ['sentinel', 'mountable'],
      hit: '3d8+20',
      damage: '2d4+1',
      armor: -20,
      hitroll: 3,
      attacks: 3,
      damroll: 4,
      resistant: ['cold'],
      special: 'thief',
      repairs: ['weapon', 'armor'],
      shop: { buys: ['weapon', 'food'], markup: 130, offer: 70, hours: [6, 20] },
    });
  });

  test('reads objects', () => {
    const { objects } = loadSample('fuss').data;
    expect(objects[100]).toMatchObject({
      level: 4,
      flags: ['magic', 'anti_good'],
      wear: ['hold'],
      spells: ['cure light', 'invis'],
      spell_level: 15,
      modifiers: { str: 2 },
      affects: ['sanctuary'],
      extras: { flask: 'Salt has settled in it.\n' },
    });
    expect(objects[101]).toMatchObject({
      flags: ['notake', 'pickproof'],
      capacity: 50,
      lid: 'locked',
      key: 100,
    });
    expect(objects[102]).toMatchObject({ type: 'lever', to: 100, direction: 'north' });
  });

  test('reads rooms, and resets that have quantities but no limits', () => {
    const { rooms, resets, unused_resets } = loadSample('fuss').data;
    expect(rooms[100]).toMatchObject({
      capacity: 2,
      exits: { north: { to: 101, door: 'locked', key: 100, flags: ['pickproof'] } },
    });
    expect(rooms[101].teleport).toEqual({ to: 100, seconds: 5 });
    const flask = { object: 100, count: 1, contains: [] };
    expect(resets).toEqual([
      { mob: 100, room: 100, count: 1, wears: { hold: flask }, carries: [flask] },
      { object: 101, room: 100, count: 1, contains: [{ ...flask, count: 3 }] },
      { door: 'north', room: 100, state: 'locked' },
    ]);
    expect(unused_resets).toEqual(['T 5 1 5 101']);
  });

  test('says what has no effect here', () => {
    expect(loadSample('fuss').problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^mob flags .*: hardhat \(1\)$/),
      expect.stringMatching(/^resets .*: traps \(1\)$/),
    ]);
  });
});

describe('classic SMAUG', () => {
  test('reads simple and complex mobs, and leaves zeros to the level', () => {
    const { data, report } = loadSample('smaug');
    expect(report).toEqual([]);
    expect(data).toMatchObject({ name: 'The Eel Weir', levels: [2, 6], reset_minutes: 9 });
    expect(data.mobs[200]).toMatchObject({
      flags: ['sentinel', 'aggressive'],
      affects: ['detect_invis'],
      alignment: -400,
      damage: '1d6+2',
      damroll: 1,
      gold: 25,
      position: 'resting',
      race: 'elf',
      class: 'thief',
      attacks: 4,
      resistant: ['cold'],
      immune: ['charm'],
      susceptible: ['fire'],
      shop: { buys: ['weapon'] },
      repairs: ['weapon', 'armor'],
    });
    expect([data.mobs[200].hit, data.mobs[200].armor]).toEqual([undefined, undefined]);
    expect(data.mobs[201]).toMatchObject({ hit: '2d8+10', armor: 50, position: 'sleeping', special: 'fido' });
  });

  test('takes a level from the wear line, or else from the mob that carries the object', () => {
    const { objects } = loadSample('smaug').data;
    expect(objects[200]).toMatchObject({
      level: 6,
      damage: '2d5',
      attack: 'pierce',
      modifiers: { hitroll: 2 },
    });
    expect(objects[201]).toMatchObject({ level: 5, spells: ['magic missile'], charges: 4 });
  });

  test('reads door values and raw exit bits, and limits only the resets of #RESETS', () => {
    const { rooms, resets } = loadSample('smaug').data;
    expect(rooms[200].exits.east).toMatchObject({ door: 'open', flags: ['pickproof'] });
    expect(rooms[200].exits.somewhere).toMatchObject({ keywords: 'net', flags: ['hidden', 'can_enter'] });
    expect(resets.map((reset) => reset.limit)).toEqual([undefined, 2, undefined, undefined]);
    expect(resets.at(-1)).toEqual({ shuffle: 4, room: 201 });
  });
});

describe('ROM', () => {
  test("converts a mob's armour, and adds its race's flags less those of F lines", () => {
    const { data, report } = loadSample('rom');
    expect(report).toEqual([]);
    expect(data).toMatchObject({ name: 'The Kiln', author: 'Moonkeep', levels: [5, 15], vnums: [300, 399] });
    expect(data.mobs[300]).toMatchObject({
      flags: ['sentinel', 'warrior'],
      affects: ['infrared', 'haste'],
      alignment: 250,
      hit: '4d10+60',
      damage: '2d5+3',
      attack: 'punch',
      armor: -30,
      immune: ['slash', 'pierce', 'blunt'],
      resistant: [],
      susceptible: ['cold'],
      position: 'resting',
      sex: 'male',
      gold: 320,
    });
  });

  test('reads objects', () => {
    const { objects } = loadSample('rom').data;
    expect(objects[300]).toMatchObject({
      level: 9,
      armor: 5,
      weight: 5,
      modifiers: { max_hit: 10 },
      affects: ['flying'],
    });
    expect(objects[301]).toMatchObject({ capacity: 20, sips: 10, liquid: 'red wine', poisoned: true });
    expect(objects[302].to).toBe(301);
    expect(objects[304].coins).toBe(207);
  });

  test('reads rooms, resets, socials and helps', () => {
    const { rooms, resets, socials, helps } = loadSample('rom').data;
    expect(rooms[300]).toMatchObject({
      flags: ['indoors', 'safe'],
      description: expect.stringContaining('\n#3 is'),
    });
    expect(rooms[300].exits.north.flags).toEqual(['pickproof', 'nopassdoor']);
    expect(rooms[300].exits.up).toEqual({ description: 'Smoke gathers under the roof.\n', flags: [] });
    expect(resets[1].contains).toEqual([{ object: 301, count: 4, contains: [] }]);
    expect(socials.knead).toEqual({
      alone: 'You knead the air.',
      target: "You knead $N's shoulders.",
      target_room: "$n kneads $N's shoulders.",
      target_victim: '$n kneads your shoulders.',
    });
    expect(helps).toEqual([
      { keywords: ['greeting'], level: -1, text: '  Welcome to the kiln.\n' },
      { keywords: ['firing pots', 'kiln'], level: 0, text: 'Stack them loosely.\n' },
    ]);
  });

  test('reads the header that online editors write', () => {
    const header =
      '#AREADATA\nName The Kiln~\nBuilders None~\nVNUMs 300 399\nCredits { 5 15} Moonkeep Kiln~\nEnd\n';
    const { data, report } = load({ 'rom.are': sample('rom.are').replace(/^[^]*?399\n/, header) });
    expect(report).toEqual([]);
    expect(data).toEqual({ ...loadSample('rom').data, script: expect.any(String) });
  });
});

describe('Merc', () => {
  test('leaves the strength of mobs and weapons to their levels', () => {
    const { data, report } = loadSample('merc');
    expect(report).toEqual([]);
    expect(data.mobs[400]).toMatchObject({
      level: 12,
      flags: ['sentinel', 'stayarea'],
      gold: 120,
      shop: { hours: [0, 23] },
    });
    expect([data.mobs[400].hit, data.mobs[400].damage, data.objects[400].damage]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(data.objects[400].wear).toEqual(['wield']);
    expect(data.objects[401].spells).toEqual(['cure light']);
    expect(data.resets[0].limit).toBe(3);
  });

  test("reads Envy's values, which are texts", () => {
    const { data, report } = load({
      'envy.are': edited('merc.are', '12 16 0 -1', '12~ cure light~ ~ armor~'),
    });
    expect(report).toEqual([]);
    expect(data.objects[401]).toMatchObject({ spell_level: 12, spells: ['cure light', 'armor'] });
  });
});

describe('programs', () => {
  test.each([
    [
      'fuss',
      [{ owner: 'mob', vnum: 100, trigger: 'greet', argument: '100', language: { name: 'smaug' }, line: 36 }],
    ],
    ['smaug', [{ vnum: 200, trigger: 'speech', argument: 'p any eels', body: 'say Not today.\n', line: 32 }]],
    [
      'rom',
      [
        {
          vnum: 300,
          trigger: 'grall',
          argument: '100',
          body: 'say Wipe your feet.\n',
          language: { name: 'rom' },
        },
      ],
    ],
    [
      'merc',
      [
        { trigger: 'rand', file: 'merc.are' },
        { trigger: 'greet', body: 'nod $n\n', file: 'roper.prg', line: 2 },
      ],
    ],
  ])('are collected from %s', (dialect, programs) => {
    expect(loadSample(dialect).area.programs).toMatchObject(programs);
  });

  test('are read only from the folders where they belong', () => {
    const { area, report } = load({
      'merc.are': edited('merc.are', 'roper.prg', 'private/notes.prg'),
      'private/notes.prg': sample('roper.prg'),
    });
    expect(area.programs).toHaveLength(1);
    expect(report).toEqual([expect.stringContaining('the program file notes.prg is not')]);
  });
});

describe('colour', () => {
  test.each([
    ['smaug', '&Ygold^b }Rhot&D && ^^ &[gossip]& x &q', '&Ygold&[on b] &[blink]&Rhot&D && ^ &D& x &&q'],
    ['brace', '{Ygold{m{x {{ {q R&D', '&Ygold&p&D { {q R&&D'],
    ['brace', '{1a{#b{&c{0 {10 20}', '&ra&Yb&Wc&D {10 20}'],
    ['none', '{r &Y ^b', '{r &&Y ^b'],
    ['none', '\x1b[1;31mred\x1b[0m\x1b[2J\x07', '&Rred&D'],
  ])('in style %s, %j', (style, text, markup) => {
    expect(toMarkup(text, style)).toBe(markup);
  });

  test('is in braces only in a world that uses them', () => {
    const nameWith = (name) =>
      load({ 'rom.are': edited('rom.are', 'The Pottery', name) }).data.rooms[300].name;
    expect(nameWith('{rThe Pottery{x')).toBe('&rThe Pottery&D');
    expect(nameWith('&RThe &GOld &BPottery')).toBe('&RThe &GOld &BPottery');
    expect(nameWith('The {round} Pottery')).toBe('The {round} Pottery');
  });
});

test('tells the dialect of each file in a folder of all four', () => {
  const { areas, report } = load(
    Object.fromEntries(DIALECTS.map((name) => [`${name}.are`, sample(`${name}.are`)])),
  );
  expect(report).toEqual([]);
  expect(areas).toHaveLength(DIALECTS.length);
  for (const { file, data } of areas) expect(data).toEqual(loadSample(file.replace('.are', '')).data);
});
