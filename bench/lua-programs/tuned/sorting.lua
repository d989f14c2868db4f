local seed = 1
local function random()
  seed = seed * 48271 % 2147483647
  return seed
end

local numbers, words, records = {}, {}, {}
for i = 1, 30000 do numbers[i] = random() end
for i = 1, 10000 do words[i] = "w" .. random() end
for i = 1, 15000 do records[i] = { score = random(), id = i } end
table.sort(numbers)
table.sort(words)
table.sort(records, function(one, other) return one.score > other.score end)
return numbers[100] .. words[100] .. records[100].id
