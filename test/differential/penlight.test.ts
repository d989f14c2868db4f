/** Penlight, as Debian's lua-penlight installs it, must work here as it does on lua5.3. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { luaSandbox, memorySource } from '../support/lua-sandbox.ts';

const ROOT = process.env.PENLIGHT ?? '/usr/share/lua/5.3';
const files = readdirSync(`${ROOT}/pl`);
const source = memorySource(
  Object.fromEntries(files.map((file) => [`pl/${file}`, readFileSync(`${ROOT}/pl/${file}`, 'utf8')])),
);

/** These need LuaFileSystem, which is written in C. */
const NOT_PURE_LUA = ['app', 'dir', 'file', 'path', 'test'];
const modules = files.map((file) => file.replace('.lua', '')).filter((name) => !NOT_PURE_LUA.includes(name));

test.each(modules)('pl.%s loads', (name) => {
  expect(luaSandbox().open({ source }).state.run(`require "pl.${name}"`)).toMatchObject({ ok: true });
});

test.each([
  'List({ 3, 1, 2 }):sort():map("*", 2):slice(2)',
  'Set({ 1, 2 }) * Set({ 2, 3 })',
  'OrderedMap({ { b = 1 }, { a = 2 } })',
  'stringx.title("the naga king") .. stringx.center("x", 5, "-") .. #stringx.splitlines("a\\r\\nb")',
  'pretty.write(tablex.deepcopy({ 1, { a = "x" } }), "")',
  'pretty.read("{ hp = 5, { 7 } }")[1][1] .. ("s"):upper()',
  'pretty.load("hp = 5").hp .. pretty.number(1234567)',
  'template.substitute("# for i = 1, 2 do\\n$(name)$(i)\\n# end\\n", { name = "mob" })',
  'text.Template("$a!"):substitute({ a = 1 }) .. text.dedent("  a\\n  b")',
  'comprehension.new()("sum(x * x for x)")({ 1, 2, 3 })',
  'utils.string_lambda("|x| x + 1")(1)',
  '(function() local a, b = function() return x end, function() return x end utils.setfenv(a, { x = 5 }) return a() .. tostring(b()) .. utils.getfenv(a).x end)()',
  'func.I(func._1 * 2 + 1)(4)',
  'seq.list({ 1, 2, 3 })() .. #seq({ 1, 2, 2 }):unique():copy()',
  '(function() seq.import() return #seq.range(1, 3):copy() end)()',
  '(function() local Mob = class() function Mob:_init(n) self.n = n end local Orc = class(Mob) return Orc(3).n .. tostring(Orc(1):is_a(Mob)) end)()',
  'xml.parse("<a b=\'1\'><c>d</c></a>", false, true)',
  'config.read(stringio.open("[a]\\nb = 5")).a.b',
  'data.read(stringio.open("x,y\\n1,2\\n3,4")):select("y where x > 1")()',
  'Date.Format("yyyy-mm-dd"):parse("2030-01-02"):add({ day = 40 }):month()',
  '(function() local t = {} sip.match("$d of $v", "3 of orcs", t) return t[1] .. t[2] end)()',
  '(function() require("pl.lapp") return lapp("  -n (default 3) count\\n", { "-n", "4" }).n end)()',
  'select(2, lexer.lua("local x")()) .. url.quote("a b") .. #permute.order_table({ 1, 2, 3 })',
  '(function() require "pl.strict" return select(2, pcall(function() return nowhere end)):match("variable.*") end)()',
])('%s', (expression) => {
  const code = `require "pl" print(tostring(${expression}))`;
  const env = { ...process.env, LUA_PATH: `${ROOT}/?.lua;${ROOT}/?/init.lua` };
  const expected = execFileSync('lua5.3', ['-'], { input: code, encoding: 'utf8', env });
  const { run, log } = luaSandbox().open({ source });
  run(code);
  expect(log.join('\n').trimEnd()).toBe(expected.trimEnd());
});
