import { expect, test } from 'vitest';
import { evaluate, formulaSchema } from '../../../src/content/formula.ts';
import { MoveReport } from '../../../src/import/game/report.ts';
import { ROM_SERVER } from '../../../src/import/game/rom/server.ts';
import { convertRulebook } from '../../../src/import/game/rulebook/index.ts';
import { convertFormula } from '../../../src/import/game/smaug/formula.ts';
import { SMAUG_SERVER } from '../../../src/import/game/smaug/server.ts';
import { OldTree } from '../../../src/import/game/tree.ts';
import { vulnerability, wardFactor } from '../../../src/rules/combat/resistance.ts';
import { priceOf } from '../../../src/rules/prices.ts';
import { act, DUMMY, mob, persist, thing } from '../../support/arena.ts';
import { startGame } from '../../support/game.ts';
import { temporaryFolder } from '../../support/temporary.ts';

const skill = (name, type, code, more = '') =>
  `#SKILL\nName ${name}~\nType ${type}\nCode ${code}\n${more}\nEnd\n\n`;
const SKILLS = {
  emberskin: [
    'Spell',
    'spell_smaug',
    "Info 0\nTarget 3\nMana 5\nHitvict Embers cling to you.~\nWearoff You cool.~\nAffect 'l*23' 27 '1' -1\nAffect 'l*23' 17 '-(l*2)' -1\nComponents V2~",
  ],
  juggle: ['Skill', 'do_juggle'],
  'pick lock': ['Skill', 'do_pick'],
  'berserk style': ['Skill', 'spell_null'],
  'dual wield': ['Skill', 'spell_null'],
  peek: ['Skill', 'spell_null'],
  mount: ['Skill', 'do_mount'],
  climb: ['Skill', 'do_climb'],
  dig: ['Skill', 'do_dig'],
  elvish: ['Tongue', 'spell_null'],
};
const SMAUG = {
  'system/skills.dat': `${Object.entries(SKILLS)
    .map(([name, parts]) => skill(name, ...parts))
    .join('')}#END\n`,
  'system/socials.dat':
    '#SOCIAL\nName tiptoe~\nCharNoArg You rise on your toes.~\nEnd\n#SOCIAL\nName heal~\nCharNoArg You hum.~\nEnd\n\n#END\n',
  'classes/class.lst': '../classes/Tinker.class\n$\n',
  'classes/Tinker.class': `Name Tinker~\nClass 0\nSkilladept 95\nHpmin 6\nHpmax 8\nMana 1\n${Object.keys(
    SKILLS,
  )
    .map((name) => `Skill '${name}' 1 80\n`)
    .join('')}Title\nLad~\nLass~\nEnd\n`,
  'races/race.lst': 'Imp.race\n$\n',
  'races/Imp.race': 'Name Imp~\nRace 0\nDex_Plus 2\nAffected 512\nEnd\n',
};
const ROM = {
  'src/const.c': `const struct class_type class_table[MAX_CLASS] = { /* one, { */
    { "tinker", "Tin", STAT_DEX, 1, {1, 2}, 75, 20, 6, 6, 8, TRUE, "a", "b" } };
    const struct skill_type skill_table[MAX_SKILL] = {
    { "haggle", {3}, {1}, spell_null, TAR_IGNORE, POS_RESTING, &gsn, SLOT (0), 0, 0, "", "!Haggle!", "" },
    { "armor", {53}, {1}, spell_armor, TAR_SELF, POS_STANDING, NULL, SLOT (1), 5, 12, "", "Bare " "again.", "" },
    { "odd", 3 } };`,
};

function convert(server, files, helps = []) {
  const report = new MoveReport();
  const areas = [{ data: { helps, socials: {} } }];
  const written = convertRulebook(new OldTree(temporaryFolder(files), 'utf-8'), server, areas, report);
  return { files: Object.fromEntries(written.files), report: report.text(), ...areas[0].data };
}

test.each([
  ['3d8+(l-6)', 28],
  ['l/2 { 4', 4],
  ['-(l/8)', -1],
  ['2*3d4', 24],
  ['(l+2)/(l-6)', 3],
  ['l-(2-1)', 9],
])("SMAUG's formula %s is %i at level 10, with the highest dice", (old, value) => {
  expect(evaluate(convertFormula(old), { measure: () => 10, roll: (count, sides) => count * sides })).toBe(
    value,
  );
});

test.each(['2d', 'levle', '(1', 'min(1)', '1 1', '('.repeat(999)])(
  'a faulty formula is refused (%#)',
  (formula) => {
    expect(formulaSchema.safeParse(formula).error.message).toContain('should be dice');
  },
);

