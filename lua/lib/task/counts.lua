-- How many have accepted, finished and abandoned each task, in the store that all states share.
local counts = {}

function counts.of(id)
  return mud.store_get("task.counts." .. id) or { accepted = 0, finished = 0, abandoned = 0 }
end

function counts.add(id, outcome)
  local tally = counts.of(id)
  tally[outcome] = tally[outcome] + 1
  mud.store_set("task.counts." .. id, tally)
end

return counts
