/** Generators of small Lua programs. Each returns its results, and steers clear of the documented differences. */
import fc from 'fast-check';

type Source = fc.Arbitrary<string>;

const oneOf = (words: string) => fc.constantFrom(...words.split(' '));
const integer = (min: number, max: number) =>
  fc.integer({ min, max }).map((n) => (n < 0 ? `(${n})` : String(n)));
const joined = (part: Source, maxLength: number, separator = '') =>
  fc.array(part, { maxLength }).map((parts) => parts.join(separator));
const quoted = (text: Source) =>
  text.map(
    (value) => `"${value.replace(/[^ !#-[\]-~]/g, (c) => `\\${String(c.charCodeAt(0)).padStart(3, '0')}`)}"`,
  );

/** A template of Lua source with generated parts. */
function lua(literals: TemplateStringsArray, ...parts: Source[]): Source {
  return fc.tuple(...parts).map((values) => String.raw({ raw: literals }, ...values));
}

const float = fc
  .oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.double({ min: -1e6, max: 1e6, noNaN: true }),
    fc.integer({ min: -99_999, max: 99_999 }).map((n) => n / 1000),
    fc.integer({ min: -999, max: 999 }).map((n) => n / 16),
  )
  .map((value) => `(${(value + 0).toExponential()})`);
const small = integer(-12, 12);
const large = integer(-(2 ** 50), 2 ** 50);
const bytes = quoted(
  joined(
    fc.integer({ min: 0, max: 255 }).map((code) => String.fromCharCode(code)),
    8,
  ),
);
const subject = quoted(joined(fc.constantFrom(...'aaabbc1A  .(),%-\n\xe9'), 12));

const fraction = fc.integer({ min: 1, max: 9999 }).map((n) => (n / 8 + 0.01).toFixed(3));
const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fraction,
    lua`(${tie('expression')} ${oneOf('+ - * /')} ${tie('expression')})`,
    lua`(${integer(-1e7, 1e7)} ${oneOf('+ - *')} ${integer(-1e7, 1e7)} + 0.0)`,
    lua`(math.${oneOf('floor ceil abs')}(${fraction} - ${fraction}) + 0.5)`,
    lua`math.${oneOf('min max')}(${tie('expression')}, ${fraction})`,
  ),
}));

const patternItem = fc.oneof(
  lua`${oneOf('a b . %a %d %s %w %p %u %l %S %W %x %c %g %. %% [ab] [^a] [a-c1] [%s,] []a] [a-]')}${fc.constantFrom('', '', '*', '+', '-', '?')}`,
  oneOf('%b() %f[%w] %f[%W] %f[a] () %1 $ ^'),
);
const patternPart = fc.oneof({ weight: 3, arbitrary: patternItem }, lua`(${joined(patternItem, 2)})`);
const pattern = quoted(
  lua`${fc.constantFrom('', '', '^')}${joined(patternPart, 4)}${fc.constantFrom('', '', '', '$')}`,
);
const malformedPattern = quoted(joined(fc.constantFrom(...'a%[]()^$*-bf1'), 5));
const flags = (allowed: string) => fc.subarray([...allowed]).map((chosen) => chosen.join(''));
const size = lua`${fc.constantFrom('', '1', '8', '25')}${fc.constantFrom('', '.0', '.1', '.2', '.3', '.10', '.20')}`;

