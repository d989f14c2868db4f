--- A table's keys as a sorted list. `before` is as for table.sort.
return function(map, before)
  local keys = {}
  for key in pairs(map or {}) do keys[#keys + 1] = key end
  table.sort(keys, before)
  return keys
end