test('files saved by Windows give the same rules, and a damaged one fails alone', () => {
  const resaved = Object.entries(SMAUG).map(([path, text]) => [
    path.toUpperCase(),
    `\ufeff${text.replaceAll('\n', ' \r\n')}`,
  ]);
  expect(convert(SMAUG_SERVER, Object.fromEntries(resaved))).toEqual(convert(SMAUG_SERVER, SMAUG));
  const { files, report } = convert(SMAUG_SERVER, {
    ...SMAUG,
    'races/Imp.race': 'Name Imp~\nDex_Plus two\nEnd\n',
  });
  expect(report).toContain('races/Imp.race:2: a number should stand here');
  expect(Object.keys(files)).toContain('data/classes.yaml');
});

test("SMAUG's classes, spells, skills, socials and news are played", async () => {
  const helps = [{ keywords: ['motd'], level: -1, text: 'The ferry is late.\n[Hit Return to continue]\n' }];
  const { files, report, helps: left } = convert(SMAUG_SERVER, SMAUG, helps);
  expect(left).toEqual([]);
  expect(report).toMatch(/do not work yet:\n {2}juggle/);
  const game = startGame({
    files,
    area: {
      rooms: {
        1: { name: 'Moor', sector: 'field', flags: ['indoors'], exits: { up: { to: 2, flags: ['climb'] } } },
        2: { name: 'Crag', exits: { down: 1 } },
      },
      mobs: { 1: DUMMY, 2: mob('pony', { flags: ['sentinel', 'mountable'] }) },
      objects: {
        1: thing('knife', 'weapon', { wear: ['wield'] }),
        2: thing('coal', 'trash'),
        3: thing('bone', 'trash', { flags: ['hidden'] }),
      },
      resets: [
        { mob: 1, room: 1, carries: [2] },
        { mob: 2, room: 1 },
        { object: 1, room: 1, count: 2 },
        { object: 2, room: 1 },
        { object: 3, room: 1 },
      ],
    },
  });
  const origin = { class: 'tinker', race: 'imp' };
  const [ann, bea] = [await game.login('Ann', origin), await game.login('Bea', origin)];
  const { player } = ann;
  expect(ann.read()).toMatch(/The ferry is late\.\s+Moor/);
  expect(ann.type('tiptoe')).toContain('You rise on your toes.');
  expect([ann.type('heal'), ann.type('social heal')]).toEqual([
    expect.stringContaining('no healer'),
    'You hum.\n',
  ]);
  expect(ann.type('cast emberskin')).toContain('You must first practise emberskin');
  for (const name of Object.keys(SKILLS)) player.setProficiency(name, 80);

  expect(ann.type('juggle')).toContain('does not work in this game yet. You keep your 80%');
  expect(ann.type('cast emberskin')).toContain('You need a coal');
  ann.type('get coal');
  expect(persist(game, ann, 'cast emberskin', (text) => text.includes('Embers cling'))).toContain(
    'A coal is used up',
  );
  expect([player.mana, player.stat('armor'), vulnerability(player, ['fire'])]).toEqual([950, 98, 0.6]);

  persist(game, ann, 'style berserk', (text) => text.includes('You take up'));
  expect([wardFactor(player, bea.player), wardFactor(bea.player, player)]).toEqual([1.2, 1.2]);
  ann.type('get all.knife');
  ann.type('wield knife');
  expect(ann.type('dual knife')).toContain('as a second weapon');
  expect(persist(game, ann, 'look dummy', (text) => text.includes('glimpse'))).toContain('a coal');
  expect(persist(game, ann, 'dig', (text) => text.includes('dig up'))).toContain('a bone');

  ann.type('speak elvish');
  bea.read();
  ann.type('say treasure');
  expect(bea.read()).toMatch(/Ann says '\(in elvish\) (?!treasure)\w{8}'/);
  expect(
    persist(game, bea, 'up', (text) => text.includes('lose your grip') || !act(game, bea, 'down')),
  ).toContain('fall');

  persist(game, ann, 'mount pony', (text) => text.includes('You climb onto'));
  const { move } = player;
  expect(ann.type('up')).toContain('Crag');
  expect(player.move).toBe(move);
  expect(ann.type('dismount')).toContain('You get down');

  ann.type('quit');
  const again = await (await game.restart()).login('Ann');
  expect(again.read()).toContain('The ferry is late.');
  expect(again.player.profile).toMatchObject({ skills: { juggle: 80 }, stance: 'berserk style' });
});

test("ROM's rules are read from its source, and the report says when that is missing", async () => {
  expect(convert(ROM_SERVER, { 'area/area.lst': '$' })).toEqual({
    files: {},
    helps: [],
    socials: {},
    report: expect.stringContaining('not found in src/'),
  });
  const { files, report } = convert(ROM_SERVER, ROM);
  expect(report).toContain('skill_table: odd');
  expect(files['data/spells.yaml']).toContain('ends: Bare again.');
  const game = startGame({ files });
  const { player } = await game.login('Ann', { class: 'tinker' });
  expect([...game.world.rulebook.classes.get('tinker').learns]).toEqual([['haggle', 3]]);
  Object.assign(player, { level: 3 }).setProficiency('haggle', 100);
  expect(priceOf(100, { trade: 'buy', customer: player })).toBe(75);
});