const variable = oneOf('a b c');
const operand = fc.oneof(variable, small, oneOf('#list (map[a]or(0)) count() select("#",unpack(list))'));
const value = lua`((${operand} ${oneOf('+ - *')} ${operand}) % 17)`;
const condition = lua`${fc.constantFrom('', 'not ')}(${operand} ${oneOf('< <= == ~= >')} ${operand} ${oneOf('and or')} map[${variable}])`;
const { block } = fc.letrec<{ block: string; statement: string }>((tie) => ({
  block: fc.array(tie('statement'), { minLength: 1, maxLength: 4 }).map((lines) => lines.join(';\n')),
  statement: fc.oneof(
    { maxDepth: 3, depthSize: 'xlarge' },
    fc.oneof(
      lua`${variable} = ${value}`,
      lua`a, b, c = ${variable}, ${value}, ${variable}`,
      lua`map[${value}] = ${fc.oneof(value, fc.constant('nil'))}`,
      lua`table.insert(list, ${value})`,
      lua`table.insert(list, 1, ${value})`,
      lua`if #list > 0 then ${variable} = table.remove(list, ${oneOf('1 #list')}) end`,
      lua`table.sort(list, function(x, y) return x ${oneOf('< >')} y end)`,
      lua`for key, item in pairs(map) do map[key] = item ${oneOf('< >')} 8 and item + 1 or nil end`,
      lua`list = { ${value}, name = 1, unpack(list) }`,
      lua`later[#later + 1] = function() ${variable} = ${value} return ${variable} end`,
    ),
    lua`if ${condition} then ${tie('block')} else ${tie('block')} end`,
    lua`for a = ${integer(0, 3)}, ${integer(0, 3)}, ${oneOf('1 2 -1')} do local b = a; ${tie('block')} end`,
    lua`for _ = 1, 3 do local c = ${value}; ${tie('block')}; if ${condition} then break end end`,
    lua`pcall(function(...) local a = ...; ${tie('block')}; if ${condition} then error({}) end; c = 1 end, b)`,
    lua`for b in coroutine.wrap(function() coroutine.yield(${value}); ${tie('block')}; coroutine.yield(a) end) do c = b end`,
  ),
}));

const instant = integer(-1e9, 5e9);

export const FOR_BOTH: Record<string, Source> = {
  arithmetic: lua`return ${expression} + 0.0`,
  'whole numbers': lua`local a, b = ${large}, ${large} return a + b, a - b, a < b, a == b, ("%d"):format(a), tonumber("" .. a % 1000)`,
  comparisons: lua`local a, b = ${bytes}, ${bytes} return a < b, a <= b, a == b, ({ [a] = 1 })[b]`,
  'float formats': lua`return string.format("%${flags('-+ #0')}${size}${oneOf('e E f')}|%${flags('-+ 0')}${size}${oneOf('g G')}", ${float}, ${float})`,
  'integer formats': lua`return string.format("%${flags('-+ 0')}${size}${oneOf('d i')}|%${flags('-#0')}${size}${oneOf('x X o')}", ${fc.oneof(small, large)}, ${integer(0, 2 ** 40)})`,
  'text formats': lua`return string.format("%${flags('-')}${size}s|%%|%c", ${subject}, ${integer(1, 255)})`,
  strings: lua`local s = ${bytes} return s:sub(${small}, ${small}), s:upper(), s:lower(), s:reverse(), s:rep(${integer(-1, 3)}), #s, s:byte(${integer(1, 9)}, ${small})`,
  programs: lua`local a, b, c, list, map, later, calls = 1, 2, 3, {}, {}, {}, 0
    local unpack = unpack or table.unpack
    local function count() calls = calls + 1 return calls end
    ${block}
    local results = {}
    for i = 1, #later do results[i] = later[i]() end
    for key = 0, 16 do results[#results + 1] = map[key] or "-" end
    return a, b, c, calls, table.concat(list, " "), table.concat(results, " ")`,
  sorting: lua`local t = { ${fc.oneof(joined(small, 40, ','), joined(bytes, 9, ','))} } table.sort(t${fc.constantFrom('', ', function(a, b) return a > b end')}) return table.concat(t, " ")`,
  'dates in UTC': lua`return os.date("!%${oneOf('a A b B c C d D e F g G h H I j m M n p r R S t T u U V w W x X y Y z %')}", ${instant})`,
  'local dates': lua`local at = ${integer(0, 2e9)} local d = os.date("*t", at)
    return os.date("%c %z %j", at), d.year, d.month, d.day, d.hour, d.min, d.sec, d.wday, d.yday, d.isdst`,
  times: lua`return os.time({ year = ${integer(1975, 2036)}, month = ${small}, day = ${integer(-40, 40)}, min = ${integer(-99, 99)} })`,
};

