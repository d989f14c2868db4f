/** Lua that returns a line with the results of some expressions, or with their error after its place. */
export const reportOf = (code: string) =>
  `local function same(...) return ... end local r = table.pack(pcall(function() return same(${code}) end)) ` +
  'if not r[1] then return "error: " .. r[2]:gsub("^test:1: ", "") end ' +
  'for i = 2, r.n do r[i] = tostring(r[i]) end return table.concat(r, " | ", 2, r.n)';

const MOVE = (args: string) => `table.move({}, ${args})`;
const TOO_MANY = "error: bad argument #3 to 'move' (too many elements to move)";
const WRAPS = "error: bad argument #4 to 'move' (destination wrap around)";

/** Expressions and their reports. test/vm holds Moonkeep to these, and test/differential holds lua5.3 to them. */
export const EDGES: [code: string, report: string][] = [
  ['package.config', '/\n;\n?\n!\n-\n'],
  ['package.searchpath("a.b", "no/?.lua;no/?/?")', "nil | \n\tno file 'no/a/b.lua'\n\tno file 'no/a/b/a/b'"],
  ['package.searchpath("a.b-c", "no/?", "-", "+")', "nil | \n\tno file 'no/a.b+c'"],
  ['load(function() error("no more", 0) end)', 'nil | no more'],
  ['load(function() error(42) end)', 'nil | 42'],
  ['load(function() return {} end)', 'nil | test:1: reader function must return a string'],
  ['load(("x ="):gmatch(".+"))', 'nil | (load):1: unexpected symbol near <eof>'],
  ['load(("return x"):gmatch("."), nil, nil, { x = 5 })()', '5'],
  ['load("return 1", "chunk", "b")', "nil | attempt to load a text chunk (mode is 'b')"],
  ['load("\\27Lua", "chunk", "t")', "nil | attempt to load a binary chunk (mode is 't')"],
  ['load({})', "error: bad argument #1 to 'load' (function expected, got table)"],
  [MOVE('0, math.maxinteger, 1'), TOO_MANY],
  [MOVE('-1, math.maxinteger - 1, 1'), TOO_MANY],
  [MOVE('math.mininteger, -1, 1'), TOO_MANY],
  [MOVE('math.mininteger, math.maxinteger, 1'), TOO_MANY],
  [MOVE('1, math.maxinteger, 2'), WRAPS],
  [
    'table.move({ [math.mininteger] = 7 }, math.mininteger, math.mininteger, math.maxinteger)[math.maxinteger]',
    '7',
  ],
  [MOVE('1, 2, math.maxinteger'), WRAPS],
  [MOVE('math.mininteger, -2, 2'), WRAPS],
  [
    'table.sort(setmetatable({}, { __len = function() return math.maxinteger end }))',
    "error: bad argument #1 to 'sort' (array too big)",
  ],
  ['table.unpack({}, math.mininteger, math.maxinteger)', 'error: too many results to unpack'],
  ['table.insert({}, 3, 1)', "error: bad argument #2 to 'insert' (position out of bounds)"],
  ['select(3, io.open("../lua/none.lua"))', '2'],
  ['debug.getinfo(1).short_src, debug.getinfo(1).currentline, debug.getinfo(1).what', 'test | 1 | Lua'],
  ['debug.getinfo(2).what, debug.getinfo(2).name, debug.getinfo(2).namewhat', 'C | pcall | global'],
  ['debug.getinfo(function(a, b) end).nparams, debug.getinfo(print).currentline', '2 | -1'],
  ['debug.getinfo(50) == nil, debug.traceback("gone", 50)', 'true | gone\nstack traceback:'],
  ['(debug.getupvalue(function() return x end, 1))', '_ENV'],
  ['(function(f) debug.setupvalue(f, 1, { x = 5 }) return f() end)(load("return x"))', '5'],
  ['debug.setmetatable(print, { __index = { x = 5 } }) == print, (function() end).x', 'true | 5'],
];
