import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FolderSource } from '../../src/vm/index.ts';
import { luaSandbox, STATE_FILE } from '../support/lua-sandbox.ts';

function game(files: Record<string, string | Uint8Array>) {
  const root = mkdtempSync(join(tmpdir(), 'moonkeep-lua-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function write(path, content) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  Object.entries(files).forEach(([path, content]) => write(path, content));
  const source = new FolderSource(join(root, 'lua'), join(root, 'engine'));
  const sandbox = luaSandbox();
  return { root, write, source, runtime: sandbox.runtime, open: () => sandbox.open({ source }) };
}

test('a state has these globals and no others', () => {
  const names = (table) =>
    luaSandbox()
      .open()
      .value(table)
      .entries()
      .map(([name]) => name)
      .sort()
      .join(' ');
  expect(names('_G')).toBe(
    '_G _VERSION assert bit collectgarbage coroutine debug dofile error getfenv getmetatable io ipairs load loadfile ' +
      'loadstring math module mt next os package pairs pcall print rawequal rawget rawlen rawset require select ' +
      'setfenv setmetatable string table tonumber tostring type unpack utf8 xpcall',
  );
  expect(['os', 'debug', 'package', 'io'].map(names)).toEqual([
    'clock date difftime setlocale time',
    'gethook getinfo getupvalue sethook setmetatable setupvalue traceback upvaluejoin',
    'config cpath loaded path preload searchpath seeall',
    'close flush lines open stderr stdout type write',
  ]);
});

test('binary chunks are refused', () => {
  expect(luaSandbox().open().run('return string.dump, load("\\27Lua", "x", "b")')[2]).toMatch(/binary chunk/);
});

test('output goes to the log', () => {
  const { run, log } = luaSandbox().open();
  run('print("é", 10 / 2, nil) io.write("a", 1, "\\n") io.stderr:write("warning\\n"):write("again")');
  expect(log).toEqual(['é\t5\tnil', 'a1', '! warning', '! again']);
});

test('the bit library', () => {
  const code = `return bit.band(7, 6, 3), bit.bor(1, 2^40), bit.xor(5, 1, 8), bit.neg(0), bit.shl(1, 33), bit.shr(-1, 60),
    bit.ashr(-8, 1), bit.mod(17, 5), bit.tonumber("ff", 16)`;
  expect(luaSandbox().open().run(code)).toEqual([2, 2 ** 40 + 1, 12, -1, 2 ** 33, 15, -4, 2, 255]);
});

describe('scripts', () => {
  test("come from the game's folder first, then the engine's", () => {
    const { open } = game({
      'lua/both.lua': 'return "game"',
      'engine/both.lua': 'return "engine"',
      'engine/tasks/init.lua': 'return ...',
      'lua/serialize.lua': 'return "own"',
    });
    const code =
      'return require "both", require "tasks", require "serialize", dofile "../lua/tasks/../both.lua"';
    expect(open().run(code)).toEqual(['game', 'tasks', 'own', 'game']);
  });

  test('are seen as they are now, even after an edit that keeps size and time', () => {
    const { open, write, source } = game({ 'lua/a.lua': 'return 1' });
    const before = open();
    expect(before.value('require "a"')).toBe(1);
    expect(source.read('a.lua')).toBe(source.read('a.lua'));
    write('lua/a.lua', 'return 2');
    expect([open().value('require "a"'), before.value('require "a"')]).toEqual([2, 1]);
  });

  test('can be listed', () => {
    const { source } = game({ 'lua/tasks/b.lua': '', 'lua/tasks/a/c.lua': '', 'players/x.lua': '' });
    expect(['tasks', 'absent', '../players'].map((folder) => source.list(folder))).toEqual([
      ['a/', 'b.lua'],
      [],
      [],
    ]);
  });

  test('may have a byte order mark and CRLF', () => {
    const { open } = game({
      'lua/a.lua': '\ufeffx = [[\r\né\r\n]]\r\nerror("here")',
      'lua/b.txt': '\ufeffa\r\nb\r\n',
    });
    const { fail, value } = open();
    expect([fail('require "a"').message, value('x')]).toEqual(['../lua/a.lua:4: here', 'é\n']);
    expect(value('io.open("../lua/b.txt"):read("*a")')).toBe('a\nb\n');
  });

  test.each([
    ['x = = 1', "../lua/a.lua:1: unexpected symbol near '='"],
    ['\nname = “Rats”', expect.stringMatching(/^..\/lua\/a.lua:2: unexpected symbol .* \(a curly quote/)],
    [Buffer.from('\ufeffx = 1', 'utf16le'), '../lua/a.lua:1: the file is in UTF-16; save it as UTF-8'],
    [`\nx = ${'('.repeat(5000)}`, expect.stringMatching(/^..\/lua\/a.lua:2: .*levels/)],
  ])('that do not compile say where (%#)', (content, message) => {
    const { open, runtime, source } = game({ 'lua/a.lua': content });
    expect(runtime.syntaxError(source.read('a.lua'))).toEqual(message);
    expect(open().state.runFile('../lua/a.lua').failure.message).toEqual(message);
  });

  test('can be 5.1 modules, found through package.path', () => {
    const { run, value } = game({
      'lua/extra/quests/naga.lua':
        'local before = function() return count end module(..., package.seeall) count = tostring(5) peek = before',
    }).open();
    run('package.path = "../lua/extra/?.lua" naga = require "quests.naga"');
    expect(run('return naga == quests.naga, naga._M == naga, naga._NAME, naga.count, naga.peek()')).toEqual([
      true,
      true,
      'quests.naga',
      '5',
      undefined,
    ]);
    expect(value('count')).toBeUndefined();
  });

  test('that are missing or require each other say so', () => {
    const { fail } = game({ 'lua/a.lua': 'require "b"', 'lua/b.lua': 'require "a"' }).open();
    expect(fail('require "c"').message).toMatch(/^test:1: module 'c' not found:\n\tno file '..\/lua\/c.lua'/);
    expect(fail('require "a"').message).toMatch(/^..\/lua\/b.lua:1: module 'a' requires itself/);
  });
});

describe('files', () => {
  test('outside lua/ cannot be read or written', () => {
    const { root, open } = game({
      'moonkeep.yaml': 'x = 1',
      'players/m/Mara.lua': 'x = 1',
      'lua2/a.lua': 'x = 1',
      'lua/a.lua': '',
    });
    symlinkSync(join(root, 'moonkeep.yaml'), join(root, 'lua/link.lua'));
    symlinkSync(join(root, 'players'), join(root, 'lua/folder'));
    const { run, fail } = open();
    for (const path of [
      ...[
        '../moonkeep.yaml',
        '../players/m/Mara.lua',
        '../lua/../moonkeep.yaml',
        '../lua2/a.lua',
        `${root}/moonkeep.yaml`,
      ],
      ...[
        '../lua/link.lua',
        '../lua/folder/m/Mara.lua',
        '../lua/',
        '../lua/a.lua\\0',
        '..\\\\lua\\\\..\\\\moonkeep.yaml',
      ],
    ]) {
      expect(
        run(`return io.open("${path}") or io.open("${path}", "w") or (loadfile("${path}"))`),
        path,
      ).toEqual([undefined]);
    }
    expect(run('return io.open("../lua/a.lua", "a")')[1]).toBe(
      '../lua/a.lua: scripts may write only their own state file',
    );
    expect(fail('package.path = "../?.yaml" require "moonkeep"').message).toMatch(/not found/);
  });

  test('can be read in pieces', () => {
    const { run } = game({ 'lua/a.txt': 'one\n2.5 three\nfour' }).open();
    expect(run('f = io.open("../lua/a.txt") return f:read("*l", "n", 1, "L", "a", "l")')).toEqual([
      'one',
      2.5,
      ' ',
      'three\n',
      'four',
      undefined,
    ]);
    expect(run('return f:seek("set", 1), f:read(2), f:close(), io.type(f), (pcall(f.read, f))')).toEqual([
      1,
      'ne',
      true,
      'closed file',
      false,
    ]);
    expect(run('local n = 0 for _ in io.lines("../lua/a.txt") do n = n + 1 end return n')).toEqual([3]);
  });
});

describe('the state file', () => {
  const opening = (mode) => `f = assert(io.open("${STATE_FILE}", "${mode}"))`;

  test('is handed over whole when it is closed', () => {
    const { run, file, value } = luaSandbox().open();
    expect(run(`return io.open("${STATE_FILE}")`)).toEqual([
      undefined,
      `${STATE_FILE}: No such file or directory`,
      2,
    ]);
    run(
      `${opening('w')} f:write("x = ", 1) assert(not io.open("${STATE_FILE}")) f:close() ${opening('a')} f:write("2") f:close()`,
    );
    expect([String(file.content), value(`dofile("${STATE_FILE}") or x`)]).toEqual(['x = 12', 12]);
  });

  test('need not exist for dofile, and is reported if it does not compile', () => {
    expect(luaSandbox().open().run(`dofile("${STATE_FILE}") return (loadfile("${STATE_FILE}"))`)).toEqual([
      undefined,
    ]);
    const reports = [];
    const stateFile = {
      path: STATE_FILE,
      read: () => Buffer.from('x = {'),
      onSyntaxError: (message) => reports.push(message),
    };
    luaSandbox().runtime.open({ stateFile }).run(`loadfile("${STATE_FILE}")`);
    expect(reports).toEqual([expect.stringContaining(`${STATE_FILE}:1:`)]);
  });

  test('left open is kept only if the call succeeds', () => {
    const { run, fail, file } = luaSandbox().open();
    run(`${opening('w')} f:write("x = 1")`);
    fail(`${opening('w')} f:write("x = ") error("half way")`);
    expect(String(file.content)).toBe('x = 1');
  });

  test('stays as it was when the new one is too large', () => {
    const { fail, file } = luaSandbox().open({ saved: 'x = 1' });
    const failure = fail(`${opening('w')} pcall(f.write, f, ("x"):rep(2^20 + 1)) f:close()`, true);
    expect([failure.message, String(file.content)]).toEqual([
      expect.stringMatching(/larger than 1 MiB/),
      'x = 1',
    ]);
  });
});