export const FOR_5_3: Record<string, Source> = {
  'integer operators': lua`local a, b = ${fc.oneof(small, large)}, ${fc.oneof(small, large)} return a & b, a | b, a ~ b, ~a, a // b, a % b, math.fmod(a, b), math.type(a - b)`,
  'folded constants': lua`return ${large} ${oneOf('& | ~ + -')} ${large}, ${integer(0, 2 ** 30)} ${oneOf('<< >>')} ${integer(-20, 20)}`,
  'float division': lua`local a, b = ${fraction} - 600, ${fraction} - 600 return a // b, a % b, math.modf(a)`,
  'hexadecimal floats': lua`return ("%a"):format(${float})`,
  quoting: lua`return ("%q"):format(${bytes})`,
  numerals: lua`local s = ${quoted(joined(oneOf('1 9 0 . e - + 0x f p \t'), 5))} return tonumber(s), tonumber(s, 16), tonumber(s, 10)`,
  find: lua`return string.find(${subject}, ${pattern}, ${small})`,
  'plain find': lua`return string.find(${subject}, ${oneOf('"" "a" "ab" "." "%" "aa"')}, ${small}, true)`,
  match: lua`return string.match(${subject}, ${fc.oneof(pattern, malformedPattern)})`,
  gmatch: lua`local all = {} for a, b in string.gmatch(${subject}, ${pattern}) do all[#all + 1] = a .. ":" .. tostring(b) end return table.concat(all, "|")`,
  gsub: lua`return string.gsub(${subject}, ${pattern}, ${oneOf('"" "x" "<%0>" "%1%1" "%2" "%%" {a=1,b=false} string.rep tostring')}, ${oneOf('nil nil 0 1 2')})`,
  packing: lua`local f = "${oneOf('< >')}${oneOf('b B h H i3 i4 I4 i7 j J i8 i12 d')}" local s = f:pack(${fc.oneof(small, large, integer(-70_000, 70_000))}) return s, f:unpack(s)`,
  utf8: lua`local s = utf8.char(${integer(0, 0xd000)}, ${integer(0x10000, 0x10ffff)}) return s, utf8.len(s), utf8.offset(s, 2), utf8.codepoint(s, 1, -1)`,
  'table functions': lua`local t = { 1, 2, 3, 4, 5 } table.move(t, 1, ${integer(0, 5)}, ${integer(1, 6)}) return table.concat(t, ",", ${integer(1, 6)}, ${integer(0, 6)}), table.pack(table.unpack(t, ${small}, ${small})).n`,
};

export const FOR_5_1: Record<string, Source> = {
  'numbers as text': lua`local x = ${fc.oneof(float, lua`${small} / 2`)} if math.abs(x) >= 1e14 and math.abs(x) <= 2^53 or x == 0 then return end return tostring(x), "n" .. x`,
  'fractions as integers': lua`return ("%d %i"):format(${fraction}, -${fraction}), ("abcdefgh"):sub(1, ${integer(0, 16)} / 2), ("x"):rep(${integer(0, 9)} / 2)`,
  'old names': lua`local t = { ${joined(small, 5, ',')} } local sum = 0
    table.foreach(t, function(k, v) sum = sum + k * v end)
    return sum, table.getn(t), table.maxn(t), table.foreachi(t, function(i, v) if v > 3 then return i end end),
      math.pow(2, ${small}), math.mod(${integer(0, 99)}, 7), math.ldexp(${fraction}, ${small}), math.frexp(${float}), unpack(t)`,
  'loose escapes': lua`return "a\\${oneOf('. % - ( d e')}b", (("abc"):gsub("b", "%${oneOf('. - & %')}"))`,
  environments: lua`x = 0
    local function get() return x end
    local function maker() x = ${small} return function() return x end end
    local env = setmetatable({}, { __index = _G })
    setfenv(${oneOf('get maker 1')}, env)
    local made = maker()
    return get(), made(), x, rawget(env, "x"), getfenv(get) == env, getfenv(made) == env, setfenv(loadstring("return x"), { x = 7 })()`,
};
