-- Which tasks are open to the character. It works from each task's terms, which are a small part of its definition.
local saved = require "task.saved"

local DAY = 24 * 60 * 60
local offers = {}

local function may_test(testers)
  if mud.immortal() then return true end
  for _, name in ipairs(testers) do
    if name:lower() == mud.char_name():lower() then return true end
  end
  return false
end

--- Records are kept under present ids, but a sequel may still ask by former ones.
local function meets(id, ending)
  local record = saved.finished[id]
  if record and (not ending or ending == record.ending) then return true end
  if not mud.catalogue("tasks", "renamed", 1) then return false end
  id = require("task.definitions").current_id(id)
  record = saved.finished[id]
  local renames = record and mud.catalogue("tasks", "renames " .. id, 1)
  return renames and (not ending or (renames.stages[ending] or ending) == record.ending)
end

local function has_finished(requirements)
  for _, required in ipairs(requirements) do
    if not meets(required.task, required.ending) then return false end
  end
  return true
end

--- The time from which a task can be taken again.
local function opens_at(terms)
  local record, period = saved.finished[terms.id], terms.repeatable
  local barred = saved.barred and saved.barred[terms.id] or 0
  if terms.trial then return 0 end
  if not record or period == true then return barred end
  if not period then return math.huge end
  return math.max(barred, period == "daily" and record.at - record.at % DAY + DAY or record.at + period * 60)
end

--- Each task's `available`, by id, or false once it has failed, so that a fault is not reported at every look.
local tests = {}

local function script_allows(terms)
  local definitions = require "task.definitions"
  if terms.area then
    if tests[terms.id] == false then return false end
    local ran, verdict = mud.call_task(terms.id, "available")
    if not ran then tests[terms.id] = false end
    return verdict
  end
  if tests[terms.id] == nil then
    local script = definitions.script(terms.file)
    tests[terms.id] = script and script.available or false
  end
  if not tests[terms.id] then return false end
  local ran, verdict = mud.try(tests[terms.id], definitions.get(terms.id))
  if not ran then tests[terms.id] = false end
  return ran and verdict ~= false
end

local NAME_OF = { mob = mud.mob_name, object = mud.object_name, room = mud.room_name }
local playable = {}

--- A task that names something which no area has could be taken and never finished.
local function is_playable(id)
  if playable[id] then return true end
  for kind, vnums in pairs(mud.catalogue("tasks", "vnums " .. id, 1)) do
    for vnum in pairs(vnums) do
      if not NAME_OF[kind](vnum) then
        local is_news = playable[id] == nil and mud.immortal()
        if is_news then send("&RTask ", id, " is not offered: there is no ", kind, " ", vnum, ".&D") end
        playable[id] = false
        return false
      end
    end
  end
  playable[id] = true
  return true
end

--- For a task that has changed.
function offers.forget(id)
  tests[id], playable[id] = nil, nil
end

--- Nil if the task is open, or else "hidden", "taken", "done", "waiting" and the seconds left, "low" or "high".
function offers.obstacle(terms)
  if saved.current[terms.id] then return "taken" end
  if terms.draft and not may_test(terms.draft) then return "hidden" end
  local wait = opens_at(terms) - os.time()
  if wait > 0 then return wait == math.huge and "done" or "waiting", wait end
  if terms.requires and not has_finished(terms.requires) then return "hidden" end
  if terms.file and not script_allows(terms) then return "hidden" end
  if terms.min_level and mud.level() < terms.min_level then return "low" end
  if terms.max_level and mud.level() > terms.max_level then return "high" end
  if not is_playable(terms.id) then return "hidden" end
end

function offers.has_any(giver)
  local key = "giver " .. giver
  for index = 1, math.maxinteger do
    local terms = mud.catalogue("tasks", key, index)
    if not terms then return false end
    if not offers.obstacle(terms) then return true end
  end
end

--- The terms of each task that could be taken in this room, open or not.
function offers.here()
  local found, seen = {}, {}
  local function add(key)
    for _, terms in ipairs(mud.catalogue("tasks", key)) do
      if not seen[terms.id] then found[#found + 1] = terms end
      seen[terms.id] = true
    end
  end
  for _, vnum in ipairs(mud.mobs_in_room() or {}) do
    if not seen[vnum] then add("giver " .. vnum) end
    seen[vnum] = true
  end
  add("automatic")
  return found
end

return offers
