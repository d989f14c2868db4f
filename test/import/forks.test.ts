import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { formatProblem, isError } from '../../src/base/problem.ts';
import { load as loadToServe } from '../../src/game/process/load.ts';
import { namedFork } from '../../src/import/forks/fork-file.ts';
import { loadAreas, loadAreFiles } from '../../src/import/load.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { edited, forkSample, sample } from './samples.ts';

function read(text, forkFile?) {
  const folder = temporaryFolder({ 'a.are': text, 'roper.prg': sample('roper.prg') });
  const fork = forkFile === undefined ? undefined : join(folder, 'fork.yaml');
  if (fork) writeFileSync(fork, forkFile);
  const { areas, problems, isRefused } = loadAreas(folder, { encoding: 'utf-8', fork });
  return { ...areas[0]?.data, isRefused, errors: problems.filter(isError).map(formatProblem) };
}

/** Does what the first error says. */
function readAsAdvised(text) {
  const { isRefused, errors } = read(text);
  expect(isRefused).toBe(true);
  const [from, remedy] = errors[0].match(/(?<=`)[^` ][^`]*: [^`]+(?=`)/g);
  const mended = read(text, `${from}\n${remedy}\n`);
  expect(mended.errors).toEqual([]);
  return { ...mended, error: errors[0] };
}

const six = (record) => [1, 2, 3, 4, 5, 6].map(record).join('');
/** A Merc area in which a mob is given six objects. */
const armoury = (typeLine, reset) =>
  `#AREA {1 5} A B~\n#MOBILES\n#1\nimp~\nan imp~\nAn imp.~\n~\n1 0 0 S\n1 0 0 1d1+1 1d1+1\n0 0\n8 8 0\n#0\n#OBJECTS\n` +
  six((vnum) => `#${vnum}\nthing~\na thing~\nA thing.~\n~\n${typeLine}\n0 0 0 0\n1 1 0\n`) +
  `#0\n#ROOMS\n#1\nHut~\n~\n0 0 0\nS\n#0\n#RESETS\n${six((vnum) => `M 0 1 9 1\n${reset(vnum)}\n`)}S\n#$\n`;

describe('a family whose signs are certain is read unasked', () => {
  test("RoT's shields", () => {
    const { mobs, errors } = read(forkSample('rot-shields.are'));
    expect([mobs[31071].affects, mobs[31071].alignment, errors]).toEqual([
      ['fireshield', 'sanctuary'],
      500,
      [],
    ]);
  });

  test('but a third column of flags that may be anything is refused', () => {
    expect(read(forkSample('rot-shields.are').replace(' DH ', ' DFH '))).toMatchObject({
      isRefused: true,
      errors: [expect.stringContaining('the layout of the known fork rot:')],
    });
  });

  test("an Envy's wear column", () => {
    const { objects, errors } = read(forkSample('envy-wear-column.are'));
    expect([objects[31061], errors]).toMatchObject([{ flags: [], wear: ['wield'], level: 20 }, []]);
  });

  test("Envy's races", () => {
    const text = sample('merc.are')
      .replace('0 8 1\n>', '8 high elf~ 1\n>')
      .replace(/^\d \d (\d)$/m, '8 high elf~ $1');
    expect(read(text).mobs[400].race).toBe('high elf');
  });

  test("GodWars' powers, whose texts are no parts", () => {
    const { objects, errors } = read(
      edited('merc.are', '1 10 0\n', '1 10 0\nQ\nE\n~\n~\n~\n~\n~\n~\n4 0\nA\n18 2\n'),
    );
    expect([objects[400].extras, objects[400].modifiers, errors]).toEqual([{}, { hitroll: 2 }, []]);
  });

  test("Dystopia 2's shorter records, its tables and its colours", () => {
    const mob = '#1\nimp~\nan #Rimp#n & ##1~\nAn imp.\n~\n~\n9 262144 -100\n61 0 0 0 0 0\n2 10\nS';
    const object =
      '#1\ncap~\na cap~\nA cap.~\n7 0 17\n3 0 0 0\n1 9\nE\ncap~\nWool.~\nE\n~\n~\n0 0 0\nA\n18 2';
    expect(read(`#MOBILES\n${mob}\n#0\n#OBJECTS\n${object}\n#0\n#$\n`)).toMatchObject({
      mobs: { 1: { short: 'an &Rimp&D & #1', flags: ['aggressive'], affects: ['flying'], sex: 'female' } },
      objects: { 1: { type: 'armor', cost: 9, extras: { cap: 'Wool.\n' }, modifiers: { hitroll: 2 } } },
      errors: [],
    });
  });

  test("AFKMud's numbers", () => {
    const mob =
      '#MOBILE\nVnum 1\nShort an imp~\nNattacks 2.000000\nStats1 -600 7 0 0 150 100\nStats2 3 16 5 9 2 4 1\n#ENDMOBILE';
    const object =
      '#OBJECT\nVnum 1\nShort a cap~\nType armor~\nStats 1 450 -2 9999 0 None None None\nAffData wisdom 1 -1 -1 0\n#ENDOBJECT';
    const room = '#ROOM\nVnum 2\nName Hut~\nReset M 1 5 2 -1 -1 -1 40\n#ENDROOM';
    expect(
      read(`#AFKAREA\n#AREADATA\nName A~\n#ENDAREADATA\n${mob}\n${object}\n${room}\n#ENDAREA\n`),
    ).toMatchObject({
      mobs: { 1: { level: 3, gold: 7, hit: '3d8+9', damage: '2d4+1', attacks: 2 } },
      objects: { 1: { cost: 450, modifiers: { wis: 1 } } },
      resets: [{ mob: 1, room: 2, chance: 40 }],
      errors: [],
    });
  });
});

describe('a misread world is refused, and the line that the error gives mends it', () => {
  test('one armour for four', () => {
    expect(readAsAdvised(forkSample('rom-one-armour.are')).mobs[31081]).toMatchObject({
      sex: 'male',
      gold: 50,
      armor: 60,
    });
  });

  test('more texts', () => {
    const { mobs, error } = readAsAdvised(forkSample('extra-texts.are'));
    expect([mobs[31101].long, error]).toEqual([
      'A heron stands on one leg.',
      expect.stringContaining('"of a heron"'),
    ]);
  });

  test.each([
    ['rom.are', 'ABT V 250 0', 'ABT V AC 250 0', 'mobs'],
    ['rom.are', /^(0 \w+) (\d)\n(?=[DHS])/gm, '$1 AB $2\n', 'rooms'],
    ['merc.are', '2|64 0 100 S', '2|64 0 7777 100 S', 'mobs'],
    ['merc.are', /^(5|10) 0 (\S+)$/gm, '$1 0 0 $2', 'objects'],
    ['rom.are', 'ABT V 250 0', 'ABT V 250 S', 'mobs'],
    ['merc.are', '#OBJECTS', '#OBJDATA', 'objects'],
    ['rom.are', /^0 (\w+ \d)\n(?=[DHS])/gm, '$1\n', 'rooms'],
  ])('%s with %s as %j', (name, from, to, kind) => {
    expect(readAsAdvised(sample(name).replace(from, to))[kind]).toEqual(read(sample(name))[kind]);
  });

  test('wielded things that are not weapons', () => {
    expect(readAsAdvised(armoury('4 0 8193', (vnum) => `E 0 ${vnum} 0 16`)).objects[1].type).toBe('weapon');
  });

  test('things worn where they do not go', () => {
    const { resets } = readAsAdvised(armoury('9 0 17', (vnum) => `E 0 ${vnum} 0 7`));
    expect(Object.keys(resets[0].wears)).toEqual(['head']);
  });

  test('ways back that are not opposite', () => {
    const exit = (direction, to) => (to >= 1 && to <= 6 ? `D${direction}\n~\n~\n0 -1 ${to}\n` : '');
    const rooms = six((vnum) => `#${vnum}\nLane~\n~\n0 0 0\n${exit(0, vnum + 1)}${exit(1, vnum - 1)}S\n`);
    expect(readAsAdvised(`#ROOMS\n${rooms}#0\n#$\n`).rooms[2].exits).toMatchObject({
      north: { to: 3 },
      south: { to: 1 },
    });
  });

  test('diagonals that are mirrored', () => {
    const exit = (direction, to) => `D${direction}\n~\n~\n0 -1 ${to}\n`;
    const room = (vnum, exits) => `#${vnum}\nLane~\n~\n0 0 0\n${exits}S\n`;
    const corner = (n) =>
      room(n, exit(0, n + 10) + exit(7, n + 20)) + room(n + 10, exit(1, n + 20)) + room(n + 20, exit(8, n));
    expect(readAsAdvised(`#ROOMS\n${six(corner)}#0\n#$\n`).rooms[1].exits.northeast.to).toBe(21);
  });

  test('carried things that cannot be taken, unless the operator says that it is so', () => {
    const text = armoury('13 0 0', (vnum) => `G 0 ${vnum} 0`);
    expect(read(text).errors).toEqual([
      expect.stringContaining('6 of 6 things that mobs carry cannot be taken'),
    ]);
    expect(read(text, 'from: merc\nbelieve: [carried]').errors).toEqual([]);
  });

  test("a line of a complex mob's that is too short to be known", () => {
    const text = sample('smaug.are').replace(/^(?:\d+ ){7}\d+$/m, '0 1 0 2 2048 1');
    expect(readAsAdvised(text).mobs[200].immune).toEqual(['charm']);
  });

  test('resets under another name', () => {
    const text = armoury('9 0 17', (vnum) => `G 0 ${vnum} 0`).replace('#RESETS', '#RESETDATA');
    expect(readAsAdvised(text).resets).toHaveLength(6);
  });

  test('by import and serve too', () => {
    const folder = temporaryFolder({
      'moonkeep.yaml': 'name: A',
      'areas/a.are': forkSample('extra-texts.are'),
    });
    expect(() => loadAreFiles(join(folder, 'areas'), { encoding: 'utf-8' })).toThrow(
      /mob.texts[^]*Nothing was imported/,
    );
    expect(() => loadToServe(folder, [])).toThrow('mob.texts');
  });
});

describe('records in a format that is not read are refused', () => {
  const keyed = six((vnum) => `#MOB\nVnum ${vnum}\nName imp~\nLevel 3\nEndMob\n`);
  const lanes = six((row) => six((n) => `#${row}${n}\nLane~\n~\n0 0 0\nExit north ${row}1\nS\n`));

  test.each([
    ['keyed lines', `${keyed}#$`, undefined, '6 numbered records in the unknown section #MOB'],
    [
      'keyed lines, under a stock name',
      `${keyed}#$`,
      'from: merc\nsections: { MOB: MOBILES }',
      'hold no record',
    ],
    ['no vnums', `#BEASTS\n${six(() => 'imp, level 3\n')}#$`, undefined, 'in the unknown section #BEASTS'],
    ['exits', `#ROOMS\n${lanes}#0\n#$`, undefined, 'none of 36 rooms has an exit'],
    ['resets', `#RESETS\n${six(() => 'Mob 1 1\nGive 1\n')}S\n#$`, undefined, '12 lines of resets'],
  ])('%s', (_what, text, fork, error) => {
    expect(read(`#AREA {1 5} A B~\n${text}\n`, fork)).toMatchObject({
      isRefused: true,
      errors: [expect.stringContaining(error)],
    });
  });
});

describe("a world is held against its server's header files", () => {
  const hats = armoury('9 0 17', (vnum) => `G 0 ${vnum} 0`).replace('1 1 0\n#2', '1 1 0\nA\n4 2\n#2');
  function beside(header, forkFile = 'from: merc') {
    const folder = temporaryFolder({ 'area/a.are': hats, 'src/merc.h': header, 'fork.yaml': forkFile });
    const fork = join(folder, 'fork.yaml');
    const { areas, problems } = loadAreas(join(folder, 'area'), { encoding: 'utf-8', fork });
    return { ...areas[0].data, errors: problems.filter(isError).map(formatProblem) };
  }
  const applies = (names) => `enum { APPLY_NONE, /* first, */ ${names.replace(/\w+/g, 'APPLY_$&,')} };`;
  const wearFlags = (bits) =>
    ['TAKE', 'WEAR_FINGER', 'WEAR_NECK', 'WEAR_BODY', 'WEAR_HEAD']
      .map(
        (name, index) =>
          `#define B${index} (1 << ${index})\r\n#define ITEM_${name} (B${bits[index]}) // so\r\n`,
      )
      .join('');

  test.each([
    [
      applies('STR DEX INT CON SEX'),
      'APPLY_CON at 4, where fork.yaml has it at 5',
      { modifiers: { con: 2 } },
    ],
    [wearFlags([0, 1, 2, 4, 3]), 'change 6 of the objects', { wear: ['body'] }],
  ])('and refused if %j numbers otherwise', (header, evidence, object) => {
    const [error] = beside(header).errors;
    expect(error).toContain(evidence);
    const mended = beside(header, `from: merc\n${/`(.*?)`/.exec(error)[1]}`);
    expect([mended.objects[1], mended.errors]).toMatchObject([object, []]);
    expect(beside(header, 'from: merc\nbelieve: [numbering]').errors).toEqual([]);
  });

  test.each([
    ['are stock', applies('STR DEX INT WIS CON') + wearFlags([0, 1, 2, 3, 4])],
    ['differ in what no record uses', applies('DEX STR INT WIS CON')],
    ['depend on the build', applies('STR DEX INT CON SEX') + applies('STR DEX INT WIS CON SEX')],
  ])('but not if the numbers %s', (_what, header) => {
    expect(beside(header).errors).toEqual([]);
  });
});

test("ROM's names may be quoted, as its reader of words allows", () => {
  const text = sample('rom.are')
    .replace(/^(\w+) (\w+) (\w*male) /gm, "'$1' '$2' '$3' ")
    .replace(/^armor /m, "'armor' ");
  expect(text).toMatch(/male' [^]*'armor' /);
  expect(read(text)).toEqual(read(sample('rom.are')));
});

test('a thing may be put in a container that a later line loads', () => {
  const text = edited('rom.are', 'O 0 303 -1 300\nP 1 301 -1 303 4', 'P 1 301 -1 303 4\nO 0 303 -1 300');
  expect(read(text).resets).toEqual(read(sample('rom.are')).resets);
});

test("ROM's values may start with A in a record that does not fit", () => {
  const object = '#1\nbun~\na bun~\nA bun.~\nbread~\nfood 0 A\nA 0 0 1 0\n1 10 500 P\nLuck 3';
  expect(read(`#OBJECTS\n${object}\n#0\n#$\n`, 'from: rom').objects[1]).toMatchObject({
    hours: 1,
    poisoned: true,
    cost: 500,
  });
});

test.each([
  ['from: roam', 'fork.yaml:1: from:'],
  [
    'from: merc\nmob.flags: act afects',
    'fork.yaml:2: mob.flags: "afects" is not a column here. Did you mean "affects"?',
  ],
  ['from: merc\nwear_slots: { 3: nose }', 'fork.yaml:2: wear_slots'],
  ['from: merc\nobject.type: skip flags wear', 'no line of objects has the column type'],
  ['from: merc\nmob.armour: armor', 'fork.yaml:2: mob.armour'],
])('the fork file %j is refused', (file, error) => {
  expect(read(sample('merc.are'), file)).toMatchObject({
    isRefused: true,
    errors: [expect.stringContaining(error)],
  });
});

test('a folder with no area, and a player file, are errors that say what was found', () => {
  const errorsIn = (files, path?) =>
    loadAreas(temporaryFolder(files), { encoding: 'utf-8', path }).problems.map(formatProblem);
  expect(errorsIn({ 'area/a.are': '', 'notes.txt': '' })).toEqual([
    expect.stringContaining('It holds area/, notes.txt'),
  ]);
  expect(errorsIn({}, '/srv/old')).toEqual([expect.stringContaining('It is empty')]);
  expect(errorsIn({}, 'areas')).toEqual([]);
  const player = join(temporaryFolder({ Ann: '#PLAYER\nName Ann~\nEnd\n#OBJECT\nEnd\n#END\n' }), 'Ann');
  expect(loadAreFiles(player, { encoding: 'utf-8' })).toMatchObject({
    areas: [],
    problems: [{ severity: 'error', message: expect.stringContaining("a player's file") }],
  });
});

test.each(readdirSync(packageFile('forks')))('the shipped %s passes the checks of a fork file', (file) => {
  const checked = namedFork(packageFile(`forks/${file}`));
  expect(checked.problems).toEqual([]);
  expect(namedFork(file.replace('.yaml', '')).dialect?.columns).toEqual(checked.dialect?.columns);
});
