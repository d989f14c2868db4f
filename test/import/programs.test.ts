import fc from 'fast-check';
import luaparse from 'luaparse';
import { describe, expect, test } from 'vitest';
import type { MudProgram } from '../../src/import/programs/translation.ts';
import { convertedFiles } from '../../src/import/load.ts';
import { translatePrograms } from '../../src/import/programs/translate.ts';
import { MERC } from '../../src/import/merc/dialect.ts';
import { ROM_LANGUAGE } from '../../src/import/rom/programs.ts';
import { SMAUG } from '../../src/import/smaug/dialect.ts';
import { areaSchema } from '../../src/content/areas/schema.ts';
import { unmetNeeds } from '../../src/tools/check/program-needs.ts';
import { formatProblem } from '../../src/base/problem.ts';
import { PULSES } from '../../src/world/clock.ts';
import { startGame } from '../support/game.ts';
import { logged, SCRIPT_AREA } from '../support/scripts.ts';
import { edited, load, sample } from './samples.ts';

const AREA = areaSchema.parse({ name: 'Test', ...SCRIPT_AREA });
const LANGUAGES = { merc: MERC.language, rom: ROM_LANGUAGE, smaug: SMAUG.language };
const OWNERS = { mob: 11, object: 20, room: 1 };

/** Each source is a line such as `mob speech p hello`, then the body. */
function translate(dialect: keyof typeof LANGUAGES, ...sources: string[]) {
  const programs = sources.map((source): MudProgram => {
    const [head, ...lines] = source.split('\n');
    const [owner, trigger, ...argument] = head!.split(' ') as [MudProgram['owner'], string];
    const place = { file: 'old.are', line: 100, owner, vnum: OWNERS[owner] };
    return {
      ...place,
      trigger,
      argument: argument.join(' '),
      body: lines.join('\n'),
      language: LANGUAGES[dialect],
      colours: 'smaug',
    };
  });
  return translatePrograms(programs, AREA);
}

/** Nick and the clerk are in room 1. `after` gives what a line leads to within a pulse. */
async function play(dialect: keyof typeof LANGUAGES, ...sources: string[]) {
  const { script, problems } = translate(dialect, ...sources);
  expect(problems).toEqual([]);
  const game = startGame({ area: { ...SCRIPT_AREA, partial: true }, files: { 'areas/test.lua': script } });
  const clerk = game.spawn(11);
  const nick = await game.login('Nick', { class: 'mage' });
  const after = (line: string, pulses = 1) => {
    const text = nick.type(line) + (game.pass(pulses), nick.read());
    expect(game.game.scripting.totals.errors, logged(game)).toBe(0);
    return text;
  };
  return { game, clerk, nick, after };
}

const CHECKS = {
  'ispc($n)': true,
  'isnpc($n)': false,
  'isnpc($i)': true,
  'class ($n) == Mage': true,
  'race($n) != human': false,
  'name($i) == CLERK': true,
  'name($n) / ic': true,
  'level($i) >= 9': true,
  'sex($n) == 1': true,
  'sex($n) > 1': false,
  'position($n) == 12': true,
  'inroom($n) == 1': true,
  'hitprcnt($i) < 100': false,
  'isneutral($n)': true,
  'isfight($n)': false,
  'isfollow($n)': false,
  'isaffected($n) == Flying': false,
  'cansee($n)': true,
  'isopen($i) == north': true,
  'ispassage($n) == west': false,
  'mobinroom(11) == 1': true,
  'mobinworld(10) > 0': false,
  'mobinarea(11) == 1': true,
  'objinworld(23) == 0': true,
  'timeskilled(11) == 0': true,
  'ovnumhere(20) == 0': true,
  'otypeinv(food) > 0': false,
  'wearing($n) == finger': false,
  'mortcount($i) == 1': true,
  'mortcount(2) == 0': true,
  'mobcount($i) == 0': true,
  'mobcount(0) == 0': true,
  'charcount($n) == 1': true,
  'numfighting($i) == 0': true,
  'number($i) == 0': true,
  'mortinroom(Nick)': true,
  'mortinworld(Ann)': false,
  'istagged($n, met)': false,
  'indoors($n)': false,
  'clan($n) == Ravens': false,
  'favor($n) < 300': true,
  'ispkill($n) == 0': true,
  'wasinroom($n) == 2': false,
  'weight($n) < 100': true,
  'waitstate($n)': false,
  'rand(100)': true,
};

