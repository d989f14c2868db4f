/**
 * Fengari's interpreter is one large function, and twenty times slower until V8 has optimised it. V8 starts again each
 * time that it meets a new instruction or kind of operand, so a script could hold the game up far longer than its work
 * suggests. Showing V8 all of them at the start leaves it nothing to learn later.
 */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LuaRuntime } from './runtime.ts';

const ROUNDS = 150;

export const EXERCISE = `
local function same(...) return ... end
local function first(value) return value end
local meta = {}
for name in ("add sub mul div idiv mod pow band bor bxor shl shr unm bnot concat len eq lt le call"):gmatch "%a+" do
  meta["__" .. name] = first
end
meta.__index, meta.__newindex = same, same
local object, twin = setmetatable({}, meta), setmetatable({}, meta)
local heir = setmetatable({}, { __index = { method = first }, __newindex = {} })
local numbers, tally = { 3, -7, 2.5, 2^40, 1 << 40, math.maxinteger, "4", object }, 0

local function calculate(a, b)
  local _ = a + b, a - b, a * b, a / b, a // b, a % b, a ^ b, -a, a .. b, a == b, a ~= 3
  if a ~= 2.5 and b ~= 2.5 then _ = a & b, a | b, a ~ b, a << b, a >> 1, ~a end
  if a ~= "4" and b ~= "4" then _ = a < b, a <= b, not a, a and b, a or b end
end

local function count(from, to, step)
  for index = from, to, step do
    local kept = index
    tally = function() return kept end
    if index > from then break end
  end
end

local function vary(fixed, missing, ...)
  local one, two, three = ...
  local list = { fixed, missing, one, two, three, select("#", ...), ... }
  if missing then return first(list) end
  return select(-1, list, ...)
end

local function index(key)
  local t = { key, [key] = key, x = 1 }
  t[key], t.x, object[key], heir.x, touched = nil, t[key], object[key], touched, t
  t[1], t[2], t[4], touched = key, key, key, nil
  local none, nothing
  local either = none or key
  if not none then nothing = key == "key", none == nil, t == numbers, key == t end
  for field in pairs(t) do t[field], nothing = nil, either and #t end
  for _ in ipairs(numbers) do nothing = heir:method(nothing) == t, key == either, twin == object end
  for _ in first, nil, #object do break end
  return first(function() return t, nothing end)
end

local function use_libraries(number)
  local words = {}
  for word in ("%s of %d: %5.2f %q"):format("Part", number, 0.5, "a\\n"):gmatch "%S+" do table.insert(words, 1, word) end
  table.sort(words)
  table.sort(table.move({ 3, 1.5, 2 }, 1, 3, 1, {}), function(a, b) return a > b end)
  local text = table.concat(words, " "):gsub("(%a)[^ ]-", "%1"):rep(2):upper() .. table.concat({ 1, 2.5 })
  text:find("%d*$") text:find("%b()") text:find("[^%w%s_-]+%f[%a]") text:match("^%s*(.-)%s*$") text:sub(2):byte() utf8.len(text)
  tostring(words) tonumber(number .. "") table.remove(words) math.floor(math.random(9) / 2) next(words)
  for _ in pairs(words) do text = utf8.char(300) .. (" 1.5 " + 1) .. ("%5s has %d"):format("Nick", number) end
end

local function compile()
  return load("local a = { ... } return a[1].b + 1")(setmetatable({}, { __index = { b = table.unpack { 1 } } }))
end

function round(number)
  local a = numbers[number % #numbers + 1]
  for _, b in ipairs(numbers) do calculate(a, b) end
  count(1, 3, 1) count(3, 1, -1) count(2, 1, 1) count(1, math.huge, 1) count(1 << 40, 1 << 41, 1 << 39)
  count(0.5, 2, 0.5) count(2, 0.5, -0.5) count(1, "2", 1) count(1, -math.huge, 1) count(1, math.huge, -1)
  vary() vary(1, 2) vary(1, nil, 3, 4, 5, 6) same(object(same(1, 2)))
  for _, key in ipairs { 1, 1.5, "key", true, object, first, ("long"):rep(20) } do index(key)() end
  pcall(error, "fault") pcall(calculate, {}, nil) pcall(count) pcall(index) xpcall(first(nil), same)
  local resume = coroutine.wrap(function(...) return coroutine.yield(...) end)
  local _ = "a" < "b", "b" <= "b", #"text", resume(1), resume(2)
  for _ = 1, 4 do use_libraries(number) end
  compile()
end`;

/** Takes a fraction of a second, in steps short enough for the game to go on meanwhile. */
export async function warmUp(onHostError: (error: unknown) => void, mustStop = () => false): Promise<void> {
  const runtime = new LuaRuntime({ now: Date.now, seed: 0, onHostError, limits: { callWork: 100_000 } });
  const state = runtime.open({
    context: undefined,
    source: { read: () => undefined },
    log() {},
    onFailure() {},
  });
  state.run(EXERCISE, 'warm-up', { loadOrSave: true });
  for (let number = 1; number <= ROUNDS && !mustStop(); number++) {
    const outcome = state.callGlobal('round', [number]);
    if (!outcome?.ok) throw new Error(outcome?.failure.message);
    // Being stopped is something to learn too.
    if (number % 10 === 0) state.run('while true do end');
    await nextTurn();
  }
}
