local syllables, lines = { "na", "ga", "dro", "ver", "war", "den", "toll" }, {}
for n = 1, 12000 do
  lines[n] = ("The %s%s met %d %s%ss."):format(syllables[n % 7 + 1], syllables[n % 5 + 1], n, syllables[n % 3 + 1], syllables[n % 4 + 2])
end

local counts, words = {}, {}
for _, line in ipairs(lines) do
  for word in line:gsub("%d+", "some"):gmatch("%a+") do counts[word:lower()] = (counts[word:lower()] or 0) + 1 end
end
for word in pairs(counts) do words[#words + 1] = word end
table.sort(words, function(a, b) return counts[a] > counts[b] or counts[a] == counts[b] and a < b end)
return table.concat(words, " ", 1, 8)
