-- After a task, says where the nearest other one is to be had.
local offers = require "task.offers"
local words = require "task.words"

--- Enough for any one stretch of a game, and a bound on the work where there are thousands.
local MOST_TASKS_WEIGHED, MOST_GIVERS = 100, 8

local function tell_here(finished)
  for _, terms in ipairs(offers.here()) do
    if terms.giver and not offers.obstacle(terms) then
      local news = terms.id == finished and " can give you that task again." or " has more work for you."
      send("&Y", words.capital(words.mob(terms.giver)), "&Y", news, " Type 'task list'.&D")
      return true
    end
  end
end

--- The givers who have work, and the lowest level at which another will.
local function survey()
  local givers, seen, level = {}, {}, nil
  for index = 1, MOST_TASKS_WEIGHED do
    local id = mud.catalogue("tasks", "ids", index)
    if not id or #givers == MOST_GIVERS then break end
    local terms = mud.catalogue("tasks", "terms " .. id, 1)
    if terms.giver and not seen[terms.giver] then
      local obstacle = offers.obstacle(terms)
      if not obstacle then givers[#givers + 1], seen[terms.giver] = terms.giver, true end
      if obstacle == "low" then level = math.min(level or terms.min_level, terms.min_level) end
    end
  end
  return givers, level
end

local function tell_nearest(givers)
  local rooms, giver_in = {}, {}
  for _, giver in ipairs(givers) do
    for _, room in ipairs(mud.find_mob(giver)) do
      rooms[#rooms + 1], giver_in[room] = room, giver
    end
  end
  local way, room = mud.way_to(rooms)
  if not way or way == "" then return end
  send("&Y", words.capital(words.mob(giver_in[room])), "&Y has work for you. The way there is: &W", way, "&D")
  return true
end

return function(finished)
  if tell_here(finished) then return end
  local givers, level = survey()
  if givers[1] and tell_nearest(givers) then return end
  if givers[1] then return send("&YThere is more work to be had from ", words.mob(givers[1]), "&Y.&D") end
  if level then send("&YThere will be more work for you at level ", level, ".&D") end
end