const ERRAND = `mob speech p any work?
if level($n) == 1
or isimmort($n)
  mpechoat 0.$n _yel Here, $n, says $I.
  mpoload 22 1
  give ring $n
  mpat 2 mpmload 10
  mpat rat mpforce rat mpgoto 3
  mpadvance $n 2
  mptag noexpire $n met yes
else
  if istagged($n, met)
    mptrans $n 2
    break
  endif
  mpslay $n
endif`;

describe('SMAUG programs', () => {
  test('answer if-checks', async () => {
    const body = Object.keys(CHECKS).map((check, index) => `if ${check}\nmpe [${index}]\nendif`);
    const heard = (await play('smaug', `mob speech go\n${body.join('\n')}`)).after('say go');
    expect(
      Object.fromEntries(Object.keys(CHECKS).map((check, index) => [check, heard.includes(`[${index}]`)])),
    ).toEqual(CHECKS);
  });

  test('ask about the clans of the plug-in', async () => {
    const checks = {
      'clan($n) == silver hand': true,
      'clan($n) != Silver Hand': false,
      'clan($n) == Ravens': false,
      'clan($n)': true,
      'clan($i)': false,
      'guild($n) == Silver Hand': false,
      'isleader($n) == Silver Hand': true,
      'isclanleader($n) == Silver Hand': false,
      'isclan1($n) == Silver Hand': true,
      'isclan2($n)': false,
      'clantype($n) == 13': true,
    };
    const body = Object.keys(checks).map((check, index) => `if ${check}\nmpe [${index}]\nendif`);
    const { game, after } = await play('smaug', `mob speech go\n${body.join('\n')}`);
    game.game.scripting.states.mud!.state.run(`mud.store_set("clans.member.Nick", "silverhand")
      mud.store_set("clans.clan.silverhand", { name = "Silver Hand", smaug_type = 13 })
      mud.store_set("clans.roster.silverhand", { Nick = "deputy" })`);
    const heard = after('say go');
    expect(Object.keys(checks).map((_, index) => heard.includes(`[${index}]`))).toEqual(
      Object.values(checks),
    );
  });

  test('branch, and carry out nested and abbreviated commands', async () => {
    const { game, nick, after } = await play('smaug', ERRAND);
    expect(after('say any work?')).toMatch(/Here, Nick, says the clerk\.[^]*gives you a ring[^]*level 2/);
    expect(game.room(3).characters.map(({ name }) => name)).toEqual(['a rat']);
    after('say ANY WORK?');
    expect([nick.player.room.vnum, nick.player.profile.deaths]).toEqual([2, 0]);
  });

  test('run in rooms and objects', async () => {
    const { game, nick, after } = await play(
      'smaug',
      'room speech dig\nmpopenpassage 1 4 5\nmpmset $n full 3\nmpdamage $n 5\nmpsleep 8\nc bless $n\nmpgoto 2\nmpmload 10',
      'object drop 100\nmpforce $n sac $o\nmpe $O is no more.',
    );
    after('say dig');
    expect([game.room(1).exit('down')?.data.to, nick.player.profile.fed]).toEqual([4, 3]);
    expect(nick.player.affects).toEqual([]);
    game.pass(8);
    expect([nick.player.affects[0]?.source, game.room(2).characters.length]).toEqual(['bless', 1]);
    game.make(20, nick.player);
    expect(after('drop bread')).toContain('A loaf is no more.');
    expect(game.room(1).items).toEqual([]);
  });

  test('run only the dearest bribe program that is paid for', async () => {
    const { clerk, nick, after } = await play(
      'smaug',
      'mob bribe 1\nmpe Cheap.',
      'mob bribe 10\nmpe Dear.\nmpjunk coins',
    );
    nick.player.gold = 20;
    expect(after('give 12 coins clerk')).toMatch(/\nDear\.\n$/);
    expect(after('give 3 coins clerk')).toMatch(/\nCheap\.\n$/);
    expect(clerk.gold).toBe(3);
  });

  test('hear arrivals and socials in the wording that they were written for', async () => {
    const { after } = await play(
      'smaug',
      'mob act p from the north.\nmpe Back.',
      'mob act p smiles at you.\nmpe Smiled.',
    );
    expect(after('north') + after('south') + after('smile')).toMatch(/Back\.\nYou smile[^\n]*\n$/);
    expect(after('smile clerk')).toContain('Smiled.');
  });

  test('know where someone came from, and hold and hate them', async () => {
    const { game, nick, after } = await play(
      'smaug',
      'mob greet 100\nif wasinroom($n) == 2\nmpdelay $n 2\nmphate $n\nendif',
    );
    after('north');
    after('south');
    expect(nick.player.busyUntil).toBeGreaterThan(game.world.clock.pulse);
    game.pass(PULSES.mobile);
    expect(nick.read()).toContain('has not forgotten you');
  });

  test('teach, act unseen, and change and ask about objects', async () => {
    const { game, clerk, nick, after } = await play(
      'smaug',
      "mob speech go\nmppractice $n 'magic missile' 77\nmpoload 22\nmposet ring flags hum antineutral\nsilent drop ring",
      'mob act p puts\nmpe $O went into $P.',
      'object exa 100\nif objval0($o) > 0\nmpe Filling.\nendif',
    );
    expect(after('say go')).not.toContain('drops');
    expect([nick.player.profile.skills['magic missile'], clerk.is('secretive')]).toEqual([77, false]);
    expect(game.room(1).items[0]!.is('hum')).toBe(true);
    game.make(20, nick.player);
    expect(after('examine bread')).toContain('Filling.');
    game.make(21, nick.player);
    expect(after('put bread bag')).toMatch(/A loaf went into a \w+\./);
  });

  test('fire when an object recoils, and when one is sold', async () => {
    const { script } = translate('smaug', 'object zap 100\nmpe Sparks.', 'mob sell 20\nsay Stale.');
    const area = {
      rooms: SCRIPT_AREA.rooms,
      mobs: { 11: { ...SCRIPT_AREA.mobs[11], shop: { buys: ['armor'] } } },
      objects: {
        ...SCRIPT_AREA.objects,
        20: {
          keywords: 'cap',
          short: 'a cap',
          type: 'armor',
          wear: ['head'],
          cost: 50,
          flags: ['anti_neutral'],
        },
      },
    };
    const game = startGame({ area, files: { 'areas/test.lua': script } });
    game.spawn(11);
    const nick = await game.login('Nick');
    game.make(20, nick.player);
    expect(nick.type('wear cap')).toMatch(/recoils[^]*Sparks/);
    expect(nick.type('sell cap')).toContain('Stale.');
  });

  test('end when a check asks about nobody', async () => {
    const { game, after } = await play(
      'merc',
      'mob rand 100\nmpoload 20\nif ispc($r)\nelse\nmpmload 10\nendif',
    );
    after('north', 2 * PULSES.mobile);
    expect(game.world.objectPrototypes.get(20)!.count).toBeGreaterThan(0);
    expect(game.world.mobPrototypes.get(10)!.alive.size).toBe(0);
  });

  test('keep their text as text', async () => {
    const text = '"); error("x") --[[ ]] \\n %s';
    expect((await play('smaug', `mob speech go\nmpe ${text}`)).after('say go')).toContain(text);
  });
});

