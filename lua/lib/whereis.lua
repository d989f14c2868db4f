-- The `whereis` command: the way to a named place, or to the next step of a task.
local definitions = require "task.definitions"
local saved = require "task.saved"
local words = require "task.words"

local LOCKED_OR_SECRET = 4 + 8
local MOST_ROOMS_SEARCHED = 3000

local function append(list, more)
  return table.move(more, 1, #more, #list + 1, list)
end

local function rooms_of(find, vnums)
  local rooms = {}
  for _, vnum in ipairs(vnums) do
    append(rooms, find(vnum))
  end
  return rooms
end

local function lacks(vnums, count)
  for _, vnum in ipairs(vnums) do
    count = count - mud.possessvnum(vnum, true)
  end
  return count > 0
end

--- Where an objective's first outstanding step is. The steps that tell a bot what to do serve a player too.
local function rooms_for(steps)
  for _, step in ipairs(steps or {}) do
    local objects = step.buy or step.obtain and lacks(step.obtain, step.count or 1) and step.obtain
    if objects then return rooms_of(mud.find_object, objects) end
    if step.find or step.kill then return rooms_of(mud.find_mob, step.find or step.kill) end
    if step.go then return step.go end
  end
end

--- A list of { name, rooms } for what remains of a task.
local function destinations(run)
  local status, found = run:status(), {}
  if status == "ready" and run.receiver then
    return { { name = words.mob(run.receiver), rooms = mud.find_mob(run.receiver) } }
  end
  local stage = definitions.find(definitions.get(run.id).stages, run.record.stage)
  for index, goal in ipairs(status == "active" and run.goals or {}) do
    local objective = stage.objectives[index]
    local is_told = not (goal:is_done() or objective.secret)
    local rooms = is_told and (goal.kind.where and goal.kind.where(goal) or rooms_for(objective.attempt))
    if rooms then found[#found + 1] = { name = goal:text(), rooms = rooms } end
  end
  return found
end

local function tell_way(name, rooms)
  local steps, speedwalk
  if rooms[1] then steps, speedwalk = mud.find_path(rooms, mud.room(), LOCKED_OR_SECRET, MOST_ROOMS_SEARCHED) end
  local way = not steps and "no open way that you know of" or steps[1] and "&W" .. speedwalk or "right here"
  send(words.capital(name), "&D: ", way, "&D")
end

local function tell_task(run)
  local found = destinations(run)
  send("&Y", run.name, "&D", found[1] and "" or ": you must find your own way.")
  for _, destination in ipairs(found) do
    tell_way("  " .. words.capital(destination.name), destination.rooms)
  end
end

local function places_here()
  local here, places = mud.room(), {}
  for _, group in ipairs(mud.catalogue("places", "groups", 1) or {}) do
    for name, rooms in pairs(here >= (group.from or 0) and here <= (group.to or math.huge) and group.places or {}) do
      places[#places + 1] = { id = name, name = name, rooms = rooms }
    end
  end
  table.sort(places, function(one, other)
    return one.name < other.name
  end)
  return places
end

local function list_places(places)
  local names = {}
  for index, place in ipairs(places) do
    names[index] = place.name
  end
  send(names[1] and "You can ask the way to: " .. table.concat(names, ", ") .. "." or "You know no places here.")
end

return function(text)
  if mud.position() == "sleeping" then return send("You can only dream of places until you wake.") end
  local places, runs = places_here(), next(saved.current) and require("task.runs").all() or {}
  local wanted = text:match("%S.*%S") or text:match("%S")
  local found = wanted and words.match(wanted, append(append({}, places), runs)) or runs
  for _, match in ipairs(found) do
    if match.rooms then tell_way(match.name, match.rooms) else tell_task(match) end
  end
  if wanted and not found[1] then send("You have not heard of that.") end
  if not (wanted and found[1]) then list_places(places) end
end
