local total = 0
for round = 1, 300 do
  local items, by_name, names = {}, {}, {}
  for i = 1, 200 do
    local item = { id = i, name = "item" .. i .. "_" .. round, tags = { "a", "b" } }
    items[#items + 1] = item
    by_name[item.name] = item
  end
  for _, item in ipairs(items) do
    if item.id % 3 == 0 then by_name[item.name] = nil else table.insert(names, item.name:upper():sub(2)) end
  end
  for name, item in pairs(by_name) do total = total + #name + #item.tags end
  total = total + #table.concat(names, ",")
end
return total