test("ROM's programs bar exits, remember and wait", async () => {
  const { nick, after } = await play(
    'rom',
    'mob exit 0\n* Bars the way\nif level $n < 5\nand players > 0\nmob remember $n\nmob delay 1\nsay Wait.\nendif',
    'mob delay 100\nif hastarget $i\nmob oload 24 0 room\nmob damage $q 500 500\nmob gtransfer $q 3\nendif',
  );
  expect(after('north')).toContain('Wait.');
  expect(nick.player.room.vnum).toBe(1);
  after('', PULSES.mobile);
  expect([nick.player.room.vnum, nick.player.hit < 5, nick.player.profile.deaths]).toEqual([3, true, 0]);
});

test("ROM's programs call one another, five deep, and move objects", async () => {
  const { game, after } = await play(
    'rom',
    'mob speech go\nmob call 7 $n\nmob oload 20\nmob otransfer bread 3',
    'mob called 7\nmob echo Hi $n.\nmob call 7 $n',
  );
  expect(after('say go').match(/Hi Nick/g)).toHaveLength(5);
  expect(game.room(3).items.map(({ vnum }) => vnum)).toEqual([20]);

  const text = sample('rom.are').replace(/(#MOBPROGS\s+)(#\d+\n)/, '$1#9\nmob echo Far.\n~\n$2mob call 9\n');
  expect(load({ 'a.are': text }).data.script).toMatch(/prog\.routine\(9, [^]*Far\./);
});

describe('reports', () => {
  test('pass over a command that cannot be read, and end at such an if-check', async () => {
    const body = 'mpoload ring\nmpe One.\nif level $n\nelse\nmpe Two.\nendif\nmpe Three.';
    const { script, problems } = translate('smaug', `room speech go\n${body}`);
    expect(problems.map(formatProblem)).toEqual([
      expect.stringMatching(
        /^old.are:100: warning: .*"ring" should be a number, so this line is passed over/,
      ),
      expect.stringMatching(/^old.are:102: warning: .*so the program ends here/),
    ]);
    const game = startGame({ area: SCRIPT_AREA, files: { 'areas/test.lua': script } });
    expect((await game.login('Nick')).type('say go')).toMatch(/\nOne\.\n$/);
  });

  test('give the file and line of a program past a limit, and keep the rest', () => {
    const { script, problems } = translate(
      'smaug',
      `mob greet 100\nsay Hi\nsay ${'la'.repeat(3000)}`,
      'mob death 100\nsay Alas',
    );
    expect(problems.map(formatProblem)).toEqual([
      expect.stringMatching(/^old.are:101: .*the greet program of mob 11 is left out/),
    ]);
    expect(script).toMatch(/--\s+say Hi[^]*self:say\("Alas"\)/);
  });

  test('name each program that needs what the game lacks', () => {
    const { areas } = load({
      'a.are': edited('smaug.are', 'say Not today.', 'smile\nmpfavor $n 5\ntamp pipe\nc xyzzy'),
    });
    expect(unmetNeeds(areas, startGame().world.rulebook).map(formatProblem)).toEqual([
      expect.stringMatching(
        /^a.are:33: .*speech program of mob 200 .*mpfavor, the command "tamp", the spell "xyzzy"$/,
      ),
    ]);
    const imported = load(
      Object.fromEntries(convertedFiles(areas[0]!).map(({ name, text }) => [name, text()])),
    );
    expect(unmetNeeds(imported.areas, startGame().world.rulebook).map(formatProblem)).toEqual([
      expect.stringMatching(/^a.lua:\d+: .*speech program .*mpfavor, the command "tamp", the spell "xyzzy"$/),
    ]);
  });

  test('take no command that a mortal has for one that the game lacks', async () => {
    const game = startGame();
    const commands = game.game.interpreter.commands.available((await game.login('Nick')).player);
    const words = commands.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
    const needs = words.map((name) => ({ kind: 'command', name, line: 1 }));
    const area = { data: { socials: {} }, programNeeds: [{ title: 'It', file: 'a.are', needs }] };
    expect(words).toContain('save');
    expect(unmetNeeds([area], game.world.rulebook).map(formatProblem)).toEqual([]);
  });

  test('lead from a failure back to the program', async () => {
    const { script } = translate('smaug', 'room speech go\nmpmload 999');
    const game = startGame({ area: SCRIPT_AREA, files: { 'areas/test.lua': script } });
    (await game.login('Nick')).type('say go');
    expect(logged(game)).toContain('there is no mob 999 (translated from old.are:100)');
  });

  test('count the same programs after an import, with a script that stood beside the file', () => {
    const before = load({ 'a.are': sample('smaug.are'), 'a.lua': 'mud.on_room(200, "look", print)' }).area;
    const after = load(
      Object.fromEntries(convertedFiles(before).map(({ name, text }) => [name, text()])),
    ).area;
    expect(after.counts.programs).toBe(before.counts.programs);
    expect(after.data.script).toMatch(/^mud.on_room[^]*Not today/);
  });
});

test('any mutation of a program gives Lua that compiles', () => {
  const pieces = [...ERRAND.split('\n'), ...Object.keys(CHECKS).map((check) => `if ${check}`)];
  const noise = [
    '"',
    '\\',
    ']]',
    '--[[',
    '$',
    '$q',
    '(',
    ')',
    '\n',
    '\nelse\n',
    '\nendif\n',
    '\nbreak\n',
    '\nand ',
    ' mpat 1 ',
    '\nmpgoto 2\n',
    '-',
    '\u0000',
  ];
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.constantFrom('', ...noise, ...pieces.map((piece) => `\n${piece}\n`)),
  );
  const heads = fc.constantFrom(
    'mob speech x',
    'room entry 50',
    'object exa 100',
    'mob script',
    'mob exit 1',
  );
  fc.assert(
    fc.property(
      fc.constantFrom('smaug', 'rom'),
      heads,
      fc.array(edit, { maxLength: 6 }),
      (dialect, head, edits) => {
        const body = edits.reduce(
          (text, [at, cut, added]) =>
            text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
          ERRAND.slice(ERRAND.indexOf('\n')),
        );
        const { script, problems } = translate(dialect, `${head}\n${body}`);
        luaparse.parse(script, { luaVersion: '5.1' });
        for (const { line } of problems) expect(line).toBeGreaterThanOrEqual(100);
      },
    ),
    { seed: 5, numRuns: 1500 },
  );
});
