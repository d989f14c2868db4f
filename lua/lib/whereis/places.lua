-- Where a named place is, or the next step of a task. `whereis` tells the way there, and `run` takes it.
local definitions = require "task.definitions"
local saved = require "task.saved"
local words = require "task.words"

local places = {}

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
function places.of_task(run)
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

function places.here()
  local here, found = mud.room(), {}
  for _, group in ipairs(mud.catalogue("places", "groups", 1) or {}) do
    for name, rooms in pairs(here >= (group.from or 0) and here <= (group.to or math.huge) and group.places or {}) do
      found[#found + 1] = { id = name, name = name, rooms = rooms }
    end
  end
  table.sort(found, function(one, other)
    return one.name < other.name
  end)
  return found
end

function places.tasks()
  return next(saved.current) and require("task.runs").all() or {}
end

--- The places and tasks that a name fits best.
function places.called(name)
  name = name:lower():gsub("^the ", "")
  if name == "task" or name == "quest" then return places.tasks() end
  return words.match(name, append(places.here(), places.tasks()))
end

--- All the rooms that a name may mean, or nil if it means nothing.
function places.rooms(name)
  -- "nn" is a speedwalk, though it is part of "inn", and a letter or two are too little to set off on.
  local must_be_whole = #name < 3 or name:find("^[nsewud]+$")
  local rooms
  for _, match in ipairs(places.called(name)) do
    if not must_be_whole or words.fit(name, match) > 1 then
      rooms = rooms or {}
      for _, place in ipairs(match.rooms and { match } or places.of_task(match)) do
        append(rooms, place.rooms)
      end
    end
  end
  return rooms
end

return places
