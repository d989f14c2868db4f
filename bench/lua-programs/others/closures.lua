local function map(list, change)
  local changed = {}
  for index, value in ipairs(list) do changed[index] = change(value) end
  return changed
end

local function fold(combine, sum, first, ...)
  if first == nil then return sum end
  return fold(combine, combine(sum, first), ...)
end

local function compose(outer, inner)
  return function(...) return outer(inner(...)) end
end

local total = 0
for round = 1, 15000 do
  local change = compose(function(n) return n % 11 end, function(n) return n * round end)
  total = fold(function(a, b) return a + b end, total, table.unpack(map({ 1, 2, 3, 4, 5, 6, 7, 8 }, change)))
end
return total
