/** Files past each limit are refused by name, by a process that has too little memory to take them in. */
import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MOONKEEP } from '../support/cli.ts';
import { PATIENCE_MS } from '../support/eventually.ts';
import { temporaryFolder } from '../support/temporary.ts';

const times = (count, write) => Array.from({ length: count }, (_, index) => write(index + 1)).join('');
const game = (files) => temporaryFolder({ 'moonkeep.yaml': '', 'areas/.keep': '', ...files });

function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MOONKEEP, ...args], {
    encoding: 'utf8',
    env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=128' },
    maxBuffer: 2 ** 26,
    timeout: PATIENCE_MS,
  });
  expect(stderr).not.toMatch(/^\s+at |heap/m);
  return { status, lines: (stdout + stderr).split('\n') };
}

function expectRefusals({ status, lines }, causes: RegExp[]) {
  for (const cause of causes) expect(lines).toContainEqual(expect.stringMatching(cause));
  expect(status).toBe(1);
}

const ALIAS_BOMB = `a0: &a0 [x, x]\n${times(40, (n) => `a${n}: &a${n} [*a${n - 1}, *a${n - 1}]\n`)}`;
const ONE_OF_EACH =
  'name: A\nrooms: { 1: { name: Hall } }\nobjects: { 1: { keywords: box, short: a box } }\n';
const inBoxes = (depth, inner) => `${'{ object: 1, contains: ['.repeat(depth)}${inner}${']}'.repeat(depth)}`;

test('files of a gibibyte', () => {
  const names = ['moonkeep.yaml', 'data/races.yaml', 'areas/big.yaml', 'areas/old.are', 'areas/small.lua'];
  const folder = game({
    'areas/small.yaml': ONE_OF_EACH,
    ...Object.fromEntries(names.map((name) => [name, ''])),
  });
  for (const name of names) truncateSync(join(folder, name), 2 ** 30);
  expectRefusals(
    run('check', folder),
    names.map((name) => new RegExp(`^${name}:1: .*larger than 32 MiB`)),
  );
});

test('YAML that repeats, nests or makes too much', () => {
  const chain = times(100, (n) => `      - &b${n} ${inBoxes(30, n === 1 ? 1 : `*b${n - 1}`)}\n`);
  const folder = game({
    'moonkeep.yaml': ALIAS_BOMB,
    'data/races.yaml': ALIAS_BOMB,
    'areas/bomb.yaml': ALIAS_BOMB,
    'areas/deep.yaml': `name: ${'['.repeat(100_000)}`,
    'areas/chain.yaml': `name: A\nresets:\n  - object: 1\n    room: 1\n    contains:\n${chain}`,
    'areas/wide.yaml': `name: A\n${' '.repeat(500_000)}]: [`,
    'areas/swamp.yaml': `${ONE_OF_EACH}resets:\n  - { object: 1, room: 1, count: 900, contains: [{ object: 1, count: 900 }] }`,
  });
  expectRefusals(run('check', folder), [
    /^moonkeep.yaml:\d+: \*a\d+ repeats too much/,
    /^data\/races.yaml:\d+: \*a\d+ repeats too much/,
    /bomb.yaml:\d+: \*a\d+ repeats too much: .*1000000 values/,
    /deep.yaml:1: .*nest only 100 deep/,
    /chain.yaml:7: with \*b1, .*nest only 100 deep/,
    /wide.yaml:2: not valid YAML/,
    /swamp.yaml:5: .*at most 10000 things, and this would make 810900/,
  ]);
});

test('a large area may merge one template into every room', () => {
  const template = '  1: &plain { name: Plain, description: Flat., sector: field, flags: [], exits: {} }\n';
  const rooms = times(5000, (n) => `  ${n + 1}: { <<: *plain, name: Mile ${n} }\n`);
  const { status, lines } = run(
    'check',
    game({ 'areas/plain.yaml': `name: A\nrooms:\n${template}${rooms}` }),
  );
  expect(lines).toContainEqual(expect.stringContaining('5001 rooms: 0 errors'));
  expect(status).toBe(0);
});

const are = (sections) => `#AREA Old~\n#AUTHOR Nobody~\n${sections}#$\n`;

test('.are resets that nest or make too much', () => {
  const room = (vnum, resets) => `#${vnum}\nHall~\n~\n0 0 0\n${resets}S\n`;
  const rooms = [
    room(1, `R O 0 1 1 1\n${times(30, (n) => `R P 0 ${n + 1} 1 ${n}\n`)}`),
    room(2, `R O 0 1 1000 2\n${times(3, (n) => `R P 0 ${n + 1} 1000 ${n}\n`)}`),
  ];
  const source = temporaryFolder({ 'old.are': are(`#ROOMS\n${rooms.join('')}#0\n`) });
  expectRefusals(run('import', source, game({})), [/nested more than 20 deep/, /at most 10000 things/]);
});

test('a .are file with more errors than a call has room for arguments', () => {
  const rooms = '#1\n~\n~\n0 0 0\nS\n'.repeat(130_000);
  const { status, lines } = run('check', game({ 'areas/old.are': are(`#ROOMS\n${rooms}#0\n`) }));
  expect(lines.at(-2)).toContain('129999 errors');
  expect(status).toBe(1);
});

test('mud programs past each limit', () => {
  const programs: [string, RegExp][] = [
    ['if rand(50)\n'.repeat(4000), /left out: ifs may nest only 40 deep/],
    [`if rand(50)\n${'or rand(50)\n'.repeat(4000)}`, /left out: an if may have only 60 checks/],
    [`if rand(50)\n${'grin\n'.repeat(130_000)}endif\n`, /left out: a program may have only 5000 lines/],
    [`say ${'ha'.repeat(500_000)}\n`, /left out: a line may have only 4000 characters/],
    [`say ${'$n, '.repeat(900)}\n`, /only 40 \$ codes, so this line is passed over/],
    [`${'mpat 1 '.repeat(500)}grin\n`, /nest only 8 deep, so this line is passed over/],
  ];
  const bodies = programs.map(([body]) => `> entry_prog 100~\n${body}~\n`).join('');
  const source = temporaryFolder({ 'old.are': are(`#ROOMS\n#1\nHall~\n~\n0 0 0\n${bodies}|\nS\n#0\n`) });
  expectRefusals(
    run('import', source, game({})),
    programs.map(([, cause]) => cause),
  );
});
