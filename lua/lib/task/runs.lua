-- The tasks that the character is on. One whose file is missing or broken has a saved record and no run.
local Run = require "task.run"
local definitions = require "task.definitions"
local saved = require "task.saved"

local runs, list = {}, {}
local client_listens = true

--- One kill can move every task on. After a few changes in one pulse, the rest go out together in the next.
local MOST_LOGS_IN_A_PULSE = 5
local changes = 0

local function write_log()
  local log = {}
  for index, run in ipairs(list) do
    log[index] = run:progress()
  end
  client_listens = mud.send_gmcp("Char.Tasks", log)
end

local function end_pulse()
  if changes > MOST_LOGS_IN_A_PULSE then write_log() end
  changes = 0
end

local function send_log()
  if not client_listens then return end
  changes = changes + 1
  if changes == 1 then mud.after(0, end_pulse) end
  if changes <= MOST_LOGS_IN_A_PULSE then write_log() end
end

mud.on("gmcp_wanted", write_log)

mud.on("before_discard", function(...)
  if list[1] then return require "task.keepsakes"(list, ...) end
end)

--- In the order of acceptance. The list is replaced, never changed, so it is safe to loop over while tasks end.
function runs.all()
  return list
end

function runs.get(id)
  return definitions.find(list, id)
end

--- Nil if the task's functions cannot be loaded, since it could then not be played as written.
function runs.prepare(task, record)
  local run = Run.new(task, record, send_log)
  if run.script or task.area or not task.scripted then return run end
end

function runs.add(run)
  saved.current[run.id] = run.record
  list = { table.unpack(list) }
  list[#list + 1] = run
  run:open(true)
end

--- Ends a run, if there is one, and keeps its record.
function runs.set_aside(id)
  local run, others = runs.get(id), {}
  if not run then return end
  for _, other in ipairs(list) do
    if other ~= run then others[#others + 1] = other end
  end
  list = others
  run:close()
  send_log()
end

function runs.remove(run)
  saved.current[run.id] = nil
  runs.set_aside(run.id)
end

--- At login, and when an area's task has changed.
function runs.resume()
  local resumed = {}
  for id, record in pairs(saved.current) do
    local task = not runs.get(id) and definitions.get(id)
    if task then resumed[#resumed + 1] = runs.prepare(task, record) end
  end
  table.sort(resumed, function(one, other)
    if one.record.accepted == other.record.accepted then return one.id < other.id end
    return one.record.accepted < other.record.accepted
  end)
  list = table.move(list, 1, #list, #resumed + 1, { table.unpack(resumed) })

  -- The log goes out once, when it is whole.
  client_listens = false
  for _, run in ipairs(resumed) do
    mud.try(Run.open, run)
  end
  write_log()
end

--- What the character has to do with a mob: "finish", "talk" or nil.
function runs.business_with(vnum)
  for _, run in ipairs(list) do
    if run.ready and run.receiver == vnum and not run.record.failed then return "finish" end
    for _, goal in ipairs(run.goals) do
      if goal.listeners and goal.objective.talk and goal:has("talk", vnum) then return "talk" end
    end
  end
end

return runs
